table spirv_part "Which part of its value a SPIR-V immediate is. Parts are ordered by their numbers."

1 short      "The whole value."
2 long_start "The lowest word of a longer value."
3 long_cont  "A later word of that value."
