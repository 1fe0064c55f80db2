# Copies and reductions between the GPUs of a fabric, which report their failure to an mbarrier

define common   = .shared::cta .mbarrier::report::fabric .relaxed? .sys?
define inward   = $common $completes
define outward  = $common .mbarrier::complete_tx::16B .multimem? .counted::bytes? $hint
define place    = offset:.u64 register
define counter  = counter:.u64 register if .counted::bytes
define to       = [to at_least_32]
define from     = [from at_least_32]
define mbarrier = [mbarrier at_least_32]
define received = $to, [endpoint:.u32, $place], size:.u32, $mbarrier
define sent     = [endpoint:.u32, $place, $counter], $from, size:.u32, $mbarrier
define logic    = (.and .or .xor) (.b32 .b64)

instruction fabric.try_get.async @9.3 @sm_100
    $inward $hint .b128 | $received, $policy

instruction fabric.try_put.async @9.3 @sm_100
    $outward .cp_mask? .b128 | $sent, bytes:.u16 if .cp_mask, $policy
    never .cp_mask .counted::bytes

instruction fabric.try_red.async @9.3 @sm_100
    $outward $logic | $sent, $policy
    $outward (.min .max) ($int32 $int64 .f16 .bf16) | $sent, $policy
    $outward .add (.u32 .u64 .f16 .bf16 .f32 .f64) | $sent, $policy

define pulled = $received, mask:.u32 constant in(-1)

instruction fabric.try_pullred.async @9.3 @sm_100
    .multimem .sync $inward $logic | $pulled
    .multimem .sync $inward (.min .max) ($int32 $int64 .f16 .bf16 $fp8$blackwell) | $pulled
    .multimem .sync $inward .add (.u32 .u64 .f16 .bf16 .f32) | $pulled
    .multimem .sync $inward .add .acc::f16 $fp8 $blackwell | $pulled
    .multimem .sync $inward .add .acc::f32 (.f16 .bf16 $fp8) $blackwell | $pulled

define atomic  = $common .mbarrier::complete_tx::16B $hint
define swapped = [endpoint:.u32, $place], $to, $from, $mbarrier, $policy

instruction fabric.try_atom.async @9.4 @sm_100
    $atomic $logic | $swapped
    $atomic (.exch .cas) (.b32 .b64 .b128) | $swapped
    $atomic (.min .max) ($int32 $int64 .f16x2 .bf16x2) | $swapped
    $atomic .add (.u32 .u64 .f16x2 .bf16x2 .f32 .f64) | $swapped
    if then .relaxed

define tiled  = N:(.1d=1 .2d=2 .3d=3 .4d=4 .5d=5) .tile? .override::global_address $resizing?$rubin
define tensor = [map register, endpoint:.u32 register, $place, $counter, sizes:{N}.u8 if $resizing, $strides,
                 coordinates:{N}.s32]

instruction fabric.try_get.async.tensor $rubin
    $tiled $inward $hint .b128 | $to, $tensor, $mbarrier, $policy

instruction fabric.try_put.async.tensor $rubin
    $tiled $outward .b128 | $tensor, $from, size:.u32, $mbarrier, $policy

instruction fabric.try_red.async.tensor $rubin
    $tiled $outward (.and .or .xor .min .max .add) | $tensor, $from, size:.u32, $mbarrier, $policy

instruction fabric.submit @9.3 @sm_100
    (.op_restrict::fetching .commit_group@9.5)? |

instruction fabric.wait @9.3 @sm_100
    .sync_restrict::reads |
    .sync_restrict::read @9.5 | pending:.u32 constant

rules fabric.try_get.async fabric.try_put.async fabric.try_red.async fabric.try_pullred.async
        fabric.try_atom.async fabric.try_get.async.tensor fabric.try_put.async.tensor fabric.try_red.async.tensor
    if .relaxed then .sys
