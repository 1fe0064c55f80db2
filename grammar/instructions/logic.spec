# Comparison, selection, logic and shifts

define equality   = (.eq .ne)
define order      = ($equality .lt .le .gt .ge)
define magnitude  = (.lo .ls .hi .hs)
define unordered  = (.equ .neu .ltu .leu .gtu .geu .num .nan)
define combine    = (.and .or .xor)
define scalar     = ($bits $int .f32 .f64)
define combined   = c:.pred if $combine
define held       = c:.pred register if $combine

instruction set
    $equality $combine? D:($int32 .f32) T:$bits | =d:D, a:T, b:T, $combined
    $order $combine? D:($int32 .f32) T:$signed | =d:D, a:T, b:T, $combined
    ($order $magnitude) $combine? D:($int32 .f32) T:$unsigned | =d:D, a:T, b:T, $combined
    ($order $unordered) $combine? .ftz?@1.4 D:($int32 .f32) T:.f32 | =d:D, a:T, b:T, $combined
    ($order $unordered) $combine? D:($int32 .f32) T:.f64 | =d:D, a:T, b:T, $combined

instruction set @4.2 @sm_53
    $equality $combine? D:.f16 T:$bits | =d:D, a:T, b:T, $combined
    $order $combine? D:.f16 T:$signed | =d:D, a:T, b:T, $combined
    ($order $magnitude) $combine? D:.f16 T:$unsigned | =d:D, a:T, b:T, $combined
    ($order $unordered) $combine? .ftz? D:.f16 T:(.f16 .f32) | =d:D, a:T, b:T, $combined
    ($order $unordered) $combine? D:.f16 T:.f64 | =d:D, a:T, b:T, $combined
    ($order $unordered) $combine? .ftz? D:(.u16 .s16 $int32)@6.5 T:.f16 | =d:D, a:T, b:T, $combined
    ($order $unordered) $combine? .ftz? D:(.f16x2 $int32@6.5) T:.f16x2 | =d:D, a:T, b:T, $combined

instruction set @7.8 @sm_90
    $equality $combine? D:.bf16 T:$bits | =d:D, a:T, b:T, $held
    $order $combine? D:.bf16 T:$signed | =d:D, a:T, b:T, $held
    ($order $magnitude) $combine? D:.bf16 T:$unsigned | =d:D, a:T, b:T, $held
    ($order $unordered) $combine? D:.bf16 T:(.f16 .bf16 .f32 .f64) | =d:D, a:T, b:T, $held
    ($order $unordered) $combine? D:(.u16 .s16 $int32) T:.bf16 | =d:D, a:T, b:T, $held
    ($order $unordered) $combine? D:(.bf16x2 $int32) T:.bf16x2 | =d:D, a:T, b:T, $held

instruction set $rubin
    $order T:(.s8x4 .s16x2) | =d:T, a:T, b:T
    ($order $magnitude) T:(.u8x4 .u16x2) | =d:T, a:T, b:T

define results = =p:.pred sink | =q?:.pred sink

instruction setp
    $equality $combine? T:$bits | $results, a:T, b:T, $combined
    $order $combine? T:$signed | $results, a:T, b:T, $combined
    ($order $magnitude) $combine? T:$unsigned | $results, a:T, b:T, $combined
    ($order $unordered) $combine? .ftz?@1.4 T:(.f32 .f16x2) | $results, a:T, b:T, $combined
    ($order $unordered) $combine? T:.f64 | $results, a:T, b:T, $combined
    ($order $unordered) $combine? T:.bf16x2 | $results, a:T, b:T, $held
    ($order $unordered) $combine? .ftz? T:.f16 | =p:.pred sink, a:T, b:T, $combined
    ($order $unordered) $combine? T:.bf16 | =p:.pred sink, a:T, b:T, $held
    if $half then @4.2 @sm_53
    if $brain then @7.8 @sm_90

instruction selp
    T:$scalar | =d:T, a:T, b:T, c:.pred

instruction slct
    T:$scalar C:.s32 | =d:T, a:T, b:T, c:C
    .ftz?@1.4 T:$scalar C:.f32 | =d:T, a:T, b:T, c:C

instruction and or xor
    T:(.pred $bits) | =d:T, a:T, b:T

instruction not
    T:(.pred $bits) | =d:T, a:T

instruction cnot
    T:$bits | =d:T, a:T

instruction lop3 @4.3 @sm_50
    T:.b32 | =d:T, a:T, b:T, c:T, table:.u32 constant
    (.and .or) T:.b32 @8.2 @sm_70 | =d:T sink | =p:.pred, a:T, b:T, c:T, table:.u32 constant, q:.pred

instruction shf.l shf.r @3.1 @sm_32
    (.clamp .wrap) T:.b32 | =d:T, low:T, high:T, count:.u32

instruction shl
    T:$bits | =d:T, a:T, count:.u32

instruction shr
    T:($bits $int) | =d:T, a:T, count:.u32
