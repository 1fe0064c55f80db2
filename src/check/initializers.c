/* The names in initializers, and the properties of textures, samplers and surfaces. */
#include "check/checker.h"
#include "directives/properties.h"
#include "tree/walk.h"

static ptxk_property property_named(ptxk_text name) {
    return ptxk_property_from_name(name.data, name.length);
}

static bool check_member(checker *self, ptxk_node member, ptxk_type type) {
    ptxk_property property = property_named(ptxk_member_name(member));
    if (!(type == PTXK_TYPE_TEXREF       ? ptxk_property_of_texture(property)
          : type == PTXK_TYPE_SAMPLERREF ? ptxk_property_of_sampler(property)
                                         : ptxk_property_of_surface(property)))
        return FAIL(INITIALIZER, member.id, "a `%s` has no property `%s`", ptxk_type_name(type),
                    EXCERPT(ptxk_member_name(member)));
    ptxk_node value = ptxk_member_value(member);
    folded unused;
    if (ptxk_node_kind(value) != PTXK_KIND_NAME)
        return ptxk_fold(&self->errors, value.id, &unused);
    return ptxk_property_is_value(property_named(ptxk_node_text(value))) ||
           FAIL(INITIALIZER, value.id, "`%s` is not the value of a property", SHOWN(value.id));
}

static bool check_opaque(checker *self, ptxk_node variable, ptxk_type type) {
    uint32_t depth = 1;
    PTXK_FOR_EACH (dimension, ptxk_variable_dimensions(variable))
        depth++;
    for (ptxk_walk walk = walk_begin(ptxk_variable_initializer(variable)); walk_next(&walk);) {
        bool wants_list = walk.depth < depth;
        if (!walk.is_entering)
            continue;
        if (ptxk_node_kind(walk.node) !=
            (wants_list ? PTXK_KIND_INITIALIZER_LIST : PTXK_KIND_MEMBER))
            return FAIL(INITIALIZER, walk.node.id, "expected %s",
                        wants_list ? "a list in braces" : "`property = value`");
        if (!wants_list && !check_member(self, walk.node, type))
            return false;
        walk.is_entering = wants_list;
    }
    return true;
}

static bool check_relocation(checker *self, const ptxk_relocation *address) {
    node_id name = address->symbol.id;
    const symbol *found = symbol_at(self->names, name);
    if (!ptxk_require_defined(self, name) || (address->byte >= 0 && !REQUIRE(MASK, name)))
        return false;
    if (found->is.kind == SYMBOL_FUNCTION) {
        if (address->is_generic ||
            ptxk_node_kind(ptxk_node_parent(address->symbol)) == PTXK_KIND_DISPLACEMENT)
            return FAIL(INITIALIZER, name,
                        "the address of a function takes no offset and no `generic()`");
        return REQUIRE(FUNCTION_INITIALIZER, name) &&
               (!found->is.is_kernel || REQUIRE(KERNEL_ADDRESS, name));
    }
    ptxk_space space = found->is.space;
    if (space != PTXK_SPACE_GLOBAL && space != PTXK_SPACE_CONST &&
        ptxk_space_parent(space) != PTXK_SPACE_CONST)
        return FAIL(INITIALIZER, name,
                    "`%s` is not a function, or a `.global` or `.const` variable", SHOWN(name)) ||
               ptxk_help_declared(self, found);
    return REQUIRE(ADDRESS_INITIALIZER, name) && (!address->is_generic || REQUIRE(GENERIC, name));
}

void ptxk_check_initializer(checker *self, ptxk_node variable, storage stored) {
    if (ptxk_type_is_opaque(stored.type)) {
        check_opaque(self, variable, stored.type);
        return;
    }
    contents read = {.keeps_bytes = false};
    if (ptxk_read_initializer(&self->errors, variable, stored, &read))
        FOR_EACH_ITEM (address, read.relocations)
            if (!check_relocation(self, address))
                break;
    ptxk_release_memory(&self->module->allocator, read.relocations.items);
}
