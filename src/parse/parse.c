/* The entry points: getting the text into a module, and running the parser on it. */
#include <errno.h>

#include "parse/build.h"
#include "parse/list.h"

enum {
    BYTES_PER_NODE = 5
}; /* a little less than in the densest real code */

static void make_all_an_error(parser *p) {
    text_range all = {0, p->module->sources.items->length};
    p->nodes.count = 1;
    add_leaf(p, PTXK_KIND_ERROR, all);
    if (p->syntax == PTXK_SYNTAX_MODULE)
        add_node(p, PTXK_KIND_MODULE, all, 0);
}

static ptxk_status read_all(parser *p, bool is_list) {
    if ((p->syntax == PTXK_SYNTAX_MODULE && ptxk_report_foreign(p->module)) || !ptxk_run_parser(p))
        return PTXK_INVALID;
    if (is_list)
        add_node(p, PTXK_KIND_MODULE, (text_range){0, p->module->sources.items->length}, 0);
    if (!top_node(p)->next)
        return PTXK_OK;
    ptxk_report(&p->module->diagnostics, PTXK_CODE_SYNTAX, parser_span(top_node(p)->range),
                "expected one element, found more");
    return PTXK_INVALID;
}

static ptxk_status run(parser *p, bool is_list) {
    switch (setjmp(p->exit)) {
    case PTXK_OK:
        return read_all(p, is_list);
    case PTXK_INVALID:
        return PTXK_INVALID;
    case PTXK_TOO_LARGE:
        return PTXK_TOO_LARGE;
    default:
        return PTXK_NO_MEMORY;
    }
}

static ptxk_status build_tree(ptxk_module *module, ptxk_syntax syntax, bool is_list) {
    ptxk_text text = ptxk_module_text(module);
    parser p = {.scanner = {text.data, text.data + text.length, text.data, text.data},
                .next = NEXT_IS_SYNTAX,
                .module = module,
                .syntax = syntax ? syntax : PTXK_SYNTAX_MODULE};
    if (!ARRAY_RESERVE(&module->allocator, p.nodes, text.length / BYTES_PER_NODE + 8))
        return PTXK_NO_MEMORY;
    p.nodes.items[p.nodes.count++] = (node_record){0};

    ptxk_status status = run(&p, is_list);
    ptxk_release_memory(&module->allocator, p.stack);
    if (status == PTXK_INVALID)
        make_all_an_error(&p);
    module->nodes = p.nodes;
    module->root = top_id(&p);
    if (status != PTXK_OK && status != PTXK_INVALID)
        return status;
    if (module->diagnostics.lacks_memory)
        return PTXK_NO_MEMORY;
    return module->diagnostics.found.count ? PTXK_INVALID : PTXK_OK;
}

/* Takes over `text`, which has room_for() its length. */
static ptxk_status parse_owned(char *text, size_t length, const ptxk_parse_options *options,
                               bool is_list, ptxk_module **result) {
    ptxk_module *module = ptxk_module_new(&options->allocator);
    if (!module) {
        ptxk_release_memory(&options->allocator, text);
        return PTXK_NO_MEMORY;
    }
    ptxk_status status = ptxk_add_source(module, (source){.text = text,
                                                          .length = (uint32_t)length,
                                                          .first_position = {1, 1},
                                                          .name = options->name});
    if (status == PTXK_OK)
        status = build_tree(module, options->syntax, is_list);
    if (status == PTXK_OK || status == PTXK_INVALID)
        *result = module;
    else
        ptxk_module_free(module);
    return status;
}

static size_t room_for(size_t length, const ptxk_parse_options *options) {
    return length + strlen(options->name) + 2;
}

static ptxk_status prepare(const ptxk_parse_options *given, const char *name,
                           ptxk_parse_options *options, ptxk_module **module) {
    *module = NULL;
    *options = given ? *given : (ptxk_parse_options){0};
    options->name = options->name ? options->name : name;
    return !options->syntax || ptxk_syntax_name(options->syntax) ? PTXK_OK : PTXK_BAD_ARGUMENT;
}

static ptxk_status parse_copy(const char *text, size_t length, const ptxk_parse_options *options,
                              bool is_list, ptxk_module **module) {
    ptxk_parse_options all;
    ptxk_status status = prepare(options, "<input>", &all, module);
    if (status != PTXK_OK || length >= UINT32_MAX)
        return status != PTXK_OK ? status : PTXK_TOO_LARGE;
    char *copy = ptxk_allocate(&all.allocator, room_for(length, &all), 1);
    if (!copy)
        return PTXK_NO_MEMORY;
    if (length)
        memcpy(copy, text, length);
    return parse_owned(copy, length, &all, is_list, module);
}

ptxk_status ptxk_parse(const char *text, size_t length, const ptxk_parse_options *options,
                       ptxk_module **module) {
    return parse_copy(text, length, options, false, module);
}

ptxk_status ptxk_parse_list(ptxk_text text, const ptxk_parse_options *options,
                            ptxk_module **module) {
    return parse_copy(text.data, text.length, options, true, module);
}

ptxk_status ptxk_parse_stream(FILE *stream, const ptxk_parse_options *options,
                              ptxk_module **module) {
    ptxk_parse_options all;
    ptxk_status status = prepare(options, "<input>", &all, module);
    ptxk_buffer text = {.allocator = all.allocator};
    if (status == PTXK_OK)
        status = ptxk_buffer_read(&text, stream);
    size_t room = room_for(text.length, &all);
    if (status == PTXK_OK && text.capacity < room &&
        !ptxk_grow(&all.allocator, &text.data, &text.capacity, room, 1))
        status = PTXK_NO_MEMORY;
    if (status == PTXK_OK)
        return parse_owned(text.data, text.length, &all, false, module);
    int reason = errno;
    ptxk_buffer_free(&text);
    errno = reason;
    return status;
}

ptxk_status ptxk_parse_file(const char *path, const ptxk_parse_options *options,
                            ptxk_module **module) {
    ptxk_parse_options all;
    ptxk_status status = prepare(options, path, &all, module);
    if (status != PTXK_OK)
        return status;
    FILE *stream = fopen(path, "rbe");
    if (!stream)
        return PTXK_IO_ERROR;
    status = ptxk_parse_stream(stream, &all, module);
    int reason = errno;
    fclose(stream);
    errno = reason;
    return status;
}
