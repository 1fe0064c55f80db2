/* The debug information of modules that are merged. */
#include <ptxkit/token.h>

#include "analyse/variable.h"
#include "base/writer.h"
#include "lex/literal.h"
#include "transform/merger.h"

static uint64_t size_of_line(ptxk_node line) {
    if (ptxk_node_kind(line) == PTXK_KIND_REFERENCE)
        return (uint64_t)ptxk_data_bits(ptxk_reference_width(line)) / 8;
    uint64_t count = 0;
    ptxk_integers values = ptxk_data_values(line);
    for (uint64_t value; ptxk_integers_next(&values, &value);)
        count++;
    return count ? count * (uint64_t)ptxk_data_bits(ptxk_data_width(line)) / 8 : 0;
}

/* NULL if no module has it. */
static joint_section *section_named(const merger *self, ptxk_text name) {
    uint32_t index = name_set_find(&self->section_names, name);
    return index == NO_NAME ? NULL : &self->sections.items[index];
}

bool ptxk_list_sections(merger *self, const ptxk_module *original) {
    const ptxk_allocator *allocator = self->link.allocator;
    PTXK_FOR_EACH (item, ptxk_module_items(ptxk_module_root(original))) {
        ptxk_text name = ptxk_node_text(ptxk_section_name(item));
        if (name.length && !section_named(self, name) &&
            (!ARRAY_PUSH(allocator, self->sections,
                         (joint_section){.lines.allocator = *allocator}) ||
             ptxk_name_set_add(&self->section_names, allocator, name) == NO_NAME))
            return false;
    }
    return true;
}

void ptxk_add_section_sizes(merger *self, const ptxk_module *original) {
    PTXK_FOR_EACH (item, ptxk_module_items(ptxk_module_root(original))) {
        joint_section *section = section_named(self, ptxk_node_text(ptxk_section_name(item)));
        for (ptxk_node line = ptxk_section_items(item); section && line.id;
             line = ptxk_node_next(line))
            section->size += size_of_line(line);
    }
}

/* The name of a section stands for its start, which now comes after the earlier modules' parts. */
static void shift_section_name(merger *self, ptxk_node holder, ptxk_node name) {
    const joint_section *section = section_named(self, ptxk_node_text(name));
    ptxk_node offset = ptxk_node_next_sibling(name);
    if (section && section->size)
        ptxk_batch_format(&self->job.edits, offset.id ? PUT_INSTEAD : PUT_AT_END,
                          offset.id ? offset.id : holder.id, "%llu",
                          (unsigned long long)section->size + ptxk_integer_literal_value(offset));
}

/* Whether it is in a `.weak` function that another module's has replaced. */
static bool is_gone(const merger *self, ptxk_node name) {
    const symbol *named = symbol_at(self->job.names, name.id);
    ptxk_node item =
        handle_of(self->job.module, named->depth ? item_around(self->job.module, named->node) : 0);
    return item.id && ptxk_owned_elsewhere(self, ptxk_function_name(item).id);
}

void ptxk_adjust_sections(merger *self) {
    for (node_id id = 1; id < self->job.names->node_count; id++) {
        ptxk_node node = handle_of(self->job.module, id);
        ptxk_kind kind = ptxk_node_kind(node);
        if (kind != PTXK_KIND_REFERENCE && kind != PTXK_KIND_INLINING)
            continue;
        ptxk_node name = ptxk_node_first_child(node);
        if (ptxk_node_kind(name) == PTXK_KIND_SECTION_NAME)
            shift_section_name(self, node, name);
        else if (kind == PTXK_KIND_REFERENCE &&
                 (is_gone(self, name) || is_gone(self, ptxk_reference_origin(node))))
            ptxk_clear_reference(&self->job, node);
    }
}

static bool precedes_file_index(ptxk_token_kind kind, ptxk_text word) {
    return (kind == PTXK_TOKEN_KIND_DIRECTIVE || kind == PTXK_TOKEN_KIND_KEYWORD) &&
           (ptxk_text_is(word, ".loc") || ptxk_text_is(word, "inlined_at") ||
            ptxk_text_is(word, ".file") || ptxk_text_is(word, ".loc_intermediate") ||
            ptxk_text_is(word, ".sourceFileName:"));
}

/* If `.section` has just been read, takes the rest of it. That of `@@DWARF` has no braces. */
static bool keep_back_section(merger *self, ptxk_tokenizer *tokenizer, writer *out) {
    ptxk_tokenizer ahead = *tokenizer;
    ptxk_token name;
    ptxk_token token;
    ptxk_next_code_token(&ahead, &name);
    ptxk_next_code_token(&ahead, &token);
    joint_section *section = section_named(self, text_slice(ahead.text, name.start, name.end));
    if (!section || token.kind != PTXK_TOKEN_KIND_LEFT_BRACE)
        return false;
    size_t start = token.end;
    while (ptxk_next_code_token(&ahead, &token) && token.kind != PTXK_TOKEN_KIND_RIGHT_BRACE)
        continue;
    ptxk_output lines = ptxk_to_buffer(&section->lines);
    writer_fail(out, lines.write(lines.context, " ", section->lines.length != 0));
    writer_fail(out, lines.write(lines.context, ahead.text.data + start, token.start - start));
    *tokenizer = ahead;
    return true;
}

ptxk_status ptxk_write_sections(const merger *self, ptxk_output output) {
    writer out;
    writer_begin(&out, output);
    for (size_t i = 0; i < self->sections.count; i++) {
        put_string(&out, ".section ");
        put_text(&out, self->section_names.names.items[i]);
        put_string(&out, "\n{");
        put_text(&out, (ptxk_text){self->sections.items[i].lines.data,
                                   self->sections.items[i].lines.length});
        put_string(&out, "}\n");
    }
    return ptxk_writer_flush(&out);
}

/* The words looked for are reserved, so the tokens are enough. */
ptxk_status ptxk_copy_module_text(merger *self, ptxk_text text, ptxk_output output) {
    writer out;
    writer_begin(&out, output);
    uint64_t earlier = self->last_file;
    bool had_files = self->has_files;
    bool is_index = false;
    ptxk_tokenizer tokenizer = {text, 0};
    for (ptxk_token token; ptxk_next_token(&tokenizer, &token);) {
        ptxk_text word = text_slice(text, token.start, token.end);
        if (token.kind == PTXK_TOKEN_KIND_DIRECTIVE && ptxk_text_is(word, ".section") &&
            keep_back_section(self, &tokenizer, &out))
            continue;
        if (is_index && token.kind == PTXK_TOKEN_KIND_INTEGER) {
            uint64_t index = ptxk_read_integer(word).value + (had_files ? earlier + 1 : 0);
            self->last_file = index > self->last_file ? index : self->last_file;
            self->has_files = true;
            ptxk_put_number(&out, index);
        } else if (token.kind != PTXK_TOKEN_KIND_BYTE_ORDER_MARK &&
                   token.kind != PTXK_TOKEN_KIND_FINAL_NUL) {
            put_text(&out, word);
        }
        is_index = ptxk_token_kind_is_trivia(token.kind) ? is_index
                                                         : precedes_file_index(token.kind, word);
    }
    if (!text.length || text.data[text.length - 1] != '\n')
        put_char(&out, '\n');
    return ptxk_writer_flush(&out);
}
