/* Constants, the contents of variables, and SPIR-V words, which cross as (part, kind, word). */
#include "native.h"

FUNCTION(evaluate) {
    node_object *node = NULL;
    int type = 0;
    ARGUMENTS("O&i", to_node, &node, &type);
    ptxk_constant constant;
    ptxk_diagnostics *errors = NULL;
    ptxk_status status = ptxk_evaluate(handle_of(node), type, &constant, &errors);
    return status == PTXK_OK ? PyLong_FromUnsignedLongLong(constant.bits)
                             : fail(status, errors, node->tree);
}

FUNCTION(extent) {
    node_object *node = NULL;
    ARGUMENTS("O&", to_node, &node);
    ptxk_extent found;
    ptxk_diagnostics *errors = NULL;
    ptxk_status status = ptxk_variable_extent(handle_of(node), &found, &errors);
    return status == PTXK_OK ? Py_BuildValue("KK", found.size, found.alignment)
                             : fail(status, errors, node->tree);
}

FUNCTION(image) {
    node_object *node = NULL;
    ARGUMENTS("O&", to_node, &node);
    ptxk_image found;
    ptxk_diagnostics *errors = NULL;
    ptxk_status status = ptxk_variable_image(handle_of(node), &found, &errors);
    if (status != PTXK_OK)
        return fail(status, errors, node->tree);
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < found.relocation_count; i++) {
        const ptxk_relocation *each = &found.relocations[i];
        list = extend(
            list,
            Py_BuildValue("KINLNN", each->offset, each->size, wrap_node(node->tree, each->symbol),
                          each->addend, PyBool_FromLong(each->is_generic),
                          each->byte < 0 ? Py_NewRef(Py_None) : PyLong_FromLong(each->byte)));
    }
    PyObject *result = Py_BuildValue("y#N", found.length ? (const char *)found.bytes : "",
                                     (Py_ssize_t)found.length, list);
    ptxk_image_free(&found, node->tree->module);
    return result;
}

FUNCTION(runs_on) {
    int code = 0;
    int gpu = 0;
    ARGUMENTS("ii", &code, &gpu);
    return PyBool_FromLong(ptxk_target_runs_on(code, gpu));
}

static PyObject *wrap_words(ptxk_status status, const ptxk_spirv_immediate *words,
                            const size_t *count) {
    PyObject *list = status == PTXK_OK
                         ? PyList_New(0)
                         : PyErr_Format(PyExc_ValueError, "SPIR-V has no literal for this");
    for (size_t i = 0; list && i < *count; i++)
        list = extend(list, Py_BuildValue("iiI", words[i].part, words[i].kind, words[i].word));
    return list;
}

/* A constant, a space or a rounding. */
FUNCTION(spirv_encode) {
    int what = 0;
    int number = 0;
    unsigned long long bits = 0;
    ARGUMENTS("Ci|K", &what, &number, &bits);
    ptxk_spirv_immediate words[PTXK_SPIRV_CONSTANT_WORDS];
    size_t count = 1;
    return wrap_words(what == 'c'
                          ? ptxk_spirv_encode_constant((ptxk_constant){number, bits}, words, &count)
                      : what == 's' ? ptxk_spirv_encode_space(number, words)
                                    : ptxk_spirv_encode_rounding(number, words),
                      words, &count);
}

FUNCTION(spirv_encode_string) {
    ptxk_text text;
    ARGUMENTS("s#", &text.data, &text.length);
    size_t count = text.length / 4 + 1;
    ptxk_spirv_immediate *words = PyMem_Calloc(count, sizeof *words);
    PyObject *result =
        words ? wrap_words(ptxk_spirv_encode_string(text, words, count, &count), words, &count)
              : PyErr_NoMemory();
    PyMem_Free(words);
    return result;
}

static PyObject *decode(int what, int type, const ptxk_spirv_immediate *words, size_t count,
                        char *text) {
    ptxk_constant constant;
    ptxk_rounding rounding;
    if (what == 'c' && ptxk_spirv_decode_constant(words, count, type, &constant) == PTXK_OK)
        return PyLong_FromUnsignedLongLong(constant.bits);
    if (what == 's' && ptxk_spirv_decode_string(words, count, text) == PTXK_OK)
        return PyUnicode_FromString(text);
    if (what == 'r' && count == 1 && ptxk_spirv_decode_rounding(*words, &rounding) == PTXK_OK)
        return PyLong_FromLong(rounding);
    return PyErr_Format(PyExc_ValueError, "these words are not the encoding of such a value");
}

/* A constant, a string or a rounding. */
FUNCTION(spirv_decode) {
    int what = 0;
    int type = 0;
    PyObject *tuple = NULL;
    ARGUMENTS("CiO!", &what, &type, &PyTuple_Type, &tuple);
    size_t count = (size_t)PyTuple_Size(tuple);
    ptxk_spirv_immediate *words =
        PyMem_Calloc(count, sizeof *words + sizeof words->word); /* and room for a string */
    size_t known = 0;
    while (words && known < count &&
           PyArg_Parse(PyTuple_GetItem(tuple, (Py_ssize_t)known), "(iiI)", &words[known].part,
                       &words[known].kind, &words[known].word))
        known++;
    PyObject *result = !words          ? PyErr_NoMemory()
                       : known < count ? NULL
                                       : decode(what, type, words, count, (char *)(words + count));
    PyMem_Free(words);
    return result;
}

PyMethodDef value_functions[] = {ENTRY(evaluate),     ENTRY(extent),
                                 ENTRY(image),        ENTRY(runs_on),
                                 ENTRY(spirv_encode), ENTRY(spirv_encode_string),
                                 ENTRY(spirv_decode), {0}};
