# Floating-point arithmetic: single, double, half and mixed precision

define unary   = =d:T, a:T
define binary  = =d:T, a:T, b:T
define ternary = =d:T, a:T, b:T, c:T
define mixed   = =d:D, a:A, b:B
define f32x2   = T:.f32x2 @8.6 @sm_100
define round64 = (.rn .rz (.rm .rp)@sm_13)
define ftz     = .ftz?@1.4

instruction testp @2.0 @sm_20
    (.finite .infinite .number .notanumber .normal .subnormal) T:(.f32 .f64) | =p:.pred, a:T

instruction copysign @2.0 @sm_20
    T:(.f32 .f64) | $binary

instruction add sub mul
    (.rn .rz (.rm .rp)@sm_20)? $ftz .sat? T:.f32 | $binary
    $round64? T:.f64 | $binary
    $round? .ftz? $f32x2 | $binary
    .rn? .ftz? .sat? T:$half @4.2 @sm_53 | $binary
    .rn? T:$brain @7.8 @sm_90 | $binary

instruction add sub @8.6 @sm_100
    $round? .sat? T:.f32 A:(.f16 .bf16) | =d:T, a:A, b:T

instruction fma
    $round .ftz? .sat? T:.f32 @2.0 @sm_20 | $ternary
    $round64 T:.f64 @1.4 | $ternary
    $round .ftz? $f32x2 | $ternary
    .rn .ftz? (.sat .relu@7.0@sm_80)? T:$half @4.2 @sm_53 | $ternary
    $round .relu? T:$brain @7.0 @sm_80 | $ternary
    .rn .oob (.sat .relu)? T:$half @8.1 @sm_90 | $ternary
    $round .oob .relu? T:$brain @8.1 @sm_90 | $ternary
    $round .sat? T:.f32 A:(.f16 .bf16) @8.6 @sm_100 | =d:T, a:A, b:A, c:T

instruction add sub $rubin
    $round? D:.f32x2 A:(.f16x2 .bf16x2) B:.f32x2 | $mixed
    .rz? .ftz D:.f16x2 A:.f32x2 B:.f32x2 | $mixed
    .rz? D:.bf16x2 A:.f32x2 B:.f32x2 | $mixed

instruction mul $rubin
    .rz .ftz D:.f16x2 A:.f32x2 B:.f32x2 | $mixed
    .rz D:.bf16x2 A:.f32x2 B:.f32x2 | $mixed
    D:.f16x2 A:.f16x2 B:.bf16x2 | $mixed
    D:.bf16x2 A:.bf16x2 B:.f16x2 | $mixed

instruction fma $rubin
    $round D:.f32x2 A:(.f16x2 .bf16x2) B:.f32x2 C:.f32x2 | $mixed, c:C

define quads  = @9.4@sm_100a|sm_103a
define result = .rn? .satfinite? D:(.e4m3x4 .e5m2x4)
define quad   = (.e4m3x4 .e5m2x4 .e2m3x4 .e3m2x4 .e2m1x4 .e2m1p4x4 .ue8m0x4)

instruction add sub $quads
    $result A:$quad | =d:D, a:A register, b:D register

instruction mul $quads
    $result A:$quad B:$quad | =d:D, a:A register, b:B register

instruction fma $quads
    $result A:$quad B:$quad | =d:D, a:A register, b:B register, c:D register

instruction mad
    $round?@sm_20 $ftz .sat? T:.f32 | $ternary
    $round64? T:.f64 | $ternary
    if .f32 @3.2 @sm_20 then $round
    if .f64 @1.4 then $round

instruction div.full @1.4
    .ftz? T:.f32 | $binary

# Before ISA 1.4, these had no modifiers.
define exact32 = ((.approx@1.4) $round@1.4@sm_20)?
define exact64 = (.rn@1.4 (.rz .rm .rp)@1.4@sm_20)

instruction div
    $exact32 $ftz T:.f32 | $binary
    $exact64? T:.f64 | $binary
    if @1.4 then (.approx $round)

instruction rcp sqrt
    $exact32 $ftz T:.f32 | $unary
    $exact64? T:.f64 | $unary
    if @1.4 then (.approx $round)

instruction rcp
    (.approx@2.1@sm_20 $exact64) .ftz T:.f64 | $unary

instruction rsqrt sin cos lg2 ex2
    .approx?@1.4 $ftz T:.f32 | $unary
    if @1.4 then .approx

instruction sin cos @9.5
    .approx .2pi .ftz T:.f32 | $unary

instruction rsqrt
    .approx?@1.4 .ftz?@4.0@sm_20 T:.f64 | $unary
    if @1.4 then .approx

instruction ex2
    .approx T:$half @7.0 @sm_75 | $unary
    .approx .ftz T:$brain @7.8 @sm_90 | $unary

instruction tanh @7.0 @sm_75
    .approx T:(.f32 $half $brain@7.8@sm_90) | $unary

instruction abs neg
    $ftz T:.f32 | $unary
    T:(.f64 $brain@7.0@sm_80) | $unary

instruction abs
    .ftz? T:$half @6.5 @sm_53 | $unary

instruction neg
    .ftz? T:$half @6.0 @sm_53 | $unary

instruction min max
    $ftz .NaN?@7.0@sm_80 T:(.f32 $half@7.0@sm_80) | $binary
    .NaN? T:$brain @7.0 @sm_80 | $binary
    .ftz? .NaN? .xorsign .abs T:(.f32 $half) @7.2 @sm_86 | $binary
    .NaN? .xorsign .abs T:$brain @7.2 @sm_86 | $binary
    .ftz? .NaN? .abs? T:.f32 @8.8 @sm_100 | $ternary
    T:.f64 | $binary
