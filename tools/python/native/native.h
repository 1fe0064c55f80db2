/* The extension module `ptxkit._native`: the C API as plain functions, on CPython's stable ABI. The
   Python files beside it give them their names and types. Enums cross as their numbers, unless
   speed matters. */
#ifndef NATIVE_H
#define NATIVE_H

#define Py_LIMITED_API 0x030a0000
#define PY_SSIZE_T_CLEAN
#include <Python.h>
#include <ptxkit/ptxkit.h>

/* Owns a module, for all of its nodes. */
typedef struct {
    PyObject_HEAD
    ptxk_module *module;
    ptxk_names *names; /* once they are needed */
    PyObject *offsets; /* what turns byte offsets into those of the caller's str, or NULL */
    size_t readers;    /* the threads that use it without the GIL */
} tree_object;

typedef struct {
    PyObject_HEAD
    tree_object *tree;
    uint32_t id;
} node_object;

/* ---- handles.c ---- */

extern PyTypeObject *node_type;
extern PyObject *helpers; /* the module `ptxkit.results` */

int add_handle_types(PyObject *extension);

/* The root of a module, which it takes over. */
PyObject *wrap_module(ptxk_module *module, PyObject *offsets);

/* None for the null node. */
PyObject *wrap_node(tree_object *tree, ptxk_node node);
PyObject *wrap_nodes(tree_object *tree, const ptxk_node *nodes, size_t count);

static inline ptxk_node handle_of(const node_object *node) {
    return (ptxk_node){node->tree->module, node->id};
}

/* For `O&`. The second is for a node whose module is about to change. */
int to_node(PyObject *object, void *node);
int to_changing_node(PyObject *object, void *node);

/* Names that cover the node, or NULL with an exception set. */
const ptxk_names *names_of(const node_object *node);

/* ---- results.c ---- */

/* Raises what stands for a status, frees `errors`, which may be NULL, and gives NULL. */
PyObject *fail(ptxk_status status, ptxk_diagnostics *errors, const tree_object *tree);

/* `class` is `PtxError` or `ParseError`. */
void raise_diagnostics(const char *class, const ptxk_diagnostics *list, const tree_object *tree);

/* A list of `Diagnostic`. */
PyObject *wrap_diagnostics(const ptxk_diagnostics *list, const tree_object *tree);

PyObject *wrap_text(ptxk_text text);

/* The text as a str, or the failure. Frees the buffer. */
PyObject *take_text(ptxk_buffer *buffer, ptxk_status status);

/* Appends `item`, and takes over both; so NULL in either gives NULL. */
PyObject *extend(PyObject *list, PyObject *item);

/* ---- The functions, by file ---- */

extern PyMethodDef handle_functions[], reading_functions[], query_functions[], job_functions[],
    value_functions[];

#define FUNCTION(name) static PyObject *name(PyObject *Py_UNUSED(extension), PyObject *arguments)
#define ENTRY(name)                                                                                \
    { #name, name, METH_VARARGS, NULL }
#define ARGUMENTS(...)                                                                             \
    if (!PyArg_ParseTuple(arguments, __VA_ARGS__))                                                 \
    return NULL

#endif
