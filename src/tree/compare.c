/* Structural equality and the hash that matches it. */
#include "tree/fields.h"
#include "tree/walk.h"

/* The value of a field, with the old `.tex .u32` turned into the `.global .texref` that it means.
 */
static ptxk_value meaning(ptxk_node node, const ptxk_field *field) {
    ptxk_value value = field_get(node, field);
    if (field->owner != PTXK_KIND_DECLARATION || ptxk_declaration_space(node) != PTXK_SPACE_TEX)
        return value;
    if (ptxk_declaration_type(node) != PTXK_TYPE_U32 &&
        ptxk_declaration_type(node) != PTXK_TYPE_U64)
        return value;
    if (strcmp(field->name, "space") == 0)
        value.enumerator = PTXK_SPACE_GLOBAL;
    else if (strcmp(field->name, "type") == 0)
        value.enumerator = PTXK_TYPE_TEXREF;
    return value;
}

static uint64_t scalar_of(ptxk_value value) {
    if (value.type == PTXK_VALUE_FLAG)
        return value.flag;
    if (value.type == PTXK_VALUE_ENUM)
        return (uint64_t)value.enumerator;
    return value.type == PTXK_VALUE_INTEGER ? value.integer : 0;
}

static bool values_equal(ptxk_value a, ptxk_value b) {
    if (a.type != b.type)
        return false;
    if (a.type == PTXK_VALUE_TEXT)
        return text_equal(a.text, b.text);
    if (a.type != PTXK_VALUE_INTEGERS)
        return scalar_of(a) == scalar_of(b);
    uint64_t left = 0;
    uint64_t right = 0;
    while (ptxk_integers_next(&a.integers, &left))
        if (!ptxk_integers_next(&b.integers, &right) || left != right)
            return false;
    return !ptxk_integers_next(&b.integers, &right);
}

static uint64_t hash_value(uint64_t hash, ptxk_value value) {
    if (value.type == PTXK_VALUE_TEXT)
        return hash_text(hash, value.text);
    for (uint64_t each = 0;
         value.type == PTXK_VALUE_INTEGERS && ptxk_integers_next(&value.integers, &each);)
        hash = hash_mix(hash, each);
    return hash_mix(hash + value.type, scalar_of(value));
}

static bool is_compared_value(const ptxk_field *field) {
    return field->is_compared && field->storage != IN_CHILDREN;
}

/* Where a walk is in the shape of its tree. */
static uint64_t place_of(const ptxk_walk *walk) {
    const node_record *record = record_of(walk->node.module, walk->node.id);
    unsigned slot = walk->depth ? record->slot : 0;
    return walk->is_entering ? (uint64_t)record->kind << SLOT_BITS | slot : 0;
}

static uint64_t extent_of(ptxk_node node, ptxk_comparison comparison) {
    ptxk_span span = comparison == PTXK_WITH_SPANS ? ptxk_node_span(node) : (ptxk_span){0};
    return (uint64_t)span.start << 32 | span.end;
}

bool ptxk_node_equal(ptxk_node a, ptxk_node b, ptxk_comparison comparison) {
    if (!a.id || !b.id)
        return a.id == b.id;
    ptxk_walk left = walk_begin(a);
    ptxk_walk right = walk_begin(b);
    while (walk_next(&left) && walk_next(&right)) {
        if (place_of(&left) != place_of(&right))
            return false;
        if (!left.is_entering)
            continue;
        if (extent_of(left.node, comparison) != extent_of(right.node, comparison))
            return false;
        FOR_EACH_FIELD (field, ptxk_node_kind(left.node))
            if (is_compared_value(field) &&
                !values_equal(meaning(left.node, field), meaning(right.node, field)))
                return false;
    }
    return true;
}

uint64_t ptxk_hash_values(uint64_t hash, ptxk_node node) {
    FOR_EACH_FIELD (field, ptxk_node_kind(node))
        if (is_compared_value(field))
            hash = hash_value(hash, meaning(node, field));
    return hash;
}

uint64_t ptxk_node_hash(ptxk_node node, ptxk_comparison comparison) {
    uint64_t hash = 1;
    for (ptxk_walk walk = walk_begin(node); walk_next(&walk);) {
        hash = hash_mix(hash, place_of(&walk));
        if (walk.is_entering)
            hash = ptxk_hash_values(hash_mix(hash, extent_of(walk.node, comparison)), walk.node);
    }
    return hash;
}
