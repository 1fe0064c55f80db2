/* The formatter. It copies every token and comment, and chooses the white space between them: the
   tree tells where lines start, and pairs of tokens where blanks go. */
#include "lex/tidy.h"
#include "lex/trivia.h"
#include "print/canonical.h"
#include "tree/walk.h"

enum {
    WRAP_COLUMN = 88
};

#define IS(token, name) ((token) == PTXK_TOKEN_KIND_##name)

typedef struct {
    ptxk_tokenizer source;
    ptxk_kind statement; /* the kind of what is being written */
    int depth;           /* of its first line */
    int owed_lines;      /* before its next token; 2 makes a blank line */
    bool allows_blank_line, splits_mnemonic;

    ptxk_token_kind previous; /* the last token of code, if it is in this statement */
    bool is_in_mnemonic, has_mnemonic, was_sign, is_in_range;
    size_t questions;

    size_t line_ends; /* in the source, since the last token or comment */
    bool follows_comment, must_break, has_begun;
    size_t column;
    writer out;
} formatter;

static inline void start_line(formatter *self, int lines, int depth) {
    for (; lines && self->has_begun; lines--)
        put_char(&self->out, '\n');
    for (int i = 0; i < depth && i < MAX_INDENTATION; i++)
        put_char(&self->out, '\t');
    self->column = 0;
}

/* A blank line of the source is kept between statements and comments. */
static int lines_before(const formatter *self) {
    return self->owed_lines > 1 || (self->line_ends > 1 && self->allows_blank_line) ? 2 : 1;
}

static int depth_of_next_line(const formatter *self) {
    return self->depth + !self->owed_lines;
}

static void put_comment(formatter *self, ptxk_token_kind kind, ptxk_text text) {
    if (self->line_ends || self->must_break || !self->has_begun || IS(kind, LINE_MARKER)) {
        start_line(self, self->owed_lines ? lines_before(self) : 1,
                   IS(kind, LINE_MARKER) ? 0 : depth_of_next_line(self));
        self->owed_lines = self->owed_lines != 0;
        self->allows_blank_line = true;
    } else {
        put_char(&self->out, ' ');
    }
    for (const char *cr; (cr = memmem(text.data, text.length, "\r\n", 2)) != NULL;) {
        size_t end = (size_t)(cr - text.data);
        ptxk_text line = text_slice(text, 0, end);
        while (line.length && line.data[line.length - 1] == '\r')
            line.length--;
        put_text(&self->out, line);
        text = text_slice(text, end + 1, text.length);
    }
    while (is_blank(text.data[text.length - 1]) || text.data[text.length - 1] == '\r')
        text.length--;
    put_text(&self->out, text);
    self->must_break = !IS(kind, BLOCK_COMMENT);
    self->follows_comment = self->has_begun = true;
    self->line_ends = 0;
}

static bool ends_value(ptxk_token_kind kind) {
    return IS(kind, NAME) || IS(kind, DOT_WORD) || IS(kind, RIGHT_PAREN);
}

static bool is_word_with_dot(ptxk_token_kind kind) {
    return kind >= PTXK_TOKEN_KIND_DIRECTIVE && kind <= PTXK_TOKEN_KIND_DOT_WORD;
}

/* Also keeps track of where in its statement the token is. */
static bool takes_blank(formatter *self, ptxk_token_kind kind, bool had_blank) {
    ptxk_token_kind previous = self->previous;
    bool is_instruction = self->statement == PTXK_KIND_INSTRUCTION;
    bool was_sign = self->was_sign;
    self->was_sign = IS(kind, PLUS) || IS(kind, MINUS) || IS(kind, BANG) || IS(kind, TILDE) ||
                     IS(kind, AT) || IS(kind, LEFT_PAREN) || IS(kind, LEFT_BRACKET) ||
                     (IS(kind, LEFT_BRACE) && self->statement != PTXK_KIND_METADATA);
    if (self->is_in_mnemonic) {
        self->is_in_mnemonic = is_word_with_dot(kind);
        return self->is_in_mnemonic ? had_blank && self->splits_mnemonic : !IS(kind, SEMICOLON);
    }
    if (is_instruction && !self->has_mnemonic && IS(kind, NAME) && !was_sign)
        return self->is_in_mnemonic = self->has_mnemonic = true;
    if (was_sign)
        return false;
    switch (kind) {
    case PTXK_TOKEN_KIND_COMMA:
    case PTXK_TOKEN_KIND_SEMICOLON:
    case PTXK_TOKEN_KIND_RIGHT_PAREN:
    case PTXK_TOKEN_KIND_RIGHT_BRACKET:
        return false;
    case PTXK_TOKEN_KIND_RIGHT_BRACE:
        return self->statement == PTXK_KIND_METADATA;
    case PTXK_TOKEN_KIND_LEFT_BRACKET:
        return IS(previous, COMMA);
    case PTXK_TOKEN_KIND_LEFT_PAREN:
        return is_instruction ||
               !(IS(previous, NAME) || IS(previous, INTEGER) || IS(previous, DOT_WORD) ||
                 (IS(previous, DIRECTIVE) && self->statement == PTXK_KIND_DECLARATION));
    case PTXK_TOKEN_KIND_PLUS:
    case PTXK_TOKEN_KIND_MINUS:
        self->was_sign = !IS(previous, INTEGER) && !IS(previous, FLOAT); /* `1 + 2`, but `a+2` */
        return !self->was_sign || !ends_value(previous);
    case PTXK_TOKEN_KIND_LESS:
    case PTXK_TOKEN_KIND_BAR:
        self->was_sign = IS(previous, NAME) || IS(previous, SINK) || IS(previous, RIGHT_BRACE);
        self->is_in_range = self->was_sign && IS(kind, LESS);
        return !self->was_sign;
    case PTXK_TOKEN_KIND_GREATER:
        had_blank = !self->is_in_range;
        self->is_in_range = false;
        return had_blank;
    case PTXK_TOKEN_KIND_QUESTION:
        return ++self->questions;
    case PTXK_TOKEN_KIND_COLON:
        return self->questions && self->questions--;
    default:
        return !is_instruction || !is_word_with_dot(kind);
    }
}

/* Within a statement: each width of a run of data, and long initializers. */
static bool starts_line(const formatter *self, ptxk_token_kind kind) {
    if (self->statement == PTXK_KIND_DATA)
        return is_word_with_dot(kind);
    if (self->statement == PTXK_KIND_CODE_BLOCK)
        return IS(kind, DIRECTIVE) || IS(kind, RAW_TEXT) || IS(kind, RIGHT_BRACE);
    return self->statement == PTXK_KIND_DECLARATION && IS(self->previous, COMMA) &&
           self->column > WRAP_COLUMN;
}

static void put_code(formatter *self, ptxk_token_kind kind, ptxk_text text, bool had_blank) {
    bool has_blank = takes_blank(self, kind, had_blank);
    if (self->owed_lines)
        start_line(self, lines_before(self), self->depth - (self->statement == PTXK_KIND_LABEL));
    else if (starts_line(self, kind))
        start_line(self, 1,
                   self->depth + (self->statement != PTXK_KIND_DATA && !IS(kind, RIGHT_BRACE)));
    else if (self->must_break)
        start_line(self, 1, self->depth + 1);
    else if (has_blank || self->follows_comment)
        put_char(&self->out, ' ');
    put_text(&self->out, text);
    self->column += text.length + has_blank;
    self->previous = kind;
    self->owed_lines = 0;
    self->line_ends = 0;
    self->has_begun = true;
    self->must_break = self->follows_comment = false;
}

/* Half of all tokens are a comma or one blank, and need no call. The text ends with a NUL. */
static ALWAYS_INLINE bool next_token(ptxk_tokenizer *tokenizer, ptxk_token *token) {
    const char *at = tokenizer->text.data + tokenizer->offset;
    if (*at != ',' && !((*at == ' ' || *at == '\n') && at[1] > ' '))
        return ptxk_next_token(tokenizer, token);
    *token = (ptxk_token){*at == ',' ? PTXK_TOKEN_KIND_COMMA : PTXK_TOKEN_KIND_WHITESPACE,
                          tokenizer->offset, tokenizer->offset + 1};
    tokenizer->offset++;
    return true;
}

/* In a table, copies the plain `, 1, 2` that follows a number, as far as the line goes. */
static void copy_numbers(formatter *self) {
    ptxk_text rest = text_slice(self->source.text, self->source.offset, self->source.text.length);
    rest.length =
        ptxk_tidy_elements(rest, self->column < WRAP_COLUMN ? WRAP_COLUMN - self->column : 0);
    put_text(&self->out, rest);
    self->column += rest.length;
    self->source.offset += rest.length;
}

/* Writes the tokens and comments that start before `end`. */
static void advance(formatter *self, size_t end) {
    ptxk_text all = self->source.text;
    bool had_blank = false;
    for (ptxk_token token; self->source.offset < end && next_token(&self->source, &token);) {
        ptxk_text text = text_slice(all, token.start, token.end);
        bool is_trivia = IS(token.kind, WHITESPACE) || ptxk_token_kind_is_trivia(token.kind);
        if (IS(token.kind, WHITESPACE))
            for (size_t i = 0; i < text.length; i++)
                self->line_ends += text.data[i] == '\n';
        else if (!is_trivia)
            put_code(self, token.kind, text, had_blank);
        else if (ptxk_token_kind_class(token.kind) != PTXK_TOKEN_CLASS_WHITESPACE)
            put_comment(self, token.kind, text);
        had_blank = is_trivia;
        if (self->statement == PTXK_KIND_DECLARATION &&
            (IS(token.kind, INTEGER) || IS(token.kind, FLOAT) || IS(token.kind, SINGLE)))
            copy_numbers(self);
    }
}

/* What follows starts a line. The comments up to `start` go before it. */
static void begin(formatter *self, ptxk_kind statement, int depth, size_t start,
                  bool allows_blank_line) {
    self->owed_lines += !self->owed_lines;
    self->allows_blank_line = allows_blank_line;
    self->statement = statement;
    self->depth = depth;
    self->previous = PTXK_TOKEN_KIND_UNKNOWN;
    self->is_in_mnemonic = self->has_mnemonic = self->was_sign = self->splits_mnemonic = false;
    advance(self, start);
}

/* The comments before a closing brace or parenthesis are still inside. */
static void close_list(formatter *self, text_range list, int depth) {
    begin(self, PTXK_KIND_UNKNOWN, depth + 1, list.end - 1, true);
    self->owed_lines = 1;
    begin(self, PTXK_KIND_UNKNOWN, depth, list.end - 1, false);
    advance(self, list.end);
}

/* Writes up to the `{` or `(` that comes next, and that too. */
static void open_list(formatter *self, ptxk_token_kind bracket, bool starts_own_line) {
    ptxk_tokenizer ahead = self->source;
    ptxk_token token;
    size_t before = ahead.offset;
    while (ptxk_next_code_token(&ahead, &token) && token.kind != bracket)
        before = token.end;
    advance(self, before);
    if (starts_own_line && !self->owed_lines)
        begin(self, PTXK_KIND_UNKNOWN, self->depth, token.start, false);
    advance(self, token.end);
}

static void copy_byte_lines(formatter *self, ptxk_text lines) {
    put_code(self, PTXK_TOKEN_KIND_TYPE, text_of(BYTE_LINE_START), false);
    for (const char *at = lines.data + strlen(BYTE_LINE_START);;) {
        ptxk_text byte = byte_at(at);
        put_text(&self->out, byte);
        at += byte.length;
        if (at == lines.data + lines.length)
            return;
        if (*at == ',') {
            put_string(&self->out, ", ");
            at++;
        } else {
            start_line(self, 1, self->depth);
            put_string(&self->out, BYTE_LINE_START);
            at += strlen("\n" BYTE_LINE_START);
        }
    }
}

/* Writes a whole statement at once, if it needs no more than its indentation. */
static bool copy_statement(formatter *self, const node_record *record) {
    ptxk_text text = text_slice(self->source.text, record->range.start, record->range.end);
    tidy_statement tidy;
    if (record->kind == PTXK_KIND_DATA && record->tag == ONLY_BYTE_LINES) {
        copy_byte_lines(self, text);
    } else if (record->kind == PTXK_KIND_LABEL && record[-1].range.end + 1 == record->range.end) {
        put_code(self, PTXK_TOKEN_KIND_COLON, text, false);
    } else if (may_be_tidy(record->kind) && ptxk_read_tidy(text, &tidy)) {
        put_code(self, PTXK_TOKEN_KIND_NAME, tidy.head, false);
        if (tidy.has_gap)
            put_char(&self->out, ' ');
        put_text(&self->out, tidy.rest);
    } else {
        return false;
    }
    self->source.offset = record->range.end;
    return true;
}

static bool has_lines(ptxk_node node) {
    ptxk_kind kind = kind_of(node.module, node.id);
    return kind == PTXK_KIND_BLOCK || kind == PTXK_KIND_SECTION ||
           kind == PTXK_KIND_SOURCE_SECTION || kind == PTXK_KIND_METADATA_SECTION ||
           (kind == PTXK_KIND_PARAMETERS && ptxk_parameters_items(node).id);
}

static bool stands_apart(ptxk_node node, int depth) {
    return !depth && ptxk_shapes[kind_of(node.module, node.id)].open[0] == LAYOUT_PARAGRAPH;
}

/* True if the walk should go into the node. `*depth` is how many lists are open. */
static bool enter(formatter *self, ptxk_node node, int *depth) {
    const node_record *record = record_of(node.module, node.id);
    ptxk_kind kind = record->kind;
    bool is_first = IS(self->previous, LEFT_BRACE) || IS(self->previous, LEFT_PAREN);
    bool is_in_header = (kind == PTXK_KIND_NAME || kind == PTXK_KIND_RESULTS ||
                         kind == PTXK_KIND_ATTRIBUTES || kind == PTXK_KIND_PARAMETERS);
    if (kind == PTXK_KIND_SECTION_NAME || (is_in_header && !has_lines(node))) {
        advance(self, record->range.end);
        return false;
    }
    if (stands_apart(node, *depth))
        self->owed_lines = 2;
    if (kind == PTXK_KIND_PARAMETER && !is_first)
        open_list(self, PTXK_TOKEN_KIND_COMMA, false);
    if (!is_in_header)
        begin(self, kind, *depth, record->range.start,
              !is_first && (*depth || kind != PTXK_KIND_BLOCK));
    if (copy_statement(self, record))
        return false;
    if (has_lines(node)) {
        open_list(self, is_in_header ? PTXK_TOKEN_KIND_LEFT_PAREN : PTXK_TOKEN_KIND_LEFT_BRACE,
                  !is_in_header);
        ++*depth;
    }
    if (has_lines(node) || kind == PTXK_KIND_FUNCTION)
        return true;
    if (kind == PTXK_KIND_INSTRUCTION) {
        ptxk_text spelling = ptxk_instruction_mnemonic(node);
        self->splits_mnemonic = memchr(spelling.data, ' ', spelling.length) != NULL;
    }
    advance(self, record->range.end);
    return false;
}

static ptxk_status format_unedited(const ptxk_module *module, ptxk_output output) {
    formatter self;
    memset(&self, 0, offsetof(formatter, out));
    self.source.text = ptxk_module_text(module);
    writer_begin(&self.out, output);
    int depth = 0;
    for (ptxk_walk walk = walk_begin(ptxk_module_root(module));
         self.out.status == PTXK_OK && walk_next(&walk);) {
        text_range range = record_of(module, walk.node.id)->range;
        if (!walk.depth)
            continue;
        if (walk.is_entering) {
            walk.is_entering = enter(&self, walk.node, &depth);
            continue;
        }
        if (has_lines(walk.node))
            close_list(&self, range, --depth);
        advance(&self, range.end);
        if (stands_apart(walk.node, depth))
            self.owed_lines = 2;
    }
    begin(&self, PTXK_KIND_UNKNOWN, 0, self.source.text.length, true);
    put_char(&self.out, '\n');
    return ptxk_writer_flush(&self.out);
}

ptxk_status ptxk_format(const ptxk_module *module, ptxk_output output) {
    if (kind_of(module, module->root) != PTXK_KIND_MODULE)
        return PTXK_BAD_ARGUMENT;
    if (!record_of(module, module->root)->is_edited)
        return module->diagnostics.found.count ? PTXK_INVALID : format_unedited(module, output);
    ptxk_module *copy = NULL;
    ptxk_status status = ptxk_reparse(module, &copy);
    if (status == PTXK_OK)
        status = format_unedited(copy, output);
    ptxk_module_free(copy);
    return status;
}
