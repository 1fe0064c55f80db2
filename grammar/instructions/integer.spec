# Integer and extended-precision arithmetic

define binary  = =d:T, a:T, b:T
define ternary = =d:T, a:T, b:T, c:T
define packed8 = @9.2@sm_107f|sm_120f

instruction add
    T:$int | $binary
    .sat T:(.s32 .u32$packed8) | $binary
    .sat?$packed8 T:(.u16x2 .s16x2) @8.0 @sm_90 | $binary
    .sat? T:(.u8x4 .s8x4) $packed8 | $binary

instruction sub
    T:$int | $binary
    .sat T:.s32 | $binary
    T:(.u16x2 .s16x2) @8.0 !@9.3 @sm_90 | $binary
    .sat? T:(.u8x4 .s8x4) $packed8 | $binary

instruction mul.lo mul.hi div rem
    T:$int | $binary

instruction mul.wide
    T:$int32 | =d:.u64, a:T, b:T
    T:(.u16 .s16) | =d:.u32, a:T, b:T

instruction mad.lo mad.hi sad
    T:$int | $ternary

instruction mad.wide
    T:$int32 | =d:.u64, a:T, b:T, c:.u64
    T:(.u16 .s16) | =d:.u32, a:T, b:T, c:.u32

instruction clmad.lo clmad.hi @9.3 @sm_80
    .u64 | =d:.u64, a:.u64, b:.u64, c:.u64

instruction mul24.lo mul24.hi
    T:$int32 | $binary

instruction mad24.lo mad24.hi
    T:$int32 | $ternary

instruction mad.hi mad24.hi
    .sat T:.s32 | $ternary

instruction abs neg
    T:$signed | =d:T, a:T

instruction neg
    T:.s8x4 $packed8 | =d:T, a:T

instruction min max
    T:$int | $binary
    .relu T:.s32 @8.0 @sm_90 | $binary
    .relu? T:(.s16x2@8.0@sm_90 .s8x4$packed8) | $binary
    T:(.u16x2@8.0@sm_90 .u8x4$packed8) | $binary

instruction popc clz @2.0 @sm_20
    T:(.b32 .b64) | =d:.u32, a:T

instruction bfind @2.0 @sm_20
    .shiftamt? T:($int32 $int64) | =d:.u32, a:T

instruction fns @6.0 @sm_30
    T:.b32 | =d:T, mask:T, base:T, offset:T

instruction brev @2.0 @sm_20
    T:(.b32 .b64) | =d:T, a:T

instruction bfe @2.0 @sm_20
    T:($int32 $int64) | =d:T, a:T, position:.u32 in(0..255), length:.u32 in(0..255)

instruction bfi @2.0 @sm_20
    T:(.b32 .b64) | =d:T, a:T, b:T, position:.u32 in(0..255), length:.u32 in(0..255)

instruction szext @7.6 @sm_70
    (.clamp .wrap) $int32 | =d:.u32, a:.u32, bits:.u32

instruction bmsk @7.6 @sm_70
    (.clamp .wrap) .b32 | =d:.u32, position:.u32, width:.u32

instruction dp4a dp2a.lo dp2a.hi @5.0 @sm_61
    A:$int32 B:$int32 | =d:.u32, a:A, b:B, c:.u32

# With a carry

define carried = ($int32 $int64@4.3@sm_20)

instruction add sub @1.2
    .cc T:$carried | $binary

instruction addc subc @1.2
    T:$int | $binary
    .cc T:$carried | $binary

instruction mad.lo mad.hi @3.0 @sm_20
    .cc T:$carried | $ternary

instruction madc.lo madc.hi @3.0 @sm_20
    T:$int | $ternary
    .cc T:$carried | $ternary
