table target "A string of the `.target` directive: an architecture or an option."
use versions.spec
synonym compute_ sm_

column since version required "The lowest `.version` that accepts it."
column sm number "The compute capability times ten: 90 for sm_90a. 0 for an option."
column family target "The first architecture of its family: sm_100 for sm_103f. Unknown for an option."
column is_family_specific flag "Whether it adds features that only its family has."
column is_architecture_specific flag "Whether it adds features that no other architecture has."
column renamed_to target "The newer name of the same architecture, if it has one."

1  texmode_unified     since=1.0 "Textures carry their own sampler state."
2  texmode_independent since=1.5 "Textures and samplers are separate objects."
3  debug               since=3.0 "The module holds DWARF debug information."
4  map_f64_to_f32      since=1.0 "Double-precision instructions run in single precision."

5  sm_10    since=1.0 sm=10  family=sm_10
6  sm_11    since=1.0 sm=11  family=sm_10
7  sm_12    since=1.2 sm=12  family=sm_10
8  sm_13    since=1.2 sm=13  family=sm_10
9  sm_20    since=2.0 sm=20  family=sm_20
10 sm_21    since=2.0 sm=21  family=sm_20
11 sm_30    since=3.0 sm=30  family=sm_30
12 sm_32    since=4.0 sm=32  family=sm_30
13 sm_35    since=3.1 sm=35  family=sm_30
14 sm_37    since=4.1 sm=37  family=sm_30
15 sm_50    since=4.0 sm=50  family=sm_50
16 sm_52    since=4.1 sm=52  family=sm_50
17 sm_53    since=4.2 sm=53  family=sm_50
18 sm_60    since=5.0 sm=60  family=sm_60
19 sm_61    since=5.0 sm=61  family=sm_60
20 sm_62    since=5.0 sm=62  family=sm_60
21 sm_70    since=5.1 sm=70  family=sm_70
22 sm_72    since=6.1 sm=72  family=sm_70
23 sm_75    since=6.3 sm=75  family=sm_70
24 sm_80    since=7.0 sm=80  family=sm_80
25 sm_82    since=6.2 sm=82  family=sm_80
26 sm_86    since=7.1 sm=86  family=sm_80
27 sm_87    since=7.4 sm=87  family=sm_80
28 sm_88    since=9.0 sm=88  family=sm_80
29 sm_89    since=7.8 sm=89  family=sm_80
30 sm_90    since=7.8 sm=90  family=sm_90
31 sm_90a   since=8.0 sm=90  family=sm_90 is_architecture_specific
32 sm_100   since=8.6 sm=100 family=sm_100
33 sm_100a  since=8.6 sm=100 family=sm_100 is_architecture_specific
34 sm_100f  since=8.8 sm=100 family=sm_100 is_family_specific
35 sm_101   since=8.6 sm=101 family=sm_110 renamed_to=sm_110
36 sm_101a  since=8.6 sm=101 family=sm_110 is_architecture_specific renamed_to=sm_110a
37 sm_101f  since=8.8 sm=101 family=sm_110 is_family_specific renamed_to=sm_110f
38 sm_103   since=8.8 sm=103 family=sm_100
39 sm_103a  since=8.8 sm=103 family=sm_100 is_architecture_specific
40 sm_103f  since=8.8 sm=103 family=sm_100 is_family_specific
41 sm_107   since=9.4 sm=107 family=sm_100
42 sm_107a  since=9.4 sm=107 family=sm_100 is_architecture_specific
43 sm_107f  since=9.4 sm=107 family=sm_100 is_family_specific
44 sm_110   since=9.0 sm=110 family=sm_110
45 sm_110a  since=9.0 sm=110 family=sm_110 is_architecture_specific
46 sm_110f  since=9.0 sm=110 family=sm_110 is_family_specific
47 sm_120   since=8.7 sm=120 family=sm_120
48 sm_120a  since=8.7 sm=120 family=sm_120 is_architecture_specific
49 sm_120f  since=8.8 sm=120 family=sm_120 is_family_specific
50 sm_121   since=8.8 sm=121 family=sm_120
51 sm_121a  since=8.8 sm=121 family=sm_120 is_architecture_specific
52 sm_121f  since=8.8 sm=121 family=sm_120 is_family_specific
