# Control flow, and the instructions that fit nowhere else

instruction bra
    .uni? | target:label

instruction brx.idx @6.0 @sm_30
    .uni? | index:.u32, targets:labels

instruction call
    .uni? | operands:call

instruction ret
    .uni? |

instruction exit trap
    |

instruction brkpt @sm_11
    |

instruction nanosleep @6.2 @sm_70
    .u32 | nanoseconds:.u32

instruction pmevent @1.4
    | event:.u32 constant in(0..15)

instruction pmevent.mask @3.0 @sm_20
    | events:.u32 constant in(0..65535)

instruction trace.mark @9.5 @sm_107f
    .cond? T:(.b32 .b64)? | id:.u32 constant in(0..4095), p:.pred register if .cond, payload:T if (.b32 .b64), label?:event

instruction setmaxnreg.inc setmaxnreg.dec @8.0 $hopper_up
    $warp T:$int32 | count:T constant in(24..256/8)

instruction griddepcontrol @7.8 @sm_90
    (.launch_dependents .wait) |

instruction clusterlaunchcontrol.try_cancel.async @8.6 @sm_100
    (generic .shared::cta) $completes .multicast::cluster::all?$blackwell .b128 | [response], [mbarrier]

instruction clusterlaunchcontrol.query_cancel @8.6 @sm_100
    .is_canceled D:.pred T:.b128 | =p:D, response:T
    .get_first_ctaid .v4 D:.b32 T:.b128 | =d:{4}D sink, response:T
    (.get_first_ctaid::x .get_first_ctaid::y .get_first_ctaid::z) D:.b32 T:.b128 | =d:D, response:T
