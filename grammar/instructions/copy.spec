# Asynchronous, bulk and tensor copies, and tensor maps

define small = D:(.shared .shared::cta) S:.global $hint (.L2::64B .L2::128B .L2::256B)?@7.4
define ends  = [to D], [from S]
define rest  = / .pred register @7.5, $policy

instruction cp.async @7.0 @sm_80
    .ca $small | $ends, size:.u32 constant in(4 8 16), $policy
    (.ca .cg) $small | $ends, size:.u32 constant in(16), source_size?:.u32 in(0..16) $rest
    .ca $small | $ends, size:.u32 constant in(8), source_size?:.u32 in(0..8) $rest
    .ca $small | $ends, size:.u32 constant in(4), source_size?:.u32 in(0..4) $rest

instruction cp.async.commit_group cp.async.wait_all @7.0 @sm_80
    |

instruction cp.async.wait_group @7.0 @sm_80
    | pending:.u32 constant

instruction cp.async.mbarrier.arrive @7.0 @sm_80
    .noinc? (generic $shared) .b64 | [mbarrier at_least_32]

define bytes     = size:.u32 multiple_of(16)
define copied    = $ends, $bytes
define receivers = receivers:.u16 if .multicast::cluster
define byte_mask = bytes:.u16 if .cp_mask
define ordering  = (.weak .relaxed)?@9.3 $scope? .b128?
define strong    = .relaxed?@9.3 $scope?

instruction cp.async.bulk @8.0 @sm_90
    $ordering D:.shared::cta S:.global $completes $hint .ignore_oob?@9.2 @8.6 |
        $copied, left:.u32 in(0..15) if .ignore_oob, right:.u32 in(0..15) if .ignore_oob, [mbarrier D at_least_32],
        $policy
    $ordering D:.shared::cluster S:.global $completes .multicast::cluster? $hint |
        $copied, [mbarrier D at_least_32], $receivers, $policy
    $ordering D:.shared::cluster S:.shared::cta $completes | $copied, [mbarrier D at_least_32]
    $ordering D:.global S:.shared::cta .bulk_group $hint .cp_mask?@8.6@sm_100 | $copied, $policy, $byte_mask
    if .relaxed .shared::cluster .global then @sm_90a|sm_100f|sm_110f

instruction multimem.cp.async.bulk @9.1 @sm_90
    $ordering D:.global S:.shared::cta .bulk_group .cp_mask?@sm_100 | $copied, $byte_mask

instruction cp.reduce.async.bulk @8.0 @sm_90
    $strong D:.shared::cluster S:.shared::cta $completes (.and .or .xor) .b32 | $copied, [mbarrier D at_least_32]
    $strong D:.shared::cluster S:.shared::cta $completes .add ($int32 .u64) | $copied, [mbarrier D at_least_32]
    $strong D:.shared::cluster S:.shared::cta $completes (.min .max) $int32 | $copied, [mbarrier D at_least_32]
    $strong D:.shared::cluster S:.shared::cta $completes (.inc .dec) .u32 | $copied, [mbarrier D at_least_32]

define outward = D:.global S:.shared::cta .bulk_group

instruction cp.reduce.async.bulk @8.0 @sm_90
    $strong $outward $hint (.and .or .xor) (.b32 .b64) | $copied, $policy
    $strong $outward $hint .add ($int32 .u64 .f32 .f64) | $copied, $policy
    $strong $outward $hint .add .noftz (.f16 .bf16) | $copied, $policy
    $strong $outward $hint (.min .max) ($int32 $int64 .f16 .bf16) | $copied, $policy
    $strong $outward $hint (.inc .dec) .u32 | $copied, $policy

instruction multimem.cp.reduce.async.bulk @9.1 @sm_90
    $strong $outward (.and .or .xor) (.b32 .b64) | $copied
    $strong $outward .add ($int32 .u64 .f32 .f64) | $copied
    $strong $outward .add .noftz (.f16 .bf16) | $copied
    $strong $outward (.min .max) ($int32 $int64 .f16 .bf16) | $copied
    $strong $outward (.inc .dec) .u32 | $copied

rules cp.async.bulk multimem.cp.async.bulk cp.reduce.async.bulk multimem.cp.reduce.async.bulk
    if .relaxed then $scope
    if $scope then .relaxed
    never (.gpu .sys) .shared::cluster .shared::cta

rules cp.async.bulk multimem.cp.async.bulk
    if .relaxed then .b128
    if .b128 then .relaxed

instruction cp.async.bulk.prefetch @8.0 @sm_90
    .L2 .global $hint | [from], $bytes, $policy

instruction cp.async.bulk.commit_group @8.0 @sm_90
    |

instruction cp.async.bulk.wait_group @8.0 @sm_90
    .read? | pending:.u32 constant

define rank    = N:(.1d=1 .2d=2 .3d=3 .4d=4 .5d=5)
define images  = N:(.3d=3 .4d=4 .5d=5)
define tensor  = [map in_space(.global), coordinates:{N}.s32]
define rows    = [map in_space(.global), coordinates:{5}.s32]
define inward  = D:(.shared::cluster .shared::cta@8.6) .global $completes .multicast::cluster?
                 (.cta_group::1 .cta_group::2)?$tensor_core $hint
define windows = (.im2col::w .im2col::w::128$tensor_core)

instruction cp.async.bulk.tensor @8.0 @sm_90
    $rank .tile? $inward | [to D], $tensor, [mbarrier D], $receivers, $policy
    .2d .tile::gather4 $inward | [to D], $rows, [mbarrier D], $receivers, $policy
    $images .im2col $inward | [to D], $tensor, [mbarrier D], offsets:{N-2}.u16, $receivers, $policy
    $images $windows $inward | [to D], $tensor, [mbarrier D], halo_and_offset:{2}.u16, $receivers, $policy
    $rank .tile? $outward $hint | $tensor, [from S], $policy
    .2d .tile::scatter4$tensor_core $outward $hint | $rows, [from S], $policy
    $images .im2col_no_offs $outward $hint | $tensor, [from S], $policy
    if .multicast::cluster then .shared::cluster
    if (.tile::gather4 .im2col::w) then @8.6 @sm_100
    if (.tile::gather4 .im2col::w) .shared::cluster then $tensor_core

define reduction = (.add .min .max .inc .dec .and .or .xor)

instruction cp.reduce.async.bulk.tensor @8.0 @sm_90
    $rank .tile? $reduction $outward $hint | $tensor, [from S], $policy
    $images .im2col_no_offs $reduction $outward $hint | $tensor, [from S], $policy

instruction cp.async.bulk.prefetch.tensor @8.0 @sm_90
    $rank .tile? .L2 .global $hint | $tensor, $policy
    .2d .tile::gather4 .L2 .global $hint $tensor_core | $rows, $policy
    $images .im2col .L2 .global $hint | $tensor, offsets:{N-2}.u16, $policy
    $images $windows .L2 .global $hint $tensor_core | $tensor, halo_and_offset:{2}.u16, $policy

define map     = .tile (generic .global .shared::cta) .b1024
define at      = [map at_least_32]
define ordinal = dimension:.u32 constant in(0..4)

instruction tensormap.replace @8.3 $hopper_up
    $map .global_address T:.b64 | $at, value:T
    $map .rank T:.b32 | $at, value:T
    $map (.box_dim .global_dim) T:.b32 | $at, $ordinal, value:T
    $map .element_stride .b32 | $at, $ordinal, value:.u32
    $map .global_stride T:.b64 | $at, $ordinal, value:T
    $map .elemtype T:.b32 | $at, value:T constant in(0..12) / T constant in(13..15) @8.7 $blackwell
    $map .interleave_layout T:.b32 | $at, value:T constant in(0..2)
    $map .swizzle_mode T:.b32 | $at, value:T constant in(0..3) / T constant in(4) @8.8 @sm_103a|sm_107a
    $map .swizzle_atomicity T:.b32 $blackwell | $at, value:T constant in(0..3)
    $map .fill_mode T:.b32 | $at, value:T constant in(0..1)

instruction tensormap.cp_fenceproxy @8.3 @sm_90
    D:.global S:.shared::cta .tensormap::generic .release $scope $warp | [to D], [from S], size:.u32 constant in(128)
