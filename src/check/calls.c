/* Calls against what they call, and the lists of targets for calls and branches. */
#include "check/operands.h"
#include "tree/walk.h"

typedef struct {
    node_id instruction, callee;
    ptxk_node results, arguments; /* the first of each */
} call;

static bool check_shape(checker *self, ptxk_node actual, ptxk_node formal) {
    const symbol *found = symbol_at(self->names, actual.id);
    ptxk_node variable = node_of(self, found->node);
    ptxk_node wanted = ptxk_parameter_variable(formal);
    storage needed = ptxk_storage_of(formal);
    ptxk_node dimension = ptxk_variable_dimensions(wanted);
    bool fits =
        found->is.lanes == needed.lanes && found->is.is_array == (dimension.id != 0) &&
        ptxk_type_fits(needed.type, found->is.type, false) &&
        (!ptxk_dimension_size(dimension) ||
         ptxk_dimension_size(dimension) == ptxk_dimension_size(ptxk_variable_dimensions(variable)));
    if (!fits)
        return FAIL(CALL, actual.id, "`%s` does not have the type of `%s`", SHOWN(actual.id),
                    SHOWN(formal.id)) ||
               ptxk_help_declared(self, found);
    return !dimension.id ||
           ptxk_storage_of(ptxk_node_parent(variable)).alignment == needed.alignment ||
           FAIL(CALL, actual.id, "`%s` does not have the alignment of `%s`", SHOWN(actual.id),
                SHOWN(formal.id)) ||
           ptxk_help_declared(self, found);
}

static bool check_argument(checker *self, ptxk_node actual, ptxk_node formal, bool is_result) {
    const symbol *found = symbol_at(self->names, actual.id);
    if (ptxk_node_kind(actual) == PTXK_KIND_SINK)
        return is_result || FAIL(CALL, actual.id, "`_` cannot be an argument");
    if (ptxk_node_kind(actual) != PTXK_KIND_NAME) {
        folded value;
        ptxk_type type = ptxk_parameter_type(formal);
        return ptxk_fold(&self->errors, actual.id, &value) &&
               (((ptxk_type_is_untyped(type) || is_float(value) == ptxk_type_is_float(type)) &&
                 !ptxk_parameter_vector(formal) &&
                 !ptxk_variable_dimensions(ptxk_parameter_variable(formal)).id) ||
                FAIL(CALL, actual.id, "this constant does not have the type of `%s`",
                     SHOWN(formal.id)));
    }
    if (found->is.space != PTXK_SPACE_REG &&
        (found->is.space != PTXK_SPACE_PARAM || found->is.role))
        return FAIL(CALL, actual.id, "`%s` is neither a register nor a `.param` of the body",
                    SHOWN(actual.id)) ||
               ptxk_help_declared(self, found);
    return check_shape(self, actual, formal);
}

static bool check_list(checker *self, const call *made, ptxk_node actual, ptxk_node formal,
                       bool is_result) {
    size_t given = 0;
    size_t wanted = 0;
    bool is_open_ended = false;
    PTXK_FOR_EACH (each, actual)
        given++;
    for (ptxk_node each = formal; each.id && wanted <= given + PTXK_MAX_REASONS;
         each = ptxk_node_next(each), wanted++) {
        ptxk_node dimension = ptxk_variable_dimensions(ptxk_parameter_variable(each));
        is_open_ended = dimension.id && !ptxk_dimension_size(dimension);
    }
    if (given != wanted && !(is_open_ended && given + 1 == wanted))
        return FAIL(CALL, made->callee, "the call has too %s %s", given < wanted ? "few" : "many",
                    is_result ? "results" : "arguments");
    for (; actual.id; actual = ptxk_node_next(actual), formal = ptxk_node_next(formal))
        if (!check_argument(self, actual, formal, is_result))
            return false;
    return true;
}

static bool check_against(checker *self, const call *made, const symbol *callee) {
    ptxk_node node = node_of(self, callee->node);
    bool is_function = callee->is.kind == SYMBOL_FUNCTION;
    if (callee->is.is_kernel)
        return FAIL(CALL, made->callee, "a kernel cannot be called") ||
               ptxk_help_declared(self, callee);
    ptxk_node results =
        is_function ? ptxk_function_results(node) : ptxk_call_prototype_results(node);
    ptxk_node parameters =
        is_function ? ptxk_function_parameters(node) : ptxk_call_prototype_parameters(node);
    return (check_list(self, made, made->results, ptxk_results_items(results), true) &&
            check_list(self, made, made->arguments, ptxk_parameters_items(parameters), false)) ||
           ptxk_help_declared(self, callee);
}

/* `table` is a `.calltargets`, or an array of functions. */
static bool check_against_all(checker *self, const call *made, ptxk_node table) {
    for (ptxk_walk walk = walk_begin(table); walk_next(&walk);) {
        ptxk_kind kind = ptxk_node_kind(walk.node);
        if (!walk.is_entering || (kind != PTXK_KIND_NAME && kind != PTXK_KIND_TARGET_RANGE))
            continue;
        walk.is_entering = false;
        FOR_EACH_TARGET (each, self->names, walk.node.id)
            if (each.symbol->is.kind == SYMBOL_FUNCTION && !each.symbol->is.is_kernel &&
                !check_against(self, made, each.symbol))
                return false;
    }
    return true;
}

static bool check_indirect(checker *self, const call *made, node_id signature) {
    const symbol *pointer = symbol_at(self->names, made->callee);
    const symbol *found = symbol_at(self->names, signature);
    if (pointer->is.space != PTXK_SPACE_REG || pointer->is.lanes > 1 ||
        !(ptxk_type_fits(PTXK_TYPE_U32, pointer->is.type, false) ||
          ptxk_type_fits(PTXK_TYPE_U64, pointer->is.type, false)))
        return FAIL(CALL, made->callee,
                    "an indirect call needs an integer register of 32 or 64 bits");
    if (!REQUIRE(INDIRECT_CALL, made->callee))
        return false;
    if (found->is.kind == SYMBOL_CALL_PROTOTYPE)
        return check_against(self, made, found);
    if (found->is.kind == SYMBOL_CALL_TARGETS ||
        ptxk_variable_initializer(node_of(self, found->node)).id)
        return check_against_all(self, made, node_of(self, found->node));
    return FAIL(CALL, signature,
                "`%s` is not a `.callprototype`, `.calltargets` or table of functions",
                SHOWN(signature)) ||
           ptxk_help_declared(self, found);
}

/* Takes the list in parentheses, if `*operand` is one. */
static ptxk_node take_list(ptxk_node *operand) {
    ptxk_node first = ptxk_arguments_items(*operand);
    if (ptxk_node_kind(*operand) == PTXK_KIND_ARGUMENTS)
        *operand = ptxk_node_next(*operand);
    return first;
}

void ptxk_check_call(checker *self, node_id instruction, node_id first_operand) {
    ptxk_node operand = node_of(self, first_operand);
    call made = {.instruction = instruction, .results = take_list(&operand)};
    made.callee = operand.id ? operand.id : instruction;
    operand = ptxk_node_next(operand);
    made.arguments = take_list(&operand);
    const symbol *callee = symbol_at(self->names, made.callee);
    if (ptxk_node_next(operand).id)
        (void)FAIL(CALL, ptxk_node_next(operand).id, "the call has too many operands");
    else if (operand.id)
        check_indirect(self, &made, operand.id);
    else if (callee->is.kind == SYMBOL_FUNCTION)
        check_against(self, &made, callee);
    else
        (void)(FAIL(CALL, made.callee, "`%s` is not a function", SHOWN(made.callee)) ||
               HELP("a call through a register ends with the label of a `.callprototype`"));
}

void ptxk_check_targets(checker *self, ptxk_node list) {
    bool is_of_calls = ptxk_node_kind(list) == PTXK_KIND_CALL_TARGETS;
    ptxk_node name = ptxk_node_first_child(list);
    if (!ptxk_check_unique(self, name.id) ||
        !ptxk_require_feature(
            self, list.id, is_of_calls ? PTXK_FEATURE_CALL_TARGETS : PTXK_FEATURE_BRANCH_TARGETS))
        return;
    PTXK_FOR_EACH (target, ptxk_node_next_sibling(name)) {
        if (ptxk_node_kind(target) == PTXK_KIND_NAME && !ptxk_require_defined(self, target.id))
            continue;
        FOR_EACH_TARGET (each, self->names, target.id) {
            if (each.symbol->is.kind == (is_of_calls ? SYMBOL_FUNCTION : SYMBOL_LABEL) &&
                !each.symbol->is.is_kernel)
                continue;
            (void)FAIL(OPERAND, target.id, "`%s` must stand for %s", SHOWN(target.id),
                       is_of_calls ? "functions that are declared" : "labels of this function");
            break;
        }
    }
}
