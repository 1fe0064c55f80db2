# Warp matrix instructions with opaque fragments. A shape's value sets how many registers they take.

define together = .sync .aligned?@6.3
define in       = (generic .global $shared)
define usual    = (.m16n16k16 (.m8n32k16 .m32n8k16)@6.1)
define rows     = S:(.m16n16k16=2 .m8n32k16=1 .m32n8k16=4)
define columns  = S:(.m16n16k16=2 .m8n32k16=4 .m32n8k16=1)
define byte     = (.s8 .u8)@6.3@sm_72
define nibble   = (.s4 .u4)@6.3@sm_75
define bit      = .b1@6.3@sm_75
define ampere   = @7.0@sm_80
define from     = [a at_least_32], stride?:.u32

instruction wmma.load.a
    $together $layout $in $rows $byte | =d:{S}.u32 listed, $from
    $together $layout $in $rows .bf16 $ampere | =d:{2*S}.bf16x2 listed, $from
    $together .row $in .m8n8k32 $nibble | =d:{1}.u32 listed, $from
    $together .row $in .m8n8k128 $bit | =d:{1}.u32 listed, $from

instruction wmma.load.b
    $together $layout $in $columns $byte | =d:{S}.u32 listed, $from
    $together $layout $in $columns .bf16 $ampere | =d:{2*S}.bf16x2 listed, $from
    $together .col $in .m8n8k32 $nibble | =d:{1}.u32 listed, $from
    $together .col $in .m8n8k128 $bit | =d:{1}.u32 listed, $from

instruction wmma.load.a wmma.load.b
    $together $layout $in $usual .f16 | =d:{8}.f16x2 listed, $from
    $together $layout $in .m16n16k8 .tf32 $ampere | =d:{4}.tf32 listed, $from
    $together $layout $in .m8n8k4 .f64 $ampere | =d:{1}.f64 listed, $from

instruction wmma.load.c
    $together $layout $in $usual .f16 | =d:{4}.f16x2 listed, $from
    $together $layout $in $usual .f32 | =d:{8}.f32 listed, $from
    $together $layout $in $usual .s32 @6.3 @sm_72 | =d:{8}.s32 listed, $from
    $together $layout $in .m16n16k8 .f32 $ampere | =d:{8}.f32 listed, $from
    $together $layout $in .m8n8k4 .f64 $ampere | =d:{2}.f64 listed, $from
    $together $layout $in (.m8n8k32 .m8n8k128) .s32 @6.3 @sm_75 | =d:{2}.s32 listed, $from

instruction wmma.store.d
    $together $layout $in $usual .f16 | [a at_least_32], d:{4}.f16x2 listed, stride?:.u32
    $together $layout $in $usual .f32 | [a at_least_32], d:{8}.f32 listed, stride?:.u32
    $together $layout $in $usual .s32 @6.3 @sm_72 | [a at_least_32], d:{8}.s32 listed, stride?:.u32
    $together $layout $in .m16n16k8 .f32 $ampere | [a at_least_32], d:{8}.f32 listed, stride?:.u32
    $together $layout $in .m8n8k4 .f64 $ampere | [a at_least_32], d:{2}.f64 listed, stride?:.u32
    $together $layout $in (.m8n8k32 .m8n8k128) .s32 @6.3 @sm_75 | [a at_least_32], d:{2}.s32 listed, stride?:.u32

define mma    = $together $layout $layout
define halves = a:{8}.f16x2, b:{8}.f16x2

instruction wmma.mma
    $mma $usual .f16 .f16 .satfinite? | =d:{4}.f16x2 listed register, $halves, c:{4}.f16x2
    $mma $usual .f16 .f32 .satfinite? | =d:{4}.f16x2 listed register, $halves, c:{8}.f32
    $mma $usual .f32 .f16 .satfinite? | =d:{8}.f32 listed register, $halves, c:{4}.f16x2
    $mma $usual .f32 .f32 .satfinite? | =d:{8}.f32 listed register, $halves, c:{8}.f32
    if .satfinite then !@6.5

instruction wmma.mma
    $mma $rows .s32 .s8 .s8 .s32 .satfinite? @6.3 @sm_72 |
        =d:{8}.s32 listed, a:{S}.u32 register, b:{4/S}.u32 register, c:{8}.s32
    $mma $rows .s32 .u8 .u8 .s32 .satfinite? @6.3 @sm_72 |
        =d:{8}.s32 listed, a:{S}.u32 register, b:{4/S}.u32 register, c:{8}.s32
    $mma $rows .f32 .bf16 .bf16 .f32 $ampere | =d:{8}.f32 listed register, a:{2*S}.bf16x2, b:{8/S}.bf16x2, c:{8}.f32
    $mma .m16n16k8 .f32 .tf32 .tf32 .f32 $ampere | =d:{8}.f32 listed register, a:{4}.tf32, b:{4}.tf32, c:{8}.f32
    $mma .m8n8k4 $round? .f64 .f64 .f64 .f64 $ampere | =d:{2}.f64 listed, a:{1}.f64, b:{1}.f64, c:{2}.f64

define tiny = =d:{2}.s32 listed, a:{1}.u32 register, b:{1}.u32 register, c:{2}.s32

instruction wmma.mma @6.3 @sm_75
    $together .row .col .m8n8k32 .s32 .s4 .s4 .s32 .satfinite? | $tiny
    $together .row .col .m8n8k32 .s32 .u4 .u4 .s32 .satfinite? | $tiny
    $together (.xor .and@7.1@sm_80) .popc .row .col .m8n8k128 .s32 .b1 .b1 .s32 | $tiny

rules wmma.load.a wmma.load.b wmma.load.c wmma.store.d wmma.mma
    if then @6.0 @sm_70
    if @6.3 then .aligned
