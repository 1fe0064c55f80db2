/* Errors in instructions: that none is missed, and their spans and wording. */
#include "instructions.h"

/* What is known to fit is remembered, which must never let a later slip through. */
static const char *const after_a_valid_twin[] = {
    "add.u32 %r0, %r1, %r2; add.u32 %r0, %r1, %r2; add.u32 %r0, %r1, %f0",
    "add.u32 %r0, %r1, %r2; add.u32 %r0, %r1, %r2; add.u32 %r0, %r1",
    "add.u32 %r0, %r1, %r2; add.u32 %r0, %r1, %r2; add.u32 %r0, %r1, %r2, %r3",
    "mov.u32 %r0, %laneid; mov.u32 %r0, %laneid; mov.u32 %r0, %cluster_ctarank",
    "bfe.u32 %r0, %r1, 1, 1; bfe.u32 %r0, %r1, 1, 1; bfe.u32 %r0, %r1, 1, 999",
};

TEST_EACH(a_slip_is_found_after_valid_twins, after_a_valid_twin) {
    ck_assert_str_ne(error_in("8.0 sm_80", after_a_valid_twin[_i]), "");
}

static const struct {
    const char *instruction, *error;
} wordings[] = {
    {"ld.gloabl.u32 %r0, [%d0]",
     "modifier: .gloabl: `ld` takes no `.gloabl`; did you mean `ld.global.u32`?"},
    {"@!%p0 lld.global.u32 %r0, [%d0]",
     "unknown-opcode: lld.global.u32: `lld.global.u32` is not an instruction; "
     "did you mean `ld.global.u32`?"},
    {"mul.wdie.u32 %d0, %r1, %r2",
     "modifier: .wdie: `mul` takes no `.wdie`; did you mean `mul.wide.u32`?"},
    {"mul.s32 %r0, %r1, %r2", "modifier: .s32: `mul` takes no `.s32`; did you mean `mul.lo.s32`?"},
    {"mul.s32.hi %r0, %r1, %r2",
     "modifier: .s32: `mul` takes no `.s32`; did you mean `mul.hi.s32`?"},
    {"add.ftz.f32.ftz %f0, %f0, %f0",
     "modifier: .ftz: `.ftz` is repeated; `ptxkit explain add` lists its forms"},
    {"ld.global .shared.u32 %r0, [%d0]", "modifier: .shared: `.shared` does not go with `.global`; "
                                         "`ptxkit explain ld` lists its forms"},
    {"createpolicy.L2.cvt.b64 %d0, %d1",
     "modifier: .cvt: `.cvt` is out of order; `ptxkit explain createpolicy` lists its forms"},
    {"cvt.rn.s32.f32 %r0, %f0", "modifier: .rn: no form of `cvt` has `.rn` with these other words; "
                                "it could have `.rni`, `.rzi`, `.rmi` or `.rpi`"},
    {"atom.u32 %r0, [%d0], 1",
     "missing-modifier: atom.u32: `atom.u32` needs `.add`, `.inc`, `.dec`, `.min` or `.max`; "},
    {"ld.v2.b128 %v, [%d0]", "modifier: .v2: `.b128` does not go with `.v2`; "},
    {"ld.volatile.const.u32 %r0, [c]",
     "missing-modifier: .volatile: `.volatile` needs a generic address, `.global`, "
     "`.shared`, `.shared::cta`, `.shared::cluster` or `.local`; "},
    {"ld.shared::cta.u32 %r0, [s]",
     "needs-version: .shared::cta: `.shared::cta` in `ld.shared::cta.u32` is not in "
     "`.version 7.4`; it needs `.version 7.8` or later"},
    {"wgmma.fence.sync.aligned",
     "needs-target: wgmma.fence.sync.aligned: `wgmma.fence.sync.aligned` is not available "
     "on sm_80; it needs `.version 8.0` or later, and runs on sm_90a only"},
    {"add.u32 %r0, %d1, 1",
     "operand-type: %d1: `%d1` is `.b64`; `.u32` is needed; `%d<...>` is declared on line 6"},
    {"bar.sync 8 + 8", "operand-range: 8 + 8: `8 + 8` is out of range; it must be 0 to 15; "},
    {"cp.async.ca.shared.global [s], [g], 12",
     "operand-range: 12: `12` is out of range; it must be 4, 8 or 16; "},
    {"bar.sync", "operand-count: bar.sync: `bar.sync` takes 1 or 2 operands, not 0; "},
    {"suld.b.1d.b32.trap %r0, [surface]",
     "operand: [surface]: `[handle, coordinates]` is needed here; "},
};

TEST_EACH(an_error_has_a_span_a_message_and_help, wordings) {
    ck_assert_str_eq(error_in("7.4 sm_80", wordings[_i].instruction), wordings[_i].error);
}
