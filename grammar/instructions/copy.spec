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
define multicast = (.multicast::cluster .multicast::cluster::16b@9.4 .multicast::cluster::32b$rubin)
define receivers = receivers:.u16 if (.multicast::cluster .multicast::cluster::16b),
                   receivers:.u32 if .multicast::cluster::32b
define validity  = (.mbarrier::report::validity::per_16bytes::80000000 .mbarrier::report::validity::per_16bytes::8000
                    .mbarrier::report::validity::per_16bytes::80 .mbarrier::report::validity::per_16bytes::8
                    .mbarrier::report::validity::per_element::ff)
define report    = (.mbarrier::report::disabled $validity)?$rubin
define lasting   = (.L2::cache_hint .L2::evict_last$rubin)?
define byte_mask = bytes:.u16 if .cp_mask
define ordering  = (.weak .relaxed)?@9.3 $scope? .b128?
define strong    = .relaxed?@9.3 $scope?

instruction cp.async.bulk @8.0 @sm_90
    $ordering D:.shared::cta S:.global $completes $report $hint .ignore_oob?@9.2 @8.6 |
        $copied, left:.u32 in(0..15) if .ignore_oob, right:.u32 in(0..15) if .ignore_oob, [mbarrier D at_least_32],
        $policy
    $ordering D:.shared::cluster S:.global $completes $report $multicast? $hint |
        $copied, [mbarrier D at_least_32], $receivers, $policy
    $ordering D:.shared::cluster S:.shared::cta $completes | $copied, [mbarrier D at_least_32]
    $ordering D:.global S:.shared::cta .bulk_group $hint .cp_mask?@8.6@sm_100 | $copied, $policy, $byte_mask
    never .ignore_oob $validity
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
    $strong $outward $hint .add .noftz (.f16 .bf16 .f32@9.4) | $copied, $policy
    $strong $outward $hint (.min .max) ($int32 $int64 .f16 .bf16) | $copied, $policy
    $strong $outward $hint (.inc .dec) .u32 | $copied, $policy

instruction multimem.cp.reduce.async.bulk @9.1 @sm_90
    $strong $outward (.and .or .xor) (.b32 .b64) | $copied
    $strong $outward .add ($int32 .u64 .f32 .f64) | $copied
    $strong $outward .add .noftz (.f16 .bf16 .f32@9.4) | $copied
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
    .L2 .global $lasting | [from], $bytes, $policy

instruction cp.async.bulk.commit_group @8.0 @sm_90
    |

instruction cp.async.bulk.wait_group @8.0 @sm_90
    (.read .sync_restrict::proxy::async@9.5)? | pending:.u32 constant

define rank    = N:(.1d=1 .2d=2 .3d=3 .4d=4 .5d=5)
define images  = N:(.3d=3 .4d=4 .5d=5)
define base    = map in_space(.global), address:.u64 register if .override::global_address
define tensor  = [$base, sizes:{N}.u16 / {N}.u8 if $resizing, $strides, coordinates:{N}.s32]
define rows    = [$base, coordinates:{5}.s32]
define tiled   = $rank .tile? $moved $resizing?$rubin
define plain   = $images (.im2col_no_offs .im2col_no_offs::w$rubin) $moved
define inward  = D:(.shared::cluster .shared::cta@8.6) .global $completes $report $multicast?
                 (.cta_group::1 .cta_group::2)?$tensor_core $hint
define windows = (.im2col::w .im2col::w::128$tensor_core)

instruction cp.async.bulk.tensor @8.0 @sm_90
    $tiled $inward | [to D], $tensor, [mbarrier D], $receivers, $policy
    .2d $moved .tile::gather4 $inward | [to D], $rows, [mbarrier D], $receivers, $policy
    $images $moved .im2col $inward | [to D], $tensor, [mbarrier D], offsets:{N-2}.u16, $receivers, $policy
    $images $moved $windows $inward | [to D], $tensor, [mbarrier D], halo_and_offset:{2}.u16, $receivers, $policy
    $tiled $outward $hint | $tensor, [from S], $policy
    .2d $moved .tile::scatter4$tensor_core $outward $hint | $rows, [from S], $policy
    $plain $outward $hint | $tensor, [from S], $policy
    never $resizing (.multicast::cluster .multicast::cluster::16b)
    if $multicast then .shared::cluster
    if (.tile::gather4 .im2col::w) then @8.6 @sm_100
    if (.tile::gather4 .im2col::w) .shared::cluster then $tensor_core

define reduction = (.add .min .max .inc .dec .and .or .xor)

instruction cp.reduce.async.bulk.tensor @8.0 @sm_90
    $tiled $reduction $outward $hint | $tensor, [from S], $policy
    $plain $reduction $outward $hint | $tensor, [from S], $policy

instruction cp.async.bulk.prefetch.tensor @8.0 @sm_90
    $tiled .L2 .global $lasting | $tensor, $policy
    .2d $moved .tile::gather4 .L2 .global $lasting $tensor_core | $rows, $policy
    $images $moved .im2col .L2 .global $lasting | $tensor, offsets:{N-2}.u16, $policy
    $images $moved $windows .L2 .global $lasting $tensor_core | $tensor, halo_and_offset:{2}.u16, $policy

define normal = (generic .global) .bulk_group .L2::evict_normal

instruction applypriority.async.bulk $rubin
    $normal | [a], $bytes

instruction applypriority.async.bulk.tensor $rubin
    $tiled $normal | $tensor
    .2d $moved .tile::gather4 $normal | $rows
    $images $moved .im2col $normal | $tensor, offsets:{N-2}.u16
    $images $moved $windows $normal | $tensor, halo_and_offset:{2}.u16

define field   = .tile (generic .global .shared::cta) .b1024
define at      = [map at_least_32]
define ordinal = dimension:.u32 constant in(0..4)

instruction tensormap.replace @8.3 $hopper_up
    $field (.alloc_small .alloc_large) @9.5 | $at
    $field .global_address (.alloc_small .alloc_large .alloc_same)?@9.5 T:.b64 | $at, value:T
    $field .rank T:.b32 | $at, value:T
    $field (.box_dim .global_dim) T:.b32 | $at, $ordinal, value:T
    $field .element_stride .b32 | $at, $ordinal, value:.u32
    $field .global_stride T:.b64 | $at, $ordinal, value:T
    $field .elemtype T:.b32 | $at, value:T constant in(0..12) / T constant in(13..15) @8.7 $blackwell
    $field .interleave_layout T:.b32 | $at, value:T constant in(0..2)
    $field .swizzle_mode T:.b32 | $at, value:T constant in(0..3) / T constant in(4) @8.8 @sm_103a|sm_107a
    $field .swizzle_atomicity T:.b32 $blackwell | $at, value:T constant in(0..3)
    $field .fill_mode T:.b32 | $at, value:T constant in(0..1)

instruction tensormap.query.alloc_class_large @9.5 $hopper_up
    (generic .global .shared::cta) .b1024 | =p:.pred, $at

instruction tensormap.cp_fenceproxy @8.3 @sm_90
    D:.global S:.shared::cta .tensormap::generic .release $scope $warp | [to D], [from S], size:.u32 constant in(128)
