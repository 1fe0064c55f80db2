/* `.file`, and the sections of debug information and metadata. */
#include <ptxkit/reflect.h>

#include "check/checker.h"
#include "lex/literal.h"
#include "lex/tidy.h"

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

/* The integers of a text that, as a rule, starts with `words`. */
static ALWAYS_INLINE ptxk_integers integers_after(ptxk_text text, const char *words) {
    size_t start = text_starts_with(text, text_of(words)) ? strlen(words) : 0;
    return (ptxk_integers){text.data + start, text.data + text.length};
}

/* Of a `data` or a `reference`, which start with their width; the usual two need no lookup. */
static ALWAYS_INLINE int bits_of(checker *self, node_id line, ptxk_text (*width_of)(ptxk_node)) {
    ptxk_text text = node_text(self->module, line);
    return text_starts_with(text, text_of(".b32 ")) ? 32
           : text_starts_with(text, text_of(".b64 "))
               ? 64
               : ptxk_data_bits(width_of(node_of(self, line)));
}

static bool check_data(checker *self, node_id data) {
    if (record_of(self->module, data)->tag == ONLY_BYTE_LINES)
        return true;
    int bits = bits_of(self, data, ptxk_data_width);
    if (!bits)
        return FAIL(DEBUG, data, "data is `.b8`, `.b16`, `.b32` or `.b64`");
    ptxk_text text = node_text(self->module, data);
    ptxk_integers values = integers_after(text, bits == 64 ? ".b64 " : ".b32 ");
    for (listed_integer next; next_integer(&values, &next);) {
        if (next.overflows || (next.is_negated ? next.magnitude > (uint64_t)1 << (bits - 1)
                                               : bits < 32 && next.magnitude >> bits)) {
            ptxk_span span = written_span(self->module, data);
            span.start += (uint32_t)(next.text.data - text.data);
            span.end = span.start + (uint32_t)next.text.length;
            ptxk_report(&self->errors, PTXK_CODE_DEBUG, span, "this value does not fit in %d bits",
                        bits);
            return false;
        }
        if (next.is_negated && !REQUIRE(NEGATIVE_DATA, data))
            return false;
    }
    return true;
}

static bool check_reference(checker *self, ptxk_node reference) {
    if (bits_of(self, reference.id, ptxk_reference_width) < 32)
        return FAIL(DEBUG, reference.id, "an address is `.b32` or `.b64`");
    if (record_of(self->module, last_child_of(self->module, reference.id))->slot ==
        SLOT_REFERENCE_SYMBOL)
        return true;
    return (!ptxk_reference_origin(reference).id || REQUIRE(LABEL_DIFFERENCE, reference.id)) &&
           (!ptxk_reference_offset(reference).id || REQUIRE(LABEL_OFFSET, reference.id));
}

static void check_lines(checker *self, node_id section) {
    FOR_EACH_CHILD (line, self->module, section) {
        ptxk_kind kind = kind_of(self->module, line);
        if (kind == PTXK_KIND_DATA)
            check_data(self, line);
        else if (kind == PTXK_KIND_REFERENCE)
            check_reference(self, node_of(self, line));
        else if (kind == PTXK_KIND_LABEL)
            ptxk_check_unique(self, first_child_of(self->module, line));
    }
}

/* The only domain is that of `trace.mark`. */
static bool check_domain(checker *self, ptxk_node domain) {
    if (ptxk_integer_literal_value(ptxk_directive_arguments(domain)) != 1)
        return FAIL(DIRECTIVE, domain.id, "the only metadata domain is 1");
    const form *marks = &ptxk_forms[ptxk_opcode_forms[PTXK_OPCODE_TRACE_MARK].first];
    return ptxk_require(self, written_span(self->module, domain.id), &ptxk_gates[marks->gate],
                        "`.metadata_domain 1`");
}

static void check_metadata(checker *self, ptxk_node section) {
    if (ptxk_metadata_section_domain(section).id)
        check_domain(self, ptxk_metadata_section_domain(section));
    PTXK_FOR_EACH (element, ptxk_metadata_section_elements(section))
        PTXK_FOR_EACH (value, ptxk_metadata_values(element)) {
            ptxk_text label = ptxk_string_literal_text(ptxk_directive_arguments(value));
            if (ptxk_text_is(ptxk_directive_name(value), ".metadata_label") &&
                ptxk_name_set_add(&self->events, &self->module->allocator, label) == NO_NAME)
                lacks_memory(self);
        }
}

void ptxk_check_debug(checker *self, ptxk_node node) {
    switch (kind_of(self->module, node.id)) {
    case PTXK_KIND_FILE:
        check_file(self, node);
        break;
    case PTXK_KIND_SECTION:
        self->has_section = true;
        REQUIRE(SECTION, ptxk_section_name(node).id);
        check_lines(self, node.id);
        break;
    case PTXK_KIND_METADATA_SECTION:
        check_metadata(self, node);
        break;
    case PTXK_KIND_DWARF:
        REQUIRE(DWARF, node.id);
        check_lines(self, node.id);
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
