/* The node schema at run time, for bindings and generic tools. Fields and their strings are
   static, and nothing here can fail. */
#ifndef PTXKIT_REFLECT_H
#define PTXKIT_REFLECT_H

#include <ptxkit/nodes.h>

PTXK_BEGIN_DECLARATIONS

typedef struct ptxk_field ptxk_field;

typedef enum ptxk_value_type {
    PTXK_VALUE_NONE = 0, /**< The field is absent. */
    PTXK_VALUE_NODE = 1,
    PTXK_VALUE_FLAG = 2,
    PTXK_VALUE_INTEGER = 3,
    PTXK_VALUE_INTEGERS = 4,
    PTXK_VALUE_TEXT = 5,
    PTXK_VALUE_ENUM = 6,
} ptxk_value_type;

typedef enum ptxk_arity {
    PTXK_ARITY_UNKNOWN = 0,
    PTXK_ARITY_ONE = 1,
    PTXK_ARITY_OPTIONAL = 2,
    PTXK_ARITY_ANY = 3,  /**< A list. */
    PTXK_ARITY_SOME = 4, /**< A list that is never empty. */
} ptxk_arity;

typedef struct ptxk_value {
    ptxk_value_type type;
    union {
        ptxk_node node; /**< For a list, its first item. */
        bool flag;
        uint64_t integer;
        ptxk_integers integers;
        ptxk_text text;
        int enumerator;
    };
} ptxk_value;

/** The fields of a kind, in the order of the text. NULL past the last one. */
PTXK_API const ptxk_field *ptxk_kind_field(ptxk_kind kind, size_t index);

/** NULL if the kind has no such field. */
PTXK_API const ptxk_field *ptxk_kind_find_field(ptxk_kind kind, const char *name);

PTXK_API const char *ptxk_field_name(const ptxk_field *field);
PTXK_API const char *ptxk_field_description(const ptxk_field *field);
PTXK_API ptxk_value_type ptxk_field_type(const ptxk_field *field);
PTXK_API ptxk_arity ptxk_field_arity(const ptxk_field *field);

/** Whether the field can hold a node of this kind. */
PTXK_API bool ptxk_field_accepts(const ptxk_field *field, ptxk_kind kind);

/** Which enum the field holds, such as "space" for ptxk_space. NULL if it holds none. */
PTXK_API const char *ptxk_field_enumeration(const ptxk_field *field);

/** The name of a value of that enum, or NULL. */
PTXK_API const char *ptxk_field_enumerator_name(const ptxk_field *field, int enumerator);

/** The value of a field. All zero if it is absent, NULL, or a field of another kind. */
PTXK_API ptxk_value ptxk_node_get(ptxk_node node, const ptxk_field *field);

/** The field of its parent that holds `node`, or NULL if it has no parent. */
PTXK_API const ptxk_field *ptxk_node_field(ptxk_node node);

PTXK_END_DECLARATIONS

#endif
