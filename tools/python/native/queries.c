/* What can be asked of a node. */
#include "native.h"

#define NODE_FUNCTION(name, result)                                                                \
    FUNCTION(name) {                                                                               \
        node_object *object = NULL;                                                                \
        ARGUMENTS("O&", to_node, &object);                                                         \
        ptxk_node node = handle_of(object);                                                        \
        return result;                                                                             \
    }

NODE_FUNCTION(parent, wrap_node(object->tree, ptxk_node_parent(node)))
NODE_FUNCTION(next_sibling, wrap_node(object->tree, ptxk_node_next_sibling(node)))
NODE_FUNCTION(source_text, wrap_text(ptxk_node_text(node)))
NODE_FUNCTION(identity, Py_BuildValue("nI", (Py_ssize_t)node.module, node.id))
NODE_FUNCTION(hash, PyLong_FromUnsignedLongLong(ptxk_node_hash(node, PTXK_IGNORE_SPANS)))
NODE_FUNCTION(offsets, Py_NewRef(object->tree->offsets && !ptxk_node_span(node).source
                                     ? object->tree->offsets
                                     : Py_None))
NODE_FUNCTION(syntax_errors, wrap_diagnostics(ptxk_module_diagnostics(node.module), object->tree))
NODE_FUNCTION(operand_access, PyLong_FromLong(ptxk_operand_access(node)))
NODE_FUNCTION(is_known, PyBool_FromLong(ptxk_instruction_is_known(node)))
NODE_FUNCTION(storage, Py_BuildValue("ii", ptxk_variable_space(node), ptxk_variable_type(node)))
NODE_FUNCTION(declaration,
              names_of(object)
                  ? wrap_node(object->tree, ptxk_names_declaration(object->tree->names, node))
                  : NULL)
NODE_FUNCTION(special_register,
              names_of(object)
                  ? PyLong_FromLong(ptxk_names_special_register(object->tree->names, node))
                  : NULL)

/* (start, end, line, column) */
FUNCTION(place) {
    node_object *object = NULL;
    ARGUMENTS("O&", to_node, &object);
    ptxk_span span = ptxk_node_span(handle_of(object));
    ptxk_position position = ptxk_source_position(object->tree->module, span.source, span.start);
    return Py_BuildValue("IIII", span.start, span.end, position.line, position.column);
}

FUNCTION(node_at) {
    node_object *object = NULL;
    Py_ssize_t offset = 0;
    ARGUMENTS("O&n", to_node, &object, &offset);
    return wrap_node(object->tree,
                     ptxk_node_at(handle_of(object),
                                  (size_t)offset < UINT32_MAX ? (uint32_t)offset : UINT32_MAX));
}

FUNCTION(equal) {
    node_object *a = NULL;
    node_object *b = NULL;
    int with_spans = 0;
    ARGUMENTS("O&O&p", to_node, &a, to_node, &b, &with_spans);
    return PyBool_FromLong(ptxk_node_equal(handle_of(a), handle_of(b), with_spans));
}

FUNCTION(find) {
    node_object *object = NULL;
    ptxk_text name;
    ARGUMENTS("O&s#", to_node, &object, &name.data, &name.length);
    return names_of(&(node_object){.tree = object->tree})
               ? wrap_node(object->tree, ptxk_names_find(object->tree->names, name))
               : NULL;
}

/* The numbers of the types, spaces, modifiers or rounding of an instruction. */
FUNCTION(words) {
    node_object *object = NULL;
    int which = 0;
    ARGUMENTS("O&C", to_node, &object, &which);
    ptxk_node node = handle_of(object);
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list; i++) {
        unsigned number = which == 't'   ? ptxk_instruction_type(node, i)
                          : which == 's' ? ptxk_instruction_space(node, i)
                          : which == 'm' ? ptxk_instruction_modifier(node, i)
                                         : ptxk_instruction_rounding(node) * !i;
        if (!number)
            break;
        list = extend(list, PyLong_FromUnsignedLong(number));
    }
    return list;
}

FUNCTION(registers) {
    node_object *object = NULL;
    int wanted = 0;
    ARGUMENTS("O&i", to_node, &object, &wanted);
    const ptxk_names *names = names_of(object);
    size_t count = 0;
    if (!names)
        return NULL;
    if (ptxk_instruction_registers(names, handle_of(object), wanted, NULL, 0, &count) != PTXK_OK)
        return PyErr_Format(PyExc_ValueError, "%R is no known form, so its accesses are not known",
                            object);
    ptxk_node *found = PyMem_Calloc(count, sizeof *found);
    if (!found)
        return PyErr_NoMemory();
    ptxk_instruction_registers(names, handle_of(object), wanted, found, count, &count);
    PyObject *list = wrap_nodes(object->tree, found, count);
    PyMem_Free(found);
    return list;
}

static PyObject *wrap_indexes(const size_t *indexes, size_t count) {
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < count; i++)
        list = extend(list, PyLong_FromSize_t(indexes[i]));
    return list;
}

/* Of a function or a module: its vertices, or if that is asked for, its Graphviz text. */
FUNCTION(graph) {
    node_object *object = NULL;
    int as_text = 0;
    ARGUMENTS("O&p", to_node, &object, &as_text);
    const ptxk_names *names = names_of(object);
    ptxk_graph *made = NULL;
    ptxk_diagnostics *errors = NULL;
    if (!names)
        return NULL;
    ptxk_status status = ptxk_node_kind(handle_of(object)) == PTXK_KIND_MODULE
                             ? ptxk_call_graph(names, &made)
                             : ptxk_flow_graph(names, handle_of(object), &made, &errors);
    if (status != PTXK_OK)
        return fail(status, errors, object->tree);
    ptxk_buffer text = {0};
    PyObject *result = as_text ? take_text(&text, ptxk_write_graphviz(made, ptxk_to_buffer(&text)))
                               : PyList_New(0);
    for (size_t i = 0; !as_text && result && i < ptxk_graph_size(made); i++) {
        const ptxk_vertex *each = ptxk_graph_vertex(made, i);
        result = extend(
            result, Py_BuildValue("NNNN", wrap_nodes(object->tree, each->nodes, each->node_count),
                                  wrap_indexes(each->successors, each->successor_count),
                                  wrap_indexes(each->predecessors, each->predecessor_count),
                                  PyBool_FromLong(each->leaves)));
    }
    ptxk_graph_free(made);
    return result;
}

PyMethodDef query_functions[] = {
    ENTRY(parent),   ENTRY(next_sibling), ENTRY(source_text),   ENTRY(identity),
    ENTRY(hash),     ENTRY(offsets),      ENTRY(syntax_errors), ENTRY(operand_access),
    ENTRY(is_known), ENTRY(storage),      ENTRY(declaration),   ENTRY(special_register),
    ENTRY(place),    ENTRY(node_at),      ENTRY(equal),         ENTRY(find),
    ENTRY(words),    ENTRY(registers),    ENTRY(graph),         {0}};
