/* Operands in brackets, and the addresses of variables and functions as values. */
#include "check/operands.h"

static bool is_flat(ptxk_space space) {
    return space == PTXK_SPACE_GLOBAL || space == PTXK_SPACE_GENERIC;
}

/* ptxas's front end passes this, and its code generator never does. */
static bool fit_pointer_width(attempt *self, node_id at, const symbol *subject, ptxk_type type) {
    return ptxk_type_bits(type) != 32 || self->checker->address_bits != 64 ||
           REFUSE_SYMBOL(AT_VALUE, ADDRESS, at, subject,
                         "under `.address_size 64`, this address needs 64 bits, not 32");
}

bool ptxk_fit_address_of(attempt *self, const variant *wanted, node_id name) {
    const symbol *found = symbol_named(self, name);
    ptxk_type type = word_number(self->read, wanted->type);
    if (!is_integer_like(type) || !ptxk_type_is_declarable(type) ||
        wanted->traits & TRAIT(CONSTANT))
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
    ptxk_space space = word_number(self->read, wanted->left);
    if (wanted->traits & TRAIT(IN_SPACE) && whole_space(space) != whole_space(found->is.space))
        return REFUSE_SYMBOL(AT_VALUE, ADDRESS, name, found, "`%s` is in `%s`, not in `%s`",
                             SHOWN(name), ptxk_space_name(found->is.space), ptxk_space_name(space));
    if (ptxk_type_is_opaque(found->is.type))
        return ptxk_type_bits(type) == 64 ||
               REFUSE(AT_TYPE, OPERAND_TYPE, name, "a handle has 64 bits");
    return found->is.space != PTXK_SPACE_GLOBAL || !(wanted->traits & TRAIT(SYMBOL)) ||
           fit_pointer_width(self, name, NULL, type);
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
    if (found->is.kind == SYMBOL_VARIABLE && found->is.space != PTXK_SPACE_REG)
        return wanted->shape == SHAPE_TENSOR_MAP || fit_variable(self, base, space);
    return fit_base_register(self, base) &&
           (!(wanted->traits & TRAIT(POINTER)) || !is_flat(space) ||
            fit_pointer_width(self, base, found, found->is.type));
}

static bool fit_handle(attempt *self, ptxk_type type, node_id name) {
    const symbol *found = symbol_named(self, name);
    if (found->is.type == type)
        return true;
    if (found->is.space == PTXK_SPACE_REG && found->is.lanes == 1 &&
        ptxk_type_fits(PTXK_TYPE_U64, found->is.type, false))
        return ptxk_need_feature(self, name, PTXK_FEATURE_INDIRECT_HANDLE);
    return REFUSE_SYMBOL(AT_TYPE, OPERAND_TYPE, name, found,
                         "a `%s`, or a `.u64` register, is needed here", ptxk_type_name(type));
}

static bool fit_extras(attempt *self, const variant *wanted, node_id address) {
    uint16_t formals[MAX_OPERANDS];
    size_t count = 0;
    size_t given = 0;
    size_t least = 0;
    node_id first = child_in(self->module, address, SLOT_ADDRESS_EXTRAS);
    if (!first && !wanted->extras.count)
        return true;
    for (node_id extra = first; extra; extra = next_sibling_of(self->module, extra))
        given++;
    FOR_EACH_IN (formal, ptxk_form_operands, wanted->extras) {
        formals[count++] = (uint16_t)(formal - ptxk_form_operands);
        least += !formal->is_optional;
    }
    if (given < least || given > count)
        return REFUSE(AT_KIND, OPERAND, address, "%s",
                      count ? "coordinates must follow in the brackets"
                            : "a plain address is needed here");
    return ptxk_fit_operands(self, formals, count, given - least, first, NULL);
}

bool ptxk_fit_address(attempt *self, const variant *wanted, node_id operand) {
    const ptxk_module *module = self->module;
    ptxk_kind kind = kind_of(module, operand);
    node_id base = first_child_of(module, operand);
    if (wanted->shape == SHAPE_HANDLE && wanted->traits & TRAIT(BARE))
        return fit_handle(self, word_number(self->read, wanted->type), operand);
    if (kind == PTXK_KIND_INDEXING && wanted->shape == SHAPE_ADDRESS)
        return ptxk_fit_index(self, operand) && fit_memory(self, wanted, base);
    if (kind != PTXK_KIND_ADDRESS)
        return REFUSE(AT_SHAPE, OPERAND, operand, "an address in brackets is needed here");
    if (record_of(module, operand)->tag &&
        !(wanted->traits & TRAIT(UNIFIED) && is_flat(word_number(self->read, wanted->type))))
        return REFUSE(AT_KIND, ADDRESS, operand, "this address cannot be `.unified`");
    if (record_of(module, operand)->tag)
        ptxk_need_feature(self, operand, PTXK_FEATURE_UNIFIED);
    bool fits = false;
    if (wanted->shape == SHAPE_HANDLE)
        fits = fit_handle(self, word_number(self->read, wanted->type), base);
    else if (wanted->shape == SHAPE_TENSOR_MEMORY)
        fits = fit_base_register(self, base) &&
               (ptxk_type_bits(symbol_named(self, base)->is.type) == 32 ||
                REFUSE_SYMBOL(AT_TYPE, ADDRESS, base, symbol_named(self, base),
                              "an address in tensor memory has 32 bits"));
    else
        fits = fit_memory(self, wanted, base);
    return fits && ptxk_fit_offset(self, child_in(module, operand, SLOT_ADDRESS_OFFSET)) &&
           fit_extras(self, wanted, operand);
}
