# mma, dense and sparse, and moving its matrices. A shape's value K is the registers that B takes.

define mma    = $warp .row .col
define byte   = (.s8 .u8)
define nibble = (.s4 .u4)
define sm120  = @8.7@sm_120f
define small  = ($fp8 (.e3m2 .e2m3 .e2m1)$sm120)

instruction mma @6.4 @sm_70
    $warp .m8n8k4 $layout $layout .f16 .f16 .f16 .f16 | =d:{4}.f16x2, a:{2}.f16x2, b:{2}.f16x2, c:{4}.f16x2
    $warp .m8n8k4 $layout $layout .f32 .f16 .f16 .f16 | =d:{8}.f32, a:{2}.f16x2, b:{2}.f16x2, c:{4}.f16x2
    $warp .m8n8k4 $layout $layout .f32 .f16 .f16 .f32 | =d:{8}.f32, a:{2}.f16x2, b:{2}.f16x2, c:{8}.f32

define halves  = K:(.m16n8k8=1@6.5@sm_75 .m16n8k16=2@7.0@sm_80)
define bits    = .s32 .b1 .b1 .s32 (.xor .and@7.1@sm_80) .popc
define bytes   = .satfinite? .s32 $byte $byte .s32
define nibbles = .satfinite? .s32 $nibble $nibble .s32
define square  = =d:{2}.s32, a:{1}.b32 register, b:{1}.b32 register, c:{2}.s32
define whole   = =d:{4}.s32, a:{2*K}.b32 register, b:{K}.b32 register, c:{4}.s32
define single  = =d:{4}.f32 register, a:{2*K}.b32 register, b:{K}.b32 register, c:{4}.f32
define half    = =d:{2}.f16x2 register, a:{2*K}.b32 register, b:{K}.b32 register, c:{2}.f16x2

instruction mma
    $mma $halves .f16 .f16 .f16 .f16 | =d:{2}.f16x2, a:{2*K}.f16x2, b:{K}.f16x2, c:{2}.f16x2
    $mma $halves .f32 .f16 .f16 .f32 | =d:{4}.f32, a:{2*K}.f16x2, b:{K}.f16x2, c:{4}.f32
    $mma .m8n8k16 $bytes @6.5 @sm_75 | $square
    $mma .m8n8k32 $nibbles @6.5 @sm_75 | $square
    $mma .m8n8k128 $bits @7.0 @sm_75 | $square

instruction mma @7.0 @sm_80
    $mma K:(.m16n8k8=1 .m16n8k16=2) .f32 .bf16 .bf16 .f32 | =d:{4}.f32, a:{2*K}.bf16x2, b:{K}.bf16x2, c:{4}.f32
    $mma K:(.m16n8k4=1 .m16n8k8=2) .f32 .tf32 .tf32 .f32 | =d:{4}.f32, a:{2*K}.tf32, b:{K}.tf32, c:{4}.f32
    $mma .m8n8k4 $round? .f64 .f64 .f64 .f64 | =d:{2}.f64, a:{1}.f64, b:{1}.f64, c:{2}.f64
    $mma K:(.m16n8k4=1 .m16n8k8=2 .m16n8k16=4) $round? .f64 .f64 .f64 .f64 @7.8 @sm_90 |
        =d:{4}.f64 register, a:{2*K}.f64, b:{K}.f64, c:{4}.f64
    $mma K:(.m16n8k16=1 .m16n8k32=2) $bytes | $whole
    $mma K:(.m16n8k32=1 .m16n8k64=2) $nibbles | $whole
    $mma K:(.m16n8k128=1 .m16n8k256=2) $bits | $whole
    $mma K:(.m16n8k16=1@8.7 .m16n8k32=2) .f32 $fp8 $fp8 .f32 @8.4 @sm_89 | $single
    $mma K:(.m16n8k16=1 .m16n8k32=2) .f16 $fp8 $fp8 .f16 @8.7 @sm_89 | $half

define scaled = =d:{4}.f32, a:{4}.b32 untyped register, b:{K}.b32 untyped register, c:{4}.f32
define scales = a_scale:.b32 register braces, a_selector:{2}.u16 in(0..3),
                b_scale:.b32 register braces, b_selector:{2}.u16 in(0..3)
define mxf8   = .kind::mxf8f6f4 .block_scale .scale_vec::1X? .f32 $small $small .f32 .ue8m0
define mxf4   = .kind::mxf4 .block_scale .scale_vec::2X? .f32 .e2m1 .e2m1 .f32 .ue8m0
define nvf4   = .kind::mxf4nvf4 .block_scale (.scale_vec::2X .scale_vec::4X) .f32 .e2m1 .e2m1 .f32 (.ue8m0 .ue4m3)

instruction mma $blackwell
    $mma K:(.m16n8k16=1@8.7 .m16n8k32=2) .kind::f8f6f4 .f32 $small $small .f32 | $single
    $mma K:(.m16n8k16=1 .m16n8k32=2) .kind::f8f6f4 .f16 $small $small .f16 @8.7 | $half
    if (.e3m2 .e2m3 .e2m1) then .m16n8k32

instruction mma $sm120
    $mma K:.m16n8k32=2 $mxf8 | $scaled, $scales
    $mma K:.m16n8k64=2 $mxf4 | $scaled, $scales
    $mma K:.m16n8k64=2 $nvf4 | $scaled, $scales

# In the sparse forms, A takes as many registers as B.
define sparse  = (.sp .sp::ordered_metadata@8.5) $mma
define ordered = .sp::ordered_metadata $mma
define of4     = metadata:.b32 register, selector:.u32 constant in(0..3)
define of2     = metadata:.b32 register, selector:.u32 constant in(0 1)
define of1     = metadata:.b32 register, selector:.u32 constant in(0)
define single  = =d:{4}.f32 register, a:{4}.b32 register, b:{4}.b32 register, c:{4}.f32

instruction mma @7.1 @sm_80
    $sparse .m16n8k16 .f16 .f16 .f16 .f16 | =d:{2}.f16x2, a:{2}.f16x2, b:{2}.f16x2, c:{2}.f16x2, $of4
    $sparse .m16n8k32 .f16 .f16 .f16 .f16 | =d:{2}.f16x2, a:{4}.f16x2, b:{4}.f16x2, c:{2}.f16x2, $of2
    $sparse .m16n8k16 .f32 .f16 .f16 .f32 | =d:{4}.f32, a:{2}.f16x2, b:{2}.f16x2, c:{4}.f32, $of4
    $sparse .m16n8k32 .f32 .f16 .f16 .f32 | =d:{4}.f32, a:{4}.f16x2, b:{4}.f16x2, c:{4}.f32, $of2
    $sparse .m16n8k16 .f32 .bf16 .bf16 .f32 | =d:{4}.f32, a:{2}.b32 register, b:{2}.b32 register, c:{4}.f32, $of4
    $sparse .m16n8k32 .f32 .bf16 .bf16 .f32 | =d:{4}.f32, a:{4}.b32 register, b:{4}.b32 register, c:{4}.f32, $of2
    $sparse .m16n8k8 .f32 .tf32 .tf32 .f32 | =d:{4}.f32, a:{2}.b32 register, b:{2}.b32 register, c:{4}.f32, $of4
    $sparse .m16n8k16 .f32 .tf32 .tf32 .f32 | =d:{4}.f32, a:{4}.b32 register, b:{4}.b32 register, c:{4}.f32, $of2
    $sparse .m16n8k32 $bytes | =d:{4}.s32, a:{2}.b32 register, b:{2}.b32 register, c:{4}.s32, $of2
    $sparse .m16n8k64 $bytes | =d:{4}.s32, a:{4}.b32 register, b:{4}.b32 register, c:{4}.s32, $of1
    $sparse .m16n8k64 $nibbles | =d:{4}.s32, a:{2}.b32 register, b:{2}.b32 register, c:{4}.s32, $of2
    $sparse .m16n8k128 $nibbles | =d:{4}.s32, a:{4}.b32 register, b:{4}.b32 register, c:{4}.s32, $of1
    $sparse .m16n8k64 .f32 $fp8 $fp8 .f32 @8.4 @sm_89 | $single, $of1
    $ordered .m16n8k64 .kind::f8f6f4 .f32 $small $small .f32 $blackwell | $single, $of1

instruction mma $sm120
    $ordered .m16n8k64 .kind::f8f6f4? .f16 $small $small .f16 |
        =d:{2}.f16x2, a:{4}.b32 register, b:{4}.b32 register, c:{2}.f16x2, $of1
    $ordered K:.m16n8k64=4 $mxf8 | $scaled, $of1, $scales
    $ordered K:.m16n8k128=4 $mxf4 @sm_120a|sm_121a | $scaled, $of1, $scales
    $ordered K:.m16n8k128=4 $nvf4 @sm_120a|sm_121a | $scaled, $of1, $scales

rules mma
    if (.e3m2 .e2m3 .e2m1) then (.kind::f8f6f4 .block_scale)
    if .ue4m3 then .scale_vec::4X
    if .ue8m0 .scale_vec::4X then @9.1

define count  = X:(.x1=1 .x2=2 .x4=4)
define in     = (generic $shared)
define packed = .b8x16 (.b6x16_p32 .b4x16_p64)

instruction ldmatrix @6.5 @sm_75
    $warp .m8n8 $count .trans? $in .b16 | =d:{X}.b32, [a at_least_32]
    $warp .m8n16 $count $in $packed $blackwell | =d:{X}.b32, [a at_least_32]
    $warp .m8n16 $count $in .s8 .s4 @9.4 $hopper_up | =d:{X}.b32, [a at_least_32]
    $warp .m16n16 X:(.x1=2 .x2=4) .trans $in .b8 $blackwell | =d:{X}.b32, [a at_least_32]
    $warp .m16n16 X:(.x1=2 .x2=4) .trans $in $packed $blackwell | =d:{X}.b32, [a at_least_32]

instruction stmatrix @7.8 @sm_90
    $warp .m8n8 $count .trans? $in .b16 | [a at_least_32], b:{X}.b32 register
    $warp .m16n8 $count .trans $in .b8 $blackwell | [a at_least_32], b:{X}.b32 register

instruction movmatrix @7.8 @sm_75
    $warp .m8n8 .trans .b16 | =d:.b32, a:.b32 register
