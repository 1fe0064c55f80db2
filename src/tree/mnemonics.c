#include "tree/mnemonics.h"

#include <ptxkit/token.h>

#include "tree/layout.h"

static ptxk_text join_words(ptxk_text written, char *joined) {
    size_t length = 0;
    ptxk_tokenizer tokenizer = ptxk_tokenize(written.data, written.length);
    for (ptxk_token word; ptxk_next_code_token(&tokenizer, &word); length += word.end - word.start)
        memcpy(joined + length, written.data + word.start, word.end - word.start);
    return (ptxk_text){joined, length};
}

ptxk_status ptxk_add_mnemonic(mnemonic_table *table, const ptxk_allocator *allocator,
                              ptxk_text written, uint32_t *index) {
    *index = name_set_find(&table->spellings, written);
    if (*index != NO_NAME)
        return PTXK_OK;
    char *copy = ptxk_allocate(allocator, written.length, 1);
    if (!copy)
        return PTXK_NO_MEMORY;
    ptxk_text spelling = join_words(written, copy);
    *index = name_set_find(&table->spellings, spelling);
    bool is_full = table->spellings.names.count == 1 << TAG_BITS;
    if (*index == NO_NAME && !is_full) {
        *index = ptxk_name_set_add(&table->spellings, allocator, spelling);
        if (*index != NO_NAME)
            return PTXK_OK;
    }
    ptxk_release_memory(allocator, copy);
    return *index != NO_NAME ? PTXK_OK : is_full ? PTXK_TOO_LARGE : PTXK_NO_MEMORY;
}

void ptxk_mnemonics_free(mnemonic_table *table, const ptxk_allocator *allocator) {
    FOR_EACH_ITEM (spelling, table->spellings.names)
        ptxk_release_memory(allocator, spelling->data);
    ptxk_name_set_free(&table->spellings, allocator);
}
