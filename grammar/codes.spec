table code "The stable code of a diagnostic."

# Reading and parsing
1 syntax        "The text does not follow the grammar of PTX."
2 unterminated  "A comment, string or raw text is opened and never closed."
3 stray-byte    "Outside comments and strings, PTX is printable ASCII."
4 preprocessor  "PTX has no preprocessor. Only line markers may start with `#`."
5 not-ptx       "The input is another kind of file, or is in an encoding that PTX does not allow."
6 header        "A module starts with `.version`, then `.target`, then an optional `.address_size`."
7 limit         "The input is past one of the stated limits."

# Constants and initializers
8  overflow         "A literal or a size does not fit in 64 bits, or a float in a normal double."
9  division-by-zero "A constant expression divides by zero, even if in an arm that is not chosen."
10 constant-type    "An operator or a type does not take this kind of constant. Integers and floats never mix."
11 initializer      "An initializer does not fit the shape or the type of its variable."

# Versions and targets
12 unknown-version "The `.version` is not one that this build knows. Nothing else is checked."
13 unknown-target  "A string of `.target` is no architecture or option, or does not go with the others."
14 needs-version   "Something came with a later `.version` than that of the module."
15 removed         "Something is gone from the `.version` of the module."
16 needs-target    "The `.target` of the module lacks something."
17 encoding        "ptxas refuses a byte-order mark, and text that is not ASCII outside comments."

# Names and declarations
18 undefined       "A name is not declared before it is used, or a label not in this block or around it."
19 duplicate       "A name, or the index of a `.file`, is defined twice in one scope."
20 redeclaration   "A name is declared again in a way that does not agree with the first."
21 declaration     "The space, type, size, alignment or linkage of a variable is not allowed there."
22 parameter       "A parameter is not allowed for this kind of function, or is accessed the wrong way."
23 directive       "A directive is unknown, out of place, or has the wrong arguments."
24 alias           "An `.alias` must join two functions with the same prototype, the first without a body."
25 space-limit     "Kernel parameters or constants take more memory than there is."
26 debug           "Debug information is missing or malformed."

# Instructions
27 unknown-opcode  "No instruction has this name."
28 modifier        "A word of a mnemonic is unknown, repeated, out of order, or does not go with the others."
29 missing-modifier "The instruction needs another type or modifier."
30 operand-count   "The instruction has too many or too few operands."
31 operand         "An operand is of the wrong kind, such as a constant where a register is needed."
32 operand-type    "A register or constant does not have the type that the instruction needs."
33 operand-range   "A constant is not among the values that the operand takes."
34 address         "An address is in the wrong state space, or is held in the wrong kind of register."
35 call            "A call does not agree with the function, prototype or targets that it names."

# Jobs
36 not-found       "A job was given a name that the module does not have."
37 conflict        "A rename or a merge would give one name two meanings, or join headers that do not agree."
38 meaning         "Under the new `.version` or `.target`, a line would be valid but do something else."
