/* What a module holds, and the basic moves through its tree. */
#ifndef TREE_MODULE_H
#define TREE_MODULE_H

#include <ptxkit/module.h>
#include <ptxkit/node.h>
#include <stdatomic.h>

#include "base/number_set.h"
#include "tree/diagnostics.h"
#include "tree/layout.h"
#include "tree/mnemonics.h"

/* One text. A module's first is what was parsed; the others are the pieces that clones came from.
 */
typedef struct {
    char *text; /* followed by a NUL, and then by the name */
    uint32_t length;
    uint32_t base;   /* its start among all the module's texts, as node ranges count */
    uint32_t origin; /* its start in the file that it was cut from, as spans count */
    ptxk_position first_position;
    const char *name;
    _Atomic(ptxk_position *) milestones; /* built on demand */
} source;

/* What only edits need. A module has them from its first edit on, and they outrank the layout. */
typedef struct {
    node_id previous; /* in the ring; 0 if the node has no parent, or has been removed */
    node_id last_child;
} node_links;

typedef struct {
    ptxk_span span;
    bool is_set;
} span_override;

#define FRESH_MARK "ptxk" /* follows the first character of a fresh name */

/* What giving fresh names has found out so far. */
typedef struct {
    uint64_t last;
    number_set taken;
    size_t sources_seen, nodes_seen;
    bool has_kernel_prototype;
} fresh_names;

/* About how many resolving will find, so that it can size its tables. */
typedef struct {
    size_t symbols, spellings;
} name_forecast;

typedef ARRAY(node_record) node_array;

struct ptxk_module {
    ptxk_allocator allocator;
    node_array nodes;
    node_id root;
    ARRAY(source) sources;
    mnemonic_table mnemonics;
    ptxk_diagnostics diagnostics;
    name_forecast forecast;

    _Atomic(node_id *) parents; /* built on demand */
    node_links *links;
    size_t side_capacity; /* of both */
    ARRAY(span_override) spans;
    ARRAY(text_range) cuts; /* the texts of removed nodes */
    size_t scope_edits;     /* how many may have changed what the names of other nodes mean */
    fresh_names fresh;
};

/* A module without a tree or a text. NULL when memory runs out. */
ptxk_module *ptxk_module_new(const ptxk_allocator *allocator);

/* Adds a text, given its `text`, `length`, `origin`, `first_position` and `name`. The module takes
   over `text`, also on failure; it must have room for a NUL and the name with its NUL. */
ptxk_status ptxk_add_source(ptxk_module *module, source added);

/* The source that holds this offset of a node's range. */
const source *ptxk_source_at(const ptxk_module *module, uint32_t offset);

/* The position after `text`, which starts at `position`. */
ptxk_position ptxk_advance(ptxk_position position, const char *text, size_t length);

node_id ptxk_parent_of(const ptxk_module *module, node_id id);

/* Keeps the side tables, if there are any, long enough for `count` nodes. */
bool ptxk_reserve_side_tables(ptxk_module *module, size_t count);

/* Fills the side tables for the nodes from `first` on, which must be whole and unedited trees. */
void ptxk_index_nodes(ptxk_module *module, node_id first);

/* Makes the side tables, so that nodes can be relinked. */
bool ptxk_begin_editing(ptxk_module *module);

static inline const node_record *record_of(const ptxk_module *module, node_id id) {
    return &module->nodes.items[id];
}

static inline ptxk_kind kind_of(const ptxk_module *module, node_id id) {
    return (ptxk_kind)record_of(module, id)->kind;
}

static inline const mnemonic *mnemonic_of(const ptxk_module *module, node_id instruction) {
    return &module->mnemonics.decoded.items[record_of(module, instruction)->tag];
}

static inline ptxk_node handle_of(const ptxk_module *module, node_id id) {
    return (ptxk_node){(ptxk_module *)module, id};
}

static inline ptxk_text text_in(const ptxk_module *module, text_range range) {
    const source *holder = module->sources.items;
    if (UNLIKELY(range.start > holder->length))
        holder = ptxk_source_at(module, range.start);
    return (ptxk_text){holder->text + (range.start - holder->base), range.end - range.start};
}

static inline ptxk_text node_text(const ptxk_module *module, node_id id) {
    return text_in(module, record_of(module, id)->range);
}

static inline ptxk_span span_of(const ptxk_module *module, text_range range) {
    const source *holder = module->sources.items;
    if (UNLIKELY(range.start > holder->length))
        holder = ptxk_source_at(module, range.start);
    uint32_t shift = holder->origin - holder->base;
    return (ptxk_span){(uint32_t)(holder - module->sources.items), range.start + shift,
                       range.end + shift};
}

/* Where the node was written, which is where its errors are shown, whatever span has been set. */
static inline ptxk_span written_span(const ptxk_module *module, node_id id) {
    return span_of(module, record_of(module, id)->range);
}

/* Reports an error at a node, and is false. */
#define REPORT(list, code, id, ...)                                                                \
    (ptxk_report(list, PTXK_CODE_##code, written_span((list)->module, id), __VA_ARGS__), false)

/* `id` must not be 0. */
static inline node_id last_child_of(const ptxk_module *module, node_id id) {
    if (module->links)
        return module->links[id].last_child;
    return record_of(module, id - 1)->is_last ? id - 1 : 0;
}

static inline node_id first_child_of(const ptxk_module *module, node_id id) {
    return record_of(module, last_child_of(module, id))->next;
}

static inline node_id next_sibling_of(const ptxk_module *module, node_id id) {
    const node_record *record = record_of(module, id);
    return record->is_last ? 0 : record->next;
}

/* The same, also from a node that has been removed: it leads on to where its list went on. */
static inline node_id successor_of(const ptxk_module *module, node_id id) {
    do
        id = next_sibling_of(module, id);
    while (UNLIKELY(module->links) && id && !module->links[id].previous);
    return id;
}

/* The first child in one of the node's fields. */
static inline node_id child_in(const ptxk_module *module, node_id id, unsigned slot) {
    node_id last = last_child_of(module, id);
    if (record_of(module, last)->slot < slot)
        return 0;
    node_id child = record_of(module, last)->next;
    while (record_of(module, child)->slot < slot)
        child = record_of(module, child)->next;
    return record_of(module, child)->slot == slot ? child : 0;
}

/* All that a record has but its range, with the link made relative. */
static inline uint64_t form_of_record(const ptxk_module *module, node_id id) {
    uint64_t bits = 0;
    memcpy(&bits, (const char *)record_of(module, id) + offsetof(node_record, next), sizeof bits);
    return bits - id;
}

static inline node_id first_leaf_of(const ptxk_module *module, node_id id) {
    for (node_id last; (last = last_child_of(module, id)) != 0;)
        id = record_of(module, last)->next;
    return id;
}

/* All the nodes below one that has not been edited lie just before it, in order. */
#define FOR_EACH_BELOW(below, module, id)                                                          \
    for (node_id below = first_leaf_of(module, id); (below) < (id); (below)++)

#define FOR_EACH_CHILD(child, module, id)                                                          \
    for (node_id child = first_child_of(module, id); child;                                        \
         (child) = next_sibling_of(module, child))

#endif
