/* Turns an initializer into bytes and relocations. */
#include "analyse/variable.h"
#include "lex/literal.h"
#include "lex/run.h"
#include "tree/walk.h"

/* One depth of braces: a dimension, or the vector inside them all. */
typedef struct {
    uint64_t size; /* 0 if the initializer sets it */
    uint64_t filled;
    bool is_vector;
} level;

typedef struct {
    ptxk_diagnostics *errors;
    ptxk_type type;
    contents *result;
    ARRAY(level) levels;
} reader;

static bool out_of_memory(reader *self) {
    self->errors->lacks_memory = true;
    return false;
}

static inline bool store(reader *self, uint64_t bits, size_t size) {
    contents *result = self->result;
    if (result->keeps_bytes) {
        if (!ARRAY_RESERVE(&self->errors->module->allocator, result->bytes, size))
            return out_of_memory(self);
        for (size_t i = 0; i < size; i++, bits >>= 8)
            result->bytes.items[result->bytes.count + i] = (uint8_t)bits;
    }
    result->bytes.count += size;
    return true;
}

static bool read_address(reader *self, ptxk_node value, ptxk_node address) {
    ptxk_relocation found = {
        .offset = self->result->bytes.count, .size = (uint32_t)type_size(self->type), .byte = -1};
    bool is_masked = value.id != address.id;
    if (self->type != PTXK_TYPE_U32 && self->type != PTXK_TYPE_U64 &&
        !(is_masked && self->type == PTXK_TYPE_U8))
        return REPORT(self->errors, INITIALIZER, value.id, "an address needs the type %s, not `%s`",
                      is_masked ? "`.u8`, `.u32` or `.u64`" : "`.u32` or `.u64`",
                      ptxk_type_name(self->type));
    if (is_masked && !ptxk_mask_byte(self->errors, value.id, &found.byte))
        return false;
    if (ptxk_node_kind(address) == PTXK_KIND_DISPLACEMENT) {
        uint64_t addend = 0;
        if (!ptxk_fold_integer(self->errors, ptxk_displacement_offset(address).id, &addend))
            return false;
        found.addend = (int64_t)addend;
        address = ptxk_displacement_base(address);
    }
    found.is_generic = ptxk_node_kind(address) == PTXK_KIND_GENERIC;
    found.symbol = found.is_generic ? ptxk_generic_name(address) : address;
    if (!ARRAY_PUSH(&value.module->allocator, self->result->relocations, found))
        return out_of_memory(self);
    return store(self, 0, found.size);
}

static bool read_scalar(reader *self, ptxk_node value) {
    ptxk_node inner =
        kind_of(value.module, value.id) == PTXK_KIND_MASK ? ptxk_mask_value(value) : value;
    ptxk_kind kind = kind_of(inner.module, inner.id);
    if (kind == PTXK_KIND_NAME || kind == PTXK_KIND_GENERIC || kind == PTXK_KIND_DISPLACEMENT)
        return read_address(self, value, inner);
    folded constant = {0};
    uint64_t bits = 0;
    bool needs_no_value =
        !self->result->keeps_bytes && is_plain_literal(value.module, value.id, &constant.type);
    return (needs_no_value || ptxk_fold(self->errors, value.id, &constant)) &&
           ptxk_convert(self->errors, value.id, constant, self->type, &bits) &&
           store(self, bits, type_size(self->type));
}

static bool read_run(reader *self, ptxk_node run, uint64_t *count) {
    uint64_t unused = 0;
    if (!ptxk_convert(self->errors, run.id, (folded){FOLDED_SIGNED, 0}, self->type, &unused))
        return false;
    size_t size = type_size(self->type);
    ptxk_integers values = ptxk_integer_run_values(run);
    if (!self->result->keeps_bytes && (*count = ptxk_count_plain_integers(values)) != 0)
        return store(self, 0, *count * size);
    listed_integer next;
    for (*count = 0; next_integer(&values, &next); ++*count) {
        if (next.overflows)
            return REPORT(self->errors, OVERFLOW, run.id, "`%s` is out of range",
                          EXCERPT(next.text));
        if (!store(self, next.magnitude, size))
            return false;
    }
    return true;
}

static bool enter(reader *self, ptxk_walk *walk) {
    ptxk_node node = walk->node;
    bool is_list = kind_of(node.module, node.id) == PTXK_KIND_INITIALIZER_LIST;
    if (is_list != (walk->depth < self->levels.count))
        return REPORT(self->errors, INITIALIZER, node.id, "%s",
                      is_list ? "a single value is needed here, not a list"
                              : "a list in braces is needed here");
    uint64_t count = 1;
    walk->is_entering = is_list;
    if (is_list)
        self->levels.items[walk->depth].filled = 0;
    else if (kind_of(node.module, node.id) == PTXK_KIND_INTEGER_RUN ? !read_run(self, node, &count)
                                                                    : !read_scalar(self, node))
        return false;
    level *outer = walk->depth ? &self->levels.items[walk->depth - 1] : NULL;
    if (outer && (outer->filled += count) > outer->size && outer->size)
        return REPORT(self->errors, INITIALIZER, node.id,
                      "too many elements; there is room for %llu", (unsigned long long)outer->size);
    return true;
}

static bool leave(reader *self, const ptxk_walk *walk) {
    const level *left = &self->levels.items[walk->depth];
    if (left->is_vector && left->filled != left->size)
        return REPORT(self->errors, INITIALIZER, walk->node.id, "the vector needs all %d elements",
                      (int)left->size);
    return left->size || left->filled ||
           REPORT(self->errors, INITIALIZER, walk->node.id,
                  "an array without a size needs at least one element");
}

bool ptxk_read_initializer(ptxk_diagnostics *errors, ptxk_node variable, storage stored,
                           contents *result) {
    const ptxk_allocator *allocator = &variable.module->allocator;
    reader self = {errors, stored.type, result, {0}};
    bool is_fine = true;
    PTXK_FOR_EACH (dimension, ptxk_variable_dimensions(variable))
        is_fine &=
            ARRAY_PUSH(allocator, self.levels, (level){.size = ptxk_dimension_size(dimension)});
    if (stored.lanes > 1)
        is_fine &= ARRAY_PUSH(allocator, self.levels, (level){stored.lanes, 0, true});
    errors->lacks_memory |= !is_fine;
    for (ptxk_walk walk = walk_begin(ptxk_variable_initializer(variable));
         is_fine && walk_next(&walk);)
        is_fine = walk.is_entering ? enter(&self, &walk) : leave(&self, &walk);
    ptxk_release_memory(allocator, self.levels.items);
    return is_fine;
}
