#include <ptxkit/print.h>

#include "base/memory.h"

ptxk_status ptxk_print_tokens(ptxk_node node, ptxk_layout layout, ptxk_token_list *list) {
    ptxk_token_list_free(list);
    ptxk_status status = ptxk_print(node, layout, ptxk_to_buffer(&list->text));
    ARRAY(ptxk_token) tokens = {0};
    ptxk_tokenizer tokenizer = ptxk_tokenize(list->text.data, list->text.length);
    for (ptxk_token token; status == PTXK_OK && ptxk_next_token(&tokenizer, &token);)
        if (!ARRAY_PUSH(&list->text.allocator, tokens, token))
            status = PTXK_NO_MEMORY;
    list->tokens = tokens.items;
    list->count = tokens.count;
    if (status != PTXK_OK)
        ptxk_token_list_free(list);
    return status;
}

void ptxk_token_list_free(ptxk_token_list *list) {
    ptxk_release_memory(&list->text.allocator, list->tokens);
    ptxk_buffer_free(&list->text);
    list->tokens = NULL;
    list->count = 0;
}
