/* What a merge decides before it changes anything: the header, and who owns each name. */
#ifndef TRANSFORM_LINK_H
#define TRANSFORM_LINK_H

#include "analyse/header.h"
#include "transform/job.h"

/* A name that some module has. */
typedef struct {
    size_t first_module;   /* the first that shares it with others, if `declaration` is set */
    ptxk_node declaration; /* a `variable` or `function`: the definition that counts, or else any */
    size_t owner;          /* the module of that */
    ptxk_linkage linkage;
    bool is_defined;

    /* Of the modules that have been written already. */
    bool is_private;  /* one has it in its own scope, for itself */
    bool is_used;     /* one has it in any scope */
    bool is_debugged; /* the debug information of one names it, within a function or a section */
    bool will_be_debugged;
} link_name;

typedef struct {
    const ptxk_allocator *allocator;
    ptxk_version version;
    ptxk_target target;
    uint32_t options;
    uint64_t constant_bytes;
    name_set spellings; /* of all symbols, local ones too */
    ARRAY(link_name) names;
    ptxk_diagnostics errors;
} linker;

/* Fills the linker, or reports to it. The modules must outlive it. */
void ptxk_link_modules(linker *self, const ptxk_module *const *modules, size_t count);

/* Unknown if it is private. */
ptxk_linkage ptxk_linkage_of(const ptxk_names *names, const symbol *global);

static inline bool is_in_module_scope(const symbol *any) {
    return !any->depth && (any->is.kind == SYMBOL_VARIABLE || any->is.kind == SYMBOL_FUNCTION);
}

static inline link_name *link_name_of(const linker *self, const ptxk_names *names,
                                      const symbol *any) {
    return &self->names
                .items[name_set_find(&self->spellings, names->spellings.names.items[any->name])];
}

/* `.extern .shared` arrays all start at one address, so each module may keep a name of its own. */
bool ptxk_is_dynamic_shared(const ptxk_names *names, const symbol *global);

#endif
