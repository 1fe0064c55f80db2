# What the chapters share. docs/instruction-spec.md describes the notation.

define signed   = (.s16 .s32 .s64)
define unsigned = (.u16 .u32 .u64)
define int      = ($signed $unsigned)
define int32    = (.u32 .s32)
define int64    = (.u64 .s64)
define bits     = (.b16 .b32 .b64)
define size     = (.u32 .u64)
define half     = (.f16 .f16x2)
define brain    = (.bf16 .bf16x2)
define fp8      = (.e4m3 .e5m2)

define round    = (.rn .rz .rm .rp)
define shared   = (.shared .shared::cta@7.8)
define scope    = (.cta .cluster .gpu .sys)
define vector   = (.v2=2 .v4=4)
define layout   = (.row .col)
define warp     = .sync .aligned

define hint     = .L2::cache_hint?@7.4@sm_80
define policy   = policy:.u64 if .L2::cache_hint
define mask     = mask:.u32
define pointer  = [a pointer]

define completes = .mbarrier::complete_tx::bytes

# Sets of targets. sm_100f stands for the `f` and `a` targets of its family, from sm_100 on.
define hopper_up   = @sm_90a|sm_100f|sm_110f|sm_120f
define blackwell   = @8.6@sm_100f|sm_110f|sm_120f
define tensor_core = @8.6@sm_100f|sm_110f
define rubin       = @9.4@sm_107f

# What an instruction may override in a tensor map.
define moved    = .override::global_address?$rubin
define resizing = (.override::global_dim .override::global_dim_stride)
define strides  = low_strides:{N-1}.b32 register if .override::global_dim_stride,
                  high_strides:.u16 register if .override::global_dim_stride

# These hold for every instruction.
if (.shared::cluster .cluster) then @7.8 @sm_90
if (.param::entry .param::func) then @8.3
if .b128 then @8.3 @sm_70
if $resizing then .override::global_address
if .override::global_dim then .1d
never .override::global_dim_stride .1d
