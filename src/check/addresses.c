/* Operands in brackets, and the addresses of variables and functions as values. */
#include "check/operands.h"

static bool is_flat(ptxk_space space) {
    return space == PTXK_SPACE_GLOBAL || space == PTXK_SPACE_GENERIC;
}

/* ptxas's front end passes this, and its code generator never does. */
bool ptxk_fit_pointer_width(attempt *self, node_id at, const symbol *subject, ptxk_type type) {
    return ptxk_type_bits(type) != 32 || self->checker->address_bits != 64 ||
           REFUSE_SYMBOL(AT_VALUE, ADDRESS, at, subject,
                         "under `.address_size 64`, this address needs 64 bits, not 32");
}

static bool fit_home(attempt *self, const variant *wanted, node_id name) {
    const symbol *found = symbol_named(self, name);
    ptxk_space space = word_number(self->read, wanted->home);
    return !(wanted->traits & TRAIT(IN_SPACE)) || found->is.space == PTXK_SPACE_REG ||
           whole_space(space) == whole_space(found->is.space) ||
           REFUSE_SYMBOL(AT_VALUE, ADDRESS, name, found, "`%s` is in `%s`, not in `%s`",
                         SHOWN(name), ptxk_space_name(found->is.space), ptxk_space_name(space));
}

bool ptxk_fit_address_of(attempt *self, const variant *wanted, node_id name) {
    const symbol *found = symbol_named(self, name);
    ptxk_type type = word_number(self->read, wanted->type);
    if (!is_integer_like(type) || !ptxk_type_is_declarable(type) ||
        (!has_own_type(wanted) && type != PTXK_TYPE_U32 && type != PTXK_TYPE_S32))
        return REFUSE(AT_TYPE, OPERAND_TYPE, name, "an address cannot stand here");
    if (found->is.kind == SYMBOL_FUNCTION)
        return (!(wanted->traits & TRAIT(IN_SPACE)) ||
                REFUSE_SYMBOL(AT_KIND, ADDRESS, name, found, "`%s` is not a variable",
                              SHOWN(name))) &&
               ptxk_need_feature(self, name,
                                 found->is.is_kernel ? PTXK_FEATURE_KERNEL_ADDRESS
                                                     : PTXK_FEATURE_FUNCTION_ADDRESS);
    if (found->is.kind != SYMBOL_VARIABLE)
        return REFUSE_SYMBOL(AT_KIND, OPERAND, name, found, "`%s` is not a variable", SHOWN(name));
    if (found->is.space == PTXK_SPACE_PARAM && !found->is.role &&
        self->checker->on.version >= rank_of(ptxk_feature_since(PTXK_FEATURE_KERNEL_PARAMETERS)))
        return REFUSE_SYMBOL(AT_VALUE, PARAMETER, name, found,
                             "an argument of a call has no address");
    if (!fit_home(self, wanted, name))
        return false;
    if (ptxk_type_is_opaque(found->is.type))
        return (type == PTXK_TYPE_U64 ||
                REFUSE(AT_TYPE, OPERAND_TYPE, name, "a handle is a `.u64`")) &&
               ptxk_need_feature(self, name, PTXK_FEATURE_INDIRECT_HANDLE);
    return found->is.space != PTXK_SPACE_GLOBAL || !(wanted->traits & TRAIT(SYMBOL)) ||
           ptxk_fit_pointer_width(self, name, NULL, type);
}

static bool fit_base_register(attempt *self, node_id name) {
    const symbol *found = symbol_named(self, name);
    if (found->is.space != PTXK_SPACE_REG && found->is.kind != SYMBOL_SPECIAL)
        return REFUSE_SYMBOL(AT_KIND, ADDRESS, name, found, "`%s` is not a register or a variable",
                             SHOWN(name));
    return (is_integer_like(found->is.type) && found->is.lanes == 1 &&
            found->is.type != PTXK_TYPE_B128) ||
           REFUSE_SYMBOL(AT_TYPE, ADDRESS, name, found, "`%s` is `%s`; an address is an integer",
                         SHOWN(name), ptxk_type_name(found->is.type));
}

bool ptxk_fit_index(attempt *self, node_id indexing) {
    node_id array = first_child_of(self->module, indexing);
    node_id index = last_child_of(self->module, indexing);
    if (!symbol_named(self, array)->is.is_array)
        return REFUSE_SYMBOL(AT_KIND, ADDRESS, array, symbol_named(self, array),
                             "`%s` is not an array", SHOWN(array));
    if (kind_of(self->module, index) == PTXK_KIND_DISPLACEMENT)
        return fit_base_register(self, first_child_of(self->module, index)) &&
               ptxk_fit_offset(self, last_child_of(self->module, index));
    return kind_of(self->module, index) == PTXK_KIND_NAME ? fit_base_register(self, index)
                                                          : ptxk_fit_offset(self, index);
}

static bool fit_parameter(attempt *self, node_id name, ptxk_space space) {
    const symbol *found = symbol_named(self, name);
    ptxk_opcode opcode = mnemonic_of(self->module, self->instruction)->opcode;
    bool writes = ptxk_opcode_writes_memory(opcode);
    bool is_guarded =
        kind_of(self->module, first_child_of(self->module, self->instruction)) == PTXK_KIND_GUARD;
    bool is_old_style =
        self->checker->on.version < rank_of(ptxk_feature_since(PTXK_FEATURE_KERNEL_PARAMETERS));
    if (writes ? found->is.role == ROLE_INPUT || found->is.role == ROLE_KERNEL_INPUT
               : found->is.role == ROLE_RESULT)
        return REFUSE_SYMBOL(AT_VALUE, PARAMETER, name, found, "%s",
                             writes ? "an input cannot be written" : "a result cannot be read");
    if (space ==
        (found->is.role == ROLE_KERNEL_INPUT ? PTXK_SPACE_PARAM_FUNC : PTXK_SPACE_PARAM_ENTRY))
        return REFUSE_SYMBOL(AT_VALUE, ADDRESS, name, found, "`%s` is not in `%s`", SHOWN(name),
                             ptxk_space_name(space));
    return found->is.role || !is_guarded || is_old_style ||
           REFUSE_SYMBOL(AT_VALUE, PARAMETER, name, found,
                         "an argument of a call cannot be accessed under a guard");
}

static bool fit_variable(attempt *self, node_id name, ptxk_space space) {
    const symbol *found = symbol_named(self, name);
    ptxk_space own = whole_space(found->is.space);
    bool is_reachable =
        space == PTXK_SPACE_GENERIC
            ? own == PTXK_SPACE_GLOBAL || own == PTXK_SPACE_SHARED || own == PTXK_SPACE_LOCAL
            : own == whole_space(space);
    if (ptxk_type_is_opaque(found->is.type) && own != PTXK_SPACE_PARAM)
        return REFUSE_SYMBOL(AT_KIND, ADDRESS, name, found, "`%s` is a `%s`, and has no address",
                             SHOWN(name), ptxk_type_name(found->is.type));
    if (!is_reachable)
        return REFUSE_SYMBOL(AT_VALUE, ADDRESS, name, found,
                             "`%s` is in `%s`, but the address must be %s`%s`", SHOWN(name),
                             ptxk_space_name(own), space == PTXK_SPACE_GENERIC ? "" : "in ",
                             ptxk_space_name(space));
    return own != PTXK_SPACE_PARAM || fit_parameter(self, name, space);
}

static bool fit_memory(attempt *self, const variant *wanted, node_id base) {
    ptxk_space space =
        wanted->type.slot == NO_SLOT ? PTXK_SPACE_GENERIC : word_number(self->read, wanted->type);
    const symbol *found = symbol_named(self, base);
    if (kind_of(self->module, base) != PTXK_KIND_NAME)
        return ptxk_fit_offset(self, base) &&
               (space == PTXK_SPACE_LOCAL ||
                REFUSE(AT_VALUE, ADDRESS, base, "only `.local` takes a constant address"));
    if (found->is.kind == SYMBOL_VARIABLE && found->is.space != PTXK_SPACE_REG) {
        if (wanted->traits & TRAIT(REGISTER))
            return REFUSE(AT_KIND, ADDRESS, base, "this address must be in a register");
        return fit_home(self, wanted, base) &&
               fit_variable(self, base, wanted->traits & TRAIT(IN_SPACE) ? found->is.space : space);
    }
    if (!fit_base_register(self, base) || !fit_home(self, wanted, base))
        return false;
    if (wanted->traits & TRAIT(AT_LEAST_32) && ptxk_type_bits(found->is.type) < 32)
        return REFUSE_SYMBOL(AT_TYPE, ADDRESS, base, found, "this address needs 32 or 64 bits");
    self->checker->is_particular |= space == PTXK_SPACE_PARAM_FUNC;
    if (space == PTXK_SPACE_PARAM_FUNC &&
        ptxk_function_is_kernel(node_of(self->checker, self->checker->function)))
        return REFUSE(AT_VALUE, ADDRESS, base, "in a kernel, `.param::func` needs a variable");
    return !(wanted->traits & TRAIT(POINTER)) || !is_flat(space) ||
           ptxk_fit_pointer_width(self, base, found, found->is.type);
}

static bool fit_tensor_memory(attempt *self, const variant *wanted, node_id base) {
    const symbol *found = symbol_named(self, base);
    bool is_untyped = wanted->traits & TRAIT(UNTYPED);
    return (found->is.space == PTXK_SPACE_REG && found->is.lanes == 1 &&
            (is_untyped ? found->is.type == PTXK_TYPE_B32
                        : ptxk_type_fits(PTXK_TYPE_U32, found->is.type, false))) ||
           REFUSE_SYMBOL(AT_TYPE, ADDRESS, base, is_defined(found) ? found : NULL,
                         "an address in tensor memory is a `%s` register",
                         is_untyped ? ".b32" : ".u32");
}

/* A texture and a sampler that are paired can be in registers only since ISA 4.3. */
static bool fit_handle(attempt *self, const variant *wanted, node_id name) {
    const symbol *found = symbol_named(self, name);
    ptxk_type type = word_number(self->read, wanted->type);
    if (!ptxk_type_is_opaque(type))
        return kind_of(self->module, name) == PTXK_KIND_NAME
                   ? ptxk_fit_register(self, wanted, OPERAND_READ, name, 1)
                   : REFUSE(AT_KIND, OPERAND, name, "a register is needed here");
    if (found->is.type == type)
        return true;
    if (found->is.space != PTXK_SPACE_REG || found->is.lanes != 1 ||
        !ptxk_type_fits(PTXK_TYPE_U64, found->is.type, false))
        return REFUSE_SYMBOL(AT_TYPE, OPERAND_TYPE, name, is_defined(found) ? found : NULL,
                             "a `%s`, or a `.u64` register, is needed here", ptxk_type_name(type));
    if (self->checker->has_samplers && wanted->traits & TRAIT(PAIRED)) {
        gate needed = ptxk_gate_of(PTXK_VERSION_4_3, 0, PTXK_TARGET_SM_30);
        ptxk_need_gate(self, name, &needed);
    }
    return ptxk_need_feature(self, name, PTXK_FEATURE_INDIRECT_HANDLE);
}

static bool fit_extras(attempt *self, const variant *wanted, node_id address) {
    uint16_t formals[MAX_OPERANDS];
    size_t count = 0;
    size_t given = 0;
    node_id first = child_in(self->module, address, SLOT_ADDRESS_EXTRAS);
    if (!first && !wanted->extras.count)
        return true;
    for (node_id extra = first; extra; extra = next_sibling_of(self->module, extra))
        given++;
    FOR_EACH_IN (formal, ptxk_form_operands, wanted->extras) {
        bool needs_samplers = ptxk_variants[formal->variants.first].traits & TRAIT(PAIRED);
        if (operand_applies(self->read, formal) && (!needs_samplers || self->checker->has_samplers))
            formals[count++] = (uint16_t)(formal - ptxk_form_operands);
    }
    if (given == count)
        return ptxk_fit_operands(self, formals, count, 0, first);
    phrase names = {0};
    for (size_t i = 0; i < count; i++)
        ptxk_add(&names, ", %s", ptxk_operand_names + ptxk_form_operands[formals[i]].name);
    return REFUSE(AT_KIND, OPERAND, address, "`[%s%s]` is needed here",
                  wanted->shape == SHAPE_HANDLE ? "handle" : "address", names.text);
}

bool ptxk_fit_address(attempt *self, const variant *wanted, node_id operand) {
    const ptxk_module *module = self->module;
    ptxk_kind kind = kind_of(module, operand);
    node_id base = first_child_of(module, operand);
    if (wanted->shape == SHAPE_HANDLE && wanted->traits & TRAIT(BARE))
        return fit_handle(self, wanted, operand);
    if (kind == PTXK_KIND_INDEXING && wanted->shape == SHAPE_ADDRESS)
        return ptxk_fit_index(self, operand) && fit_memory(self, wanted, base);
    if (kind != PTXK_KIND_ADDRESS)
        return REFUSE(AT_SHAPE, OPERAND, operand, "an address in brackets is needed here");
    if (record_of(module, operand)->tag &&
        !(wanted->traits & TRAIT(UNIFIED) && is_flat(word_number(self->read, wanted->type))))
        return REFUSE(AT_KIND, ADDRESS, operand, "this address cannot be `.unified`");
    bool fits = wanted->shape == SHAPE_HANDLE          ? fit_handle(self, wanted, base)
                : wanted->shape == SHAPE_TENSOR_MEMORY ? fit_tensor_memory(self, wanted, base)
                                                       : fit_memory(self, wanted, base);
    return fits && ptxk_fit_offset(self, child_in(module, operand, SLOT_ADDRESS_OFFSET)) &&
           fit_extras(self, wanted, operand);
}
