#include <ptxkit/check.h>
#include <ptxkit/instruction.h>

#include "analyse/header.h"
#include "isa/forms.h"
#include "transform/job.h"

/* Which of the lines at which PTX changed its meaning lie between two headers. */
typedef struct {
    bool subnormals;  /* sm_1x flushes them in `.f32`, as if `.ftz` were written */
    bool doubles;     /* before sm_13, `.f64` runs as `.f32` */
    bool conversions; /* before ISA 1.5, a `cvt` with 64 bits on one side did not flush */
    bool
        addresses; /* before ISA 3.1, a `.global` variable in an initializer is a generic address */
} changes;

static bool crosses_target(ptxk_target a, ptxk_target b, ptxk_target line) {
    return (ptxk_target_sm(a) < ptxk_target_sm(line)) != (ptxk_target_sm(b) < ptxk_target_sm(line));
}

static bool crosses_version(ptxk_version a, ptxk_version b, ptxk_version line) {
    return (ptxk_version_compare(a, line) < 0) != (ptxk_version_compare(b, line) < 0);
}

static bool has_type(ptxk_node instruction, int bits, bool is_float) {
    for (size_t i = 0; ptxk_instruction_type(instruction, i); i++) {
        ptxk_type type = ptxk_instruction_type(instruction, i);
        if (ptxk_type_bits(type) == bits && (!is_float || ptxk_type_is_float(type)))
            return true;
    }
    return false;
}

static bool can_flush(ptxk_opcode opcode) {
    FOR_EACH_IN (each, ptxk_forms, ptxk_opcode_forms[opcode])
        FOR_EACH_IN (slot, ptxk_word_slots, each->slots)
            if (ptxk_find_choice(slot, WORD(WORD_MODIFIER, PTXK_MODIFIER_FTZ)))
                return true;
    return false;
}

static const char *change_in(changes crossed, ptxk_node instruction) {
    ptxk_opcode opcode = ptxk_instruction_opcode(instruction);
    bool is_single = has_type(instruction, 32, true) && can_flush(opcode);
    if (crossed.doubles && has_type(instruction, 64, true))
        return "before sm_13, `.f64` runs in single precision";
    if (crossed.subnormals && is_single && opcode == PTXK_OPCODE_MAD)
        return "`mad.f32` rounds its product before sm_20, and not from there on";
    if (crossed.subnormals && is_single &&
        !ptxk_instruction_has_modifier(instruction, PTXK_MODIFIER_FTZ))
        return "subnormal `.f32` values are flushed to zero before sm_20, and kept from there on";
    if (crossed.conversions && is_single && opcode == PTXK_OPCODE_CVT &&
        has_type(instruction, 64, false))
        return "this conversion flushes subnormal values only from ISA 1.5 on";
    return NULL;
}

static bool is_bare_address(const ptxk_names *names, ptxk_node name) {
    const symbol *named = symbol_at(names, name.id);
    ptxk_node parent = ptxk_node_parent(name);
    return named->is.space == PTXK_SPACE_GLOBAL && named->node != parent.id &&
           ptxk_node_kind(parent) != PTXK_KIND_GENERIC;
}

static void report_changes(ptxk_diagnostics *errors, changes crossed) {
    ptxk_names *names = NULL;
    errors->lacks_memory |= ptxk_resolve(errors->module, &names) != PTXK_OK;
    node_id variable = 0;
    for (ptxk_walk walk = walk_begin(ptxk_module_root(errors->module));
         names && walk_next(&walk);) {
        ptxk_kind kind = ptxk_node_kind(walk.node);
        const char *change = kind == PTXK_KIND_INSTRUCTION ? change_in(crossed, walk.node) : NULL;
        variable = kind != PTXK_KIND_VARIABLE ? variable : walk.is_entering ? walk.node.id : 0;
        if (crossed.addresses && variable && is_bare_address(names, walk.node))
            change =
                "before ISA 3.1 this is a generic address, and from there on one within `.global`";
        if (change)
            (void)REPORT(errors, MEANING, walk.node.id, "%s", change);
        walk.is_entering &= kind != PTXK_KIND_INSTRUCTION && kind != PTXK_KIND_NAME;
    }
    ptxk_names_free(names);
}

static uint64_t place_of(const ptxk_diagnostic *error) {
    return (uint64_t)error->span.source << 32 | error->span.start;
}

static void note_errors(ptxk_diagnostics *errors, number_set *places) {
    ptxk_diagnostics *before = NULL;
    errors->lacks_memory |= ptxk_check(errors->module, &before) == PTXK_NO_MEMORY;
    for (size_t i = 0; before && i < before->found.count; i++)
        errors->lacks_memory |= !ptxk_number_set_add(places, &errors->module->allocator,
                                                     place_of(&before->found.items[i]));
    ptxk_diagnostics_free(before);
}

void ptxk_judge_header(ptxk_diagnostics *errors, ptxk_version version, ptxk_target target,
                       bool is_strict) {
    ptxk_diagnostics *after = NULL;
    number_set excused = {0};
    errors->lacks_memory |=
        ptxk_check_for(errors->module, version, target, &after) == PTXK_NO_MEMORY;
    if (after && !is_strict)
        note_errors(errors, &excused);
    for (size_t i = 0; after && i < after->found.count; i++) {
        const ptxk_diagnostic *each = &after->found.items[i];
        bool is_beside_the_point =
            each->code == PTXK_CODE_ENCODING || each->code == PTXK_CODE_UNDEFINED;
        if (is_beside_the_point || number_set_has(&excused, place_of(each)))
            continue;
        ptxk_report(errors, each->code, each->span, "%s", each->message);
        if (each->help)
            ptxk_report_help(errors, "%s", each->help);
    }
    ptxk_diagnostics_free(after);
    ptxk_release_memory(&errors->module->allocator, excused.slots);

    module_header own = ptxk_header_of(errors->module);
    changes crossed = {
        .subnormals = own.target && crosses_target(own.target, target, PTXK_TARGET_SM_20),
        .doubles = own.target && crosses_target(own.target, target, PTXK_TARGET_SM_13),
        .conversions = own.version && crosses_version(own.version, version, PTXK_VERSION_1_5),
        .addresses = own.version && crosses_version(own.version, version, PTXK_VERSION_3_1),
    };
    if (crossed.subnormals || crossed.doubles || crossed.conversions || crossed.addresses)
        report_changes(errors, crossed);
}

static void rewrite(batch *edits, ptxk_version version, ptxk_target target) {
    for (ptxk_walk walk = walk_begin(ptxk_module_root(edits->module)); walk_next(&walk);) {
        ptxk_kind kind =
            walk.is_entering ? kind_of(edits->module, walk.node.id) : PTXK_KIND_UNKNOWN;
        ptxk_target own = ptxk_target_string_target(walk.node);
        if (kind == PTXK_KIND_VERSION_DIRECTIVE && version &&
            ptxk_version_directive_version(walk.node) != version)
            ptxk_batch_format(edits, PUT_INSTEAD, walk.node.id, ".version %s",
                              ptxk_version_name(version));
        if (kind == PTXK_KIND_TARGET_STRING && target && own != target &&
            (!own || ptxk_target_sm(own)))
            ptxk_batch_text(edits, PUT_INSTEAD, walk.node.id, text_of(ptxk_target_name(target)));
        walk.is_entering &= kind != PTXK_KIND_INSTRUCTION;
    }
}

ptxk_status ptxk_retarget(ptxk_module *module, ptxk_version version, ptxk_target target,
                          ptxk_diagnostics **errors) {
    if ((version && !ptxk_version_name(version)) || (target && !ptxk_target_sm(target)))
        return refuse_arguments(errors);
    job self = {module, .errors.module = module, .edits.module = module};
    module_header own = ptxk_header_of(module);
    if (!version && own.version && ptxk_version_compare(ptxk_target_since(target), own.version) > 0)
        version = ptxk_target_since(target);
    self.edits.status = ptxk_require_sound(&self.errors);
    if (self.edits.status == PTXK_OK) {
        ptxk_judge_header(&self.errors, version ? version : own.version,
                          target ? target : own.target, true);
        rewrite(&self.edits, version, target);
    }
    return ptxk_end_job(&self, errors);
}
