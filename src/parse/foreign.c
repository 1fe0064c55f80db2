/* Files that are often mistaken for PTX text. Each gets one message, in place of a flood. */
#include "parse/parser.h"

#define BYTES(literal)                                                                             \
    { literal, sizeof(literal) - 1 }
#define EXTRACT "extract its PTX with `cuobjdump -xptx all`"
#define RECODE "save it as UTF-8, for instance with `iconv -t UTF-8`"

static const struct {
    ptxk_text start;
    const char *what, *help;
} signatures[] = {
    {BYTES("\xff\xfe"), "UTF-16 text", RECODE},
    {BYTES("\xfe\xff"), "UTF-16 text", RECODE},
    {BYTES("\177ELF"), "an ELF file, such as a cubin or a library", EXTRACT},
    {BYTES("\x50\xed\x55\xba"), "a fatbin", EXTRACT},
    {BYTES("!<arch>\n"), "a static library", EXTRACT},
    {BYTES("\x1f\x8b"), "compressed with gzip", "unpack it first"},
    {BYTES("Fatbin "), "a listing by cuobjdump, with its banners",
     "`cuobjdump -xptx all` writes each module to a file of its own"},
    {BYTES("member "), "a listing by cuobjdump, with its banners",
     "`cuobjdump -xptx all` writes each module to a file of its own"},
};

/* Without a byte-order mark, ASCII in UTF-16 shows as a NUL in every other byte. */
static bool is_unmarked_utf16(ptxk_text text) {
    const char *c = text.data;
    return text.length >= 4 && !c[0] != !c[1] && !c[0] == !c[2] && !c[1] == !c[3];
}

static bool report(ptxk_module *module, const char *what, const char *help) {
    ptxk_report(&module->diagnostics, PTXK_CODE_NOT_PTX, (ptxk_span){0}, "this is %s, not PTX text",
                what);
    ptxk_report_help(&module->diagnostics, "%s", help);
    return true;
}

bool ptxk_report_foreign(ptxk_module *module) {
    ptxk_text text = ptxk_module_text(module);
    ptxk_text rest = text_slice(text, strspn(text.data, "\r\n"), text.length);
    for (size_t i = 0; i < COUNT(signatures); i++)
        if (text_starts_with(rest, signatures[i].start))
            return report(module, signatures[i].what, signatures[i].help);
    return is_unmarked_utf16(text) && report(module, "UTF-16 text", RECODE);
}
