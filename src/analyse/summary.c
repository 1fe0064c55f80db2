#include <ptxkit/summary.h>
#include <stdlib.h>

#include "analyse/header.h"
#include "analyse/names.h"
#include "analyse/variable.h"
#include "directives/parameter_bases.h"
#include "isa/gate.h"
#include "tree/walk.h"

enum {
    BASE_ALIGNMENT = 16, /* that every base has */
    HANDLE_ALIGNMENT = 4
};

typedef struct {
    ptxk_summary shown; /* first, so that it stands for the whole */
    ARRAY(ptxk_function_summary) functions;
    ARRAY(ptxk_parameter_place) parameters;
    ARRAY(ptxk_register_count) registers;
    ARRAY(ptxk_node) externals;
    ARRAY(ptxk_opcode_count) mix;
} whole_summary;

/* Of one variable. */
typedef struct {
    uint64_t bytes; /* plus one; 0 until it is measured */
    node_id counted_in;
} usage;

typedef struct {
    whole_summary *result;
    const ptxk_module *module;
    ptxk_names *names;
    ptxk_diagnostics errors;
    usage *usages;           /* by symbol */
    uint64_t *mnemonic_uses; /* by mnemonic */
    bool has_parameters_in_body;
} summarizer;

#define PUSH(array, ...)                                                                           \
    (self->errors.lacks_memory |=                                                                  \
     !ARRAY_PUSH(&self->module->allocator, self->result->array, __VA_ARGS__))

static uint64_t parameter_base(ptxk_target architecture) {
    int base = 0;
    for (ptxk_parameter_base each = 1; ptxk_parameter_base_name(each); each++) {
        const char *from = ptxk_parameter_base_name(each);
        if (ptxk_target_sm(architecture) >=
            ptxk_target_sm(ptxk_target_from_name(from, strlen(from))))
            base = ptxk_parameter_base_offset(each);
    }
    return (uint64_t)base;
}

static void add_parameter(summarizer *self, ptxk_function_summary *of, ptxk_node owner,
                          ptxk_node variable) {
    storage stored = ptxk_storage_of(owner);
    ptxk_parameter_place place = {variable, {0, stored.alignment}, 0};
    if (ptxk_type_is_opaque(stored.type)) {
        place = (ptxk_parameter_place){variable, {0, HANDLE_ALIGNMENT}, PTXK_NO_OFFSET};
        of->parameter_bytes = align_up(of->parameter_bytes, HANDLE_ALIGNMENT);
    } else if (ptxk_measure(&self->errors, variable, stored, &place.extent.size) &&
               ptxk_function_is_kernel(of->function)) {
        ptxk_target architecture = self->result->shown.architecture;
        uint64_t base = stored.alignment > BASE_ALIGNMENT ? parameter_base(architecture) : 0;
        if (stored.alignment > BASE_ALIGNMENT && !architecture)
            (void)REPORT(&self->errors, UNKNOWN_TARGET, owner.id,
                         "this offset depends on the architecture, which is not known");
        place.offset = align_up(base + of->parameter_bytes, stored.alignment) - base;
        of->parameter_bytes = place.offset + place.extent.size;
    }
    PUSH(parameters, place);
    of->parameter_count++;
}

static void add_registers(summarizer *self, ptxk_function_summary *of, const symbol *declared) {
    ptxk_register_count *own = NULL;
    ptxk_register_count *all = self->errors.lacks_memory ? NULL : self->result->registers.items;
    size_t end = self->result->registers.count;
    for (size_t i = end - of->register_type_count; all && i < end; i++)
        if (all[i].type == declared->is.type)
            own = &all[i];
    uint64_t count = (uint64_t)declared->is.lanes * (declared->is_range ? declared->count : 1);
    if (own) {
        own->count += count;
    } else {
        PUSH(registers, (ptxk_register_count){declared->is.type, count});
        of->register_type_count++;
    }
}

static void add_bytes(ptxk_memory_use *to, const symbol *variable, uint64_t bytes) {
    ptxk_space space = whole_space(variable->is.space);
    to->has_dynamic_shared |= space == PTXK_SPACE_SHARED && !bytes && !variable->is_definition;
    to->shared += space == PTXK_SPACE_SHARED ? bytes : 0;
    to->local += space == PTXK_SPACE_LOCAL ? bytes : 0;
    to->constant += space == PTXK_SPACE_CONST ? bytes : 0;
    to->global += space == PTXK_SPACE_GLOBAL ? bytes : 0;
}

/* `of` is NULL outside a function. */
static void add_memory(summarizer *self, ptxk_function_summary *of, const symbol *any) {
    const symbol *variable = definition_of(self->names, any);
    usage *known = &self->usages[variable - self->names->symbols.items];
    if (!known->bytes) {
        ptxk_node node = handle_of(self->module, variable->node);
        if (variable->is.kind == SYMBOL_VARIABLE && !ptxk_type_is_opaque(variable->is.type))
            ptxk_measure(&self->errors, node, ptxk_storage_of(ptxk_node_parent(node)),
                         &known->bytes);
        known->bytes = known->bytes * (variable->is_range ? variable->count : 1) + 1;
        if (variable->is_definition || known->bytes == 1)
            add_bytes(&self->result->shown.memory, variable, known->bytes - 1);
    }
    if (of && known->counted_in != of->function.id)
        add_bytes(&of->memory, variable, known->bytes - 1);
    known->counted_in = of ? of->function.id : 0;
}

static void add_declaration(summarizer *self, ptxk_function_summary *of, ptxk_node declaration) {
    PTXK_FOR_EACH (variable, ptxk_declaration_variables(declaration)) {
        const symbol *declared = symbol_at(self->names, ptxk_variable_name(variable).id);
        if (of && declared->is.space == PTXK_SPACE_REG)
            add_registers(self, of, declared);
        else if (of && declared->is.space == PTXK_SPACE_PARAM && self->has_parameters_in_body)
            add_parameter(self, of, declaration, variable);
        else
            add_memory(self, of, declared);
        if (!declared->earlier && !definition_of(self->names, declared)->is_definition &&
            (declared->is.space != PTXK_SPACE_SHARED ||
             self->usages[declared - self->names->symbols.items].bytes > 1))
            PUSH(externals, ptxk_variable_name(variable));
    }
}

static void add_instruction(summarizer *self, ptxk_function_summary *of, node_id instruction) {
    const ptxk_module *module = self->module;
    self->mnemonic_uses[record_of(module, instruction)->tag]++;
    of->instruction_count++;
    FOR_EACH_CHILD (operand, module, instruction) {
        const symbol *named = symbol_at(self->names, kind_of(module, operand) == PTXK_KIND_NAME
                                                         ? operand
                                                         : first_child_of(module, operand));
        binding *bound = &self->names->bindings.items[named->name];
        if (named->is.kind == SYMBOL_VARIABLE && !named->depth) {
            add_memory(self, of, named);
        } else if (named->is.kind == SYMBOL_UNDEFINED &&
                   kind_of(module, operand) == PTXK_KIND_NAME && !bound->is_doubtful &&
                   mnemonic_of(module, instruction)->opcode == PTXK_OPCODE_CALL) {
            bound->is_doubtful = true; /* as in OptiX programs; it is listed once */
            PUSH(externals, handle_of(module, operand));
        }
    }
}

static void add_prototype(summarizer *self, ptxk_node function) {
    ptxk_node name = ptxk_function_name(function);
    if (ptxk_function_linkage(function) == PTXK_LINKAGE_EXTERN &&
        !symbol_at(self->names, name.id)->earlier)
        PUSH(externals, name);
}

static void add_function(summarizer *self, ptxk_node function) {
    ptxk_function_summary own = {.function = function};
    PTXK_FOR_EACH (parameter, ptxk_parameters_items(ptxk_function_parameters(function)))
        add_parameter(self, &own, parameter, ptxk_parameter_variable(parameter));
    for (ptxk_walk walk = walk_begin(ptxk_function_body(function)); walk_next(&walk);) {
        ptxk_kind kind = kind_of(self->module, walk.node.id);
        if (kind == PTXK_KIND_INSTRUCTION)
            add_instruction(self, &own, walk.node.id);
        else if (kind == PTXK_KIND_DECLARATION)
            add_declaration(self, &own, walk.node);
        else if (kind == PTXK_KIND_FUNCTION)
            add_prototype(self, walk.node);
        walk.is_entering &= kind == PTXK_KIND_BLOCK;
    }
    PUSH(functions, own);
}

static int by_opcode(const void *a, const void *b) {
    ptxk_text left = ((const ptxk_opcode_count *)a)->opcode;
    ptxk_text right = ((const ptxk_opcode_count *)b)->opcode;
    int order =
        memcmp(left.data, right.data, left.length < right.length ? left.length : right.length);
    return order ? order : (left.length > right.length) - (left.length < right.length);
}

static int by_count(const void *a, const void *b) {
    uint64_t left = ((const ptxk_opcode_count *)a)->count;
    uint64_t right = ((const ptxk_opcode_count *)b)->count;
    return left != right ? (left < right) - (left > right) : by_opcode(a, b);
}

static void add_mix(summarizer *self) {
    const mnemonic_table *table = &self->module->mnemonics;
    for (size_t i = 0; i < table->decoded.count; i++) {
        ptxk_text text = table->spellings.names.items[i];
        const char *known = ptxk_opcode_name(table->decoded.items[i].opcode);
        const char *dot = memchr(text.data, '.', text.length);
        text.length = known ? strlen(known) : dot ? (size_t)(dot - text.data) : text.length;
        if (self->mnemonic_uses[i])
            PUSH(mix, (ptxk_opcode_count){text, self->mnemonic_uses[i]});
    }
    ptxk_opcode_count *mix = self->result->mix.items;
    if (!mix)
        return;
    qsort(mix, self->result->mix.count, sizeof *mix, by_opcode);
    size_t kept = 1;
    for (size_t i = 1; i < self->result->mix.count; i++) {
        if (by_opcode(&mix[i], &mix[kept - 1]) == 0)
            mix[kept - 1].count += mix[i].count;
        else
            mix[kept++] = mix[i];
    }
    qsort(mix, kept, sizeof *mix, by_count);
    self->result->mix.count = kept;
}

static void show_arrays(whole_summary *all) {
    size_t parameters = 0;
    size_t registers = 0;
    FOR_EACH_ITEM (each, all->functions) {
        each->parameters = each->parameter_count ? all->parameters.items + parameters : NULL;
        each->registers = each->register_type_count ? all->registers.items + registers : NULL;
        parameters += each->parameter_count;
        registers += each->register_type_count;
    }
    all->shown.functions = all->functions.items;
    all->shown.function_count = all->functions.count;
    all->shown.externals = all->externals.items;
    all->shown.external_count = all->externals.count;
    all->shown.mix = all->mix.items;
    all->shown.mix_count = all->mix.count;
}

static void summarize(summarizer *self, ptxk_target architecture) {
    module_header header = ptxk_header_of(self->module);
    self->has_parameters_in_body =
        header.version && ptxk_version_compare(header.version, PTXK_VERSION_1_4) < 0;
    *self->result = (whole_summary){
        .shown = {.module = self->module,
                  .version = ptxk_version_directive_number(header.version_directive),
                  .target = ptxk_node_text(header.architecture),
                  .architecture = architecture ? architecture : header.target,
                  .address_size = header.address_size}};
    PTXK_FOR_EACH (item, header.first_item) {
        if (ptxk_function_body(item).id)
            add_function(self, item);
        else if (ptxk_node_kind(item) == PTXK_KIND_FUNCTION)
            add_prototype(self, item);
        else
            add_declaration(self, NULL, item);
    }
    add_mix(self);
}

ptxk_status ptxk_summarize(const ptxk_module *module, ptxk_target architecture,
                           ptxk_summary **summary, ptxk_diagnostics **errors) {
    const ptxk_allocator *allocator = &module->allocator;
    summarizer self = {.module = module, .errors.module = module};
    *summary = NULL;
    if ((architecture && !ptxk_target_sm(architecture)) ||
        ptxk_require_sound(&self.errors) == PTXK_BAD_ARGUMENT)
        return refuse_arguments(errors);
    if (!self.errors.found.count && ptxk_resolve_code(module, &self.names) == PTXK_OK &&
        (self.usages = ptxk_allocate_zeroed(allocator, self.names->symbols.count, sizeof(usage))) !=
            NULL &&
        (self.mnemonic_uses = ptxk_allocate_zeroed(allocator, module->mnemonics.decoded.count,
                                                   sizeof(uint64_t))) != NULL &&
        (self.result = ptxk_allocate(allocator, 1, sizeof *self.result)) != NULL)
        summarize(&self, architecture);
    else
        self.errors.lacks_memory |= !self.errors.found.count;
    ptxk_names_free(self.names);
    ptxk_release_memory(allocator, self.usages);
    ptxk_release_memory(allocator, self.mnemonic_uses);
    ptxk_status status = ptxk_diagnostics_conclude(&self.errors, errors);
    if (status == PTXK_OK && self.result) {
        show_arrays(self.result);
        *summary = &self.result->shown;
    } else {
        ptxk_summary_free((ptxk_summary *)self.result);
    }
    return status;
}

void ptxk_summary_free(ptxk_summary *summary) {
    whole_summary *all = (whole_summary *)summary;
    if (!all)
        return;
    const ptxk_allocator *allocator = &summary->module->allocator;
    void *owned[] = {all->functions.items, all->parameters.items, all->registers.items,
                     all->externals.items, all->mix.items,        all};
    for (size_t i = 0; i < COUNT(owned); i++)
        ptxk_release_memory(allocator, owned[i]);
}
