# cvt, and structured sparsity

define narrow   = (.u8 .s8)
define whole    = ($narrow $int)
define integral = (.rni .rzi .rmi .rpi)
define simple   = =d:D wide, a:A wide
define exact    = =d:D, a:A
define two      = =d:D, a:A, b:A
define pzo      = .pzo?$rubin
define bf16     = .bf16@7.8@sm_90

# Registers may be wider than their type, unless one of the types is an alternate format.
# Between integers, .sat is allowed only where it can matter.
instruction cvt
    D:$whole A:$whole | =d:D wide, a:A wide special
    .sat D:.u8  A:(.s8 $int) | =d:D wide, a:A wide special
    .sat D:.s8  A:(.u8 $int) | =d:D wide, a:A wide special
    .sat D:.u16 A:(.s8 .s16 $int32 $int64) | =d:D wide, a:A wide special
    .sat D:.s16 A:(.u16 $int32 $int64) | =d:D wide, a:A wide special
    .sat D:.u32 A:(.s8 $signed .u64) | =d:D wide, a:A wide special
    .sat D:.s32 A:(.u32 $int64) | =d:D wide, a:A wide special
    .sat D:.u64 A:(.s8 $signed) | =d:D wide, a:A wide special
    .sat D:.s64 A:.u64 | =d:D wide, a:A wide special

instruction cvt
    $integral .ftz? .sat? D:$whole A:(.f16 .f32 .f64) | $simple
    $integral D:$whole A:$bf16 | $exact
    $round .ftz? .sat? D:(.f16 .f32 .f64) A:$whole | $simple
    $round D:$bf16 A:$whole | $exact
    $integral? .sat? D:.f16 A:.f16 | $simple
    $integral? .ftz? .sat? D:.f32 A:.f32 | $simple
    $integral? .sat? D:.f64 A:.f64 | $simple
    $integral? D:$bf16 A:.bf16 | $exact
    .ftz? .sat? D:(.f32 .f64) A:.f16 | $simple
    .ftz? .sat? D:.f64 A:.f32 | $simple
    $round? .ftz?@7.8@sm_90 D:.f32 A:.bf16 @7.1 @sm_80 | $exact
    $round? D:.f64 A:$bf16 | $exact
    $round .ftz? .sat? D:.f16 A:(.f32 .f64) | $simple
    $round .ftz? .sat? D:.f32 A:.f64 | $simple
    $round? D:.f16 A:$bf16 | $exact
    $round? D:$bf16 A:.f16 | $exact
    $round D:$bf16 A:.f64 | $exact
    $round .ftz? D:.bf16 A:.f32 @7.0 @sm_80 | $exact
    if .ftz then .f32 @1.4

instruction cvt @7.0 @sm_70
    (.rn .rz) .relu?@sm_80 .satfinite?@8.1 $pzo D:.f16 A:.f32 | $simple

instruction cvt @7.0 @sm_80
    (.rn .rz) .relu? .satfinite?@8.1 $pzo D:.bf16 A:.f32 | $exact
    (.rn .rz) .relu? .satfinite?@8.1 $pzo D:.f16x2 A:.f32 | $simple, b:A wide
    (.rn .rz) .relu? .satfinite?@8.1 $pzo D:.bf16x2 A:.f32 | $two
    .rna .satfinite?@8.1 D:.tf32 A:.f32 | $exact
    (.rn .rz) .relu? .satfinite?@8.6@sm_100 $pzo D:.tf32 A:.f32 @7.8 @sm_90 | $exact

define fp8x2  = (.e4m3x2 .e5m2x2)
define tiny   = (.e2m1x2 .e2m3x2 .e3m2x2)
define scaled = .scaled::n2::ue8m0?
define scale  = scale:.b16 untyped register if .scaled::n2::ue8m0
define factor = scale:.b8 untyped register if .scaled::n1::ue8m0
define pack   = (.rn .rz$rubin) .satfinite .relu? $pzo .scaled::n1::ue8m0?$rubin

instruction cvt @7.8 @sm_89
    $pack D:$fp8x2 A:.f32 | $two, $factor
    $pack D:$fp8x2 A:.f16x2 | $exact, $factor
    .rn .relu? D:.f16x2 A:$fp8x2 | $exact
    if !@sm_90 then @8.1

instruction cvt $blackwell
    $pack D:$tiny A:.f32 | $two, $factor
    .rn .relu? D:.f16x2 A:$tiny | $exact
    (.rz .rp) .satfinite? D:.ue8m0x2 A:.f32 | $two
    (.rz .rp) .satfinite? D:.ue8m0x2 A:.bf16x2 | $exact
    .rn D:.bf16x2 A:.ue8m0x2 | $exact
    $pack D:$fp8x2 A:.bf16x2 @9.1 | $exact, $factor
    $pack D:$tiny A:(.f16x2 .bf16x2) @9.1 | $exact, $factor
    .rn .satfinite? .relu? $scaled D:.bf16x2 A:($fp8x2 $tiny) @9.2 | $exact, $scale

define random = random:.b32 untyped register

instruction cvt @8.7 @sm_100a|sm_103a|sm_107a
    .rs .relu? .satfinite? D:.f16x2 A:.f32 | $simple, b:A wide, $random
    .rs .relu? .satfinite? D:.bf16x2 A:.f32 | $two, $random
    .rs .relu? .satfinite D:(.e4m3x4 .e5m2x4 .e2m1x4 .e2m3x4 .e3m2x4) A:.f32 | =d:D, a:{4}A, $random

instruction cvt @9.1 @sm_100a|sm_103a|sm_107a|sm_110a|sm_120a|sm_121a
    (.rn .rz$rubin) .satfinite .relu? $scaled D:.s2f6x2 A:.f32 | $two, $scale
    (.rn .rz$rubin) .satfinite .relu? $scaled D:.s2f6x2 A:.bf16x2 | $exact, $scale
    .rn .satfinite? .relu? $scaled D:.bf16x2 A:.s2f6x2 | $exact, $scale

instruction cvt $rubin
    (.rn .rz .rp) .satfinite? .scaled::n1::ue8m0? D:.ue5m3x2 A:.f32 | $two, $factor
    (.rn .rz .rp) .satfinite? .scaled::n1::ue8m0? D:.ue5m3x2 A:(.f16x2 .bf16x2) | $exact, $factor
    .rn D:.f16x2 A:.ue5m3x2 | $exact
    .rn .satfinite? $scaled D:.bf16x2 A:.ue5m3x2 | $exact, $scale
    never .rp .scaled::n1::ue8m0

instruction cvt.pack @6.5 @sm_72
    .sat (.u16 .s16) A:.s32 | =d:A wide, a:A wide, b:A wide
    .sat ($narrow (.u4 .s4 .u2 .s2)@sm_75) A:.s32 C:.b32 | =d:A wide, a:A wide, b:A wide, c:C wide

# E and I are the bits of an element and of an index. Of every T elements, 1, 2 or 4 are kept.
define sizes = E:(.b8=8 .b16=16) I:(.b2=2 .b4=4) X:(.x1=1 .x2=2 .x4=4 .x8=8 .x16=16 .x32=32 .x64=64)
define dense = =d:{T*E*X/32}.b32 register

instruction spcompress @9.4 @sm_107a
    $sizes .sp::2:4 | =indexes:{X*I/E}.b32 register, =kept:{X}.b32 register, a:{2*X}.b32 register, how:.b32 register

instruction spdecompress @9.4 @sm_107a
    $sizes T:(.sp::1:2=2 .sp::1:4=4 .sp::1:8=8 .sp::1:16=16) |
        $dense, indexes:{I*X/32}.b32 register, kept:{E*X/32}.b32 register
    $sizes T:(.sp::2:4=4 .sp::2:8=8 .sp::2:16=16) |
        $dense, indexes:{I*X/16}.b32 register, kept:{E*X/16}.b32 register
    $sizes T:(.sp::4:8=8 .sp::4:16=16) |
        $dense, indexes:{I*X/8}.b32 register, kept:{E*X/8}.b32 register
    if .b2 then (.sp::1:2 .sp::1:4 .sp::2:4)
    never .b16 (.sp::4:8 .sp::4:16)
    never .b8 .sp::1:2 .x1
    never (.sp::1:16 .sp::2:16 .sp::4:16) .x64
    never .b16 (.sp::1:16 .sp::2:16) .x32
    never .b16 (.sp::1:8 .sp::2:8) .x64
