/* The tokens of PTX, for re2c. The parser and the tokenizer both include the generated lexer, and
   each defines what becomes of a token:

     TOKEN(KIND)           one that both know by this name
     RESERVED(WORD, KIND)  a word of the grammar, which the tokenizer reports as KIND
     TRIVIA(KIND)          white space or a comment, which the parser skips
     BROKEN(KIND)          text that is not PTX
     SKIPS_TRIVIA          whether TRIVIA does nothing but go on
     AT_END                no more text
     PEEK                  the byte at `cursor`, which must read as 0 from `limit` on */

#include "lex/scanner.h"

/*!re2c
    re2c:api = custom;
    re2c:api:style = free-form;
    re2c:define:YYCTYPE = "unsigned char";
    re2c:define:YYPEEK = "PEEK";
    re2c:define:YYSKIP = "++cursor;";
    re2c:define:YYBACKUP = "marker = cursor;";
    re2c:define:YYRESTORE = "cursor = marker;";
    re2c:define:YYSHIFT = "cursor += @@{shift};";
    re2c:yyfill:enable = 0;

    !include "types.re";
    !include "spaces.re";
    !include "linkages.re";

    blank    = [ \t\r];
    space    = [ \t\r\n\f\x1a];
    any      = [^\x00];
    digit    = [0-9];
    hex      = [0-9a-fA-F];
    follower = [a-zA-Z0-9_$];

    name     = [a-zA-Z] follower* | [_$%] follower+;
    suffix   = "::" follower+ (":" digit+)?;
    bank     = ".const[" digit+ "]";
    dot_word = "." follower+ suffix* | bank;
    modifier = "." (digit* [a-df-zA-DF-Z_$] | [eE]) follower* suffix* | bank; // unlike `.5` or `.1e3`
    string   = ["] (any \ ["])* ["];

    decimal  = "0" | [1-9] digit*;
    integer  = (decimal | "0" [0-7]+ | '0x' hex+ | '0b' [01]+) "U"?;
    exponent = 'e' [+-]? digit+;
    float    = (digit+ "." digit* | "." digit+) exponent? | digit+ exponent | '0d' hex{16};
    single   = '0f' hex{8};

    rest_of_line = (any \ [\n])*;
    open_comment = "/*" (any \ [*] | "*"+ (any \ [*/]))* "*"*;
    line_marker  = "#" blank* "line"? blank* digit+ blank+ string (blank+ digit)* blank*;
*/

/* Moves to the end of the `.source_end` line, but for its LF. False if there is none. */
static inline bool scan_raw_text(scanner *s) {
    const char *cursor = s->cursor;
    for (;;) {
        /*!re2c
            "\n" blank* ".source_end" blank* / [\n]  { s->cursor = cursor; return true; }
            "\n" rest_of_line                        { continue; }
            ""                                       { s->cursor = cursor; return false; }
        */
    }
}

/* Reads one token, from s->cursor on, and leaves it between s->start and s->cursor. */
static ALWAYS_INLINE int scan_token(scanner *s) {
    const char *cursor = s->cursor;
    const char *marker = cursor;
    for (;;) {
        if (SKIPS_TRIVIA) {
            /*!re2c space* { goto skipped; } */
        }
    skipped:;
        const char *start = cursor;
        /*!re2c
            space+                           { TRIVIA(WHITESPACE); }
            "//" rest_of_line                { TRIVIA(LINE_COMMENT); }
            open_comment "*/"                { TRIVIA(BLOCK_COMMENT); }
            line_marker / [\n\x00]           { TRIVIA(LINE_MARKER); }

            integer | "WARP_SZ"              { TOKEN(INTEGER); }
            float                            { TOKEN(FLOAT); }
            single                           { TOKEN(SINGLE); }
            string                           { TOKEN(STRING); }

            "_"                              { TOKEN(SINK); }
            "function_name"                  { RESERVED(FUNCTION_NAME, KEYWORD); }
            "inlined_at"                     { RESERVED(INLINED_AT, KEYWORD); }
            name                             { TOKEN(NAME); }

            ".version"                       { RESERVED(VERSION, DIRECTIVE); }
            ".target"                        { RESERVED(TARGET, DIRECTIVE); }
            ".address_size"                  { RESERVED(ADDRESS_SIZE, DIRECTIVE); }
            ".entry"                         { RESERVED(ENTRY, DIRECTIVE); }
            ".func"                          { RESERVED(FUNC, DIRECTIVE); }
            ".alias"                         { RESERVED(ALIAS, DIRECTIVE); }
            ".pragma"                        { RESERVED(PRAGMA, DIRECTIVE); }
            ".align"                         { RESERVED(ALIGN, DIRECTIVE); }
            ".attribute"                     { RESERVED(ATTRIBUTE, DIRECTIVE); }
            ".ptr"                           { RESERVED(PTR, DIRECTIVE); }
            ".callprototype"                 { RESERVED(CALLPROTOTYPE, DIRECTIVE); }
            ".calltargets"                   { RESERVED(CALLTARGETS, DIRECTIVE); }
            ".branchtargets"                 { RESERVED(BRANCHTARGETS, DIRECTIVE); }
            ".file"                          { RESERVED(FILE, DIRECTIVE); }
            ".loc"                           { RESERVED(LOC, DIRECTIVE); }
            ".loc_intermediate"              { RESERVED(LOC_INTERMEDIATE, DIRECTIVE); }
            ".section"                       { RESERVED(SECTION, DIRECTIVE); }
            "@@DWARF"                        { RESERVED(DWARF, DIRECTIVE); }
            ".byte" | ".4byte" | ".quad"     { RESERVED(WIDTH, DIRECTIVE); }
            ".nv_intermediate_source_section" { RESERVED(SOURCE_SECTION, DIRECTIVE); }
            ".code_block"                    { RESERVED(CODE_BLOCK, DIRECTIVE); }
            ".ir_name:"                      { RESERVED(IR_NAME, DIRECTIVE); }
            ".sourceFileName:"               { RESERVED(SOURCE_FILE_NAME, DIRECTIVE); }
            ".metadata_section"              { RESERVED(METADATA_SECTION, DIRECTIVE); }
            ".metadata"                      { RESERVED(METADATA, DIRECTIVE); }
            ".v2" | ".v4"                    { TOKEN(VECTOR); }
            type_is_declarable               { TOKEN(TYPE); }
            space_is_declarable              { TOKEN(SPACE); }
            linkage_name                     { TOKEN(LINKAGE); }
            dot_word                         { TOKEN(DOT_WORD); }

            ".source_begin" blank* / [\n] {
                s->cursor = cursor;
                bool is_closed = scan_raw_text(s);
                cursor = s->cursor;
                if (is_closed)
                    TOKEN(RAW_TEXT);
                BROKEN(OPEN_RAW_TEXT);
            }

            ","  { TOKEN(COMMA); }         ";"  { TOKEN(SEMICOLON); }
            ":"  { TOKEN(COLON); }         "@"  { TOKEN(AT); }
            "="  { TOKEN(ASSIGN); }        "?"  { TOKEN(QUESTION); }
            "("  { TOKEN(LEFT_PAREN); }    ")"  { TOKEN(RIGHT_PAREN); }
            "["  { TOKEN(LEFT_BRACKET); }  "]"  { TOKEN(RIGHT_BRACKET); }
            "{"  { TOKEN(LEFT_BRACE); }    "}"  { TOKEN(RIGHT_BRACE); }
            "+"  { TOKEN(PLUS); }          "-"  { TOKEN(MINUS); }
            "*"  { TOKEN(STAR); }          "/"  { TOKEN(SLASH); }
            "%"  { TOKEN(PERCENT); }       "^"  { TOKEN(CARET); }
            "<<" { TOKEN(SHIFT_LEFT); }    ">>" { TOKEN(SHIFT_RIGHT); }
            "<"  { TOKEN(LESS); }          ">"  { TOKEN(GREATER); }
            "<=" { TOKEN(LESS_EQUAL); }    ">=" { TOKEN(GREATER_EQUAL); }
            "==" { TOKEN(EQUAL); }         "!=" { TOKEN(NOT_EQUAL); }
            "&"  { TOKEN(AMPERSAND); }     "|"  { TOKEN(BAR); }
            "&&" { TOKEN(AND); }           "||" { TOKEN(OR); }
            "!"  { TOKEN(BANG); }          "~"  { TOKEN(TILDE); }

            "\xef\xbb\xbf" {
                if (start == s->text)
                    TRIVIA(BYTE_ORDER_MARK);
                BROKEN(STRAY);
            }

            "\x00" {
                cursor = start;
                if (cursor == s->limit)
                    AT_END;
                while (cursor < s->limit && !*cursor)
                    cursor++;
                if (cursor == s->limit)
                    TRIVIA(FINAL_NUL);
                BROKEN(STRAY);
            }

            open_comment                     { BROKEN(OPEN_COMMENT); }
            ["] (any \ ["\n])*               { BROKEN(OPEN_STRING); }
            "#" rest_of_line                 { BROKEN(PREPROCESSOR); }
            [\x80-\xff] [\x80-\xbf]*         { BROKEN(STRAY); }
            *                                { BROKEN(STRAY); }
        */
    }
}

#if SKIPS_TRIVIA /* only the parser needs these */

/* The end of the modifiers that touch the opcode that ends at `cursor`. */
static ALWAYS_INLINE const char *scan_modifiers(const char *cursor) {
    const char *marker = cursor;
    /*!re2c
        modifier* { return cursor; }
    */
}

/* The end of the word that starts at `cursor`. */
static inline const char *scan_dot_word(const char *cursor) {
    const char *marker = cursor;
    /*!re2c
        dot_word? { return cursor; }
    */
}

#endif

/*!include:re2c "shortcuts.re" */
