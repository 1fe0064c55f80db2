table version "A PTX ISA version, as `.version` writes it."

column major number required "The number before the dot."
column minor number required "The number after the dot."
column same_as version "The version whose features it has, if it is only another name for that."

1  1.0  major=1 minor=0
2  1.1  major=1 minor=1
3  1.2  major=1 minor=2
4  1.3  major=1 minor=3
5  1.4  major=1 minor=4
6  1.5  major=1 minor=5
7  2.0  major=2 minor=0
8  2.1  major=2 minor=1
9  2.2  major=2 minor=2
10 2.3  major=2 minor=3
11 3.0  major=3 minor=0
12 3.1  major=3 minor=1
13 3.2  major=3 minor=2
14 4.0  major=4 minor=0
15 4.1  major=4 minor=1
16 4.2  major=4 minor=2
17 4.3  major=4 minor=3
18 5.0  major=5 minor=0
19 5.1  major=5 minor=1 same_as=6.0
20 6.0  major=6 minor=0
21 6.1  major=6 minor=1
22 6.2  major=6 minor=2
23 6.3  major=6 minor=3
24 6.4  major=6 minor=4
25 6.5  major=6 minor=5
26 7.0  major=7 minor=0
27 7.1  major=7 minor=1
28 7.2  major=7 minor=2
29 7.3  major=7 minor=3
30 7.4  major=7 minor=4
31 7.5  major=7 minor=5
32 7.6  major=7 minor=6
33 7.7  major=7 minor=7
34 7.8  major=7 minor=8
35 8.0  major=8 minor=0
36 8.1  major=8 minor=1
37 8.2  major=8 minor=2
38 8.3  major=8 minor=3
39 8.4  major=8 minor=4
40 8.5  major=8 minor=5
41 8.6  major=8 minor=6
42 8.7  major=8 minor=7
43 8.8  major=8 minor=8
44 9.0  major=9 minor=0
45 9.1  major=9 minor=1
46 9.2  major=9 minor=2
47 9.3  major=9 minor=3
48 9.4  major=9 minor=4
49 9.5  major=9 minor=5
