# Warpgroup matrix instructions. A shape's value is its N.

define hopper = @8.0@sm_90a

instruction wgmma.fence wgmma.commit_group $hopper
    .sync .aligned? |

instruction wgmma.wait_group $hopper
    .sync .aligned? | pending:.u32 constant

define mma     = .sync .aligned?
define byte    = (.s8 .u8)
define half    = +d:{N/4}.f16x2
define single  = +d:{N/2}.f32
define whole   = +d:{N/2}.s32
define either  = a:.u64 / {4}.b32 untyped register, b:.u64
define packed  = a:.u64 / {4}.b32 register, b:.u64
define add     = add_d:.pred in(0 1)
define signs   = $add, a_sign:.s32 constant in(-1 1), b_sign:.s32 constant in(-1 1)
define flip_b  = transpose_b:.s32 constant in(0 1)
define flips   = transpose_a:.s32 constant in(0 1), $flip_b
define k8      = N:.m64n{8..256/8}k8
define k16     = N:.m64n{8..256/8}k16
define k32     = N:.m64n{8..256/8}k32
define k64     = N:.m64n{8..256/8}k64

instruction wgmma.mma_async $hopper
    $mma $k16 .f16 .f16 .f16 | $half, a:.u64, b:.u64, $signs, $flips
    $mma $k16 .f16 .f16 .f16 | $half, a:{4}.f16x2, b:.u64, $signs, $flip_b
    $mma $k16 .f32 .f16 .f16 | $single, a:.u64, b:.u64, $signs, $flips
    $mma $k16 .f32 .f16 .f16 | $single, a:{4}.f16x2, b:.u64, $signs, $flip_b
    $mma $k16 .f32 .bf16 .bf16 | $single, a:.u64, b:.u64, $signs, $flips
    $mma $k16 .f32 .bf16 .bf16 | $single, a:{4}.bf16x2, b:.u64, $signs, $flip_b
    $mma $k8 .f32 .tf32 .tf32 | $single, a:.u64 / {4}.tf32, b:.u64, $signs
    $mma $k32 .f16 $fp8 $fp8 | $half, $either, $signs
    $mma $k32 .f32 $fp8 $fp8 | $single, $either, $signs
    $mma N:(.m64n{8..24/8}k32 .m64n{32..256/16}k32) .satfinite? .s32 $byte $byte | $whole, $packed, $add
    $mma N:(.m64n{8..24/8}k256 .m64n{32..256/16}k256) .s32 .b1 .b1 .and .popc | $whole, $packed, $add

define of2 = metadata:.b32 register braces, selector:.u32 constant in(0 1)
define of1 = metadata:.b32 register braces, selector:.u32 constant in(0)

instruction wgmma.mma_async @8.2 $hopper
    .sp $mma $k32 .f16 .f16 .f16 | $half, a:.u64, b:.u64, $of2, $signs, $flips
    .sp $mma $k32 .f16 .f16 .f16 | $half, a:{4}.f16x2, b:.u64, $of2, $signs, $flip_b
    .sp $mma $k32 .f32 .f16 .f16 | $single, a:.u64, b:.u64, $of2, $signs, $flips
    .sp $mma $k32 .f32 .f16 .f16 | $single, a:{4}.f16x2, b:.u64, $of2, $signs, $flip_b
    .sp $mma $k32 .f32 .bf16 .bf16 | $single, a:.u64, b:.u64, $of2, $signs, $flips
    .sp $mma $k32 .f32 .bf16 .bf16 | $single, a:{4}.bf16x2, b:.u64, $of2, $signs, $flip_b
    .sp $mma $k16 .f32 .tf32 .tf32 | $single, a:.u64 / {4}.tf32, b:.u64, $of2, $signs
    .sp $mma $k64 .f16 $fp8 $fp8 | $half, $either, $of1, $signs
    .sp $mma $k64 .f32 $fp8 $fp8 | $single, $either, $of1, $signs
    .sp $mma N:(.m64n{8..24/8}k64 .m64n{32..256/16}k64) .satfinite? .s32 $byte $byte | $whole, $packed, $of1, $add

rules wgmma.mma_async
    if .s8 .u8 then @8.4
