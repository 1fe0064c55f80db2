/* Reads the blocks of forms and rules, and gathers them by opcode. */
#include "forms.h"

#include <glob.h>
#include <string.h>

#include "util.h"

typedef struct {
    bool *has_opcode; /* by row; NULL for the rules that hold everywhere */
    bool has_forms;   /* whether it is an `instruction` block, whose rules bind only its forms */
    gate gate;
    form_rule *rules;
    size_t rule_count;
} block;

typedef struct {
    const spec_line *line;
    const block *owner;
    slot_list slots;
    slice operands;
} draft;

typedef struct {
    isa tables;
    block **blocks;
    size_t block_count;
    draft *drafts;
    size_t draft_count;
} compiler;

static block *add_block(compiler *self) {
    block *added = allocate(1, sizeof *added);
    *APPEND(self->blocks, self->block_count) = added;
    return added;
}

static block *read_heading(compiler *self, cursor *c, bool has_forms) {
    const table *opcodes = self->tables.opcodes;
    block *added = add_block(self);
    added->has_forms = has_forms;
    added->has_opcode = allocate(opcodes->row_count, sizeof(bool));
    do {
        const char *name = take_name(c, ".:");
        if (!table_find_row(opcodes, name))
            spec_fail(c->line, "`%s` is not in %s", name, opcodes->file.path);
        added->has_opcode[table_find_row(opcodes, name) - opcodes->rows] = true;
        if (has_forms)
            read_gates(&self->tables, c, &added->gate);
    } while (!at_end(c));
    return added;
}

static condition read_condition(isa *tables, cursor *c) {
    slot_list list = read_slots(tables, c);
    return (condition){intern(&tables->slots, list.slots, list.count),
                       intern_gate(tables, list.gate)};
}

static bool read_rule(isa *tables, cursor *c, block *owner) {
    form_rule rule = {.forbids = takes_keyword(c, "never")};
    if (!rule.forbids && !takes_keyword(c, "if"))
        return false;
    rule.premise = read_condition(tables, c);
    if (!rule.forbids && !takes_keyword(c, "then"))
        unexpected(c, "`then`");
    if (!rule.forbids)
        rule.consequence = read_condition(tables, c);
    if (!at_end(c))
        unexpected(c, "the end of the line");
    *APPEND(owner->rules, owner->rule_count) = rule;
    return true;
}

static void read_form(compiler *self, cursor *c, const block *owner) {
    if (!owner || !owner->has_forms)
        spec_fail(c->line, "a form must follow an `instruction` line");
    draft added = {c->line, owner, read_slots(&self->tables, c), {0}};
    expect(c, '|');
    added.operands = read_operands(&self->tables, c, &added.slots);
    narrow_gate(&added.slots.gate, &owner->gate);
    *APPEND(self->drafts, self->draft_count) = added;
}

static void read_chapter(compiler *self, const char *path, macros *defined) {
    spec_file file = spec_read(path);
    block *current = NULL;
    for (size_t index = 0; index < file.count;) {
        cursor c = next_statement(&file, &index, defined);
        if (c.line->is_indented) {
            if (!current || !read_rule(&self->tables, &c, current))
                read_form(self, &c, current);
        } else if (takes_keyword(&c, "instruction")) {
            current = read_heading(self, &c, true);
        } else if (takes_keyword(&c, "rules")) {
            current = read_heading(self, &c, false);
        } else if (!at_end(&c) && !read_rule(&self->tables, &c, self->blocks[0])) {
            unexpected(&c, "`define`, `instruction`, `rules`, `if` or `never`");
        }
    }
}

static bool includes_slot(const isa *tables, word_slot outer, word_slot inner) {
    size_t found = 0;
    for (size_t i = 0; i < inner.choices.count; i++)
        for (size_t o = 0; o < outer.choices.count; o++)
            found +=
                memcmp(ITEM(choice, tables->choices, inner.choices.first + i),
                       ITEM(choice, tables->choices, outer.choices.first + o), sizeof(choice)) == 0;
    return found == inner.choices.count && outer.is_optional >= inner.is_optional;
}

/* Whether all that `inner` allows, `outer` allows too. */
static bool includes(const isa *tables, const draft *outer, const draft *inner) {
    gate both = inner->slots.gate;
    narrow_gate(&both, &outer->slots.gate);
    if (memcmp(&outer->operands, &inner->operands, sizeof(slice)) != 0 ||
        memcmp(&both, &inner->slots.gate, sizeof both) != 0 ||
        (outer->owner != inner->owner && outer->owner->rule_count))
        return false;
    size_t matched = 0;
    for (size_t i = 0; i < outer->slots.count; i++) {
        if (matched < inner->slots.count &&
            includes_slot(tables, outer->slots.slots[i], inner->slots.slots[matched]))
            matched++;
        else if (!outer->slots.slots[i].is_optional)
            return false;
    }
    return matched == inner->slots.count;
}

static uint64_t summary_of(const isa *tables, const word_slot *slots, size_t count) {
    uint64_t summary = 0;
    for (const word_slot *slot = slots; slot < slots + count; slot++)
        for (size_t i = 0; i < slot->choices.count; i++)
            summary |= WORD_BIT(ITEM(choice, tables->choices, slot->choices.first + i)->word);
    return summary;
}

static bool can_apply(const isa *tables, const form_rule *rule, uint64_t summary) {
    slice slots = rule->premise.slots;
    for (size_t i = 0; i < slots.count; i++)
        if (!(summary_of(tables, ITEM(word_slot, tables->slots, slots.first + i), 1) & summary))
            return false;
    return true;
}

static form finish_form(compiler *self, const draft *from, size_t opcode) {
    isa *tables = &self->tables;
    uint64_t summary = summary_of(tables, from->slots.slots, from->slots.count);
    form_rule *rules = NULL;
    size_t count = 0;
    for (size_t b = 0; b < self->block_count; b++) {
        const block *each = self->blocks[b];
        if (each->has_forms ? each != from->owner : each->has_opcode && !each->has_opcode[opcode])
            continue;
        for (size_t r = 0; r < each->rule_count; r++)
            if (can_apply(tables, &each->rules[r], summary))
                *APPEND(rules, count) = each->rules[r];
    }
    return (form){intern(&tables->slots, from->slots.slots, from->slots.count),
                  from->operands,
                  intern(&tables->rules, rules, count),
                  intern_gate(tables, from->slots.gate),
                  {(uint32_t)summary, (uint32_t)(summary >> 32)}};
}

static slice gather_forms(compiler *self, size_t opcode) {
    form *forms = NULL;
    size_t count = 0;
    const draft *end = self->drafts + self->draft_count;
    for (const draft *each = self->drafts; each < end; each++) {
        if (!each->owner->has_opcode[opcode])
            continue;
        for (const draft *other = self->drafts; other < end; other++)
            if (other != each && other->owner->has_opcode[opcode] &&
                includes(&self->tables, other, each))
                spec_fail(each->line, "this form overlaps %s:%d, and adds nothing to it",
                          other->line->path, other->line->number);
        *APPEND(forms, count) = finish_form(self, each, opcode);
    }
    const table_row *row = &self->tables.opcodes->rows[opcode];
    if (!count)
        spec_fail(row->line, "`%s` has no forms", row->name);
    return intern(&self->tables.forms, forms, count);
}

/* `path` is the folder of the chapters. */
void forms_generate(const char *path, const char *folder) {
    compiler self = {0};
    isa_begin(&self.tables, format("%.*s", (int)(strrchr(path, '/') - path), path));
    add_block(&self);
    macros common = {0};
    const char *first = format("%s/common.spec", path);
    read_chapter(&self, first, &common);

    glob_t chapters;
    if (glob(format("%s/*.spec", path), 0, NULL, &chapters) != 0)
        die("%s: error: cannot list the chapters", path);
    size_t shared = common.count;
    for (size_t i = 0; i < chapters.gl_pathc; i++, common.count = shared)
        if (!equal(chapters.gl_pathv[i], first))
            read_chapter(&self, chapters.gl_pathv[i], &common);

    size_t count = self.tables.opcodes->row_count;
    slice *by_opcode = allocate(count + 1, sizeof *by_opcode);
    for (size_t opcode = 0; opcode < count; opcode++)
        by_opcode[opcode + 1] = gather_forms(&self, opcode);
    self.tables.opcode_forms.items = (char *)by_opcode;
    self.tables.opcode_forms.count = count + 1;
    isa_write(&self.tables, path, folder);
}
