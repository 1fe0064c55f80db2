table language "An argument of `.language`: its code, and its name in any case."

1  0 "unknown"
2  1
3  2
4  3 "ptx"
5  4 "nvvm"
6  5 "cuda c++"
7  6 "cuda c++ tile"
8  7 "tile ir"
9  8 "python-cutile"
10 9 "fortran"
11 10 "optix"
