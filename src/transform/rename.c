#include <ptxkit/token.h>

#include "transform/job.h"

void ptxk_rename_marked(job *self, ptxk_text (*new_name)(void *context, const symbol *renamed),
                        void *context) {
    const ptxk_names *names = self->names;
    for (node_id id = 1; id < names->node_count; id++) {
        if (!self->marks[names->symbol_of[id]])
            continue;
        const symbol *renamed = symbol_at(names, id);
        ptxk_text old = node_text(self->module, id);
        ptxk_text spelling = names->spellings.names.items[renamed->name];
        if (kind_of(self->module, ptxk_parent_of(self->module, id)) != PTXK_KIND_TARGET_RANGE)
            ptxk_batch_format(&self->edits, PUT_INSTEAD, id, "%.*s%.*s",
                              PTXK_TEXT_ARGS(new_name(context, renamed)),
                              PTXK_TEXT_ARGS(text_slice(old, spelling.length,
                                                        old.length))); /* its number in a range */
    }
    for (node_id id = 1; id < names->node_count; id++) {
        if (kind_of(self->module, id) != PTXK_KIND_TARGET_RANGE)
            continue;
        bool is_touched = false;
        FOR_EACH_TARGET (each, names, id)
            is_touched |= *mark_of(self, each.symbol);
        FOR_EACH_TARGET (each, names, is_touched ? id : 0) /* `f<2>` must be spelled out */
            if (is_touched)
                ptxk_batch_text(&self->edits, PUT_BEFORE, id,
                                *mark_of(self, each.symbol)
                                    ? new_name(context, each.symbol)
                                    : names->spellings.names.items[each.symbol->name]);
        if (is_touched)
            ptxk_batch_remove(&self->edits, id);
    }
}

typedef struct {
    job job;
    name_set old_names, new_names; /* both in the order of the renamings */
} renamer;

static ptxk_text spelling_of(const renamer *self, const symbol *of) {
    return self->job.names->spellings.names.items[of->name];
}

static ptxk_text new_name(void *context, const symbol *renamed) {
    const renamer *self = context;
    return self->new_names.names.items[name_set_find(&self->old_names, spelling_of(self, renamed))];
}

static bool is_plain_name(ptxk_text text) {
    ptxk_tokenizer tokenizer = {text, 0};
    ptxk_token token;
    return ptxk_next_token(&tokenizer, &token) && token.kind == PTXK_TOKEN_KIND_NAME &&
           token.end == text.length && !ptxk_special_register_from_name(text.data, text.length);
}

#define REFUSE(code, ...)                                                                          \
    (ptxk_report(&self->job.errors, PTXK_CODE_##code, (ptxk_span){0}, __VA_ARGS__), false)

static bool add_renaming(renamer *self, ptxk_text from, ptxk_text to) {
    const ptxk_allocator *allocator = &self->job.module->allocator;
    if (!is_plain_name(to))
        return REFUSE(CONFLICT, "`%s` cannot be a name", EXCERPT(to));
    if (name_set_find(&self->old_names, from) != NO_NAME)
        return REFUSE(CONFLICT, "`%s` is given two new names", EXCERPT(from));
    if (name_set_find(&self->new_names, to) != NO_NAME)
        return REFUSE(CONFLICT, "two symbols would be named `%s`", EXCERPT(to));
    self->job.errors.lacks_memory |=
        ptxk_name_set_add(&self->old_names, allocator, from) == NO_NAME ||
        ptxk_name_set_add(&self->new_names, allocator, to) == NO_NAME;
    return !self->job.errors.lacks_memory;
}

static bool is_global(const symbol *any) {
    return !any->depth && any->is.kind != SYMBOL_SPECIAL && any->is.kind != SYMBOL_SECTION_LABEL &&
           any->is.is_set;
}

static void mark_renamed(renamer *self) {
    const ptxk_names *names = self->job.names;
    number_set found = {0};
    FOR_EACH_ITEM (each, names->symbols) {
        uint32_t index =
            is_global(each) ? name_set_find(&self->old_names, spelling_of(self, each)) : NO_NAME;
        *mark_of(&self->job, each) = index != NO_NAME;
        if (index != NO_NAME && !ptxk_number_set_add(&found, &names->module->allocator, index))
            self->job.errors.lacks_memory = true;
    }
    for (size_t i = 0; i < self->old_names.names.count; i++)
        if (!number_set_has(&found, i))
            (void)REFUSE(NOT_FOUND, "the module has no symbol `%s`",
                         EXCERPT(self->old_names.names.items[i]));
    ptxk_release_memory(&names->module->allocator, found.slots);
}

/* Whether two declarations would have a name in common. */
static bool overlap(ptxk_text name, const symbol *of_name, ptxk_text other,
                    const symbol *of_other) {
    if (of_name->is_range == of_other->is_range)
        return text_equal(name, other);
    if (of_name->is_range)
        return overlap(other, of_other, name, of_name);
    size_t stem = stem_length(name);
    return stem < name.length && text_equal(text_slice(name, 0, stem), other) &&
           name_number(name, stem) < of_other->count;
}

static bool uses(const renamer *self, node_id function, const symbol *renamed) {
    for (ptxk_walk walk = walk_begin(handle_of(self->job.module, function)); walk_next(&walk);) {
        const symbol *named = symbol_at(self->job.names, walk.node.id);
        if (*mark_of(&self->job, named) && named->name == renamed->name)
            return true;
    }
    return false;
}

/* A local name matters only where the renamed symbol is used; but any forward branch would find the
   symbol in place of a label. */
static void check_clash(renamer *self, const symbol *renamed, const symbol *other) {
    const ptxk_module *module = self->job.module;
    ptxk_text name = new_name(self, renamed);
    bool moves_too = *mark_of(&self->job, other);
    if (other->name == renamed->name ||
        !overlap(name, renamed, moves_too ? new_name(self, other) : spelling_of(self, other),
                 other) ||
        (other->depth && other->is.kind == SYMBOL_VARIABLE &&
         !uses(self, item_around(module, other->node), renamed)))
        return;
    ptxk_span at = is_defined(other) && other->is.kind != SYMBOL_SPECIAL
                       ? written_span(module, other->node)
                       : (ptxk_span){0};
    ptxk_report(&self->job.errors, PTXK_CODE_CONFLICT, at,
                "`%s` cannot become `%s`: that name is taken", EXCERPT(spelling_of(self, renamed)),
                EXCERPT(name));
}

static ptxk_text stem_of(ptxk_text name) {
    return text_slice(name, 0, stem_length(name));
}

/* Only names with the stem of a new name can clash with it. */
static void check_clashes(renamer *self) {
    const ptxk_names *names = self->job.names;
    const ptxk_allocator *allocator = &names->module->allocator;
    name_set stems = {0};
    ARRAY(const symbol *) renamed = {0};
    number_set listed = {0};
    FOR_EACH_ITEM (each, names->symbols) {
        if (!*mark_of(&self->job, each) || number_set_has(&listed, each->name))
            continue;
        ptxk_text name = new_name(self, each);
        if (each->is_range && is_digit(name.data[name.length - 1]))
            (void)REFUSE(CONFLICT, "the stem of a range cannot end with a digit, as `%s` does",
                         EXCERPT(name));
        self->job.errors.lacks_memory |=
            !ptxk_number_set_add(&listed, allocator, each->name) ||
            !ARRAY_PUSH(allocator, renamed, each) ||
            ptxk_name_set_add(&stems, allocator, stem_of(name)) == NO_NAME;
    }
    for (const symbol *other = names->symbols.items + 1;
         other < names->symbols.items + names->symbols.count; other++) {
        ptxk_text name =
            *mark_of(&self->job, other) ? new_name(self, other) : spelling_of(self, other);
        bool is_near = other->is_range
                           ? name_set_find(&stems, name) != NO_NAME
                           : (!*mark_of(&self->job, other) &&
                              name_set_find(&self->new_names, name) != NO_NAME) ||
                                 name_set_find(&self->new_names, stem_of(name)) != NO_NAME;
        for (size_t i = 0; is_near && i < renamed.count && !diagnostics_are_full(&self->job.errors);
             i++)
            check_clash(self, renamed.items[i], other);
    }
    ptxk_name_set_free(&stems, allocator);
    ptxk_release_memory(allocator, renamed.items);
    ptxk_release_memory(allocator, listed.slots);
}

ptxk_status ptxk_rename(ptxk_module *module, const ptxk_renaming *renamings, size_t count,
                        ptxk_diagnostics **errors) {
    renamer self = {0};
    bool is_fine = ptxk_begin_job(&self.job, module);
    for (size_t i = 0; is_fine && i < count; i++)
        is_fine = add_renaming(&self, text_of(renamings[i].from), text_of(renamings[i].to));
    if (is_fine) {
        mark_renamed(&self);
        check_clashes(&self);
        ptxk_rename_marked(&self.job, new_name, &self);
    }
    ptxk_name_set_free(&self.old_names, &module->allocator);
    ptxk_name_set_free(&self.new_names, &module->allocator);
    return ptxk_end_job(&self.job, errors);
}
