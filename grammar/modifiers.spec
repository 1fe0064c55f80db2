table modifier "A word of a mnemonic that is not a type, a state space or a rounding."

column may_repeat flag "Whether ptxas lets it be written twice."
column order number "Modifiers with the same number, other than 0, must keep the order of their form."

# First used in instructions/common.spec
1   .cta
2   .cluster
3   .gpu
4   .sys
5   .v2
6   .v4
7   .row order=1
8   .col order=1
9   .sync may_repeat
10  .aligned
11  .L2::cache_hint

# First used in instructions/integer.spec
12  .sat may_repeat
13  .relu may_repeat
14  .shiftamt may_repeat
15  .clamp
16  .wrap
17  .cc may_repeat

# First used in instructions/float.spec
18  .ftz
19  .finite
20  .infinite
21  .number
22  .notanumber
23  .normal
24  .subnormal
25  .oob
26  .approx may_repeat
27  .NaN may_repeat
28  .xorsign
29  .abs

# First used in instructions/logic.spec
30  .eq
31  .ne
32  .lt
33  .le
34  .gt
35  .ge
36  .lo
37  .ls
38  .hi
39  .hs
40  .equ
41  .neu
42  .ltu
43  .leu
44  .gtu
45  .geu
46  .num
47  .nan as=IS_NAN
48  .and order=2
49  .or
50  .xor order=2

# First used in instructions/conversion.spec
51  .satfinite may_repeat
52  .scaled::n2::ue8m0

# First used in instructions/memory.spec
53  .v8
54  .L1::evict_normal
55  .L1::evict_unchanged
56  .L1::evict_first
57  .L1::evict_last
58  .L1::no_allocate
59  .L2::evict_normal
60  .L2::evict_first
61  .L2::evict_last
62  .L2::64B
63  .L2::128B
64  .L2::256B
65  .relaxed
66  .acquire
67  .release
68  .f4e
69  .b4e
70  .rc8
71  .ecl
72  .ecr
73  .rc16
74  .weak
75  .ca
76  .cg
77  .cs
78  .lu
79  .cv
80  .volatile
81  .mmio
82  .nc
83  .wb
84  .wt
85  .L1
86  .L2 order=4
87  .tensormap
88  .L2::evict_unchanged
89  .cvt order=4

# First used in instructions/atomic.spec
90  .min
91  .max
92  .acq_rel
93  .exch
94  .cas
95  .add
96  .inc
97  .dec
98  .noftz
99  .mbarrier::complete_tx::bytes
100 .acc::f32
101 .acc::f16

# First used in instructions/copy.spec
102 .noinc
103 .multicast::cluster
104 .cp_mask
105 .ignore_oob
106 .bulk_group
107 .read
108 .1d
109 .2d
110 .3d
111 .4d
112 .5d
113 .cta_group::1
114 .cta_group::2
115 .im2col::w
116 .im2col::w::128
117 .tile
118 .tile::gather4
119 .im2col
120 .tile::scatter4
121 .im2col_no_offs
122 .global_address
123 .rank
124 .box_dim
125 .global_dim
126 .element_stride
127 .global_stride
128 .elemtype
129 .interleave_layout
130 .swizzle_mode
131 .swizzle_atomicity
132 .fill_mode
133 .tensormap::generic

# First used in instructions/texture.spec
134 .a1d
135 .a2d
136 .cube
137 .acube
138 .2dms
139 .a2dms
140 .r
141 .g
142 .b
143 .a
144 .width
145 .height
146 .depth
147 .channel_data_type
148 .channel_order
149 .normalized_coords
150 .array_size
151 .num_mipmap_levels
152 .num_samples
153 .filter_mode
154 .addr_mode_0
155 .addr_mode_1
156 .addr_mode_2
157 .force_unnormalized_coords
158 .trap
159 .zero
160 .memory_layout

# First used in instructions/control.spec
161 .uni may_repeat
162 .launch_dependents
163 .wait
164 .multicast::cluster::all
165 .is_canceled
166 .get_first_ctaid
167 .get_first_ctaid::x
168 .get_first_ctaid::y
169 .get_first_ctaid::z

# First used in instructions/synchronization.spec
170 .popc order=2
171 .gl
172 .alias
173 .sc
174 .mbarrier_init
175 .sync_restrict::shared::cluster
176 .sync_restrict::shared::cta
177 .async
178 .async::generic
179 .noComplete
180 .up
181 .down
182 .bfly
183 .idx
184 .all
185 .any
186 .ballot

# First used in instructions/wmma.spec
187 .m16n16k16
188 .m8n32k16
189 .m32n8k16
190 .m8n8k32
191 .m8n8k128
192 .m16n16k8
193 .m8n8k4

# First used in instructions/mma.spec
194 .m16n8k8
195 .m16n8k16
196 .m8n8k16
197 .m16n8k4
198 .m16n8k32
199 .m16n8k64
200 .m16n8k128
201 .m16n8k256
202 .kind::mxf8f6f4
203 .block_scale
204 .scale_vec::1X
205 .kind::mxf4
206 .scale_vec::2X
207 .kind::mxf4nvf4
208 .scale_vec::4X
209 .kind::f8f6f4
210 .sp
211 .sp::ordered_metadata
212 .x1
213 .x2
214 .x4
215 .b8x16 order=3
216 .b6x16_p32 order=3
217 .b4x16_p64 order=3
218 .m8n8
219 .trans
220 .m8n16
221 .m16n16
222 .m16n8

# First used in instructions/wgmma.spec
223 .m64n8k8
224 .m64n16k8
225 .m64n24k8
226 .m64n32k8
227 .m64n40k8
228 .m64n48k8
229 .m64n56k8
230 .m64n64k8
231 .m64n72k8
232 .m64n80k8
233 .m64n88k8
234 .m64n96k8
235 .m64n104k8
236 .m64n112k8
237 .m64n120k8
238 .m64n128k8
239 .m64n136k8
240 .m64n144k8
241 .m64n152k8
242 .m64n160k8
243 .m64n168k8
244 .m64n176k8
245 .m64n184k8
246 .m64n192k8
247 .m64n200k8
248 .m64n208k8
249 .m64n216k8
250 .m64n224k8
251 .m64n232k8
252 .m64n240k8
253 .m64n248k8
254 .m64n256k8
255 .m64n8k16
256 .m64n16k16
257 .m64n24k16
258 .m64n32k16
259 .m64n40k16
260 .m64n48k16
261 .m64n56k16
262 .m64n64k16
263 .m64n72k16
264 .m64n80k16
265 .m64n88k16
266 .m64n96k16
267 .m64n104k16
268 .m64n112k16
269 .m64n120k16
270 .m64n128k16
271 .m64n136k16
272 .m64n144k16
273 .m64n152k16
274 .m64n160k16
275 .m64n168k16
276 .m64n176k16
277 .m64n184k16
278 .m64n192k16
279 .m64n200k16
280 .m64n208k16
281 .m64n216k16
282 .m64n224k16
283 .m64n232k16
284 .m64n240k16
285 .m64n248k16
286 .m64n256k16
287 .m64n8k32
288 .m64n16k32
289 .m64n24k32
290 .m64n32k32
291 .m64n40k32
292 .m64n48k32
293 .m64n56k32
294 .m64n64k32
295 .m64n72k32
296 .m64n80k32
297 .m64n88k32
298 .m64n96k32
299 .m64n104k32
300 .m64n112k32
301 .m64n120k32
302 .m64n128k32
303 .m64n136k32
304 .m64n144k32
305 .m64n152k32
306 .m64n160k32
307 .m64n168k32
308 .m64n176k32
309 .m64n184k32
310 .m64n192k32
311 .m64n200k32
312 .m64n208k32
313 .m64n216k32
314 .m64n224k32
315 .m64n232k32
316 .m64n240k32
317 .m64n248k32
318 .m64n256k32
319 .m64n8k64
320 .m64n16k64
321 .m64n24k64
322 .m64n32k64
323 .m64n40k64
324 .m64n48k64
325 .m64n56k64
326 .m64n64k64
327 .m64n72k64
328 .m64n80k64
329 .m64n88k64
330 .m64n96k64
331 .m64n104k64
332 .m64n112k64
333 .m64n120k64
334 .m64n128k64
335 .m64n136k64
336 .m64n144k64
337 .m64n152k64
338 .m64n160k64
339 .m64n168k64
340 .m64n176k64
341 .m64n184k64
342 .m64n192k64
343 .m64n200k64
344 .m64n208k64
345 .m64n216k64
346 .m64n224k64
347 .m64n232k64
348 .m64n240k64
349 .m64n248k64
350 .m64n256k64
351 .m64n8k256
352 .m64n16k256
353 .m64n24k256
354 .m64n32k256
355 .m64n48k256
356 .m64n64k256
357 .m64n80k256
358 .m64n96k256
359 .m64n112k256
360 .m64n128k256
361 .m64n144k256
362 .m64n160k256
363 .m64n176k256
364 .m64n192k256
365 .m64n208k256
366 .m64n224k256
367 .m64n240k256
368 .m64n256k256

# First used in instructions/tcgen05.spec
369 .mbarrier::arrive::one
370 .16x64b
371 .16x128b
372 .16x256b
373 .32x32b
374 .16x32bx2
375 .x8
376 .x16
377 .x32
378 .x64
379 .x128
380 .pack::16b
381 .unpack::16b
382 .128x256b
383 .4x256b
384 .128x128b
385 .64x128b
386 .warpx2::02_13
387 .warpx2::01_23
388 .32x128b
389 .warpx4
390 .kind::f16
391 .kind::tf32
392 .kind::i8
393 .collector::a::fill
394 .collector::a::use
395 .collector::a::lastuse
396 .collector::a::discard
397 .ashift
398 .block32
399 .block16
400 .collector::b0::fill
401 .collector::b1::fill
402 .collector::b2::fill
403 .collector::b3::fill
404 .collector::b0::use
405 .collector::b1::use
406 .collector::b2::use
407 .collector::b3::use
408 .collector::b0::lastuse
409 .collector::b1::lastuse
410 .collector::b2::lastuse
411 .collector::b3::lastuse
412 .collector::b0::discard
413 .collector::b1::discard
414 .collector::b2::discard
415 .collector::b3::discard

# First used in instructions/video.spec
416 .shr7
417 .shr15
418 .po

# ISA 9.3
419 .mbarrier::report::fabric
420 .mbarrier::complete_tx::16B
421 .multimem
422 .counted::bytes
423 .op_restrict::fetching
424 .sync_restrict::reads
425 .generic::fabric
426 .fabric::generic
427 .fabric::fabric
428 .layout::v0
429 .layout::v1
430 .phase_type::primary
431 .phase_type::conditional

# ISA 9.4
432 .override::global_address
433 .override::global_dim
434 .override::global_dim_stride
435 .pzo
436 .scaled::n1::ue8m0
437 .sp::2:4
438 .sp::1:2
439 .sp::1:4
440 .sp::1:8
441 .sp::1:16
442 .sp::2:8
443 .sp::2:16
444 .sp::4:8
445 .sp::4:16
446 .multicast::cluster::16b
447 .multicast::cluster::32b
448 .mbarrier::report::validity::per_16bytes::80000000
449 .mbarrier::report::validity::per_16bytes::8000
450 .mbarrier::report::validity::per_16bytes::80
451 .mbarrier::report::validity::per_16bytes::8
452 .mbarrier::report::validity::per_element::ff
453 .mbarrier::report::disabled
454 .im2col_no_offs::w
455 .proxy::readonly
456 .L1::32B
457 .valid_addr
458 .sync_restrict::shared::cluster::read
459 .exclusive
460 .sync_restrict::shared::read::mma::a
461 .kind::ti16
462 .collector::b::fill
463 .collector::b::use
464 .collector::b::lastuse
465 .collector::b::discard
466 .decompress::lut::b

# ISA 9.5
467 .cond
468 .sync_restrict::proxy::async
469 .alloc_small
470 .alloc_large
471 .alloc_same
472 .commit_group
473 .sync_restrict::read
474 .2pi
