table spirv_kind "An operand kind, named as in the grammar of SPIR-V."

1 LiteralContextDependentNumber as=NUMBER        "A constant whose width comes from its type."
2 LiteralString                 as=STRING        "UTF-8 text, ended and padded with NULs."
3 StorageClass                  as=STORAGE_CLASS "Where a variable lives."
4 FPRoundingMode                as=ROUNDING_MODE "How a conversion rounds."
