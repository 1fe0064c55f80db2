/* Edits, and the jobs on whole modules. Python code may run while arguments are converted, so the
   node that is to change is always converted last. */
#include "native.h"

static int to_module(PyObject *object, void *node) {
    if (!to_node(object, node))
        return 0;
    if (ptxk_node_kind(handle_of((node_object *)object)) == PTXK_KIND_MODULE)
        return 1;
    PyErr_Format(PyExc_TypeError, "expected a module, not %R", (PyObject *)Py_TYPE(object));
    return 0;
}

static PyObject *done(ptxk_status status, ptxk_diagnostics **errors, const node_object *node) {
    return status == PTXK_OK ? Py_NewRef(Py_None) : fail(status, *errors, node->tree);
}

static PyObject *edited(ptxk_status status, ptxk_diagnostics **errors, const node_object *anchor,
                        const ptxk_node *added) {
    if (status == PTXK_BAD_ARGUMENT)
        return PyErr_Format(PyExc_ValueError, "the grammar of PTX does not allow this edit of %R",
                            anchor);
    return status == PTXK_OK ? wrap_node(anchor->tree, *added)
                             : fail(status, *errors, anchor->tree);
}

FUNCTION(put) {
    static ptxk_status (*const with_node[])(ptxk_node, ptxk_node, ptxk_node *) = {
        ptxk_insert_before, ptxk_insert_after, ptxk_replace, ptxk_append};
    static ptxk_status (*const with_text[])(ptxk_node, const char *, ptxk_node *,
                                            ptxk_diagnostics **) = {
        ptxk_insert_text_before, ptxk_insert_text_after, ptxk_replace_text, ptxk_append_text};
    unsigned char verb = 0;
    PyObject *what = NULL;
    node_object *anchor = NULL;
    node_object *node = NULL;
    const char *text = NULL;
    ARGUMENTS("bOO&", &verb, &what, to_changing_node, &anchor);
    if (PyBytes_Check(what) ? !PyArg_Parse(what, "y", &text) : !to_node(what, &node))
        return NULL;
    ptxk_node added;
    ptxk_diagnostics *errors = NULL;
    ptxk_status status = node ? with_node[verb % 4](handle_of(anchor), handle_of(node), &added)
                              : with_text[verb % 4](handle_of(anchor), text, &added, &errors);
    return edited(status, &errors, anchor, &added);
}

FUNCTION(remove_node) {
    node_object *node = NULL;
    ptxk_diagnostics *errors = NULL;
    ARGUMENTS("O&", to_changing_node, &node);
    return edited(ptxk_remove(handle_of(node)), &errors, node, &(ptxk_node){0});
}

FUNCTION(set_span) {
    node_object *node = NULL;
    Py_ssize_t start = 0;
    Py_ssize_t end = 0;
    ARGUMENTS("nnO&", &start, &end, to_changing_node, &node);
    ptxk_span span = {ptxk_node_span(handle_of(node)).source, (uint32_t)start, (uint32_t)end};
    ptxk_diagnostics *errors = NULL;
    return done(span.start == start && span.end == end ? ptxk_node_set_span(handle_of(node), span)
                                                       : PTXK_BAD_ARGUMENT,
                &errors, node);
}

FUNCTION(fresh) {
    int what = 0;
    int type = 0;
    node_object *node = NULL;
    ARGUMENTS("CiO&", &what, &type, to_changing_node, &node);
    ptxk_fresh_name name;
    ptxk_status status =
        what == 'l'
            ? ptxk_fresh_label(node->tree->module, &name)
            : (what == 'r' ? ptxk_add_register : ptxk_add_parameter)(handle_of(node), type, &name);
    return status == PTXK_OK ? PyUnicode_FromString(name.text) : fail(status, NULL, NULL);
}

FUNCTION(check) {
    int version = 0;
    int target = 0;
    node_object *node = NULL;
    ARGUMENTS("iiO&", &version, &target, to_node, &node);
    ptxk_diagnostics *errors = NULL;
    node->tree->readers++;
    PyThreadState *state = PyEval_SaveThread();
    ptxk_status status = ptxk_check_for(node->tree->module, version, target, &errors);
    PyEval_RestoreThread(state);
    node->tree->readers--;
    PyObject *found = errors              ? wrap_diagnostics(errors, node->tree)
                      : status == PTXK_OK ? PyList_New(0)
                                          : fail(status, NULL, NULL);
    ptxk_diagnostics_free(errors);
    return found;
}

FUNCTION(requires) {
    node_object *node = NULL;
    ARGUMENTS("O&", to_node, &node);
    ptxk_requirements needed;
    ptxk_diagnostics *errors = NULL;
    ptxk_status status = ptxk_requires(node->tree->module, &needed, &errors);
    if (status != PTXK_OK)
        return fail(status, errors, node->tree);
    PyObject *result = Py_BuildValue("iiN", needed.version, needed.target,
                                     wrap_diagnostics(needed.reasons, node->tree));
    ptxk_diagnostics_free(needed.reasons);
    return result;
}

FUNCTION(summarize) {
    int target = 0;
    node_object *node = NULL;
    ARGUMENTS("iO&", &target, to_node, &node);
    ptxk_summary *summary = NULL;
    ptxk_diagnostics *errors = NULL;
    ptxk_status status = ptxk_summarize(node->tree->module, target, &summary, &errors);
    if (status != PTXK_OK)
        return fail(status, errors, node->tree);
    ptxk_buffer json = {0};
    status = ptxk_write_summary_json(summary, ptxk_to_buffer(&json));
    ptxk_summary_free(summary);
    return take_text(&json, status);
}

/* For the jobs that give no diagnostics of their own. */
static bool is_sound(const node_object *node) {
    const ptxk_diagnostics *errors = ptxk_module_diagnostics(node->tree->module);
    if (ptxk_diagnostics_count(errors))
        raise_diagnostics("ParseError", errors, node->tree);
    return !ptxk_diagnostics_count(errors);
}

FUNCTION(format) {
    node_object *node = NULL;
    ARGUMENTS("O&", to_node, &node);
    ptxk_buffer text = {0};
    return is_sound(node) ? take_text(&text, ptxk_format(node->tree->module, ptxk_to_buffer(&text)))
                          : NULL;
}

FUNCTION(diff) {
    node_object *a = NULL;
    node_object *b = NULL;
    ARGUMENTS("O&O&", to_module, &a, to_module, &b);
    ptxk_buffer text = {0};
    bool differs = false;
    if (!is_sound(a) || !is_sound(b))
        return NULL;
    return take_text(&text, ptxk_diff(a->tree->module, b->tree->module, PTXK_STYLE_PLAIN,
                                      ptxk_to_buffer(&text), &differs));
}

FUNCTION(strip) {
    node_object *node = NULL;
    ptxk_diagnostics *errors = NULL;
    ARGUMENTS("O&", to_changing_node, &node);
    return done(ptxk_strip(node->tree->module, &errors), &errors, node);
}

FUNCTION(retarget) {
    int version = 0;
    int target = 0;
    node_object *node = NULL;
    ptxk_diagnostics *errors = NULL;
    ARGUMENTS("iiO&", &version, &target, to_changing_node, &node);
    return done(ptxk_retarget(node->tree->module, version, target, &errors), &errors, node);
}

/* `names` is a tuple of str: the kernels to keep, or old and new names in turn. */
FUNCTION(with_names) {
    int is_renaming = 0;
    PyObject *names = NULL;
    node_object *node = NULL;
    ARGUMENTS("pO!O&", &is_renaming, &PyTuple_Type, &names, to_changing_node, &node);
    size_t count = (size_t)PyTuple_Size(names);
    const char **texts = PyMem_Calloc(count, sizeof *texts);
    ptxk_renaming *renamings = PyMem_Calloc(count / 2, sizeof *renamings);
    bool is_fine = (texts && renamings) || PyErr_NoMemory();
    for (size_t i = 0; texts && renamings && is_fine && i < count; i++) {
        is_fine = PyArg_Parse(PyTuple_GetItem(names, (Py_ssize_t)i), "s", &texts[i]);
        if (i % 2)
            renamings[i / 2] = (ptxk_renaming){texts[i - 1], texts[i]};
    }
    ptxk_diagnostics *errors = NULL;
    PyObject *result =
        !is_fine ? NULL
                 : done(is_renaming ? ptxk_rename(node->tree->module, renamings, count / 2, &errors)
                                    : ptxk_extract(node->tree->module, texts, count, &errors),
                        &errors, node);
    PyMem_Free(texts);
    PyMem_Free(renamings);
    return result;
}

FUNCTION(merge) {
    size_t count = (size_t)PyTuple_Size(arguments);
    const ptxk_module **modules = PyMem_Calloc(count, sizeof *modules);
    node_object *node = NULL;
    size_t known = 0;
    for (; modules && known < count &&
           to_module(PyTuple_GetItem(arguments, (Py_ssize_t)known), &node);
         known++)
        modules[known] = node->tree->module;
    if (!modules || known < count) {
        PyMem_Free(modules);
        return modules ? NULL : PyErr_NoMemory();
    }
    ptxk_module *merged = NULL;
    ptxk_diagnostics *errors = NULL;
    ptxk_status status = ptxk_merge(modules, count, &merged, &errors);
    PyMem_Free(modules);
    for (size_t i = 0; errors && i < count; i++)
        if (to_node(PyTuple_GetItem(arguments, (Py_ssize_t)i), &node) &&
            node->tree->module == ptxk_diagnostics_module(errors))
            break;
    return merged ? wrap_module(merged, NULL) : fail(status, errors, node ? node->tree : NULL);
}

FUNCTION(explain) {
    ptxk_text name;
    ARGUMENTS("s#", &name.data, &name.length);
    ptxk_buffer text = {0};
    ptxk_status status = ptxk_explain(name, ptxk_to_buffer(&text));
    return status == PTXK_INVALID ? Py_NewRef(Py_None) : take_text(&text, status);
}

PyMethodDef job_functions[] = {
    ENTRY(put),      ENTRY(remove_node), ENTRY(set_span), ENTRY(fresh),   ENTRY(check),
    ENTRY(requires), ENTRY(summarize),   ENTRY(format),   ENTRY(diff),    ENTRY(strip),
    ENTRY(retarget), ENTRY(with_names),  ENTRY(merge),    ENTRY(explain), {0}};
