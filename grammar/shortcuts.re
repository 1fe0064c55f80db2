/* Scanners for what compilers mostly write. They are for speed alone: ptx.re, which includes this
   file, decides what a token is. */

#if SKIPS_TRIVIA /* the parser's */

/* A guess matches the usual spellings of a token, and nothing that scan_token would read otherwise.
   It gives the end of the token, or NULL. */

static ALWAYS_INLINE const char *guess_name(const char *cursor) {
    /*!re2c
        [_$%] follower+  { return cursor; }
        *                { return NULL; }
    */
}

static ALWAYS_INLINE const char *guess_label(const char *cursor) {
    const char *marker = cursor;
    /*!re2c
        "$" follower+ / ":"  { return cursor; }
        *                    { return NULL; }
    */
}

/* Whether a number that has come this far goes on. A loop is tested with a table, in one step. */
static ALWAYS_INLINE bool scan_number_goes_on(const char *cursor) {
    const char *end = cursor;
    /*!re2c
        (follower | ".")*  { return cursor != end; }
    */
}

static ALWAYS_INLINE const char *guess_integer(const char *cursor) {
    const char *marker = cursor;
    /*!re2c
        decimal | "0x" hex+  { return scan_number_goes_on(cursor) ? NULL : cursor; }
        *                    { return NULL; }
    */
}

/* `0f` or `0d`, with `digits` digits. A loop, unlike hex{8}, has no branch on what they are. */
static ALWAYS_INLINE const char *guess_bits(const char *cursor, char letter, ptrdiff_t digits) {
    if (cursor[0] != '0' || cursor[1] != letter)
        return NULL;
    const char *first = cursor += 2;
    /*!re2c
        hex*  { return cursor - first == digits ? cursor : NULL; }
    */
}

static ALWAYS_INLINE const char *guess_width(const char *cursor) {
    const char *marker = cursor;
    /*!re2c
        (".b8" | ".b32" | ".b64") / " "  { return cursor; }
        *                                { return NULL; }
    */
}

static ALWAYS_INLINE const char *scan_spaces(const char *cursor) {
    /*!re2c
        space*  { return cursor; }
    */
}

/* White space and line comments, which are most trivia. */
static ALWAYS_INLINE const char *scan_trivia(const char *cursor) {
    const char *marker = cursor;
    /*!re2c
        (space | "//" rest_of_line "\n")*  { return cursor; }
    */
}

/* The scanners below let the parser take many tokens in one step. */

/* Whether it is plain that no modifier or colon comes after the mnemonic that ends at `cursor`. */
static ALWAYS_INLINE bool scan_operand_follows(const char *cursor) {
    const char *marker = cursor;
    /*!re2c
        [ \t]* [%$_a-zA-Z0-9[{(;]  { return true; }
        *                          { return false; }
    */
}

/* The end of the last comma in the plain `1, 2, 3,` that may follow the comma at `cursor`. */
static inline const char *scan_integers(const char *cursor) {
    const char *marker = cursor;
    /*!re2c
        (space* (decimal | '0x' hex+) ",")* { return cursor; }
    */
}

/* The end of the plain `.b8 1` or `.b8 1,2,3` that may start at `cursor`. */
static inline const char *scan_byte_line(const char *cursor) {
    const char *marker = cursor;
    /*!re2c
        byte      = [1-9]? digit | "1" digit digit | "2" [0-4] digit | "25" [0-5];
        byte_line = ".b8 " byte ("," byte)*;

        byte_line?  { return cursor; }
    */
}

/* The end of the lines like it that may follow at `cursor`, as far as another directive follows. */
static inline const char *scan_byte_lines(const char *cursor) {
    const char *marker = cursor;
    /*!re2c
        ("\n" byte_line)+ / "\n."  { return cursor; }
        ""                         { return cursor; }
    */
}

#else /* the tokenizer's */

/* These two match the parts of a statement that has parsed, if its layout is the usual one. */

static inline const char *scan_tidy_head(const scanner *s, const char *cursor) {
    const char *marker = cursor;
    /*!re2c
        (("@" "!"? name " ")? name modifier* | modifier)?  { return cursor; }
    */
}

static inline const char *scan_tidy_rest(const scanner *s, const char *cursor) {
    const char *marker = cursor;
    /*!re2c
        value    = name ("." [a-z] follower*)? | "-"? digit follower*;
        address  = "[" [a-z_$%] follower* ("+" "-"? digit+)? "]";
        operand  = value | address | "{" value (", " value)* "}";
        position = digit+ " " digit+ " " digit+;
        place    = position (", function_name " name ", inlined_at " position)?;

        (operand (", " operand)*)? ";"? | place  { return cursor; }
    */
}

/* And this one matches the next `, 1` or `, -0x2` of a list, if another comma follows. */
static inline const char *scan_tidy_element(const scanner *s, const char *cursor) {
    const char *marker = cursor;
    /*!re2c
        ", " "-"? digit follower* / ","  { return cursor; }
        *                                { return NULL; }
    */
}

#endif
