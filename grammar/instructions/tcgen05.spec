# Tensor memory and the fifth-generation tensor cores

define group   = (.cta_group::1 .cta_group::2)
define columns = columns:.u32 power_of_two in(32..512/32)
define any     = columns:.u32 in(32..576/32)

instruction tcgen05.alloc $tensor_core
    $group $warp (generic .shared::cta) .b32 | [result at_least_32], $columns
    .exclusive $group $warp (generic .shared::cta) .b32 @9.4 | [result at_least_32], $any

instruction tcgen05.dealloc $tensor_core
    $group $warp .b32 | address:.u32, $columns
    .exclusive $group $warp .b32 @9.4 | address:.u32, $any

instruction tcgen05.relinquish_alloc_permit $tensor_core
    $group $warp |

instruction tcgen05.wait::ld tcgen05.wait::st $tensor_core
    $warp |

instruction tcgen05.fence::before_thread_sync tcgen05.fence::after_thread_sync $tensor_core
    |

instruction tcgen05.commit $tensor_core
    $group .mbarrier::arrive::one .sync_restrict::shared::read::mma::a?$rubin (generic .shared::cluster)
        (.multicast::cluster .multicast::cluster::16b@9.4 .multicast::cluster::32b$rubin)? .b64 |
        [mbarrier at_least_32], receivers:.u16 if (.multicast::cluster .multicast::cluster::16b),
        receivers:.u32 if .multicast::cluster::32b

# A shape's value is the registers that one repetition takes.
define shape = S:(.16x64b=1 .16x128b=2 .16x256b=4 .32x32b=1 .16x32bx2=1)
define times = X:(.x1=1 .x2=2 .x4=4 .x8=8 .x16=16 .x32=32 .x64=64 .x128=128)
define split = split:.u32 constant if .16x32bx2

instruction tcgen05.ld $tensor_core
    $warp $shape $times .pack::16b? T:.b32 | =d:{S*X}T register listed, [a:tmem], $split

instruction tcgen05.st $tensor_core
    $warp $shape $times .unpack::16b? T:.b32 | [a:tmem], $split, b:{S*X}T register listed

rules tcgen05.ld tcgen05.st
    never .16x128b .x128
    never .16x256b (.x64 .x128)

instruction tcgen05.ld.red @8.8 @sm_103f|sm_110f
    $warp (.32x32b .16x32bx2) $times (.min .max) .abs? .NaN? T:.f32 |
        =d:{X}.b32 register listed, =result:T, [a:tmem], $split
    $warp (.32x32b .16x32bx2) $times (.min .max) T:$int32 | =d:{X}.b32 register listed, =result:T, [a:tmem], $split
    never .x1

define thinned = $warp .32x32b $times (.min .max) .sp::2:4 .abs? T:.f32 .b2
define kept    = =indexes:{X/32}.b32 register listed, =kept:{X/2}.b32 register listed

instruction tcgen05.ld.spcompress @9.4 @sm_107a
    $thinned | $kept, [a:tmem]

instruction tcgen05.ld.red.spcompress @9.4 @sm_107a
    $thinned .NaN? | $kept, =result:T, [a:tmem]

rules tcgen05.ld.spcompress tcgen05.ld.red.spcompress
    never (.x1 .x2)

define formats = .b8x16? (.b6x16_p32 .b4x16_p64)?

instruction tcgen05.cp $tensor_core
    $group (.128x256b .4x256b .128x128b) $formats | [to:tmem], from:.u64
    $group .64x128b (.warpx2::02_13 .warpx2::01_23) $formats | [to:tmem], from:.u64
    $group .32x128b .warpx4 $formats | [to:tmem], from:.u64
    if .b8x16 then (.b6x16_p32 .b4x16_p64)
    if (.b6x16_p32 .b4x16_p64) then .b8x16

instruction tcgen05.shift @8.6 @sm_100a|sm_103a|sm_107a|sm_110a
    $group .down | [a:tmem]

define kind      = (.kind::f16 .kind::tf32 .kind::f8f6f4 .kind::i8@sm_100a|sm_110a .kind::ti16$rubin)
define collector = (.collector::a::fill .collector::a::use .collector::a::lastuse .collector::a::discard)?
define keeps_b   = (.collector::b::fill .collector::b::use .collector::b::lastuse .collector::b::discard)?$rubin
define pairs     = G:(.cta_group::1=4 .cta_group::2=8) (.sp .decompress::lut::b$rubin)? $keeps_b
define rest      = b:.u64, [metadata:tmem untyped] if (.sp .decompress::lut::b), descriptor:.u32
define plain     = $rest, disabled_lanes?:{G}.b32 register, add_d:.pred,
                   scale_d?:.u32 constant in(0..15) @sm_100f if (.kind::f16 .kind::tf32)
define scaled    = [d:tmem untyped], a:.u64 / [a:tmem untyped], $rest, [a_scale:tmem untyped], [b_scale:tmem untyped],
                   add_d:.pred
define vectors   = (.scale_vec::1X .scale_vec::2X .scale_vec::4X)

instruction tcgen05.mma $tensor_core
    $pairs $kind $collector | [d:tmem untyped], a:.u64 / [a:tmem untyped], $plain
    $pairs $kind .ashift (.collector::a::lastuse .collector::a::discard)? | [d:tmem untyped], [a:tmem untyped], $plain
    $pairs .kind::mxf8f6f4 .block_scale (.scale_vec::1X .block32)? $collector | $scaled
    $pairs .kind::mxf4 .block_scale (.scale_vec::2X .block32)? $collector | $scaled
    $pairs .kind::mxf4nvf4 .block_scale (.scale_vec::2X .scale_vec::4X .block16 .block32) $collector @8.7 | $scaled
    if .decompress::lut::b then (.kind::f8f6f4 .kind::mxf8f6f4)
    never .decompress::lut::b .ashift
    if (.block16 .block32) then @8.8
    if $vectors then @sm_100a|sm_103a|sm_107a|sm_110a
    if .sp (.kind::mxf4 .kind::mxf4nvf4) then @sm_100a|sm_103a|sm_107a|sm_110a

define buffer = (.collector::b{0..3}::fill .collector::b{0..3}::use .collector::b{0..3}::lastuse
                .collector::b{0..3}::discard)

instruction tcgen05.mma.ws $tensor_core
    .cta_group::1 .sp? $kind $buffer? |
        [d:tmem untyped], a:.u64 / [a:tmem untyped], $rest, add_d:.pred, zero_columns?:.u64
