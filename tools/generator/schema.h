/* The node schema: the table of kinds, and the fields of each. */
#ifndef SCHEMA_H
#define SCHEMA_H

#include "table.h"

/* Where a field's value is kept. */
typedef enum {
    IN_CHILDREN,
    IN_TAG,  /* bits of the node */
    IN_TEXT, /* a token of the node's text */
    IN_CODE, /* a hand-written function */
} schema_storage;

typedef struct {
    const char *spec_name;
    const char *value_type; /* the enumerator, less its prefix */
    const char *c_type;
    const char *member; /* of ptxk_value */
    const char *token;  /* the kind of token that it needs, less its prefix */
} schema_type;

typedef struct {
    spec_line *line;
    const char *name, *description;
    schema_type type;
    const table *enumeration;
    const char *kind_names;
    bool *accepts; /* by kind number, for children */
    bool is_optional, is_list;
    schema_storage storage;
    int place; /* the slot, the shift in the tag, or the token */
    int bits;
    bool is_whole_text, is_printed, is_compared;
    const char *before, *between, *after, *otherwise;
} schema_field;

typedef struct {
    const char *name, *open, *close;
    schema_field *fields;
    size_t field_count;
    int slot_count, tag_bits;
} schema_node;

typedef struct {
    table *kinds;
    schema_node *nodes; /* beside kinds->rows */
} schema;

#define FOR_EACH_FIELD(field, node)                                                                \
    for (const schema_field *field = (node)->fields; field < (node)->fields + (node)->field_count; \
         field++)

schema schema_read(const char *path);
void schema_write_json(const schema *self, const char *folder);
void schema_generate(const char *path, const char *folder);

#endif
