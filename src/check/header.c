/* `.version`, `.target` and `.address_size`, and the encoding of the text. */
#include <ptxkit/token.h>

#include "check/checker.h"

/* Only a version that is spelled as usual, with one digit after the point, can be. */
static bool is_later(ptxk_text version, ptxk_text other) {
    if (version.length < other.length || version.data[0] == '0' ||
        version.data[version.length - 2] != '.')
        return false;
    return version.length > other.length || memcmp(version.data, other.data, other.length) > 0;
}

/* False if nothing can be checked. */
bool ptxk_check_version_directive(checker *self, ptxk_node directive) {
    ptxk_version version = ptxk_version_directive_version(directive);
    self->on.version = self->forced.version ? self->forced.version : rank_of(version);
    if (self->on.version)
        return true;
    ptxk_text number = ptxk_version_directive_number(directive);
    const char *newest = ptxk_version_name(ptxk_version_newest());
    if (is_later(number, text_of(newest)))
        return FAIL(UNKNOWN_VERSION, directive.id,
                    "`.version %s` is newer than this ptxkit, which knows up to %s",
                    EXCERPT(number), newest);
    return FAIL(UNKNOWN_VERSION, directive.id, "PTX has no `.version %s`", EXCERPT(number));
}

static bool report_unknown(checker *self, ptxk_node string) {
    (void)FAIL(UNKNOWN_TARGET, string.id, "`%s` is not a target", SHOWN(string.id));
    suggestion near = {.wanted = ptxk_node_text(string)};
    for (ptxk_target each = 1; ptxk_target_name(each); each++)
        ptxk_consider(&near, text_of(ptxk_target_name(each)));
    return near.best.length && HELP("did you mean `%s`?", near.best.data);
}

static bool check_option(checker *self, node_id string, ptxk_target option, ptxk_target *mode) {
    if (option == PTXK_TARGET_DEBUG)
        self->debug_option = string;
    if (option == PTXK_TARGET_MAP_F64_TO_F32)
        return ptxk_target_sm(self->on.target) < ptxk_target_sm(PTXK_TARGET_SM_13) ||
               FAIL(UNKNOWN_TARGET, string, "`map_f64_to_f32` is for targets before sm_13");
    if (option != PTXK_TARGET_TEXMODE_UNIFIED && option != PTXK_TARGET_TEXMODE_INDEPENDENT)
        return true;
    if (*mode && *mode != option)
        return FAIL(UNKNOWN_TARGET, string, "`%s` contradicts `%s`", ptxk_target_name(option),
                    ptxk_target_name(*mode));
    *mode = option;
    self->has_samplers |= option == PTXK_TARGET_TEXMODE_INDEPENDENT;
    return true;
}

/* The last architecture counts, also in a body. */
void ptxk_check_target(checker *self, ptxk_node directive) {
    ptxk_target mode = PTXK_TARGET_UNKNOWN;
    bool is_fine = true;
    self->settled_features = 0;
    self->context = hash_mix(self->context, directive.id);
    PTXK_FOR_EACH (string, ptxk_target_directive_strings(directive)) {
        ptxk_target target = ptxk_target_string_target(string);
        if (ptxk_target_sm(target) || (!target && self->forced.target))
            target = self->on.target = self->forced.target ? self->forced.target : target;
        is_fine = is_fine && (target || report_unknown(self, string)) &&
                  (self->on.target ||
                   FAIL(UNKNOWN_TARGET, string.id, "`.target` must start with an architecture"));
        if (target &&
            ptxk_require_since(self, string.id, self->is_empty ? 0 : ptxk_target_since(target), 0,
                               0, ptxk_target_name(target)))
            check_option(self, string.id, target, &mode);
    }
}

void ptxk_check_address_size(checker *self, ptxk_node directive) {
    uint64_t bits = ptxk_address_size_bits(directive);
    if (bits == 32 || bits == 64 || FAIL(DIRECTIVE, directive.id, "`.address_size` is 32 or 64")) {
        self->address_bits = (unsigned)bits;
        REQUIRE(ADDRESS_SIZE, directive.id);
    }
}

/* For the strings in a node. ptxas strips comments before it looks, even within quotes. */
void ptxk_check_ascii(checker *self, node_id holder) {
    ptxk_text text = node_text(self->module, holder);
    for (size_t at = 0; at < text.length; at++) {
        ptxk_tokenizer rest = {text, at};
        ptxk_token token;
        if (text.data[at] == '/' && ptxk_next_token(&rest, &token))
            at = token.end - 1;
        else if ((unsigned char)text.data[at] >= 0x80) {
            ptxk_span span = written_span(self->module, holder);
            span.start += (uint32_t)at;
            span.end = span.start + 1;
            ptxk_report(&self->errors, PTXK_CODE_ENCODING, span,
                        "ptxas takes text that is not ASCII only in comments");
            return;
        }
    }
}
