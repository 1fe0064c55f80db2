/* The headers of kernels and functions, call prototypes and aliases. */
#include "analyse/prototype.h"
#include "check/checker.h"

enum {
    FIRST_PARAMETER_BYTES = 256,
    USUAL_PARAMETER_BYTES = 4352,
    MOST_PARAMETER_BYTES = 32764
};

static bool check_kernel_parameter(checker *self, ptxk_node parameter) {
    ptxk_node pointer = ptxk_parameter_pointer(parameter);
    ptxk_space space = ptxk_pointer_space(pointer);
    if (ptxk_parameter_space(parameter) != PTXK_SPACE_PARAM)
        return FAIL(PARAMETER, parameter.id, "the parameters of a kernel must be `.param`");
    if (is_unsized(parameter))
        return FAIL(PARAMETER, parameter.id, "the parameters of a kernel must have a size");
    if (space == PTXK_SPACE_PARAM || space == PTXK_SPACE_REG || space == PTXK_SPACE_TEX)
        return FAIL(PARAMETER, pointer.id, "`.ptr` cannot point into `%s`", ptxk_space_name(space));
    return REQUIRE(KERNEL_PARAMETERS, parameter.id) &&
           (!pointer.id || REQUIRE(POINTER, pointer.id));
}

static bool check_function_parameter(checker *self, ptxk_node owner, ptxk_node parameter) {
    ptxk_space space = ptxk_parameter_space(parameter);
    ptxk_node list = ptxk_node_parent(parameter);
    bool is_result = ptxk_node_kind(list) == PTXK_KIND_RESULTS;
    ptxk_node name = ptxk_variable_name(ptxk_parameter_variable(parameter));
    if (space != PTXK_SPACE_REG && space != PTXK_SPACE_PARAM)
        return FAIL(PARAMETER, parameter.id,
                    "the parameters of a function must be `.reg` or `.param`");
    if (ptxk_parameter_pointer(parameter).id)
        return FAIL(PARAMETER, ptxk_parameter_pointer(parameter).id,
                    "only a kernel's parameter may have this after its type");
    if (ptxk_node_kind(name) == PTXK_KIND_SINK && ptxk_node_kind(owner) == PTXK_KIND_FUNCTION)
        return FAIL(PARAMETER, name.id, "the parameters of a function need names");
    if (space == PTXK_SPACE_REG)
        return true;
    if (is_result && ptxk_node_next(ptxk_results_items(list)).id)
        return FAIL(PARAMETER, parameter.id, "several results must all be `.reg`");
    if (is_unsized(parameter) && (is_result || ptxk_node_next(parameter).id))
        return FAIL(PARAMETER, parameter.id, "only the last input may lack a size");
    return REQUIRE(FUNCTION_PARAM, parameter.id) &&
           (!is_unsized(parameter) || REQUIRE(UNSIZED_PARAMETER, parameter.id));
}

static bool check_parameters(checker *self, ptxk_node owner, ptxk_node first) {
    bool is_fine = true;
    PTXK_FOR_EACH (parameter, first) {
        storage stored = ptxk_storage_of(parameter);
        ptxk_node variable = ptxk_parameter_variable(parameter);
        is_fine &=
            (ptxk_function_is_kernel(owner) ? check_kernel_parameter(self, parameter)
                                            : check_function_parameter(self, owner, parameter)) &&
            ptxk_check_storage(self, parameter, node_of(self, 0), stored) &&
            ptxk_check_storage(self, parameter, variable, stored) &&
            (!ptxk_function_body(owner).id ||
             ptxk_check_unique(self, ptxk_variable_name(variable).id));
    }
    return is_fine;
}

static bool check_parameter_bytes(checker *self, ptxk_node kernel) {
    uint64_t end = 0;
    ptxk_node list = ptxk_function_parameters(kernel);
    PTXK_FOR_EACH (parameter, ptxk_parameters_items(list)) {
        storage stored = ptxk_storage_of(parameter);
        uint64_t size = 0;
        if (ptxk_type_is_opaque(stored.type))
            continue;
        if (!ptxk_measure(&self->errors, ptxk_parameter_variable(parameter), stored, &size))
            return false;
        if (size > MOST_PARAMETER_BYTES ||
            (end = align_up(end, stored.alignment) + size) > MOST_PARAMETER_BYTES)
            return FAIL(SPACE_LIMIT, parameter.id,
                        "the parameters of a kernel take at most %d bytes", MOST_PARAMETER_BYTES);
    }
    return end > USUAL_PARAMETER_BYTES
               ? REQUIRE(PARAMETERS_OVER_4352, list.id)
               : end <= FIRST_PARAMETER_BYTES || REQUIRE(PARAMETERS_OVER_256, list.id);
}

static void check_signature(checker *self, ptxk_node owner, ptxk_node results, ptxk_node parameters,
                            ptxk_node directives) {
    check_parameters(self, owner, ptxk_results_items(results));
    if (check_parameters(self, owner, ptxk_parameters_items(parameters)) &&
        ptxk_function_is_kernel(owner))
        check_parameter_bytes(self, owner);
    if (ptxk_find_noreturn(directives).id && ptxk_results_items(results).id)
        (void)FAIL(DIRECTIVE, ptxk_find_noreturn(directives).id,
                   "a function with a result must return");
    else
        ptxk_check_directives(self, owner, directives);
}

/* A later declaration may leave out the linkage of the first, unless that is `.extern`. */
static bool check_redeclaration(checker *self, ptxk_node function) {
    node_id name = ptxk_function_name(function).id;
    const symbol *earlier = &self->names->symbols.items[symbol_at(self->names, name)->earlier];
    if (earlier->is.kind != SYMBOL_FUNCTION || earlier->is_definition)
        return ptxk_check_unique(self, name);
    ptxk_linkage linkage = ptxk_function_linkage(function);
    ptxk_linkage before = ptxk_function_linkage(node_of(self, earlier->node));
    const char *difference = ptxk_prototype_difference(function, node_of(self, earlier->node));
    if (!difference && linkage != before && (linkage || before == PTXK_LINKAGE_EXTERN))
        difference = "its linkage";
    return !difference ||
           FAIL(REDECLARATION, name, "`%s` differs from its first declaration in %s", SHOWN(name),
                difference) ||
           ptxk_help_declared(self, earlier);
}

void ptxk_check_function(checker *self, ptxk_node function) {
    ptxk_linkage linkage = ptxk_function_linkage(function);
    node_id name = ptxk_function_name(function).id;
    if (linkage == PTXK_LINKAGE_COMMON)
        (void)FAIL(DECLARATION, name, "only `.global` variables can be `.common`");
    else if (linkage == PTXK_LINKAGE_EXTERN && ptxk_function_body(function).id)
        (void)FAIL(DECLARATION, name, "`%s` is `.extern`, so it cannot have a body", SHOWN(name));
    else if (check_redeclaration(self, function) && linkage)
        ptxk_require_since(self, name, ptxk_linkage_since(linkage), 0,
                           ptxk_linkage_oldest_target(linkage), ptxk_linkage_name(linkage));
    ptxk_check_attributes(self, ptxk_function_attributes(function), true);
    check_signature(self, function, ptxk_function_results(function),
                    ptxk_function_parameters(function), ptxk_function_directives(function));
}

/* For the first declaration of a function, once all aliases are known. */
void ptxk_check_defined_here(checker *self, ptxk_node function) {
    node_id name = ptxk_function_name(function).id;
    const symbol *declared = symbol_at(self->names, name);
    if (ptxk_function_linkage(function) == PTXK_LINKAGE_EXTERN ||
        definition_of(self->names, declared)->is_definition ||
        self->names->bindings.items[declared->name].is_doubtful || doubts_all(self->names) ||
        number_set_has(&self->aliases, declared->name))
        return;
    (void)(FAIL(UNDEFINED, name, "`%s` is declared, but has no body in this module", SHOWN(name)) ||
           HELP("declare it `.extern` if another module defines it"));
}

void ptxk_check_call_prototype(checker *self, ptxk_node prototype) {
    if (ptxk_check_unique(self, ptxk_call_prototype_name(prototype).id) &&
        REQUIRE(CALL_PROTOTYPE, prototype.id))
        check_signature(self, prototype, ptxk_call_prototype_results(prototype),
                        ptxk_call_prototype_parameters(prototype),
                        ptxk_call_prototype_directives(prototype));
}

static bool check_aliased(checker *self, node_id name) {
    const symbol *found = symbol_at(self->names, name);
    return ptxk_require_defined(self, name) &&
           ((found->is.kind == SYMBOL_FUNCTION && !found->is.is_kernel) ||
            FAIL(ALIAS, name, "`%s` is not a `.func`", SHOWN(name)) ||
            ptxk_help_declared(self, found));
}

static bool check_alias_pair(checker *self, node_id name, node_id aliasee, bool was_alias) {
    const symbol *from = symbol_at(self->names, name);
    const symbol *to = symbol_at(self->names, aliasee);
    ptxk_linkage linkage = ptxk_function_linkage(node_of(self, to->node));
    if (from->name == to->name)
        return FAIL(ALIAS, name, "a function cannot be its own alias");
    if (from->is_definition || was_alias)
        return FAIL(ALIAS, name, "`%s` is already defined", SHOWN(name)) ||
               ptxk_help_declared(self, from);
    if (linkage == PTXK_LINKAGE_EXTERN || linkage == PTXK_LINKAGE_WEAK)
        return FAIL(ALIAS, aliasee, "a function that is `%s` cannot have an alias",
                    ptxk_linkage_name(linkage));
    const char *difference =
        ptxk_prototype_difference(node_of(self, from->node), node_of(self, to->node));
    return !difference || FAIL(ALIAS, name, "the two functions differ in %s", difference);
}

void ptxk_check_alias(checker *self, ptxk_node alias) {
    node_id name = ptxk_alias_name(alias).id;
    node_id aliasee = ptxk_alias_aliasee(alias).id;
    uint32_t spelling = symbol_at(self->names, name)->name;
    bool was_alias = number_set_has(&self->aliases, spelling);
    if (remember(self, &self->aliases, spelling) && REQUIRE(ALIAS, alias.id) &&
        check_aliased(self, name) && check_aliased(self, aliasee))
        check_alias_pair(self, name, aliasee, was_alias);
}
