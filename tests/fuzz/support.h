/* What the libFuzzer targets share. Each other file here is one target. */
#ifndef FUZZ_SUPPORT_H
#define FUZZ_SUPPORT_H

#include <ptxkit/ptxkit.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition)                                                                         \
    ((condition) ? (void)0                                                                         \
                 : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition), abort()))

static inline ptxk_status require_harmless(void *context, const char *data, size_t length) {
    (void)context;
    for (size_t i = 0; i < length; i++)
        REQUIRE((unsigned char)data[i] >= ' ' || data[i] == '\n' || data[i] == '\t');
    return PTXK_OK;
}

/* An output for text that may reach a terminal. */
#define TERMINAL ((ptxk_output){require_harmless, NULL})

/* Gives a module, with or without syntax errors. */
static inline ptxk_module *parse_as(ptxk_syntax syntax, const void *text, size_t length) {
    ptxk_module *module = NULL;
    ptxk_parse(text, length, &(ptxk_parse_options){.syntax = syntax}, &module);
    REQUIRE(module);
    return module;
}

static inline bool is_sound(const ptxk_module *module) {
    return !ptxk_diagnostics_count(ptxk_module_diagnostics(module));
}

/* Frees the text. */
static inline void require_parses_to(ptxk_buffer *text, ptxk_syntax syntax, ptxk_node expected) {
    ptxk_module *again = parse_as(syntax, text->data, text->length);
    ptxk_node root = ptxk_module_root(again);
    REQUIRE(is_sound(again) && ptxk_node_equal(root, expected, PTXK_IGNORE_SPANS));
    REQUIRE(ptxk_node_hash(root, PTXK_IGNORE_SPANS) == ptxk_node_hash(expected, PTXK_IGNORE_SPANS));
    ptxk_module_free(again);
    ptxk_buffer_free(text);
}

/* Also through a clone in another module. */
static inline void require_writes_as_it_prints(const ptxk_module *module) {
    ptxk_buffer text = {0};
    REQUIRE(!ptxk_print(ptxk_module_root(module), PTXK_LAYOUT_SPACED, ptxk_to_buffer(&text)));
    ptxk_module *printed = parse_as(PTXK_SYNTAX_MODULE, text.data, text.length);
    ptxk_buffer_free(&text);
    ptxk_node roots[2] = {ptxk_module_root(module)};
    REQUIRE(is_sound(printed) && !ptxk_node_clone(roots[0], printed, &roots[1]));
    for (int i = 0; i < 2; i++) {
        REQUIRE(!ptxk_write(roots[i], ptxk_to_buffer(&text)));
        require_parses_to(&text, PTXK_SYNTAX_MODULE, ptxk_module_root(printed));
    }
    ptxk_module_free(printed);
}

/* Runs every printer. What a sound tree prints must parse back to it. */
static inline void require_round_trips(ptxk_module *module, ptxk_syntax syntax) {
    ptxk_node root = ptxk_module_root(module);
    REQUIRE(!ptxk_diagnostics_write(ptxk_module_diagnostics(module), PTXK_STYLE_PLAIN, TERMINAL));
    REQUIRE(!ptxk_write_json(root, TERMINAL) && !ptxk_write_tree(root, PTXK_STYLE_PLAIN, TERMINAL));
    for (ptxk_layout layout = PTXK_LAYOUT_SPACED; layout <= PTXK_LAYOUT_COMPACT; layout++) {
        ptxk_buffer text = {0};
        REQUIRE(!ptxk_print(root, layout, ptxk_to_buffer(&text)));
        if (is_sound(module))
            require_parses_to(&text, syntax, root);
        ptxk_buffer_free(&text);
    }
    ptxk_module *other = parse_as(PTXK_SYNTAX_OPERAND, "0", 1);
    ptxk_node copy;
    REQUIRE(!ptxk_node_clone(root, other, &copy) && ptxk_node_equal(root, copy, PTXK_WITH_SPANS));
    ptxk_module_free(other);
}

#endif
