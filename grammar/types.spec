table type "A type of a variable or of an instruction."
use versions.spec
use targets.spec

column bits number required "Its size in bits; 1 for `.pred` and 64 for an opaque type."
column is_declarable flag "Whether a variable can have it. The other types occur in instructions only."
column is_untyped flag "Whether it is plain bits, such as `.b32`."
column is_signed flag "Whether it holds signed integers."
column is_unsigned flag "Whether it holds unsigned integers."
column is_float flag "Whether it holds floating-point numbers."
column is_opaque flag "Whether it is a texture, sampler or surface reference."
column lanes number default=1 "How many values are packed in it: 2 for `.f16x2`."
column since version "The lowest `.version` in which a variable can have it, if not all."
column oldest_target target "The oldest architecture on which a variable can have it, if not all."

# Fundamental types
1  .pred       bits=1   is_declarable
2  .b8         bits=8   is_declarable is_untyped
3  .b16        bits=16  is_declarable is_untyped
4  .b32        bits=32  is_declarable is_untyped
5  .b64        bits=64  is_declarable is_untyped
6  .b128       bits=128 is_declarable is_untyped since=8.3 oldest_target=sm_70
7  .s8         bits=8   is_declarable is_signed
8  .s16        bits=16  is_declarable is_signed
9  .s32        bits=32  is_declarable is_signed
10 .s64        bits=64  is_declarable is_signed
11 .u8         bits=8   is_declarable is_unsigned
12 .u16        bits=16  is_declarable is_unsigned
13 .u32        bits=32  is_declarable is_unsigned
14 .u64        bits=64  is_declarable is_unsigned
15 .f16        bits=16  is_declarable is_float
16 .f32        bits=32  is_declarable is_float
17 .f64        bits=64  is_declarable is_float
18 .f16x2      bits=32  is_declarable is_float lanes=2 since=4.2 oldest_target=sm_53

# Opaque types
19 .texref     bits=64  is_declarable is_opaque since=1.5
20 .samplerref bits=64  is_declarable is_opaque since=1.5
21 .surfref    bits=64  is_declarable is_opaque since=1.5

# Narrow, wide and packed integers
22 .b1         bits=1   is_untyped
23 .b1024      bits=1024 is_untyped
24 .s2         bits=2   is_signed
25 .u2         bits=2   is_unsigned
26 .s4         bits=4   is_signed
27 .u4         bits=4   is_unsigned
28 .s8x4       bits=32  is_signed lanes=4
29 .u8x4       bits=32  is_unsigned lanes=4
30 .s16x2      bits=32  is_signed lanes=2
31 .u16x2      bits=32  is_unsigned lanes=2

# Alternate and packed floating-point formats
32 .bf16       bits=16  is_float
33 .bf16x2     bits=32  is_float lanes=2
34 .tf32       bits=32  is_float
35 .f32x2      bits=64  is_float lanes=2
36 .e4m3       bits=8   is_float
37 .e4m3x2     bits=16  is_float lanes=2
38 .e4m3x4     bits=32  is_float lanes=4
39 .e5m2       bits=8   is_float
40 .e5m2x2     bits=16  is_float lanes=2
41 .e5m2x4     bits=32  is_float lanes=4
42 .e2m3       bits=6   is_float
43 .e2m3x2     bits=16  is_float lanes=2
44 .e2m3x4     bits=32  is_float lanes=4
45 .e3m2       bits=6   is_float
46 .e3m2x2     bits=16  is_float lanes=2
47 .e3m2x4     bits=32  is_float lanes=4
48 .e2m1       bits=4   is_float
49 .e2m1x2     bits=8   is_float lanes=2
50 .e2m1x4     bits=16  is_float lanes=4
51 .ue4m3      bits=8   is_float
52 .ue8m0      bits=8   is_float
53 .ue8m0x2    bits=16  is_float lanes=2
54 .ue5m3x2    bits=16  is_float lanes=2

# Fixed point
55 .s2f6x2     bits=16  lanes=2

# ISA 9.4
56 .b2         bits=2   is_untyped
57 .b4         bits=4   is_untyped
58 .e2m1p4x4   bits=32  is_float lanes=4
59 .ue8m0x4    bits=32  is_float lanes=4
