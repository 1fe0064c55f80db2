# Textures and surfaces

define texel   = V:(.v4=4 .v2=2) D:($int32 .f32 $half@4.2@sm_53)
define any     = C:(.s32 .f32)
define sparse  = =resident?:.pred @7.1 @sm_60
define fetched = =d:{V}D if .v4 | $sparse, =d:{V}D register if .v2 | $sparse
define image   = texture:.texref paired, sampler:.samplerref paired
define depth   = depth?:.f32 @4.3 @sm_30

# A geometry's value is the count of its coordinates, without a layer, padded to a vector size.
define place   = [$image, coordinates:{G}C padded braces]
define layer   = [$image, coordinates:{2*G}C padded braces layered]
define side    = [$image, coordinates:{G}C padded braces layered]
define shift   = offset?:{G}.s32 padded @4.3 @sm_30
define either  = $shift / .b32 untyped register @4.3 @sm_30
define plane   = G:(.1d=1 .2d=2)
define planes  = G:(.a1d=1 .a2d=2)@2.3
define cube    = G:.cube=4@3.0
define cubes   = G:.acube=4@3.0@sm_20

# With integer coordinates, ptxas takes a depth to compare with only in place of the offset.
instruction tex tex.base
    $plane $texel C:.f32 | $fetched, $place, $shift, $depth
    $planes $texel C:.f32 | $fetched, $layer, $shift, $depth
    $plane $texel C:.s32 | $fetched, $place, $either
    $planes $texel C:.s32 | $fetched, $layer, $either
    G:.3d=4 $texel $any | $fetched, $place, $shift
    $cube $texel C:.f32 | $fetched, $place, $depth
    $cubes $texel C:.f32 | $fetched, $side, $depth
    G:(.2dms=2 .a2dms=2) $texel C:.s32 @3.2 @sm_30 | $fetched, $layer, $either

instruction tex.level
    $plane $texel C:.f32 | $fetched, $place, level:C braces, $shift, $depth
    $planes $texel C:.f32 | $fetched, $layer, level:C braces, $shift, $depth
    $plane $texel C:.s32 | $fetched, $place, level:C braces, $either
    $planes $texel C:.s32 | $fetched, $layer, level:C braces, $either
    G:.3d=4 $texel $any | $fetched, $place, level:C braces, $shift
    $cube $texel C:.f32 | $fetched, $place, level:C braces, $depth
    $cubes $texel C:.f32 | $fetched, $side, level:C braces, $depth

define slopes = dx:{G}.f32, dy:{G}.f32

instruction tex.grad
    $plane $texel C:.f32 | $fetched, $place, $slopes, $shift, $depth
    $planes $texel C:.f32 | $fetched, $layer, $slopes, $shift, $depth
    $plane $texel C:.s32 | $fetched, $place, $slopes, $either
    $planes $texel C:.s32 | $fetched, $layer, $slopes, $either
    G:.3d=4 $texel $any | $fetched, $place, $slopes, $shift
    $cube $texel C:.f32 @4.3 @sm_20 | $fetched, $place, $slopes, $depth
    $cubes $texel C:.f32 @4.3 @sm_20 | $fetched, $side, $slopes, $depth

rules tex.base tex.level tex.grad
    if then @3.1 @sm_20

rules tex tex.base tex.level tex.grad
    if .v2 then .f16x2
    if .f16x2 then .v2

define gather = (.r .g .b .a) V:.v4=4 D:($int32 .f32) C:.f32
define four   = =d:{V}D | $sparse

instruction tld4 @2.2 @sm_20
    G:.2d=2 $gather | $four, $place, $shift, $depth
    G:.a2d=2 $gather @4.3 @sm_30 | $four, $layer, $shift, $depth
    $cube $gather @4.3 @sm_30 | $four, $place, $depth
    $cubes $gather @4.3 @sm_30 | $four, $side, $depth

define extent = (.width .height .depth)
define format = (.channel_data_type .channel_order)@2.1

instruction txq @1.5
    ($extent $format .normalized_coords .array_size@4.1 .num_mipmap_levels@4.1@sm_20 .num_samples@4.1@sm_30) T:.b32 |
        =d:T, [texture:.texref]
    (.filter_mode .addr_mode_0 .addr_mode_1 .addr_mode_2) T:.b32 | =d:T, [sampler:.samplerref] / [texture:.texref]
    .force_unnormalized_coords T:.b32 @2.2 | =d:T, [sampler:.samplerref]

instruction txq.level @4.3 @sm_30
    $extent T:.b32 | =d:T, [texture:.texref], level:.s32

instruction istypep @4.0 @sm_30
    (.texref .samplerref .surfref) | =p:.pred, handle:.u64

define flat     = (.1d=1 .2d=2 .3d=4@3.0@sm_20)
define layered  = (.a1d=2 .a2d=4)
define geometry = G:($flat $layered@3.0@sm_20)
define clamp    = (.trap (.clamp .zero)@2.0)
define element  = V:$vector? T:(.b8 $bits)
define surface  = [surface:.surfref, coordinates:{G}.s32 padded braces]

instruction suld.b @1.5
    $geometry (.ca .cg .cs .cv)?@2.0@sm_20 $element $clamp | =d:{V}T wide, $surface
    never .v4 .b64

instruction sust.b @1.5
    $geometry (.wb .cg .cs .wt)?@2.0@sm_20 $element $clamp | $surface, c:{V}T wide
    never .v4 .b64

instruction sust.p @2.0 @sm_20
    G:($flat $layered@4.1@sm_30) (.wb .cg .cs .wt)? V:$vector? T:.b32 $clamp | $surface, c:{V}T wide

instruction sured.b @2.0 @sm_20
    .add G:$flat T:($int32 .u64) $clamp | $surface, c:T wide
    (.min .max) G:$flat T:($int32 $int64@8.1@sm_50) $clamp | $surface, c:T wide
    (.and .or) G:$flat T:.b32 $clamp | $surface, c:T wide

instruction sured.p @2.0 @sm_20
    (.add .and .or) G:$flat T:.b32 $clamp | $surface, c:T wide
    (.min .max) G:$flat T:(.b32 .b64@8.1@sm_50) $clamp | $surface, c:T wide

instruction suq @1.5
    ($extent $format .array_size@4.1 .memory_layout@4.2) T:.b32 | =d:T, [surface:.surfref]
