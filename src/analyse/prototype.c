#include "analyse/prototype.h"

#include "analyse/variable.h"

ptxk_node ptxk_find_noreturn(ptxk_node first_directive) {
    PTXK_FOR_EACH (directive, first_directive)
        if (ptxk_text_is(ptxk_directive_name(directive), ".noreturn"))
            return directive;
    return (ptxk_node){0};
}

bool ptxk_same_shape(ptxk_node variable, ptxk_node other) {
    storage a = ptxk_storage_of(ptxk_node_parent(variable));
    storage b = ptxk_storage_of(ptxk_node_parent(other));
    variable = ptxk_variable_dimensions(variable);
    other = ptxk_variable_dimensions(other);
    for (; variable.id && other.id;
         variable = ptxk_node_next(variable), other = ptxk_node_next(other))
        if (ptxk_dimension_size(variable) && ptxk_dimension_size(other) &&
            ptxk_dimension_size(variable) != ptxk_dimension_size(other))
            return false;
    return a.type == b.type && a.lanes == b.lanes && !variable.id && !other.id;
}

/* What differs between two lists of parameters, or NULL. */
static const char *list_difference(ptxk_node a, ptxk_node b) {
    for (; a.id && b.id; a = ptxk_node_next(a), b = ptxk_node_next(b)) {
        if (ptxk_parameter_space(a) != ptxk_parameter_space(b))
            return "the state space of a parameter";
        if (!ptxk_same_shape(ptxk_parameter_variable(a), ptxk_parameter_variable(b)) ||
            is_unsized(a) != is_unsized(b))
            return "the type of a parameter";
        if (ptxk_storage_of(a).alignment != ptxk_storage_of(b).alignment)
            return "the alignment of a parameter";
    }
    return a.id || b.id ? "the number of parameters" : NULL;
}

const char *ptxk_prototype_difference(ptxk_node a, ptxk_node b) {
    const char *found = list_difference(ptxk_results_items(ptxk_function_results(a)),
                                        ptxk_results_items(ptxk_function_results(b)));
    if (ptxk_function_is_kernel(a) != ptxk_function_is_kernel(b))
        return "being a kernel";
    if (!ptxk_find_noreturn(ptxk_function_directives(a)).id !=
        !ptxk_find_noreturn(ptxk_function_directives(b)).id)
        return "`.noreturn`";
    return found ? found
                 : list_difference(ptxk_parameters_items(ptxk_function_parameters(a)),
                                   ptxk_parameters_items(ptxk_function_parameters(b)));
}
