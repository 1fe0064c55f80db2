/* Trees, nodes and walks as objects, and the fields of nodes. */
#include "native.h"

PyTypeObject *node_type;
PyObject *helpers;
static PyTypeObject *tree_type, *walk_type;
static PyObject *classes;      /* by kind */
static PyObject *enumerations; /* by name: the members by number, from None */
static PyObject *opcodes;

typedef struct {
    PyObject_HEAD
    tree_object *tree;
    ptxk_walk walk;
    ptxk_kind wanted; /* unknown for all */
} walk_object;

static void free_object(PyObject *self) {
    PyTypeObject *type = Py_TYPE(self);
    ((freefunc)PyType_GetSlot(type, Py_tp_free))(self);
    Py_DECREF(type);
}

static void free_tree(tree_object *self) {
    ptxk_names_free(self->names);
    ptxk_module_free(self->module);
    Py_XDECREF(self->offsets);
    free_object((PyObject *)self);
}

/* A walk starts as a node does. */
static void free_node(node_object *self) {
    Py_XDECREF((PyObject *)self->tree);
    free_object((PyObject *)self);
}

PyObject *wrap_node(tree_object *tree, ptxk_node node) {
    if (!node.id)
        Py_RETURN_NONE;
    PyObject *class = PyTuple_GetItem(classes, ptxk_node_kind(node));
    node_object *self = class ? (node_object *)PyType_GenericAlloc((PyTypeObject *)class, 0) : NULL;
    if (self) {
        self->tree = (tree_object *)Py_NewRef((PyObject *)tree);
        self->id = node.id;
    }
    return (PyObject *)self;
}

PyObject *wrap_nodes(tree_object *tree, const ptxk_node *nodes, size_t count) {
    PyObject *list = PyList_New(0);
    for (size_t i = 0; list && i < count; i++)
        list = extend(list, wrap_node(tree, nodes[i]));
    return list;
}

PyObject *wrap_module(ptxk_module *module, PyObject *offsets) {
    tree_object *tree = (tree_object *)PyType_GenericAlloc(tree_type, 0);
    if (!tree) {
        ptxk_module_free(module);
        return NULL;
    }
    tree->module = module;
    tree->offsets = Py_XNewRef(offsets);
    PyObject *root = wrap_node(tree, ptxk_module_root(module));
    Py_DECREF((PyObject *)tree);
    return root;
}

int to_node(PyObject *object, void *node) {
    if (!PyObject_TypeCheck(object, node_type) || !((node_object *)object)->tree) {
        PyErr_Format(PyExc_TypeError, "expected a node, not %R", (PyObject *)Py_TYPE(object));
        return 0;
    }
    *(node_object **)node = (node_object *)object;
    return 1;
}

int to_changing_node(PyObject *object, void *node) {
    if (!to_node(object, node))
        return 0;
    tree_object *tree = ((node_object *)object)->tree;
    if (tree->readers) {
        PyErr_SetString(PyExc_RuntimeError, "another thread is using this module");
        return 0;
    }
    return 1;
}

const ptxk_names *names_of(const node_object *node) {
    tree_object *tree = node->tree;
    if (tree->names && ptxk_names_cover(tree->names, handle_of(node)))
        return tree->names;
    ptxk_names_free(tree->names);
    if (ptxk_resolve(tree->module, &tree->names) != PTXK_OK)
        PyErr_NoMemory();
    return tree->names;
}

static PyObject *next_of_walk(walk_object *self) {
    while (self->tree && ptxk_walk_next(&self->walk)) {
        ptxk_node node = self->walk.node;
        ptxk_kind kind = self->walk.is_entering ? ptxk_node_kind(node) : PTXK_KIND_UNKNOWN;
        if (kind == PTXK_KIND_INSTRUCTION && kind == self->wanted)
            ptxk_walk_skip(&self->walk);
        if (kind && (!self->wanted || kind == self->wanted))
            return wrap_node(self->tree, node);
    }
    return NULL;
}

FUNCTION(walk) {
    node_object *root = NULL;
    int wanted = 0;
    ARGUMENTS("O&i", to_node, &root, &wanted);
    walk_object *self = (walk_object *)PyType_GenericAlloc(walk_type, 0);
    if (self) {
        self->tree = (tree_object *)Py_NewRef((PyObject *)root->tree);
        self->walk = ptxk_walk_begin(handle_of(root));
        self->wanted = wanted;
    }
    return (PyObject *)self;
}

static PyObject *wrap_siblings(tree_object *tree, ptxk_node first, ptxk_node (*next)(ptxk_node)) {
    PyObject *list = PyList_New(0);
    for (ptxk_node each = first; list && each.id; each = next(each))
        list = extend(list, wrap_node(tree, each));
    PyObject *tuple = list ? PyList_AsTuple(list) : NULL;
    Py_XDECREF(list);
    return tuple;
}

FUNCTION(children) {
    node_object *node = NULL;
    ARGUMENTS("O&", to_node, &node);
    return wrap_siblings(node->tree, ptxk_node_first_child(handle_of(node)),
                         ptxk_node_next_sibling);
}

static PyObject *wrap_integers(ptxk_integers integers) {
    PyObject *list = PyList_New(0);
    for (uint64_t value = 0; list && ptxk_integers_next(&integers, &value);)
        list = extend(list, PyLong_FromUnsignedLongLong(value));
    return list;
}

static PyObject *get_field(PyObject *capsule, PyObject *object) {
    const ptxk_field *field = PyCapsule_GetPointer(capsule, NULL);
    node_object *node = NULL;
    if (!to_node(object, &node))
        return NULL;
    ptxk_value value = ptxk_node_get(handle_of(node), field);
    if (ptxk_field_type(field) == PTXK_VALUE_NODE && ptxk_field_arity(field) >= PTXK_ARITY_ANY)
        return wrap_siblings(node->tree, value.node, ptxk_node_next);
    switch (value.type) {
    case PTXK_VALUE_NODE:
        return wrap_node(node->tree, value.node);
    case PTXK_VALUE_FLAG:
        return PyBool_FromLong(value.flag);
    case PTXK_VALUE_INTEGER:
        return PyLong_FromUnsignedLongLong(value.integer);
    case PTXK_VALUE_INTEGERS:
        return wrap_integers(value.integers);
    case PTXK_VALUE_TEXT:
        return wrap_text(value.text);
    case PTXK_VALUE_ENUM: {
        PyObject *members = PyMapping_GetItemString(enumerations, ptxk_field_enumeration(field));
        PyObject *member = members ? PySequence_GetItem(members, value.enumerator) : NULL;
        Py_XDECREF(members);
        return member;
    }
    default:
        Py_RETURN_NONE;
    }
}

/* The getter of a field. */
FUNCTION(field) {
    static PyMethodDef getter = {"field", get_field, METH_O, NULL};
    int kind = 0;
    Py_ssize_t index = 0;
    ARGUMENTS("in", &kind, &index);
    PyObject *capsule = PyCapsule_New((void *)ptxk_kind_field(kind, (size_t)index), NULL, NULL);
    PyObject *function = capsule ? PyCFunction_NewEx(&getter, capsule, NULL) : NULL;
    Py_XDECREF(capsule);
    return function;
}

static PyObject *opcode(PyObject *Py_UNUSED(extension), PyObject *object) {
    node_object *node = NULL;
    return to_node(object, &node)
               ? Py_XNewRef(PyTuple_GetItem(opcodes, ptxk_instruction_opcode(handle_of(node))))
               : NULL;
}

/* Called once, when the package has made its classes. */
FUNCTION(set_up) {
    PyObject *given[4];
    ARGUMENTS("O!O!O!O", &PyTuple_Type, &given[0], &PyDict_Type, &given[1], &PyTuple_Type,
              &given[2], &given[3]);
    for (Py_ssize_t i = 0; i < PyTuple_Size(given[0]); i++) {
        PyObject *class = PyTuple_GetItem(given[0], i);
        if (!PyType_Check(class) || !PyType_IsSubtype((PyTypeObject *)class, node_type))
            return PyErr_Format(PyExc_TypeError, "%R is not a class of nodes", class);
    }
    classes = Py_NewRef(given[0]);
    enumerations = Py_NewRef(given[1]);
    opcodes = Py_NewRef(given[2]);
    helpers = Py_NewRef(given[3]);
    Py_RETURN_NONE;
}

PyMethodDef handle_functions[] = {
    ENTRY(walk), ENTRY(children), ENTRY(field), ENTRY(set_up), {"opcode", opcode, METH_O, NULL},
    {0}};

static PyObject *refuse_new(PyTypeObject *type, PyObject *Py_UNUSED(arguments),
                            PyObject *Py_UNUSED(keywords)) {
    return PyErr_Format(PyExc_TypeError, "%R comes from parsing; see ptxkit.parse_fragment", type);
}

static PyTypeObject *new_type(const char *name, size_t size, unsigned flags, void *release,
                              void *next) {
    PyType_Slot slots[] = {{Py_tp_dealloc, release},
                           {Py_tp_new, refuse_new},
                           {next ? Py_tp_iternext : 0, next},
                           {Py_tp_iter, PyObject_SelfIter},
                           {0}};
    PyType_Spec spec = {name, (int)size, 0, Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE | flags,
                        slots};
    return (PyTypeObject *)PyType_FromSpec(&spec);
}

int add_handle_types(PyObject *extension) {
    if (!(tree_type = new_type("ptxkit._native.Tree", sizeof(tree_object), 0, free_tree, NULL)) ||
        !(walk_type =
              new_type("ptxkit._native.Walk", sizeof(walk_object), 0, free_node, next_of_walk)) ||
        !(node_type = new_type("ptxkit._native.Handle", sizeof(node_object), Py_TPFLAGS_BASETYPE,
                               free_node, NULL)))
        return -1;
    return PyModule_AddType(extension, node_type);
}
