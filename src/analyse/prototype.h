/* Whether two declarations agree. They may be in different modules. */
#ifndef ANALYSE_PROTOTYPE_H
#define ANALYSE_PROTOTYPE_H

#include <ptxkit/node.h>

static inline bool is_unsized(ptxk_node parameter) {
    ptxk_node dimension = ptxk_variable_dimensions(ptxk_parameter_variable(parameter));
    return dimension.id && !ptxk_dimension_size(dimension);
}

/* The `.noreturn` in a list of directives. */
ptxk_node ptxk_find_noreturn(ptxk_node first_directive);

/* Whether two variables have one type and size. A missing size goes with any. */
bool ptxk_same_shape(ptxk_node variable, ptxk_node other);

/* What differs between two functions, such as "the number of parameters", or NULL. */
const char *ptxk_prototype_difference(ptxk_node a, ptxk_node b);

#endif
