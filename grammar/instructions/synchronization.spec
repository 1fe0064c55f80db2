# Barriers, fences, mbarrier and warp collectives

define barrier = barrier:.u32 in(0..15)
define threads = threads?:.u32 multiple_of(32)
define some    = threads:.u32 in(32..2048/32)

instruction bar bar.cta
    .sync | $barrier, $threads

instruction barrier barrier.cta
    .sync .aligned? | $barrier, $threads

instruction bar.arrive bar.cta.arrive @2.0 @sm_20
    | $barrier, $some

instruction barrier.arrive barrier.cta.arrive
    .aligned? | $barrier, $some

instruction bar.red bar.cta.red @2.0 @sm_20
    .popc T:.u32 | =d:T, $barrier, $threads, c:.pred
    (.and .or) T:.pred | =p:T, $barrier, $threads, c:.pred

instruction barrier.red barrier.cta.red
    .popc .aligned? T:.u32 | =d:T, $barrier, $threads, c:.pred
    (.and .or) .aligned? T:.pred | =p:T, $barrier, $threads, c:.pred

rules barrier barrier.arrive barrier.red barrier.cta barrier.cta.arrive barrier.cta.red
    if then @6.0 @sm_30

rules bar.cta bar.cta.arrive bar.cta.red barrier.cta barrier.cta.arrive barrier.cta.red
    if then @7.8 @sm_20

instruction bar.warp @6.0 @sm_30
    .sync | $mask

instruction barrier.cluster.arrive @7.8 @sm_90
    (.release .relaxed)?@8.0 .aligned? |

instruction barrier.cluster.wait @7.8 @sm_90
    .acquire?@8.0 .aligned? |

instruction membar @1.4
    (.cta .gl .sys@2.0@sm_20) |

instruction membar.proxy @7.5 @sm_60
    (.alias .async@8.0@sm_90) |

instruction fence @6.0 @sm_70
    (.sc .acq_rel (.acquire .release)@8.6@sm_90)? $scope |
    .alias .sync_restrict::read .release .sys @9.5 @sm_90 |
    .mbarrier_init .release .cluster @8.0 @sm_90 |
    .acquire .sync_restrict::shared::cluster .cluster @8.6 @sm_90 |
    .release .sync_restrict::shared::cta .cluster @8.6 @sm_90 |

instruction fence.proxy @7.5 @sm_70
    .alias |
    .alias (.acquire .release) .sys @9.4 @sm_90 |
    .async (.global .shared::cta .shared::cluster)? @8.0 @sm_90 |
    .tensormap::generic .release $scope @8.3 @sm_90 |
    .tensormap::generic .acquire $scope @8.3 @sm_90 | [map], size:.u32 constant in(128)
    (.generic::fabric .fabric::generic .fabric::fabric) .alias (.acquire .release) .sys @9.3 @sm_100 |
    .async::generic .acquire .sync_restrict::shared::cluster .cluster @8.6 @sm_90 |
    .async::generic .release .sync_restrict::shared::cta .cluster @8.6 @sm_90 |
    .async::generic .release .sync_restrict::shared::cluster::read (.cta .cluster) @9.4 @sm_90 |

define near     = (generic $shared)
define far      = .shared::cluster@8.0
define within   = (.cta .cluster)?@8.0
define releases = (.release@8.0 .relaxed@8.6@sm_90)? $within
define acquires = (.acquire@8.0 .relaxed@8.6@sm_90)? $within
define mbarrier = [mbarrier pointer in_space(.shared)]
define count    = :.u32 in(1..1048575)
define state    = =state:.u64 / sink
define spread   = .multicast::cluster::32b$rubin (generic .shared::cluster)

instruction mbarrier.init @7.0 @sm_80
    (.layout::v0 .layout::v1)?@9.3@sm_90 $near .b64 | $mbarrier, count$count

instruction mbarrier.check_layout @9.3 @sm_90
    (.layout::v0 .layout::v1) $near .b64 | =p:.pred, $mbarrier

instruction mbarrier.inval @7.0 @sm_80
    $near .b64 | $mbarrier

instruction mbarrier.expect_tx mbarrier.complete_tx @8.0 @sm_90
    .relaxed? $within ($near $far) .b64 | $mbarrier, bytes:.u32
    .relaxed? $within $spread .b64 | $mbarrier, bytes:.u32, receivers:.u32

instruction mbarrier.arrive @7.0 @sm_80
    $releases $near .b64 | $state @7.1, $mbarrier, count?$count @7.8 @sm_90
    .noComplete .release?@8.0 .cta?@8.0 $near .b64 | $state @7.1, $mbarrier, count$count

instruction mbarrier.arrive_drop @7.0 @sm_80
    $releases $near .b64 | $state, $mbarrier, count?$count @7.8 @sm_90
    .noComplete .release?@8.0 .cta?@8.0 $near .b64 | $state, $mbarrier, count$count

instruction mbarrier.arrive mbarrier.arrive_drop
    $releases $far .b64 | =state:sink, $mbarrier, count?$count
    $releases $spread .b64 | =state:sink, $mbarrier, count?$count, receivers:.u32

instruction mbarrier.arrive.expect_tx mbarrier.arrive_drop.expect_tx @8.0 @sm_90
    $releases $near .b64 | $state, $mbarrier, bytes:.u32
    $releases $far .b64 | =state:sink, $mbarrier, bytes:.u32
    $releases $spread .b64 | =state:sink, $mbarrier, bytes:.u32, receivers:.u32

define primary     = .phase_type::primary@9.3@sm_90
define conditional = .phase_type::conditional?@9.3@sm_90
define reports     = =done:.pred | =has_report?:.pred sink, =report?:.u8

instruction mbarrier.test_wait @7.0 @sm_80
    $acquires $near .b64 | =done:.pred, $mbarrier, state:.u64
    $primary $acquires $near .b64 | $reports, $mbarrier, state:.u64

instruction mbarrier.test_wait.parity @7.1 @sm_80
    $conditional $acquires $near .b64 | =done:.pred, $mbarrier, parity:.u32 in(0 1)
    $primary $acquires $near .b64 | $reports, $mbarrier, parity:.u32 in(0 1)

instruction mbarrier.try_wait @7.8 @sm_90
    $acquires $near .b64 | =done:.pred, $mbarrier, state:.u64, nanoseconds?:.u32
    $primary $acquires $near .b64 | $reports, $mbarrier, state:.u64, nanoseconds?:.u32

instruction mbarrier.try_wait.parity @7.8 @sm_90
    $conditional $acquires $near .b64 | =done:.pred, $mbarrier, parity:.u32 in(0 1), nanoseconds?:.u32
    $primary $acquires $near .b64 | $reports, $mbarrier, parity:.u32 in(0 1), nanoseconds?:.u32

rules mbarrier.expect_tx mbarrier.complete_tx mbarrier.arrive mbarrier.arrive_drop
        mbarrier.arrive.expect_tx mbarrier.arrive_drop.expect_tx mbarrier.test_wait
        mbarrier.test_wait.parity mbarrier.try_wait mbarrier.try_wait.parity
    if (.cta .cluster) then (.acquire .release .relaxed)
    if (.acquire .release .relaxed) then (.cta .cluster)

instruction mbarrier.pending_count @7.0 @sm_80
    .layout::v0?@9.3@sm_90 .b64 | =count:.u32, state:.u64

instruction shfl @3.0 @sm_30
    (.up .down .bfly .idx) T:.b32 | =d:T | =valid?:.pred, a:T, lane:T, clamp:T
    .sync (.up .down .bfly .idx) T:.b32 @6.0 | =d:T | =valid?:.pred, a:T, lane:T, clamp:T, $mask

instruction vote @1.2 @sm_12
    .sync?@6.0@sm_30 (.all .any .uni) T:.pred | =d:T, a:.pred, $mask if .sync
    .sync?@6.0@sm_30 .ballot T:.b32 @2.0 @sm_20 | =d:T, a:.pred, $mask if .sync

rules shfl vote
    if @6.4 @sm_70 then .sync

instruction match @6.0 @sm_70
    .any .sync T:(.b32 .b64) | =d:.u32, a:T, $mask
    .all .sync T:(.b32 .b64) | =d:.u32 sink | =p?:.pred sink, a:T, $mask

instruction activemask @6.2 @sm_30
    T:.b32 | =d:T

instruction redux @7.0 @sm_80
    .sync (.add .min .max) $int32 | =d:.u32, a:.u32, $mask
    .sync (.and .or .xor) .b32 | =d:.u32, a:.u32, $mask
    .sync (.min .max) .abs? .NaN? T:.f32 @8.6 @sm_100f | =d:T, a:T, $mask

instruction elect @8.0 @sm_90
    .sync | =lane:.u32 sink | =elected:.pred, $mask
