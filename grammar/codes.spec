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
