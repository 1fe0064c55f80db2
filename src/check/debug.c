/* `.file`, `.loc` and the sections of debug information. */
#include <ptxkit/reflect.h>

#include "check/checker.h"
#include "lex/literal.h"

static bool remember(checker *self, number_set *set, uint64_t number) {
    return ptxk_number_set_add(set, &self->module->allocator, number) || lacks_memory(self);
}

static bool check_file(checker *self, ptxk_node file) {
    uint64_t index = ptxk_file_index(file);
    ptxk_check_ascii(self, file.id);
    if (number_set_has(&self->files, index))
        return FAIL(DUPLICATE, file.id, "another `.file` has the index %llu",
                    (unsigned long long)index);
    bool has_timestamp =
        ptxk_node_get(file, ptxk_kind_find_field(PTXK_KIND_FILE, "timestamp")).type;
    return remember(self, &self->files, index) &&
           (!has_timestamp || REQUIRE(FILE_TIMESTAMP, file.id));
}

/* Takes a file, a line and a column, and gives a hash of them. */
static bool read_position(checker *self, node_id holder, ptxk_integers *numbers, uint64_t *hash) {
    uint64_t number = 0;
    *hash = 0;
    for (int i = 0; i < 3 && ptxk_integers_next(numbers, &number); i++) {
        if (number > UINT32_MAX)
            return FAIL(OVERFLOW, holder, "the numbers of a `.loc` are below 2^32");
        *hash = hash_mix(*hash, number);
    }
    return true;
}

static bool check_loc(checker *self, ptxk_node loc) {
    ptxk_text text = ptxk_node_text(loc);
    ptxk_integers numbers = {text.data + strlen(".loc"), text.data + text.length};
    uint64_t own = 0;
    uint64_t caller = 0;
    if (!read_position(self, loc.id, &numbers, &own) || !remember(self, &self->positions, own))
        return false;
    node_id inlining = last_child_of(self->module, loc.id);
    if (!inlining)
        return true;
    text = node_text(self->module, inlining);
    const node_record *before = record_of(self->module, last_child_of(self->module, inlining));
    text_range whole = record_of(self->module, inlining)->range;
    bool is_inside = whole.start <= before->range.end && before->range.end <= whole.end;
    if (!is_inside) /* edited, so the numbers cannot be found this way */
        return REQUIRE(INLINING, inlining);
    numbers =
        (ptxk_integers){text.data + (before->range.end - whole.start), text.data + text.length};
    return REQUIRE(INLINING, inlining) && read_position(self, inlining, &numbers, &caller) &&
           (number_set_has(&self->positions, caller) ||
            FAIL(DEBUG, inlining, "no earlier `.loc` has the place that `inlined_at` names"));
}

/* Whether each run of digits is plainly a byte, so that the values need not be read. */
static bool has_only_bytes(ptxk_text text) {
    unsigned value = 0;
    for (const char *c = text.data; c < text.data + text.length; c++) {
        value = is_digit(*c) ? value * 10 + (unsigned)(*c - '0') : 0;
        if (value > UINT8_MAX || *c == '-' || *c > 'b' || *c == 'B' || *c == 'X' ||
            (*c == 'b' && c[-1] != '.'))
            return false;
    }
    return true;
}

static bool check_data(checker *self, ptxk_node data) {
    int bits = ptxk_data_bits(ptxk_data_width(data));
    if (!bits)
        return FAIL(DEBUG, data.id, "data is `.b8`, `.b16`, `.b32` or `.b64`");
    if (has_only_bytes(ptxk_node_text(data)))
        return true;
    ptxk_integers values = ptxk_data_values(data);
    bool is_negated = false;
    for (ptxk_text text; ptxk_integers_next_text(&values, &is_negated, &text);) {
        integer_literal literal = ptxk_read_integer(text);
        ptxk_span span = written_span(self->module, data.id);
        span.start += (uint32_t)(text.data - ptxk_node_text(data).data);
        span.end = span.start + (uint32_t)text.length;
        if (literal.overflows || (is_negated ? literal.value > (uint64_t)1 << (bits - 1)
                                             : bits < 32 && literal.value >> bits)) {
            ptxk_report(&self->errors, PTXK_CODE_DEBUG, span, "this value does not fit in %d bits",
                        bits);
            return false;
        }
        if (is_negated && !REQUIRE(NEGATIVE_DATA, data.id))
            return false;
    }
    return true;
}

static bool check_reference(checker *self, ptxk_node reference) {
    if (ptxk_data_bits(ptxk_reference_width(reference)) < 32)
        return FAIL(DEBUG, reference.id, "an address is `.b32` or `.b64`");
    return (!ptxk_reference_origin(reference).id || REQUIRE(LABEL_DIFFERENCE, reference.id)) &&
           (!ptxk_reference_offset(reference).id || REQUIRE(LABEL_OFFSET, reference.id));
}

void ptxk_check_debug(checker *self, ptxk_node node) {
    switch (ptxk_node_kind(node)) {
    case PTXK_KIND_LOC:
        check_loc(self, node);
        break;
    case PTXK_KIND_DATA:
        check_data(self, node);
        break;
    case PTXK_KIND_REFERENCE:
        check_reference(self, node);
        break;
    case PTXK_KIND_FILE:
        check_file(self, node);
        break;
    case PTXK_KIND_SECTION:
        self->has_section = true;
        REQUIRE(SECTION, ptxk_section_name(node).id);
        break;
    case PTXK_KIND_DWARF:
        REQUIRE(DWARF, node.id);
        break;
    case PTXK_KIND_INTERMEDIATE_LOC:
        REQUIRE(INTERMEDIATE_LOC, node.id);
        break;
    case PTXK_KIND_SOURCE_SECTION:
        REQUIRE(SOURCE_SECTION, node.id);
        break;
    default:
        break;
    }
}
