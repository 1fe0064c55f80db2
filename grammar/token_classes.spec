table token_class "The broad class of a token. Classes are ordered by their numbers."

1 comment     "`// ...` and `/* ... */`."
2 identifier  "Names, opcodes among them."
3 literal     "Numbers."
4 punctuation "Operators, brackets and separators; also a stray byte."
5 whitespace  "Blanks and line ends; also a byte-order mark and a final NUL."
6 directive   "Words that start with a dot, `@@DWARF` and line markers."
7 string      "Quoted strings and raw source text."
