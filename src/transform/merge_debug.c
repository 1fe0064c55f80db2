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

bool ptxk_add_section_sizes(merger *self, const ptxk_module *original) {
    PTXK_FOR_EACH (item, ptxk_module_items(ptxk_module_root(original))) {
        ptxk_text name = ptxk_node_text(ptxk_section_name(item));
        uint32_t index = name_set_find(&self->sections, name);
        if (index == NO_NAME &&
            (!ARRAY_PUSH(self->link.allocator, self->section_sizes, 0) ||
             (index = ptxk_name_set_add(&self->sections, self->link.allocator, name)) == NO_NAME))
            return false;
        PTXK_FOR_EACH (line, ptxk_section_items(item))
            self->section_sizes.items[index] += size_of_line(line);
    }
    return true;
}

/* The name of a section stands for its start, which now comes after the earlier modules' parts. */
static void shift_section_name(merger *self, ptxk_node holder, ptxk_node name) {
    uint32_t index = name_set_find(&self->sections, ptxk_node_text(name));
    ptxk_node offset = ptxk_node_next_sibling(name);
    if (index != NO_NAME && self->section_sizes.items[index])
        ptxk_batch_format(&self->job.edits, offset.id ? PUT_INSTEAD : PUT_AT_END,
                          offset.id ? offset.id : holder.id, "%llu",
                          (unsigned long long)self->section_sizes.items[index] +
                              ptxk_integer_literal_value(offset));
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
            clear_reference(&self->job, node);
    }
}

static bool precedes_file_index(ptxk_token_kind kind, ptxk_text word) {
    return (kind == PTXK_TOKEN_KIND_DIRECTIVE || kind == PTXK_TOKEN_KIND_KEYWORD) &&
           (ptxk_text_is(word, ".loc") || ptxk_text_is(word, "inlined_at") ||
            ptxk_text_is(word, ".file") || ptxk_text_is(word, ".loc_intermediate") ||
            ptxk_text_is(word, ".sourceFileName:"));
}

/* Those words are reserved, so the tokens are enough. */
ptxk_status ptxk_renumber_files(merger *self, ptxk_text text, ptxk_output output) {
    writer out;
    writer_begin(&out, output);
    uint64_t earlier = self->last_file;
    bool had_files = self->has_files;
    bool is_index = false;
    ptxk_tokenizer tokenizer = {text, 0};
    for (ptxk_token token; ptxk_next_token(&tokenizer, &token);) {
        ptxk_text word = text_slice(text, token.start, token.end);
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
