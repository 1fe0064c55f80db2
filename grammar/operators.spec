table operator "An operator of constant expressions. Precedence is in ptx.y."

column takes_floats flag "Whether its operands may be floating-point numbers."

1  +  as=PLUS          takes_floats
2  -  as=MINUS         takes_floats
3  *  as=TIMES         takes_floats
4  /  as=DIVIDE        takes_floats
5  %  as=REMAINDER
6  << as=SHIFT_LEFT
7  >> as=SHIFT_RIGHT
8  <  as=LESS          takes_floats
9  >  as=GREATER       takes_floats
10 <= as=LESS_EQUAL    takes_floats
11 >= as=GREATER_EQUAL takes_floats
12 == as=EQUAL         takes_floats
13 != as=NOT_EQUAL     takes_floats
14 &  as=BIT_AND
15 ^  as=BIT_XOR
16 |  as=BIT_OR
17 && as=AND
18 || as=OR
19 !  as=NOT
20 ~  as=COMPLEMENT
