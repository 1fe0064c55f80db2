# Atomics, reductions and multimem

define logic     = (.and .or .xor)
define extreme   = (.min .max)
define space     = (generic@2.0@sm_20 .global@1.1@sm_11 ($shared .shared::cluster)@1.2@sm_12)
define big       = @3.1@sm_32
define atom      = (.relaxed .acquire .release .acq_rel)?@6.0@sm_70 $scope?@5.0@sm_60 $space
define red       = (.relaxed .release)?@6.0@sm_70 $scope?@5.0@sm_60 $space
define exchanged = =d:T sink, $pointer, b:T, $policy
define reduced   = $pointer, b:T, $policy
define summed    = ($int32 .u64 .f32@2.0@sm_20 .f64@5.0@sm_60)
define unflushed    = (.f16x2@6.2@sm_60 .f16@6.3@sm_70 $brain@7.8@sm_90 .f32@9.4@sm_90)

instruction atom
    $atom $logic $hint T:(.b32 .b64$big) | $exchanged
    $atom .exch $hint T:(.b32 .b64 .b128@sm_90) | $exchanged
    $atom .cas T:(.b16@6.3@sm_70 .b32 .b64 .b128@sm_90) | =d:T sink, $pointer, expected:T, b:T
    $atom .add $hint T:$summed | $exchanged
    $atom (.inc .dec) $hint T:.u32 | $exchanged
    $atom $extreme $hint T:($int32 $int64$big) | $exchanged
    $atom .add .noftz $hint T:$unflushed | $exchanged
    $atom .add .noftz?@9.4 $hint V:$vector T:.f32 | =d:{V}T sink, $pointer, b:{V}T, $policy
    $atom (.add $extreme) .noftz $hint V:($vector .v8=8) T:($half $brain) | =d:{V}T sink, $pointer, b:{V}T, $policy

instruction red @1.2
    $red $logic $hint T:(.b32 .b64$big) | $reduced
    $red .add $hint T:$summed | $reduced
    $red (.inc .dec) $hint T:.u32 | $reduced
    $red $extreme $hint T:($int32 $int64$big) | $reduced
    $red .add .noftz $hint T:$unflushed | $reduced
    $red .add .noftz?@9.4 $hint V:$vector T:.f32 | $pointer, b:{V}T, $policy
    $red (.add $extreme) .noftz $hint V:($vector .v8=8) T:($half $brain) | $pointer, b:{V}T, $policy

rules atom red
    if (.b64 $int64) then @1.2 @sm_12
    if (.b64 $int64) $shared then @2.0 @sm_20
    if (.v2 .v4 .v8) then (generic .global) @8.1 @sm_90
    if .L2::cache_hint then (generic .global)
    if .b128 .sys then @8.4
    never .v8 (.f16x2 .bf16x2)

define remote   = (generic .shared::cluster)
define to       = [a at_least_32]
define mbarrier = [mbarrier at_least_32]

instruction st.async @8.1 @sm_90
    (.weak .cluster)? $remote $completes V:$vector? T:(.b32 .b64 $int32 $int64 .f32 .f64 .b128@9.2) |
        $to, b:{V}T, $mbarrier
    .mmio? .release (.gpu .sys) (generic .global) T:(.b8 .u8 .s8 $bits $int .f32 .f64) @8.7 @sm_100 | $to, b:T
    never .v4 (.b64 $int64 .f64)
    never .b128 (.v2 .v4)
    if .mmio then .sys

instruction red.async @8.1 @sm_90
    .relaxed .cluster $remote $completes (.inc .dec) T:.u32 | $to, b:T, $mbarrier
    .relaxed .cluster $remote $completes $extreme T:$int32 | $to, b:T, $mbarrier
    .relaxed .cluster $remote $completes $logic T:.b32 | $to, b:T, $mbarrier
    .relaxed .cluster $remote $completes .add T:($int32 .u64) | $to, b:T, $mbarrier
    .mmio? .release (.gpu .sys) (generic .global) .add T:($int32 $int64) @8.7 @sm_100 | $to, b:T
    if .mmio then .sys

define everywhere = (generic .global) $scope?
define fp8s       = ($fp8 .e4m3x2 .e5m2x2 .e4m3x4 .e5m2x4)
define all        = [a pointer at_least_32]
define lanes      = V:($vector .v8=8)?

instruction multimem.ld_reduce @8.1 @sm_90
    (.weak .relaxed .acquire)? $everywhere $logic T:(.b32 .b64) | =d:T, $all
    (.weak .relaxed .acquire)? $everywhere $extreme T:($int32 $int64) | =d:T, $all
    (.weak .relaxed .acquire)? $everywhere .add T:($int32 .u64 .f64) | =d:T, $all
    (.weak .relaxed .acquire)? $everywhere .add $lanes T:.f32 | =d:{V}T listed, $all
    (.weak .relaxed .acquire)? $everywhere (.add $extreme) .acc::f32?@8.2 $lanes T:($half $brain) | =d:{V}T listed, $all
    (.weak .relaxed .acquire)? $everywhere (.add $extreme) .acc::f16? $lanes T:$fp8s | =d:{V}T listed, $all

instruction multimem.st @8.1 @sm_90
    (.weak .relaxed .release)? $everywhere T:(.b32 .b64 $int32 $int64 .f64) | $all, b:T
    (.weak .relaxed .release)? $everywhere $lanes T:(.f32 $half $brain $fp8s) | $all, b:{V}T listed

instruction multimem.red @8.1 @sm_90
    (.relaxed .release)? $everywhere $logic T:(.b32 .b64) | $all, b:T
    (.relaxed .release)? $everywhere $extreme T:($int32 $int64) | $all, b:T
    (.relaxed .release)? $everywhere .add T:($int32 .u64 .f64) | $all, b:T
    (.relaxed .release)? $everywhere .add $lanes T:.f32 | $all, b:{V}T listed
    (.relaxed .release)? $everywhere (.add $extreme) $lanes T:($half $brain) | $all, b:{V}T listed
    if $extreme (.f16x2 .bf16x2) then (.v2 .v4)

instruction multimem.st.async @9.3 @sm_100
    .release (.gpu .sys) (generic .global) T:(.b8 .u8 .s8 $bits $int .f32 .f64) | $to, b:T wide

instruction multimem.red.async @9.3 @sm_100
    .release (.gpu .sys) (generic .global) .add T:($int32 .u64) | $to, b:T

# A value has 32 to 128 bits.
rules multimem.ld_reduce multimem.st multimem.red
    if (.f16 .bf16 .e4m3x2 .e5m2x2) then (.v2 .v4 .v8)
    if $fp8 then (.v4 .v8)
    never .v8 (.f32 .f16x2 .bf16x2 .e4m3x4 .e5m2x4)
    if (.acc::f16 .acc::f32) then .add
    if $fp8s then @8.6 @sm_100f|sm_110f|sm_120a|sm_121a
    if $scope then (.relaxed .acquire .release)
    if (.relaxed .acquire .release) then $scope
