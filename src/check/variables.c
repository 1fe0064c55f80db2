/* Declarations of variables. */
#include "analyse/prototype.h"
#include "check/checker.h"

enum {
    WIDEST_VECTOR = 128
};

#define NAME_OF(variable) SHOWN(ptxk_variable_name(variable).id)

void ptxk_check_attributes(checker *self, ptxk_node attributes, bool is_allowed_here) {
    if (!attributes.id || !REQUIRE(ATTRIBUTE, attributes.id))
        return;
    PTXK_FOR_EACH (attribute, ptxk_attributes_items(attributes)) {
        size_t count = 0;
        PTXK_FOR_EACH (argument, ptxk_attribute_arguments(attribute))
            count++;
        bool is_managed = ptxk_text_is(ptxk_attribute_name(attribute), ".managed") && !count;
        bool is_unified = ptxk_text_is(ptxk_attribute_name(attribute), ".unified") && count == 2;
        bool is_of_function = ptxk_node_kind(ptxk_node_parent(attributes)) == PTXK_KIND_FUNCTION;
        if (!is_managed && !is_unified)
            (void)FAIL(DECLARATION, attribute.id, "expected `.managed` or `.unified(ID, ID)`");
        else if (!is_allowed_here || (is_managed && is_of_function))
            (void)FAIL(DECLARATION, attribute.id, "`%s` is for `.global` variables%s",
                       EXCERPT(ptxk_attribute_name(attribute)), is_managed ? "" : " and functions");
        else
            ptxk_require_feature(self, attribute.id,
                                 is_managed ? PTXK_FEATURE_MANAGED : PTXK_FEATURE_UNIFIED);
    }
}

static void check_qualifiers(checker *self, ptxk_node owner, ptxk_space space) {
    for (ptxk_node child = ptxk_node_first_child(owner);
         child.id && ptxk_node_kind(child) != PTXK_KIND_VARIABLE;
         child = ptxk_node_next_sibling(child)) {
        ptxk_node alignment =
            ptxk_node_kind(child) == PTXK_KIND_POINTER ? ptxk_pointer_alignment(child) : child;
        uint64_t bytes = ptxk_alignment_bytes(alignment);
        if (ptxk_node_kind(child) == PTXK_KIND_ATTRIBUTES)
            ptxk_check_attributes(self, child, space == PTXK_SPACE_GLOBAL);
        else if (alignment.id && (!bytes || bytes & (bytes - 1) || bytes > UINT32_MAX))
            (void)FAIL(DECLARATION, alignment.id,
                       "an alignment must be a power of two, below 2^32");
    }
}

static bool check_opaque(checker *self, ptxk_node owner, storage stored) {
    const char *type = ptxk_type_name(stored.type);
    bool is_parameter = ptxk_node_kind(owner) == PTXK_KIND_PARAMETER;
    if (is_parameter ? !ptxk_function_is_kernel(ptxk_node_parent(ptxk_node_parent(owner)))
                     : self->function ||
                           (stored.space != PTXK_SPACE_GLOBAL && stored.space != PTXK_SPACE_TEX))
        return FAIL(DECLARATION, owner.id,
                    "a `%s` must be a kernel parameter, or `.global` outside a function", type);
    if (stored.space == PTXK_SPACE_TEX) {
        ptxk_type written = ptxk_declaration_type(owner);
        return REQUIRE(TEX_SPACE, owner.id) &&
               (written == PTXK_TYPE_U32 || written == PTXK_TYPE_U64 ||
                FAIL(DECLARATION, owner.id, "a `.tex` variable must be `.u32` or `.u64`"));
    }
    if (stored.lanes > 1 || ptxk_declaration_linkage(owner) == PTXK_LINKAGE_COMMON)
        return FAIL(DECLARATION, owner.id, "a `%s` cannot be a vector or `.common`", type);
    if (stored.type == PTXK_TYPE_SAMPLERREF && !self->has_samplers)
        return FAIL(DECLARATION, owner.id, "this module has no samplers of their own") ||
               HELP("add `texmode_independent` to `.target`");
    return true;
}

static bool check_type(checker *self, ptxk_node owner, storage stored) {
    ptxk_type type = stored.type;
    if (ptxk_type_is_opaque(type) && !check_opaque(self, owner, stored))
        return false;
    if (type == PTXK_TYPE_PRED && (stored.space != PTXK_SPACE_REG || stored.lanes > 1))
        return FAIL(DECLARATION, owner.id, "a predicate must be a single register");
    if (ptxk_type_bits(type) * stored.lanes > WIDEST_VECTOR)
        return FAIL(DECLARATION, owner.id, "a vector has at most %d bits", WIDEST_VECTOR);
    return stored.space == PTXK_SPACE_TEX ||
           ptxk_require_since(self, owner.id, ptxk_type_since(type), 0,
                              ptxk_type_oldest_target(type), ptxk_type_name(type));
}

/* What parameters and declarations have in common. The owner is checked with its first variable. */
bool ptxk_check_storage(checker *self, ptxk_node owner, ptxk_node variable, storage stored) {
    if (!variable.id) {
        check_qualifiers(self, owner, stored.space);
        return check_type(self, owner, stored);
    }
    ptxk_node dimension = ptxk_variable_dimensions(variable);
    if (dimension.id && stored.space == PTXK_SPACE_REG)
        return FAIL(DECLARATION, variable.id, "an array cannot be in registers");
    if (!dimension.id && stored.space == PTXK_SPACE_PARAM &&
        (stored.lanes > 1 || ptxk_type_lanes(stored.type) > 1))
        return FAIL(DECLARATION, variable.id, "a vector or packed value cannot be a `.param`") ||
               HELP("declare it as an array of `.b8`");
    PTXK_FOR_EACH (inner, ptxk_node_next(dimension))
        if (!ptxk_dimension_size(inner))
            return FAIL(DECLARATION, inner.id, "only the first dimension may lack a size");
    return ptxk_range_count(ptxk_variable_range(variable)) <= UINT32_MAX ||
           FAIL(OVERFLOW, variable.id, "a range has fewer than 2^32 names");
}

bool ptxk_check_unique(checker *self, node_id name) {
    const symbol *declared = symbol_at(self->names, name);
    if (declared->earlier)
        return FAIL(DUPLICATE, name, "`%s` is already defined", SHOWN(name)) ||
               ptxk_help_declared(self, &self->names->symbols.items[declared->earlier]);
    if (declared->depth || declared->is_range || declared->is.kind == SYMBOL_SECTION_LABEL)
        return true;
    ptxk_text text = node_text(self->module, name);
    return text.data[0] != '%' || !ptxk_special_register_from_name(text.data, text.length) ||
           FAIL(DUPLICATE, name, "`%s` is a special register", SHOWN(name));
}

/* `.extern` may go with any number of other declarations, if they agree. */
static bool check_redeclaration(checker *self, ptxk_node variable, ptxk_linkage linkage) {
    node_id name = ptxk_variable_name(variable).id;
    const symbol *declared = symbol_at(self->names, name);
    const symbol *earlier = &self->names->symbols.items[declared->earlier];
    if (earlier->is.kind != SYMBOL_VARIABLE || (earlier->is_definition && declared->is_definition))
        return ptxk_check_unique(self, name);
    if (!ptxk_same_shape(variable, node_of(self, earlier->node)))
        return FAIL(REDECLARATION, name, "`%s` had another type or size before", SHOWN(name)) ||
               ptxk_help_declared(self, earlier);
    return linkage ||
           FAIL(REDECLARATION, name, "`%s` was `.extern`, so it cannot be private", SHOWN(name)) ||
           HELP("define it as `.visible`");
}

static bool check_place(checker *self, ptxk_node declaration, ptxk_space space,
                        ptxk_linkage linkage) {
    node_id id = declaration.id;
    if (linkage == PTXK_LINKAGE_COMMON && space != PTXK_SPACE_GLOBAL)
        return FAIL(DECLARATION, id, "only `.global` variables can be `.common`");
    if (linkage &&
        !ptxk_require_since(self, id, ptxk_linkage_since(linkage), 0,
                            ptxk_linkage_oldest_target(linkage), ptxk_linkage_name(linkage)))
        return false;
    if (space != whole_space(space))
        return REQUIRE(CONSTANT_BANK, id);
    if (space == PTXK_SPACE_PARAM && !self->function)
        return FAIL(DECLARATION, id, "a `.param` variable must be in a function");
    if (space == PTXK_SPACE_PARAM) { /* at first, that was how a kernel declared its parameters */
        bool is_old_style =
            ptxk_function_is_kernel(node_of(self, self->function)) &&
            self->on.version < rank_of(ptxk_feature_since(PTXK_FEATURE_KERNEL_PARAMETERS));
        return is_old_style ? REQUIRE(PARAMETERS_IN_BODY, id) : REQUIRE(LOCAL_PARAM, id);
    }
    return self->function || (space != PTXK_SPACE_REG && space != PTXK_SPACE_LOCAL) ||
           REQUIRE(PRIVATE_IN_MODULE, id);
}

static bool check_size(checker *self, ptxk_node variable, storage stored, bool is_extern) {
    ptxk_node dimension = ptxk_variable_dimensions(variable);
    uint64_t size = 0;
    if (!dimension.id && stored.space != PTXK_SPACE_CONST)
        return true;
    if (dimension.id && !ptxk_dimension_size(dimension) && !is_extern &&
        !ptxk_variable_initializer(variable).id)
        return FAIL(DECLARATION, variable.id, "`%s` needs a size, an initializer or `.extern`",
                    NAME_OF(variable));
    if (!ptxk_measure(&self->errors, variable, stored, &size))
        return false;
    if (stored.space != PTXK_SPACE_CONST || is_extern || self->constant_bytes > CONSTANT_BYTES)
        return true;
    self->constant_bytes += size > CONSTANT_BYTES ? CONSTANT_BYTES + 1 : size;
    return self->constant_bytes <= CONSTANT_BYTES ||
           FAIL(SPACE_LIMIT, variable.id, "with `%s`, `.const` variables take more than %d bytes",
                NAME_OF(variable), CONSTANT_BYTES);
}

void ptxk_check_declaration(checker *self, ptxk_node declaration) {
    storage stored = ptxk_storage_of(declaration);
    ptxk_linkage linkage = ptxk_declaration_linkage(declaration);
    if (!ptxk_check_storage(self, declaration, node_of(self, 0), stored) ||
        !check_place(self, declaration, stored.space, linkage))
        return;
    bool is_extern = linkage == PTXK_LINKAGE_EXTERN;
    PTXK_FOR_EACH (variable, ptxk_declaration_variables(declaration)) {
        ptxk_node initializer = ptxk_variable_initializer(variable);
        if (!ptxk_check_storage(self, declaration, variable, stored) ||
            !check_redeclaration(self, variable, linkage) ||
            !check_size(self, variable, stored, is_extern) || !initializer.id)
            continue;
        if (is_extern ||
            (stored.space != PTXK_SPACE_GLOBAL && whole_space(stored.space) != PTXK_SPACE_CONST))
            (void)FAIL(INITIALIZER, initializer.id, "a variable that is `%s` takes no initializer",
                       is_extern ? ".extern" : ptxk_space_name(stored.space));
        else
            ptxk_check_initializer(self, variable, stored);
    }
}
