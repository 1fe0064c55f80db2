/* The help that comes with errors: near spellings, and where things are declared. */
#include "check/checker.h"

enum {
    LONGEST_COMPARED = 64,
    MOST_CANDIDATES = 2000
};

static size_t smallest(size_t a, size_t b) {
    return a < b ? a : b;
}

/* Insertions, deletions, replacements and swaps of neighbours. Case does not count. */
static size_t edit_distance(ptxk_text a, ptxk_text b) {
    uint8_t rows[3][LONGEST_COMPARED + 1] = {{0}};
    for (size_t i = 0; i <= a.length; i++) {
        uint8_t *row = rows[i % 3];
        const uint8_t *above = rows[(i + 2) % 3];
        for (size_t j = 0; j <= b.length; j++) {
            size_t best = i + j;
            if (i && j)
                best = smallest(smallest(above[j], row[j - 1]) + 1,
                                above[j - 1] + ((a.data[i - 1] | ' ') != (b.data[j - 1] | ' ')));
            if (i > 1 && j > 1 && a.data[i - 1] == b.data[j - 2] && a.data[i - 2] == b.data[j - 1])
                best = smallest(best, rows[(i + 1) % 3][j - 2] + 1U);
            row[j] = (uint8_t)best;
        }
    }
    return rows[a.length % 3][b.length];
}

void ptxk_consider(suggestion *self, ptxk_text candidate) {
    size_t length = self->wanted.length;
    size_t limit = self->best.length ? self->distance : 2 + (length > 5);
    if (length > LONGEST_COMPARED || candidate.length > LONGEST_COMPARED || length < 2 ||
        candidate.length + limit <= length || length + limit <= candidate.length)
        return;
    size_t distance = edit_distance(self->wanted, candidate);
    if (distance < limit && !text_equal(self->wanted, candidate))
        *self = (suggestion){self->wanted, candidate, distance};
}

static uint32_t line_of(const checker *self, node_id node) {
    ptxk_span span = written_span(self->module, node);
    return ptxk_source_position(self->module, span.source, span.start).line;
}

void ptxk_add_declared(const checker *self, phrase *to, const symbol *declared) {
    if (declared->is.kind == SYMBOL_SPECIAL)
        ptxk_add(to, "`%s` is a special register", ptxk_special_register_name(declared->node));
    else if (is_defined(declared))
        ptxk_add(to, "`%s%s` is declared on line %u",
                 EXCERPT(self->names->spellings.names.items[declared->name]),
                 declared->is_range ? "<...>" : "", line_of(self, declared->node));
}

bool ptxk_help_declared(checker *self, const symbol *declared) {
    phrase help = {0};
    ptxk_add_declared(self, &help, declared);
    return help.length && HELP("%s", help.text);
}

/* Looks at the symbols just before `undefined`, which are mostly those of its function. */
static void advise_name(checker *self, ptxk_text name, const symbol *undefined) {
    const ptxk_names *names = self->names;
    const symbol *same = &names->symbols.items[names->bindings.items[undefined->name].latest];
    if (is_defined(same)) {
        ptxk_report_help(&self->errors, "the declaration on line %u is not in scope here",
                         line_of(self, same->node));
        return;
    }
    if (self->errors.found.count > MOST_CANDIDATES / 10) /* a flood is no matter of spelling */
        return;
    ptxk_text stem = text_slice(name, 0, stem_length(name));
    suggestion near = {.wanted = name};
    size_t index = (size_t)(undefined - names->symbols.items);
    size_t last = smallest(index + MOST_CANDIDATES / 10, names->symbols.count - 1);
    for (size_t i = last; i && i + MOST_CANDIDATES > last; i--) {
        const symbol *each = &names->symbols.items[i];
        ptxk_text spelling = names->spellings.names.items[each->name];
        if (each->is_range && i < index && text_equal(spelling, stem) && each->count) {
            ptxk_report_help(&self->errors, "the declaration on line %u ends with `%s%u`",
                             line_of(self, each->node), EXCERPT(stem), each->count - 1);
            return;
        }
        if (is_defined(each) && !each->is_range)
            ptxk_consider(&near, spelling);
    }
    for (ptxk_special_register each = 1; ptxk_special_register_name(each); each++)
        ptxk_consider(&near, text_of(ptxk_special_register_name(each)));
    if (near.best.length)
        ptxk_report_help(&self->errors, "did you mean `%s`?", EXCERPT(near.best));
}

bool ptxk_require_defined(checker *self, node_id name) {
    symbol *found = symbol_at(self->names, name);
    if (found->is.kind != SYMBOL_UNDEFINED)
        return is_defined(found);
    found->is.kind = SYMBOL_DOUBTFUL;
    (void)FAIL(UNDEFINED, name, "`%s` is not defined", SHOWN(name));
    advise_name(self, node_text(self->module, name), found);
    return false;
}
