# Moves, loads, stores, addresses and caches

define generic  = generic@2.0@sm_20
define stored   = (.b8 .u8 .s8 $bits $int .f32 .f64 .b128)
define lanes    = ($vector .v8=8)?
define in_l1    = (.L1::evict_normal .L1::evict_unchanged .L1::evict_first .L1::evict_last .L1::no_allocate)@7.4@sm_70
define in_l2    = (.L2::evict_normal .L2::evict_first .L2::evict_last)@8.8@sm_100
define ahead    = ((.L2::64B .L2::128B)@7.4@sm_75 .L2::256B@7.4@sm_80)
define ordered  = (.relaxed .acquire .release)
define banks    = (.const[0] .const[1] .const[2] .const[3] .const[4] .const[5] .const[6] .const[7] .const[8] .const[9]
                  .const[10])
define bits32   = (.b32 $int32 .f32)
define bits64   = (.b64 $int64 .f64)

instruction mov
    T:(.pred $bits $int .f32 .f64 .b128) | =d:T, a:T special symbol
    V:$vector T:($bits $int .f32 .f64) | =d:{V}T, a:{V}T special
    T:.b16 | =d:T, a:{2}.b8 / {1}.b16
    T:.b32 | =d:T, a:{2}.b16 / {4}.b8 / {1}.b32
    T:.b64 | =d:T, a:{2}.b32 / {4}.b16 / {1}.b64
    T:.b128 | =d:T, a:{2}.b64 / {4}.b32 / {1}.b128
    T:.b16 | =d:{2}.b8 / {1}.b16, a:T special
    T:.b32 | =d:{2}.b16 / {4}.b8 / {1}.b32, a:T special
    T:.b64 | =d:{2}.b32 / {4}.b16 / {1}.b64, a:T special
    T:.b128 | =d:{2}.b64 / {4}.b32 / {1}.b128, a:T special
    never .v4 $bits64

instruction prmt @2.0 @sm_20
    T:.b32 (.f4e .b4e .rc8 .ecl .ecr .rc16)? | =d:T, a:T, b:T, selector:T

define readable = ($generic .global .local $shared .shared::cluster .const $banks .param .param::entry .param::func)
define writable = ($generic .global .local $shared .shared::cluster .param .param::func)
define loaded   = =d:{V}T wide
define from     = [a pointer unified]

instruction ld
    .weak? $readable ($in_l1 (.ca .cg .cs .lu .cv)@2.0@sm_20)? $in_l2? $hint $ahead? V:$lanes T:$stored |
        $loaded, $from, $policy
    .volatile@1.1 $readable $in_l2? $ahead? V:$lanes T:$stored | $loaded, $from
    (.relaxed .acquire) $scope $readable $in_l1? $in_l2? $hint $ahead? V:$lanes T:$stored | $loaded, $from, $policy
    .mmio (.relaxed .acquire@9.3) .sys (generic .global) T:$stored @8.2 | =d:T wide braces, $from
    .global .nc ($in_l1 .ca .cg .cs)? $in_l2? $hint $ahead? V:$lanes T:$stored @3.1 @sm_32 | $loaded, $from, $policy
    (generic .global) .nc? .proxy::readonly $in_l2? V:$lanes T:$stored @9.4 @sm_90 | $loaded, $from
    if .nc then .global
    never .proxy::readonly .b128

define caching = ($in_l1 (.wb .cg .cs .wt)@2.0@sm_20)

instruction st
    .weak? $writable $caching? $in_l2? $hint V:$lanes T:$stored | $pointer, b:{V}T wide, $policy
    .volatile@1.1 $writable $in_l2? V:$lanes T:$stored | $pointer, b:{V}T wide
    (.relaxed .release) $scope $writable $in_l1? $in_l2? $hint V:$lanes T:$stored | $pointer, b:{V}T wide, $policy
    .mmio (.relaxed .release@9.3) .sys (generic .global) T:$stored @8.2 | $pointer, b:T wide braces
    if (.param .param::func) then @2.0 @sm_20

# A store of 256 bits may leave elements out.
define long = (generic .global) $in_l2? V:(.v4=4 .v8=8) T:($bits32 $bits64)

instruction st
    .weak? $caching? $hint $long | $pointer, b:{V}T sink, $policy
    .volatile $long | $pointer, b:{V}T sink
    (.relaxed .release) $scope $in_l1? $hint $long | $pointer, b:{V}T sink, $policy
    if .v4 then $bits64

rules ld st
    if (.weak $ordered) then @6.0 @sm_70
    if $ordered then (generic .global $shared .shared::cluster)
    if .volatile then (generic .global $shared .shared::cluster .local)
    if .volatile .local then @9.1
    if ($in_l1 $in_l2 .L2::cache_hint .L2::64B .L2::128B .L2::256B) then (generic .global)
    if $banks then @1.5 !@2.2
    if .b128 .sys then @8.4
    never .b128 (.v2 .v4 .v8)
    never .v8 $bits64
    if .v8 $bits32 then (generic .global) @8.8 @sm_100
    if .v4 $bits64 then (generic .global) @8.8 @sm_100
    if $in_l2 then (.v4 .v8) ($bits32 $bits64)
    if $in_l2 .v4 then $bits64

instruction ldu @2.0 @sm_20
    (generic .global) V:$vector? T:$stored | $loaded, $from
    never .b128 (.v2 .v4)
    never .v4 $bits64

define zeros = size:.u64 in(0..16777216/8) / .u32 register @9.0, value:.u64 constant in(0)

instruction st.bulk @8.6 @sm_100
    .weak? | [a at_least_32], $zeros
    .weak? .shared::cta | [a register at_least_32], $zeros

instruction prefetch @2.0 @sm_20
    (generic .global .local) (.L1 .L2) | $pointer
    (generic .global) (.L2::evict_last .L2::evict_normal) @7.4 @sm_80 | $pointer
    (generic .global) .L1::32B .valid_addr @9.4 @sm_90 | $pointer
    (generic .const .param) .tensormap @8.0 @sm_90 | [a at_least_32]

instruction prefetchu @2.0 @sm_20
    .L1 | [a pointer in_space(.global)]

instruction applypriority @7.4 @sm_80
    (generic .global) .L2::evict_normal | $pointer, size:.u64 constant in(128)

instruction discard @7.4 @sm_80
    (generic .global) .L2 | $pointer, size:.u64 constant in(128)

define priorities = (.L2::evict_last .L2::evict_normal .L2::evict_first .L2::evict_unchanged)
                    (.L2::evict_first .L2::evict_unchanged)?

instruction createpolicy.range @7.4 @sm_80
    (generic .global) $priorities .b64 | =policy:.u64, [a at_least_32], primary_size:.u32, total_size:.u32

instruction createpolicy.range.fabric @9.4 @sm_100
    $priorities .b64 | =policy:.u64, [endpoint:.u32, offset:.u64 register], primary_size:.u32, total_size:.u32

instruction createpolicy.fractional @7.4 @sm_80
    $priorities .b64 | =policy:.u64, fraction?:.f32

instruction createpolicy @7.4 @sm_80
    .cvt .L2 .b64 | =policy:.u64, property:.u64

define window = (.global .local $shared .shared::cluster .const@3.1 (.param .param::entry)@7.7@sm_70)

instruction isspacep @2.0 @sm_20
    $window | =p:.pred, a:.u64 / .u32

instruction cvta @2.0 @sm_20
    $window T:$size | =d:T pointer, a:T symbol in_space

instruction cvta.to @2.0 @sm_20
    $window T:$size | =d:T pointer, a:T

instruction mapa @7.8 @sm_90
    (generic .shared::cluster) T:($int32 $int64) | =d:T, a:T symbol in_space(.shared), rank:.u32

instruction getctarank @7.8 @sm_90
    (generic .shared::cluster) T:($int32 $int64) | =d:.u32, a:T symbol in_space(.shared)

instruction stacksave @7.3 @sm_52
    T:$size | =d:T

instruction stackrestore @7.3 @sm_52
    T:$size | a:T register

instruction alloca @7.3 @sm_52
    T:$size | =d:T, size:T, alignment?:.u32 constant power_of_two in(1..8388608)
