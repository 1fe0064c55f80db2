/* Which declaration each name stands for, by the scope rules of ptxas. */
#ifndef PTXKIT_NAMES_H
#define PTXKIT_NAMES_H

#include <ptxkit/handle.h>
#include <ptxkit/special_registers.h>

PTXK_BEGIN_DECLARATIONS

/** The names of a module, as it was when they were resolved. Later edits do not change them, and
    nodes added since are unknown to them. */
typedef struct ptxk_names ptxk_names;

/** Resolves all names in one pass. Undefined and duplicate names are no failure: ptxk_check reports
    those. Fails with PTXK_NO_MEMORY, and then sets `*names` to NULL. */
PTXK_API ptxk_status ptxk_resolve(const ptxk_module *module, ptxk_names **names);

/** Free them before their module. NULL is ignored. */
PTXK_API void ptxk_names_free(ptxk_names *names);

/** Whether they are still right for all the names in `node`. They stay so while edits elsewhere add
    or remove only instructions, blocks and fresh names. */
PTXK_API bool ptxk_names_cover(const ptxk_names *names, ptxk_node node);

/** What a `name` node stands for: a `variable`, `function`, `label`, `call_prototype`,
    `call_targets` or `branch_targets`. For `%r5` it is the variable `%r<8>`, and of several
    declarations it is the definition. Null for a special register or an undefined name. */
PTXK_API ptxk_node ptxk_names_declaration(const ptxk_names *names, ptxk_node name);

/** The function or variable that has this name in the module's scope, or null. */
PTXK_API ptxk_node ptxk_names_find(const ptxk_names *names, ptxk_text name);

/** The special register that a `name` node stands for, unless a declaration hides it. */
PTXK_API ptxk_special_register ptxk_names_special_register(const ptxk_names *names, ptxk_node name);

PTXK_END_DECLARATIONS

#endif
