/* The fields that grammar/nodes.spec marks `computed` or `derived`. */
#include "lex/literal.h"
#include "tree/fields.h"

static ptxk_value flag_value(bool flag) {
    return (ptxk_value){.type = PTXK_VALUE_FLAG, .flag = flag};
}

static ptxk_value integer_value(uint64_t integer) {
    return (ptxk_value){.type = PTXK_VALUE_INTEGER, .integer = integer};
}

static ptxk_value text_value(ptxk_text text) {
    return (ptxk_value){.type = PTXK_VALUE_TEXT, .text = text};
}

static ptxk_value enum_value(unsigned enumerator) {
    return (ptxk_value){.type = enumerator ? PTXK_VALUE_ENUM : PTXK_VALUE_NONE,
                        .enumerator = (int)enumerator};
}

/* The tag says whether a body was parsed; the header then ends before the first brace. */
ptxk_value ptxk_compute_error_text(ptxk_node node) {
    ptxk_text text = ptxk_node_text(node);
    if (!record_of(node.module, node.id)->tag)
        return text_value(text);
    size_t end = 0;
    ptxk_tokenizer tokenizer = ptxk_tokenize(text.data, text.length);
    for (ptxk_token token;
         ptxk_next_code_token(&tokenizer, &token) && token.kind != PTXK_TOKEN_KIND_LEFT_BRACE;)
        end = token.end;
    return text_value(text_slice(text, 0, end));
}

ptxk_value ptxk_compute_version_directive_version(ptxk_node node) {
    ptxk_text number = ptxk_version_directive_number(node);
    return enum_value(ptxk_version_from_name(number.data, number.length));
}

ptxk_value ptxk_compute_target_string_target(ptxk_node node) {
    ptxk_text text = ptxk_node_text(node);
    return enum_value(ptxk_target_from_name(text.data, text.length));
}

ptxk_value ptxk_compute_instruction_mnemonic(ptxk_node node) {
    unsigned index = record_of(node.module, node.id)->tag;
    return text_value(node.module->mnemonics.spellings.names.items[index]);
}

ptxk_value ptxk_compute_integer_literal_value(ptxk_node node) {
    return integer_value(ptxk_read_integer(ptxk_node_text(node)).value);
}

ptxk_value ptxk_compute_integer_literal_is_unsigned(ptxk_node node) {
    return flag_value(ptxk_read_integer(ptxk_node_text(node)).is_unsigned);
}

ptxk_value ptxk_compute_float_literal_bits(ptxk_node node) {
    return integer_value(ptxk_read_float(ptxk_node_text(node)).bits);
}

ptxk_value ptxk_compute_float_literal_is_single(ptxk_node node) {
    return flag_value(ptxk_read_float(ptxk_node_text(node)).is_single);
}
