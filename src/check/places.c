/* `.loc`. An `inlined_at` must name the place of an earlier one: its file, line and column. */
#include "check/checker.h"
#include "lex/literal.h"

/* Text that holds the three numbers of a place, and as a rule nothing else. */
static ALWAYS_INLINE ptxk_text after(ptxk_text text, const char *words) {
    size_t length = strlen(words);
    bool is_usual =
        text.length > length && memcmp(text.data, words, length) == 0 && text.data[length] <= ' ';
    return text_slice(text, is_usual ? length + 1 : 0, text.length);
}

static ALWAYS_INLINE ptxk_text own_place(const ptxk_module *module, node_id loc) {
    ptxk_text text = after(node_text(module, loc), ".loc");
    node_id inlining = last_child_of(module, loc);
    if (inlining && !record_of(module, loc)->is_edited) {
        text.length = (size_t)(node_text(module, inlining).data - text.data);
        text.length -= text.data[text.length - 2] == ',' ? 2 : 0;
    }
    return text;
}

/* False if a number is too large. */
static bool read_place(ptxk_text place, uint64_t *hash) {
    ptxk_integers numbers = {place.data, place.data + place.length};
    listed_integer next;
    *hash = 0;
    for (int i = 0; i < 3 && next_integer(&numbers, &next); i++) {
        if (next.magnitude > UINT32_MAX)
            return false;
        *hash = hash_mix(*hash, next.magnitude);
    }
    return true;
}

static ALWAYS_INLINE bool check_numbers(checker *self, node_id holder, ptxk_text place) {
    uint64_t unused = 0;
    return place.length < strlen("4294967296 0") || read_place(place, &unused) ||
           FAIL(OVERFLOW, holder, "the numbers of a `.loc` are below 2^32");
}

static ALWAYS_INLINE uint64_t hash_spelling(ptxk_text place) {
    return hash_text(0, place);
}

static uint64_t hash_values(ptxk_text place) {
    uint64_t hash = 0;
    read_place(place, &hash);
    return hash;
}

/* The index is filled only when it is needed. */
static ALWAYS_INLINE bool is_among(checker *self, place_index *index, uint64_t (*hash)(ptxk_text),
                                   ptxk_text place) {
    for (; index->count < self->locs.count; index->count++)
        remember(self, &index->hashes,
                 hash(own_place(self->module, self->locs.items[index->count])));
    return number_set_has(&index->hashes, hash(place));
}

static bool check_inlining(checker *self, node_id inlining) {
    const ptxk_module *module = self->module;
    text_range whole = record_of(module, inlining)->range;
    text_range rest = {record_of(module, last_child_of(module, inlining))->range.end, whole.end};
    if (rest.start < whole.start || rest.start > whole.end)
        return true; /* edited, so the numbers cannot be found this way */
    ptxk_text place = after(text_in(module, rest), ", inlined_at");
    return check_numbers(self, inlining, place) &&
           (is_among(self, &self->spelled_places, hash_spelling, place) ||
            is_among(self, &self->valued_places, hash_values, place) ||
            FAIL(DEBUG, inlining, "no earlier `.loc` has the place that `inlined_at` names"));
}

bool ptxk_check_loc(checker *self, node_id loc) {
    if (!check_numbers(self, loc, own_place(self->module, loc)))
        return false;
    if (!ARRAY_PUSH(&self->module->allocator, self->locs, loc))
        return lacks_memory(self);
    node_id inlining = last_child_of(self->module, loc);
    return !inlining || (REQUIRE(INLINING, inlining) && check_inlining(self, inlining));
}
