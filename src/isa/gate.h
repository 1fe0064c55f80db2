/* Gates: the versions and targets that have something. */
#ifndef ISA_GATE_H
#define ISA_GATE_H

#include <ptxkit/isa.h>

#include "base/phrase.h"
#include "isa/form_layout.h"

/* What a module is written for. */
typedef struct {
    uint32_t version; /* a rank */
    ptxk_target target;
} platform;

static inline uint32_t rank_of(ptxk_version version) {
    version = ptxk_version_same_as(version) ? ptxk_version_same_as(version) : version;
    return VERSION_RANK(ptxk_version_major(version), ptxk_version_minor(version));
}

static inline bool gate_excludes(const gate *self, ptxk_target target) {
    return self->excluded[target / 32] >> target % 32 & 1;
}

static inline bool gate_is_open(const gate *self, platform on) {
    return on.version >= self->since && (!self->until || on.version < self->until) &&
           !gate_excludes(self, on.target);
}

/* Any of the three may be unknown. */
gate ptxk_gate_of(ptxk_version since, ptxk_version until, ptxk_target oldest);

/* The documented version, and the lowest name that ptxas takes for it: 6.0 and 5.1. */
ptxk_version ptxk_version_of_rank(uint32_t rank);
ptxk_version ptxk_lowest_version_of_rank(uint32_t rank);

/* The plainest of the oldest architectures that the gate lets through, if there is any. */
ptxk_target ptxk_oldest_target(const gate *self);

/* "sm_80 or later", or "sm_90a, sm_100a or sm_100f". */
void ptxk_add_targets(phrase *to, const gate *self);

#endif
