/* Statuses, diagnostics and texts as Python has them, and the extension module itself. */
#include "native.h"

PyObject *wrap_text(ptxk_text text) {
    return PyUnicode_DecodeUTF8(text.data, (Py_ssize_t)text.length, "surrogateescape");
}

PyObject *take_text(ptxk_buffer *buffer, ptxk_status status) {
    PyObject *text = status == PTXK_OK ? wrap_text((ptxk_text){buffer->data, buffer->length})
                                       : fail(status, NULL, NULL);
    ptxk_buffer_free(buffer);
    return text;
}

PyObject *extend(PyObject *list, PyObject *item) {
    if (list && (!item || PyList_Append(list, item) < 0))
        Py_CLEAR(list);
    Py_XDECREF(item);
    return list;
}

PyObject *wrap_diagnostics(const ptxk_diagnostics *list, const tree_object *tree) {
    ptxk_buffer json = {0};
    const char *name = tree ? ptxk_source_name(tree->module, 0) : "";
    PyObject *offsets = tree && tree->offsets ? tree->offsets : Py_None;
    PyObject *text = take_text(&json, ptxk_diagnostics_write_json(list, ptxk_to_buffer(&json)));
    return PyObject_CallMethod(helpers, "read_diagnostics", "NyO", text, name, offsets);
}

PyObject *fail(ptxk_status status, ptxk_diagnostics *errors, const tree_object *tree) {
    if (errors)
        raise_diagnostics("PtxError", errors, tree);
    else if (status == PTXK_NO_MEMORY)
        PyErr_NoMemory();
    else
        PyErr_SetString(status == PTXK_TOO_LARGE ? PyExc_OverflowError : PyExc_ValueError,
                        ptxk_status_message(status));
    ptxk_diagnostics_free(errors);
    return NULL;
}

void raise_diagnostics(const char *class, const ptxk_diagnostics *list, const tree_object *tree) {
    ptxk_buffer shown = {0};
    PyObject *diagnostics = wrap_diagnostics(list, tree);
    PyObject *text = diagnostics ? take_text(&shown, ptxk_diagnostics_write(list, PTXK_STYLE_PLAIN,
                                                                            ptxk_to_buffer(&shown)))
                                 : NULL;
    PyObject *error = text ? PyObject_CallMethod(helpers, class, "OO", text, diagnostics) : NULL;
    if (error)
        PyErr_SetObject((PyObject *)Py_TYPE(error), error);
    Py_XDECREF(diagnostics);
    Py_XDECREF(text);
    Py_XDECREF(error);
}

PyMODINIT_FUNC PyInit__native(void);

PyMODINIT_FUNC PyInit__native(void) {
    static PyModuleDef definition = {PyModuleDef_HEAD_INIT, .m_name = "ptxkit._native",
                                     .m_size = -1};
    PyMethodDef *tables[] = {handle_functions, reading_functions, query_functions, job_functions,
                             value_functions};
    PyObject *extension = PyModule_Create(&definition);
    for (size_t i = 0; extension && i < sizeof tables / sizeof *tables; i++)
        if (PyModule_AddFunctions(extension, tables[i]) < 0)
            Py_CLEAR(extension);
    if (extension && (add_handle_types(extension) < 0 ||
                      PyModule_AddStringConstant(extension, "RELEASE", ptxk_release()) < 0))
        Py_CLEAR(extension);
    return extension;
}
