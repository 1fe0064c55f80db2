#include "tree/mnemonics.h"

#include <ptxkit/token.h>

#include "tree/layout.h"

/* `joined` has room for `written`. */
static ptxk_text join_words(ptxk_text written, char *joined) {
    size_t length = 0;
    size_t unbroken = 0;
    ptxk_tokenizer tokenizer = ptxk_tokenize(written.data, written.length);
    for (ptxk_token word; ptxk_next_code_token(&tokenizer, &word);
         length += word.end - word.start) {
        memcpy(joined + length, written.data + word.start, word.end - word.start);
        unbroken = word.start == length ? word.end : unbroken;
    }
    /* `mul .lo` is not `mul.lo`. */
    if (unbroken < length && ptxk_leading_opcode((ptxk_text){joined, unbroken}) !=
                                 ptxk_leading_opcode((ptxk_text){joined, length})) {
        memmove(joined + unbroken + 1, joined + unbroken, length++ - unbroken);
        joined[unbroken] = ' ';
    }
    return (ptxk_text){joined, length};
}

ptxk_status ptxk_add_mnemonic(mnemonic_table *table, const ptxk_allocator *allocator,
                              ptxk_text written, uint32_t *index) {
    *index = name_set_find(&table->spellings, written);
    if (*index != NO_NAME)
        return PTXK_OK;
    char *copy = NULL;
    if (!ARRAY_RESERVE(allocator, table->decoded, 1) ||
        (copy = ptxk_allocate(allocator, written.length, 1)) == NULL)
        return PTXK_NO_MEMORY;
    ptxk_text spelling = join_words(written, copy);
    *index = name_set_find(&table->spellings, spelling);
    bool is_full = table->spellings.names.count == 1 << TAG_BITS;
    if (*index == NO_NAME && !is_full) {
        *index = ptxk_name_set_add(&table->spellings, allocator, spelling);
        if (*index != NO_NAME) {
            table->decoded.items[table->decoded.count++] = ptxk_decode_mnemonic(spelling);
            return PTXK_OK;
        }
    }
    ptxk_release_memory(allocator, copy);
    return *index != NO_NAME ? PTXK_OK : is_full ? PTXK_TOO_LARGE : PTXK_NO_MEMORY;
}

void ptxk_mnemonics_free(mnemonic_table *table, const ptxk_allocator *allocator) {
    FOR_EACH_ITEM (spelling, table->spellings.names)
        ptxk_release_memory(allocator, spelling->data);
    ptxk_name_set_free(&table->spellings, allocator);
    ptxk_release_memory(allocator, table->decoded.items);
}
