# Textures and surfaces

# A geometry's value is the count of its coordinates, padded to a vector size.
define flat     = (.1d=1 .2d=2 .3d=4)
define layered  = (.a1d=2 .a2d=4)
define cubes    = (.cube=4@3.0 .acube=4@3.0@sm_20)
define sampled  = (.2dms=4 .a2dms=4)@3.2@sm_30
define texel    = V:(.v4=4 .v2=2) D:($int32 .f32 $half@4.2@sm_53)
define fetched  = =d:{V}D sink | =resident?:.pred @7.1 @sm_60
define image    = texture:.texref, sampler?:.samplerref
define depth    = depth?:.f32 @4.3 @sm_30
define place1   = [$image, at:{1}C braces / {2}C / {4}C]
define place2   = [$image, at:{2}C mixed / {4}C mixed]
define place4   = [$image, at:{4}C mixed]
define shift1   = offset?:{1}.s32 @4.3 @sm_30
define shift2   = offset?:{2}.s32 @4.3 @sm_30
define shift4   = offset?:{4}.s32 @4.3 @sm_30
define any      = C:(.s32 .f32)

instruction tex tex.base
    .1d $texel $any | $fetched, $place1, $shift1, $depth
    .a1d $texel $any | $fetched, $place2, $shift1, $depth
    .2d $texel $any | $fetched, $place2, $shift2, $depth
    .a2d $texel $any | $fetched, $place4, $shift2, $depth
    .3d $texel $any | $fetched, $place4, $shift4
    $cubes $texel C:.f32 | $fetched, $place4, $depth
    $sampled $texel C:.s32 | $fetched, $place4, $shift2

instruction tex.level
    .1d $texel $any | $fetched, $place1, level:C, $shift1, $depth
    .a1d $texel $any | $fetched, $place2, level:C, $shift1, $depth
    .2d $texel $any | $fetched, $place2, level:C, $shift2, $depth
    .a2d $texel $any | $fetched, $place4, level:C, $shift2, $depth
    .3d $texel $any | $fetched, $place4, level:C, $shift4
    $cubes $texel C:.f32 | $fetched, $place4, level:C, $depth

instruction tex.grad
    .1d $texel $any | $fetched, $place1, dx:{1}.f32, dy:{1}.f32, $shift1, $depth
    .a1d $texel $any | $fetched, $place2, dx:{1}.f32, dy:{1}.f32, $shift1, $depth
    .2d $texel $any | $fetched, $place2, dx:{2}.f32, dy:{2}.f32, $shift2, $depth
    .a2d $texel $any | $fetched, $place4, dx:{2}.f32, dy:{2}.f32, $shift2, $depth
    .3d $texel $any | $fetched, $place4, dx:{4}.f32, dy:{4}.f32, $shift4
    $cubes $texel C:.f32 @4.3 @sm_20 | $fetched, $place4, dx:{4}.f32, dy:{4}.f32, $depth

rules tex.base tex.level tex.grad
    if then @3.1 @sm_20

rules tex tex.base tex.level tex.grad
    if .v2 then .f16x2
    if .f16x2 then .v2
    if (.a1d .a2d) then @2.3

instruction tld4 @2.2 @sm_20
    (.r .g .b .a) .2d V:.v4=4 D:($int32 .f32) C:.f32 | $fetched, $place2, $shift2, $depth
    (.r .g .b .a) .a2d V:.v4=4 D:($int32 .f32) C:.f32 @4.3 @sm_30 | $fetched, $place4, $shift2, $depth
    (.r .g .b .a) (.cube .acube) V:.v4=4 D:($int32 .f32) C:.f32 @4.3 @sm_30 | $fetched, $place4, $depth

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

define geometry = G:(.1d=1 .2d=2 (.3d=4 $layered)@3.0@sm_20)
define clamp    = (.trap (.clamp .zero)@2.0@sm_20)
define element  = V:$vector? T:(.b8 $bits)
define surface  = [surface:.surfref, at:{G}.s32 braces]

instruction suld.b @1.5
    $geometry (.ca .cg .cs .cv)?@2.0@sm_20 $element $clamp | =d:{V}T wide sink, $surface
    never .v4 .b64

instruction sust.b @1.5
    $geometry (.wb .cg .cs .wt)?@2.0@sm_20 $element $clamp | $surface, c:{V}T wide
    never .v4 .b64

instruction sust.p @2.0 @sm_20
    G:$flat V:$vector? T:.b32 $clamp | $surface, c:{V}T

instruction sured.b @2.0 @sm_20
    .add G:$flat T:($int32 .u64) $clamp | $surface, c:T braces
    (.min .max) G:$flat T:($int32 $int64@8.1@sm_50) $clamp | $surface, c:T braces
    (.and .or) G:$flat T:.b32 $clamp | $surface, c:T braces

instruction sured.p @2.0 @sm_20
    (.add .and .or) G:$flat T:.b32 $clamp | $surface, c:T braces
    (.min .max) G:$flat T:(.b32 .b64@8.1@sm_50) $clamp | $surface, c:T braces

instruction suq @1.5
    ($extent $format .array_size@4.1 .memory_layout@4.2) T:.b32 | =d:T, [surface:.surfref]
