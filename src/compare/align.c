/* Myers's greedy search, in stages: after MOST_EDITS edits it keeps the path that has got furthest
   and starts again from there, so that time stays linear. */
#include "compare/align.h"

enum {
    MOST_EDITS = 256
};

typedef struct {
    const uint64_t *a, *b;
    ptrdiff_t a_count, b_count;
    uint32_t *partner;
    uint32_t shift;
    int32_t *reach; /* for d edits and diagonal k: how far into `a` that gets, or -1 */
} search;

static int32_t *reach_of(const search *self, ptrdiff_t d, ptrdiff_t k) {
    return &self->reach[d * (d + 1) / 2 + (k + d) / 2];
}

/* Where the last of `d` edits leads on diagonal `k`, or -1, and the diagonal that it came from. */
static ptrdiff_t after_edit(const search *self, ptrdiff_t d, ptrdiff_t k, ptrdiff_t *from) {
    ptrdiff_t inserted = k < d ? *reach_of(self, d - 1, k + 1) : -1;
    ptrdiff_t deleted = k > -d ? *reach_of(self, d - 1, k - 1) : -1;
    inserted = inserted - k > self->b_count ? -1 : inserted;
    deleted = deleted < 0 || deleted == self->a_count ? -1 : deleted + 1;
    *from = deleted > inserted ? k - 1 : k + 1;
    return deleted > inserted ? deleted : inserted;
}

static void keep_path(search *self, ptrdiff_t edits, ptrdiff_t diagonal) {
    ptrdiff_t end = *reach_of(self, edits, diagonal);
    for (ptrdiff_t d = edits, k = diagonal, from = 0; d >= 0; d--, k = from)
        for (ptrdiff_t x = d ? after_edit(self, d, k, &from) : 0; x < *reach_of(self, d, k); x++)
            self->partner[x] = (uint32_t)(x - k) + self->shift;
    self->a += end;
    self->partner += end;
    self->a_count -= end;
    self->b += end - diagonal;
    self->shift += (uint32_t)(end - diagonal);
    self->b_count -= end - diagonal;
}

static void run_stage(search *self) {
    for (ptrdiff_t d = 0;; d++) {
        ptrdiff_t best = 0;
        ptrdiff_t furthest = -1;
        for (ptrdiff_t k = -d, from = 0; k <= d; k += 2) {
            ptrdiff_t x = d ? after_edit(self, d, k, &from) : 0;
            while (x >= 0 && x < self->a_count && x - k < self->b_count &&
                   self->a[x] == self->b[x - k])
                x++;
            *reach_of(self, d, k) = (int32_t)x;
            if (x >= 0 && 2 * x - k > furthest)
                furthest = 2 * x - k, best = k;
        }
        if (d == MOST_EDITS || furthest == self->a_count + self->b_count) {
            keep_path(self, d, best);
            return;
        }
    }
}

bool ptxk_align(const ptxk_allocator *allocator, const uint64_t *a, size_t a_count,
                const uint64_t *b, size_t b_count, uint32_t *partner, uint32_t shift) {
    size_t rows = (a_count + b_count < MOST_EDITS ? a_count + b_count : MOST_EDITS) + 1;
    if (!a_count || !b_count)
        return true;
    search self = {a,
                   b,
                   (ptrdiff_t)a_count,
                   (ptrdiff_t)b_count,
                   partner,
                   shift,
                   ptxk_allocate(allocator, rows * (rows + 1) / 2, sizeof *self.reach)};
    while (self.reach && self.a_count && self.b_count)
        run_stage(&self);
    ptxk_release_memory(allocator, self.reach);
    return self.reach != NULL;
}
