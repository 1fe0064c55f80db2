/* Most instructions are like an earlier one: they have its mnemonic, its shape, and names and
   literals of the same nature. One that is like a valid one needs no check. */
#ifndef CHECK_SIGNATURE_H
#define CHECK_SIGNATURE_H

#include "analyse/fold.h"
#include "check/checker.h"

#define NO_SIGNATURE 0

/* False if the text of the node can matter. Otherwise gives what does, beside its record. */
static ALWAYS_INLINE bool is_plain_part(const ptxk_module *module, node_id id, uint32_t *detail) {
    folded_type type = FOLDED_SIGNED;
    ptxk_kind kind = kind_of(module, id);
    bool is_plain = kind == PTXK_KIND_ADDRESS || kind == PTXK_KIND_GUARD ||
                    kind == PTXK_KIND_VECTOR || kind == PTXK_KIND_PAIR || kind == PTXK_KIND_UNARY ||
                    kind == PTXK_KIND_SINK || is_plain_literal(module, id, &type);
    *detail = type;
    return is_plain;
}

/* A hash of all that, and of `self->context`. */
static ALWAYS_INLINE uint64_t signature_of(const checker *self, node_id instruction) {
    const ptxk_module *module = self->module;
    if (UNLIKELY(record_of(module, instruction)->is_edited))
        return NO_SIGNATURE;
    uint64_t signature = hash_mix(self->context, record_of(module, instruction)->tag);
    FOR_EACH_BELOW (id, module, instruction) {
        uint32_t detail = symbol_at(self->names, id)->is.bits;
        if (!detail && !is_plain_part(module, id, &detail))
            return NO_SIGNATURE;
        signature = hash_mix(signature + detail * GOLDEN_RATIO, form_of_record(module, id));
    }
    return signature;
}

static ALWAYS_INLINE void check_unless_known(checker *self, node_id instruction) {
    uint64_t signature = signature_of(self, instruction);
    uint64_t *known = &self->known[signature % KNOWN_SIGNATURES];
    if (*known == signature && signature != NO_SIGNATURE)
        return;
    self->is_particular = false;
    if (ptxk_check_instruction(self, instruction) && !self->is_particular)
        *known = signature;
}

#endif
