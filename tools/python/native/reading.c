/* From text to nodes, and back. */
#include "native.h"

static PyObject *finish(ptxk_status status, ptxk_module *module, PyObject *offsets,
                        bool is_partial) {
    if (!module)
        return fail(status, NULL, NULL);
    node_object *root = (node_object *)wrap_module(module, offsets);
    if (!root || status == PTXK_OK || is_partial)
        return (PyObject *)root;
    raise_diagnostics("ParseError", ptxk_module_diagnostics(module), root->tree);
    Py_DECREF((PyObject *)root);
    return NULL;
}

/* An ASCII str is read in place. For any other text, `*encoded` is its bytes and their offsets. */
static bool read_text(PyObject *object, ptxk_text *text, PyObject **encoded) {
    Py_ssize_t length = 0;
    char *data = PyUnicode_Check(object) ? (char *)PyUnicode_AsUTF8AndSize(object, &length) : NULL;
    if (!data || length != PyUnicode_GetLength(object)) {
        PyErr_Clear();
        if (!PyBytes_Check(object)) {
            *encoded = PyObject_CallMethod(helpers, "encode", "(O)", object);
            object = *encoded ? PyTuple_GetItem(*encoded, 0) : NULL;
        }
        if (!object || PyBytes_AsStringAndSize(object, &data, &length) < 0)
            return false;
    }
    *text = (ptxk_text){data, (size_t)length};
    return true;
}

static PyObject *parse(PyObject *Py_UNUSED(extension), PyObject *arguments, PyObject *keywords) {
    static char *names[] = {"text", "name", "partial", "_syntax", NULL};
    PyObject *object = NULL;
    ptxk_parse_options options = {0};
    int is_partial = 0;
    if (!PyArg_ParseTupleAndKeywords(arguments, keywords, "O|$zpi:parse", names, &object,
                                     &options.name, &is_partial, &options.syntax))
        return NULL;
    PyObject *encoded = NULL;
    PyObject *root = NULL;
    ptxk_text text;
    if (read_text(object, &text, &encoded)) {
        ptxk_module *module = NULL;
        PyThreadState *state = PyEval_SaveThread();
        ptxk_status status = ptxk_parse(text.data, text.length, &options, &module);
        PyEval_RestoreThread(state);
        root = finish(status, module, encoded ? PyTuple_GetItem(encoded, 1) : NULL, is_partial);
    }
    Py_XDECREF(encoded);
    return root;
}

FUNCTION(load) {
    PyObject *given = NULL;
    const char *path = NULL;
    int is_partial = 0;
    ARGUMENTS("Oyp", &given, &path, &is_partial);
    ptxk_module *module = NULL;
    PyThreadState *state = PyEval_SaveThread();
    ptxk_status status = ptxk_parse_file(path, NULL, &module);
    PyEval_RestoreThread(state); /* it keeps errno */
    return status == PTXK_IO_ERROR ? PyErr_SetFromErrnoWithFilenameObject(PyExc_OSError, given)
                                   : finish(status, module, NULL, is_partial);
}

FUNCTION(copy) {
    node_object *node = NULL;
    ARGUMENTS("O&", to_node, &node);
    ptxk_module *module = NULL;
    ptxk_status status = ptxk_node_to_module(handle_of(node), &module);
    return finish(status, module,
                  ptxk_node_span(handle_of(node)).source ? NULL : node->tree->offsets, false);
}

FUNCTION(render) {
    node_object *object = NULL;
    int how = 0;
    ARGUMENTS("O&C", to_node, &object, &how);
    ptxk_node node = handle_of(object);
    ptxk_buffer text = {0};
    ptxk_output output = ptxk_to_buffer(&text);
    return take_text(
        &text,
        how == 'w'   ? ptxk_write(node, output)
        : how == 'j' ? ptxk_write_json(node, output)
        : how == 't'
            ? ptxk_write_tree(node, PTXK_STYLE_PLAIN, output)
            : ptxk_print(node, how == 'c' ? PTXK_LAYOUT_COMPACT : PTXK_LAYOUT_SPACED, output));
}

/* The next few thousand from `offset` on, as (kind, start, end). */
FUNCTION(tokens) {
    enum {
        BATCH = 4096
    };
    ptxk_tokenizer tokenizer;
    ARGUMENTS("y#n", &tokenizer.text.data, &tokenizer.text.length, &tokenizer.offset);
    PyObject *list = PyList_New(0);
    ptxk_token token;
    for (int i = 0; list && i < BATCH && ptxk_next_token(&tokenizer, &token); i++)
        list = extend(list, Py_BuildValue("inn", token.kind, token.start, token.end));
    return list;
}

PyMethodDef reading_functions[] = {
    {"parse", (PyCFunction)(void (*)(void))parse, METH_VARARGS | METH_KEYWORDS,
     "parse(text, *, name=None, partial=False)\n--\n\n"
     "Parses a module from a str or bytes. `name` is the file name for diagnostics.\n\n"
     "Syntax errors raise ParseError; with `partial` they give `Error` nodes instead."},
    ENTRY(load),
    ENTRY(copy),
    ENTRY(render),
    ENTRY(tokens),
    {0}};
