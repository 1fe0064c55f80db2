/* The reflection table that the generator makes from grammar/nodes.spec, and reading through it. */
#ifndef TREE_FIELDS_H
#define TREE_FIELDS_H

#include <ptxkit/token.h>

#include "node_fields.h"
#include "tree/module.h"

typedef enum {
    IN_CHILDREN, /* those in the slot `place` */
    IN_TAG,      /* `bits` bits, from bit `place` */
    IN_TEXT,     /* the node's whole text */
    IN_TOKEN,    /* token `place` of that text; counted from the end if negative */
    IN_CODE,     /* what `compute` gives */
} field_storage;

struct ptxk_field {
    const char *name, *description;
    ptxk_kind owner;
    ptxk_value_type type;
    ptxk_arity arity;

    field_storage storage;
    int place, bits;
    ptxk_token_kind token; /* if it is known, a token of another kind means "absent" */
    ptxk_value (*compute)(ptxk_node node);

    const char *enumeration;
    const char *(*enumerator_name)(int value);

    bool is_compared, is_printed;
    const char *before, *between, *after, *otherwise;
};

typedef struct {
    uint8_t slots_for[KIND_LIMIT]; /* by the kind of a child, a bit for each slot that takes it */
    uint8_t list_slots;
    bool needs_first_slot;
    uint8_t field_of_slot[1 << SLOT_BITS];
    uint8_t field_count;
    const ptxk_field *fields;
    const char *open, *close;
} node_shape;

extern const node_shape ptxk_shapes[KIND_LIMIT];

#define FOR_EACH_FIELD(field, kind)                                                                \
    for (const ptxk_field *field = ptxk_shapes[kind].fields;                                       \
         (field) && (field) < ptxk_shapes[kind].fields + ptxk_shapes[kind].field_count; (field)++)

static inline const ptxk_field *field_of_slot(ptxk_kind parent, unsigned slot) {
    return &ptxk_shapes[parent].fields[ptxk_shapes[parent].field_of_slot[slot]];
}

static inline bool field_is_list(const ptxk_field *field) {
    return field->arity == PTXK_ARITY_ANY || field->arity == PTXK_ARITY_SOME;
}

/* compare.c: mixes in the node's own values, as ptxk_node_equal compares them. */
uint64_t ptxk_hash_values(uint64_t hash, ptxk_node node);

/* The token of an IN_TOKEN field, as written. Its data is NULL if it is absent. */
ptxk_text ptxk_field_token(const ptxk_module *module, node_id id, const ptxk_field *field);

ptxk_value ptxk_token_value(const ptxk_module *module, node_id id, const ptxk_field *field);

static inline bool has_field(ptxk_node node, const ptxk_field *field) {
    return node.id && kind_of(node.module, node.id) == field->owner;
}

/* These two are for fields that are IN_CHILDREN, and IN_TAG. */

static ALWAYS_INLINE ptxk_node field_child(ptxk_node node, const ptxk_field *field) {
    return has_field(node, field)
               ? handle_of(node.module, child_in(node.module, node.id, (unsigned)field->place))
               : (ptxk_node){0};
}

static ALWAYS_INLINE unsigned field_bits(ptxk_node node, const ptxk_field *field) {
    unsigned tag = has_field(node, field) ? record_of(node.module, node.id)->tag : 0;
    return tag >> field->place & ((1U << field->bits) - 1);
}

/* Inlined, so that each typed accessor keeps only its own case. */
static ALWAYS_INLINE ptxk_value field_get(ptxk_node node, const ptxk_field *field) {
    ptxk_value value;
    memset(&value, 0, sizeof value);
    if (!has_field(node, field))
        return value;
    switch (field->storage) {
    case IN_CHILDREN:
        value.node = field_child(node, field);
        value.type = value.node.id ? PTXK_VALUE_NODE : PTXK_VALUE_NONE;
        return value;
    case IN_TAG: {
        unsigned bits = field_bits(node, field);
        if (field->type == PTXK_VALUE_FLAG)
            value.flag = bits;
        else if (field->type == PTXK_VALUE_ENUM)
            value.enumerator = (int)bits;
        else
            value.integer = bits;
        value.type = bits || field->arity == PTXK_ARITY_ONE ? field->type : PTXK_VALUE_NONE;
        return value;
    }
    case IN_TEXT:
        return (ptxk_value){.type = PTXK_VALUE_TEXT, .text = node_text(node.module, node.id)};
    case IN_TOKEN:
        return ptxk_token_value(node.module, node.id, field);
    case IN_CODE:
        break;
    }
    return field->compute(node);
}

#endif
