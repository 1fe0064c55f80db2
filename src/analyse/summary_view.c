/* A summary as tables and as JSON. */
#include <ptxkit/node.h>
#include <ptxkit/summary.h>
#include <stdlib.h>

#include "analyse/demangle.h"
#include "base/phrase.h"
#include "base/writer.h"

typedef struct {
    const ptxk_summary *summary;
    demangler names;
    writer out;
} view;

#define PUT(...) ptxk_put_format(&self->out, __VA_ARGS__)
#define WIDE(number) ((unsigned long long)(number))

static ptxk_status end_view(view *self) {
    ptxk_end_demangling(&self->names);
    return ptxk_writer_flush(&self->out);
}

static ptxk_text name_of(const ptxk_parameter_place *place) {
    return ptxk_node_text(ptxk_variable_name(place->variable));
}

static phrase type_of(const ptxk_parameter_place *place) {
    phrase type = {0};
    ptxk_node parameter = ptxk_node_parent(place->variable);
    if (ptxk_parameter_vector(parameter))
        ptxk_add(&type, ".v%d", (int)ptxk_parameter_vector(parameter));
    ptxk_add(&type, "%s", ptxk_type_name(ptxk_variable_type(place->variable)));
    PTXK_FOR_EACH (dimension, ptxk_variable_dimensions(place->variable))
        ptxk_add(&type, "[%.0llu]", WIDE(ptxk_dimension_size(dimension)));
    return type;
}

/* ---- For people ---- */

static void put_memory(view *self, const char *indentation, ptxk_memory_use use) {
    PUT("%smemory        shared %llu%s, local %llu, const %llu, global %llu bytes\n", indentation,
        WIDE(use.shared), use.has_dynamic_shared ? " + dynamic" : "", WIDE(use.local),
        WIDE(use.constant), WIDE(use.global));
}

static void put_parameters(view *self, const ptxk_function_summary *of) {
    bool has_offsets = ptxk_function_is_kernel(of->function);
    if (of->parameter_count)
        PUT("  parameters    %s size align  type        name\n", has_offsets ? "offset " : "");
    for (size_t i = 0; i < of->parameter_count; i++) {
        const ptxk_parameter_place *each = &of->parameters[i];
        PUT(has_offsets ? "%22llu " : "%15.0llu ", WIDE(each->offset));
        PUT("%5llu %5llu  %-11s ", WIDE(each->extent.size), WIDE(each->extent.alignment),
            type_of(each).text);
        put_text(&self->out, name_of(each));
        PUT("\n");
    }
}

static void put_function(view *self, const ptxk_function_summary *of) {
    ptxk_text name = ptxk_node_text(ptxk_function_name(of->function));
    char *plain = ptxk_demangle(&self->names, name);
    PUT("\n%s ", ptxk_function_is_kernel(of->function) ? "kernel" : "function");
    put_text(&self->out, name);
    PUT("%s", plain ? "\n  demangled     " : "");
    ptxk_put_escaped(&self->out, text_of(plain ? plain : ""), "");
    free(plain);
    PUT("\n");
    put_parameters(self, of);
    PTXK_FOR_EACH (directive, ptxk_function_directives(of->function)) {
        const char *gap = " ";
        if (ptxk_node_kind(directive) != PTXK_KIND_DIRECTIVE)
            continue;
        PUT("  directive     %s", EXCERPT(ptxk_directive_name(directive)));
        PTXK_FOR_EACH (argument, ptxk_directive_arguments(directive)) {
            PUT("%s%s", gap, EXCERPT(ptxk_node_text(argument)));
            gap = ", ";
        }
        PUT("\n");
    }
    for (size_t i = 0; i < of->register_type_count; i++)
        PUT("%s%llu %s%s", i ? ", " : "  registers     ", WIDE(of->registers[i].count),
            ptxk_type_name(of->registers[i].type), i + 1 == of->register_type_count ? "\n" : "");
    put_memory(self, "  ", of->memory);
    PUT("  instructions  %llu\n", WIDE(of->instruction_count));
}

ptxk_status ptxk_write_summary(const ptxk_summary *summary, ptxk_output output) {
    view shown = {.summary = summary};
    view *self = &shown;
    writer_begin(&self->out, output);
    PUT("version       %s\ntarget        %s\naddress size  %u\n", EXCERPT(summary->version),
        EXCERPT(summary->target), summary->address_size);
    put_memory(self, "", summary->memory);
    for (size_t i = 0; i < summary->external_count; i++) {
        PUT("%-14s", i ? "" : "externals");
        put_text(&self->out, ptxk_node_text(summary->externals[i]));
        PUT("\n");
    }
    for (size_t i = 0; i < summary->function_count; i++)
        put_function(self, &summary->functions[i]);
    for (size_t i = 0; i < summary->mix_count; i++)
        PUT("%s%10llu  %s\n", i ? "" : "\ninstruction mix\n", WIDE(summary->mix[i].count),
            EXCERPT(summary->mix[i].opcode));
    return end_view(self);
}

/* ---- For tools ---- */

static void put_member(view *self, const char *before, ptxk_text text) {
    put_string(&self->out, before);
    ptxk_put_json_string(&self->out, text);
}

static void put_memory_json(view *self, ptxk_memory_use use) {
    PUT(", \"memory\": {\"shared\": %llu, \"dynamic_shared\": %s, \"local\": %llu, \"const\": "
        "%llu, \"global\": %llu}",
        WIDE(use.shared), use.has_dynamic_shared ? "true" : "false", WIDE(use.local),
        WIDE(use.constant), WIDE(use.global));
}

static void put_directives_json(view *self, ptxk_node function) {
    const char *gap = "";
    PUT("], \"directives\": {");
    PTXK_FOR_EACH (directive, ptxk_function_directives(function)) {
        ptxk_text name = ptxk_directive_name(directive);
        if (!name.length)
            continue;
        put_member(self, gap, text_slice(name, 1, name.length));
        PUT(": [");
        PTXK_FOR_EACH (argument, ptxk_directive_arguments(directive)) {
            if (ptxk_node_kind(argument) == PTXK_KIND_STRING_LITERAL)
                ptxk_put_json_string(&self->out, ptxk_string_literal_text(argument));
            else
                ptxk_put_number(&self->out, ptxk_integer_literal_value(argument));
            PUT("%s", ptxk_node_next(argument).id ? ", " : "");
        }
        PUT("]");
        gap = ", ";
    }
    PUT("}");
}

static void put_function_json(view *self, const ptxk_function_summary *of) {
    ptxk_text name = ptxk_node_text(ptxk_function_name(of->function));
    char *plain = ptxk_demangle(&self->names, name);
    put_member(self, "{\"name\": ", name);
    put_member(self, ", \"demangled\": ", plain ? text_of(plain) : name);
    free(plain);
    PUT(", \"params\": [");
    for (size_t i = 0; i < of->parameter_count; i++) {
        const ptxk_parameter_place *each = &of->parameters[i];
        put_member(self, i ? ", {\"name\": " : "{\"name\": ", name_of(each));
        if (ptxk_function_is_kernel(of->function))
            PUT(", \"offset\": %llu", WIDE(each->offset));
        PUT(", \"size\": %llu, \"alignment\": %llu, \"type\": \"%s\"}", WIDE(each->extent.size),
            WIDE(each->extent.alignment), type_of(each).text);
    }
    put_directives_json(self, of->function);
    if (ptxk_function_is_kernel(of->function))
        PUT(", \"param_bytes\": %llu", WIDE(of->parameter_bytes));
    PUT(", \"registers\": {");
    for (size_t i = 0; i < of->register_type_count; i++)
        PUT("%s\"%s\": %llu", i ? ", " : "", ptxk_type_name(of->registers[i].type),
            WIDE(of->registers[i].count));
    PUT("}");
    put_memory_json(self, of->memory);
    PUT(", \"instructions\": %llu}", WIDE(of->instruction_count));
}

static void put_functions_json(view *self, const char *key, bool are_kernels) {
    const char *gap = "";
    PUT(", \"%s\": [", key);
    for (size_t i = 0; i < self->summary->function_count; i++) {
        if (ptxk_function_is_kernel(self->summary->functions[i].function) != are_kernels)
            continue;
        PUT("%s", gap);
        put_function_json(self, &self->summary->functions[i]);
        gap = ", ";
    }
    PUT("]");
}

ptxk_status ptxk_write_summary_json(const ptxk_summary *summary, ptxk_output output) {
    view shown = {.summary = summary};
    view *self = &shown;
    writer_begin(&self->out, output);
    put_member(self, "{\"version\": ", summary->version);
    put_member(self, ", \"target\": ", summary->target);
    put_member(self, ", \"arch\": ",
               summary->architecture ? text_of(ptxk_target_name(summary->architecture))
                                     : summary->target);
    PUT(", \"address_size\": %u", summary->address_size);
    put_functions_json(self, "kernels", true);
    put_functions_json(self, "functions", false);
    PUT(", \"externals\": [");
    for (size_t i = 0; i < summary->external_count; i++)
        put_member(self, i ? ", " : "", ptxk_node_text(summary->externals[i]));
    PUT("]");
    put_memory_json(self, summary->memory);
    PUT(", \"instruction_mix\": {");
    for (size_t i = 0; i < summary->mix_count; i++) {
        put_member(self, i ? ", " : "", summary->mix[i].opcode);
        PUT(": %llu", WIDE(summary->mix[i].count));
    }
    PUT("}}\n");
    return end_view(self);
}
