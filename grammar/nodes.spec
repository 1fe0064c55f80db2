# The tree. docs/extending.md describes this notation.
#
# A node lists its fields in the order of the text. A field holds children, of the kinds or groups
# named, or a value. The strings tell the printer what to write around it.

schema kind "The kind of a node."
use versions.spec
use targets.spec
use spaces.spec
use types.spec
use linkages.spec
use operators.spec
use syntaxes.spec

group constant    integer_literal|float_literal|unary|binary|conditional|cast|parenthesized
group operand     constant|name|sink|selection|displacement|indexing|address|vector|pair|arguments
group initializer constant|name|generic|displacement|mask|initializer_list
group element     initializer|integer_run|member
group qualifier   alignment|attributes
group anywhere    declaration|function|alias|pragma|target_directive|error
group item        anywhere|version_directive|address_size|file|section|dwarf|source_section|metadata_section
group statement   anywhere|block|instruction|label|loc|intermediate_loc|call_prototype|call_targets|branch_targets


# Modules

node 1 module syntax=module "A whole PTX file."
    items item* between="\n" "The header, then declarations, functions and debug information."

node 2 error syntax=statement "Text that did not parse."
    text word computed "The text as written, without `body`."
    body block? before="\n" "The body after a broken function header."

node 3 version_directive syntax=item "`.version 9.2`"
    number word token=1 before=".version " "The version as written."
    version version? derived "The version, if it is a known one."

node 4 target_directive syntax=item "`.target sm_90a, debug`"
    strings target_string+ before=".target " between=", " "The architecture and options."

node 5 target_string syntax=target_string "`sm_90a`"
    text word token=all "The string as written."
    target target? derived "The target, if it is a known one."

node 6 address_size syntax=item "`.address_size 64`"
    bits integer token=1 before=".address_size " "The width of an address."

node 7 pragma syntax=statement close=";" "`.pragma \"nounroll\";`"
    strings string_literal+ before=".pragma " between=", " "The hints."

node 8 alias syntax=item close=";" "`.alias second_name, function;`"
    name name before=".alias " "The new name."
    aliasee name before=", " "The function that it stands for."


# Variables

node 9 declaration syntax=item close=";" "`.visible .global .align 8 .u32 a, b[2];`"
    linkage linkage? after=" " "How other modules see the variables."
    space space "The state space, as written."
    qualifiers qualifier* before=" " between=" " "Alignments and attributes."
    vector number? bits=3 before=" .v" "2 or 4 for a vector type."
    type type before=" " "The element type, as written."
    variables variable* before=" " between=", " "What it declares."

node 10 variable syntax=variable "`b[2] = {1, 2}` or `%r<8>`"
    name name|sink "Its name, or the stem of its names."
    range range? "How many numbered variables it declares."
    dimensions dimension* "The sizes of an array, outermost first."
    initializer initializer? before=" = " "Its initial value."

node 11 range syntax=size open="<" close=">" "`<8>`"
    count integer token=1 "How many names, numbered from 0."

node 12 dimension syntax=size open="[" close="]" "`[8]` or `[]`"
    size integer? token=1 "The number of elements."

node 13 alignment syntax=qualifier "`.align 8`"
    bytes integer token=1 before=".align " "The alignment."

node 14 attributes syntax=qualifier open=".attribute(" close=")" "`.attribute(.managed)`"
    items attribute+ between=", " "The attributes."

node 15 attribute syntax=attribute "`.managed` or `.unified(1, 2)`"
    name word token=0 "Its name, with the dot."
    arguments integer_literal* before="(" between=", " after=")" "Its arguments."

node 16 initializer_list syntax=initializer open="{" close="}" "`{1, 2, table}`"
    elements element* between=", " "The elements. Plain integers are in `integer_run` nodes."

node 17 integer_run syntax=element "`1, 2, 3`: a whole run of integer literals in an initializer list."
    values integers token=0 between=", " "One value for each element."

node 18 member syntax=element "`width = 4`, in the initializer of a texture, sampler or surface."
    name word token=0 "The property."
    value constant|name|generic|displacement|mask before=" = " "Its value."

node 19 generic syntax=initializer open="generic(" close=")" "`generic(table)`"
    name name "The variable whose generic address is taken."

node 20 mask syntax=initializer "`0xff00(table)`"
    bits integer token=0 "Which byte of the value is taken."
    value constant|name|generic|displacement before="(" after=")" "An address or an integer."


# Functions

node 21 function syntax=item open="\p" close="\p" "A kernel or a function, defined or only declared."
    linkage linkage? after=" " "How other modules see it."
    is_kernel flag before=".entry" otherwise=".func" "Whether it is an `.entry`."
    attributes attributes? before=" " "Its attributes."
    results results? before=" " "What it returns."
    name name before=" " "Its name."
    parameters parameters? "What it takes."
    directives directive|pragma* before="\n" between="\n" "Tuning and other directives."
    body block? before="\n" otherwise=";" "Its code. A prototype has none."

node 22 results syntax=results open="(" close=")" "`(.param .b32 result)`"
    items parameter* between=", " "The return parameters."

node 23 parameters syntax=parameters open="(" close=")" "`(.param .u64 a, .param .u32 n)`"
    items parameter* before="\>\n" between=",\n" after="\<\n" "The parameters."

node 24 parameter syntax=parameter "`.param .align 8 .b8 a[16]`"
    space space "The state space."
    qualifiers qualifier* before=" " between=" " "Alignments and attributes."
    vector number? bits=3 before=" .v" "2 or 4 for a vector type."
    type type before=" " "The element type."
    pointer pointer? "What a kernel parameter points to."
    variable variable before=" " "Its name and size."

node 25 pointer syntax=pointer "`.ptr .global .align 16`"
    is_marked flag before=" .ptr" "Whether `.ptr` is written; the alignment may stand alone."
    space space? before=" " "The state space pointed to."
    type type? before=" " "The opaque type pointed to."
    alignment alignment? before=" " "The alignment of the memory pointed to."

node 26 directive syntax=directive "`.maxntid 128, 1, 1`: a word, known or not, with literal arguments."
    name word token=0 "Its name, with the dot."
    arguments integer_literal|string_literal* before=" " between=", " "Its arguments."


# Statements

node 27 block syntax=statement open="{\>" close="\<\n}" "`{ ... }`"
    statements statement* before="\n" between="\n" "Its statements."

node 28 label syntax=statement open="\<" close=":\>" "`loop:`"
    name name "Its name."

node 29 instruction syntax=statement close=";" "`@%p ld.global.u32 %r1, [%rd1+8];`"
    guard guard? after=" " "The predicate that it runs under."
    mnemonic word computed "The opcode with its modifiers: `ld.global.u32`."
    operands operand* before=" " between=", " "Its operands."

node 30 guard syntax=guard open="@" "`@%p` or `@!%p`"
    is_negated flag before="!" "Whether the instruction runs when the predicate is false."
    predicate name "The predicate register."

node 31 call_prototype syntax=statement close=";" "`name: .callprototype (.param .b32 _) _ (.param .b32 _);`"
    name name after=": .callprototype" "Its label."
    results results? before=" " after=" _" otherwise=" _" "What the callee returns."
    parameters parameters? before=" " "What the callee takes."
    directives directive* before=" " between=" " "Directives such as `.noreturn`."

node 32 call_targets syntax=statement close=";" "`name: .calltargets f, g;`"
    name name after=": .calltargets " "Its label."
    targets name|target_range+ between=", " "The functions."

node 33 branch_targets syntax=statement close=";" "`name: .branchtargets a, b;`"
    name name after=": .branchtargets " "Its label."
    targets name|target_range+ between=", " "The labels."

node 34 target_range syntax=target_range "`L<4>`, for L0 to L3."
    stem name "The names without their numbers."
    range range "How many there are."


# Operands

node 35 name syntax=operand "`%r1`: a name, where it is declared or used."
    text word token=all "The name."

node 36 sink syntax=operand open="_" "`_`: a result that is thrown away, or a parameter without a name."

node 37 selection syntax=operand "`%tid.x` or `%r1.b0`"
    base name|indexing "The vector or register."
    selector word token=-1 "The component or bytes, with the dot."

node 38 displacement syntax=initializer "`table+8`"
    base name|generic "The variable or register."
    offset constant before="+" "What is added."

node 39 indexing syntax=operand "`table[%r1+1]`"
    array name "The array."
    index constant|name|displacement before="[" after="]" "The element."

node 40 address syntax=operand open="[" "`[%rd1+8]` or `[texture, {%f1, %f2}]`"
    base name|constant "A variable, a register or an absolute address."
    offset constant? before="+" "What is added to the base."
    extras name|vector* before=", " between=", " "The sampler and coordinates."
    is_unified flag before="].unified" otherwise="]" "Whether `.unified` follows."

node 41 vector syntax=operand open="{" close="}" "`{%r1, %r2}`"
    elements constant|name|sink|selection+ between=", " "Its elements."

node 42 pair syntax=operand "`%r1|%p1`: two results."
    first name|sink|vector "The main result."
    second name|sink before="|" "The predicate result."

node 43 arguments syntax=arguments open="(" close=")" "`(a, b)`: the results or arguments of a call."
    items constant|name|sink* between=", " "The values."


# Constants

node 44 integer_literal syntax=operand "`42`, `0x2aU` or `WARP_SZ`"
    text word token=all spelling "The literal as written."
    value integer derived "Its value, modulo 2^64."
    is_unsigned flag derived "Whether its type is `.u64` rather than `.s64`."

node 45 float_literal syntax=operand "`1.5`, `0d3ff8000000000000` or `0f3fc00000`"
    text word token=all spelling "The literal as written."
    bits integer derived "Its IEEE 754 bits."
    is_single flag derived "Whether it is a `0f` literal, of 32 bits."

node 46 string_literal syntax=literal "`\"text\"`"
    text string token=0 "What is between the quotes. PTX has no escapes."

node 47 unary syntax=operand "`-1`, and also `-%r1` or `!%p1`"
    operator operator "The operator."
    operand constant|name|selection "What it applies to."

node 48 binary syntax=operand "`1 + 2`"
    left constant "The left operand."
    operator operator before=" " after=" " "The operator."
    right constant "The right operand."

node 49 conditional syntax=operand "`1 ? 2 : 3`"
    condition constant "What is tested."
    if_true constant before=" ? " "The value if it is not zero."
    if_false constant before=" : " "The value if it is zero."

node 50 cast syntax=operand "`(.u64)-1`"
    type type before="(" after=")" "The new type."
    operand constant "What is cast."

node 51 parenthesized syntax=operand open="(" close=")" "`(1 + 2)`"
    operand constant "What is inside."


# Debug information and metadata

node 52 file syntax=item is_debug "`.file 1 \"kernel.cu\", 1700000000, 4096`"
    index integer token=1 before=".file " "The number that `.loc` uses."
    path string token=2 before=" " "The source file."
    timestamp integer? token=4 before=", " "When it was last changed."
    size integer? token=6 before=", " "Its size in bytes."

node 53 loc syntax=statement is_debug "`.loc 1 20 5`"
    file integer token=1 before=".loc " "The index of a `.file`."
    line integer token=2 before=" " "The source line."
    column integer token=3 before=" " "The source column."
    inlining inlining? before=", " "Where the code was inlined."

node 54 inlining syntax=inlining "`function_name label+4, inlined_at 1 9 1`"
    function_name name|section_name before="function_name " "A place in `.debug_str`."
    offset integer_literal? before="+" "What is added to that place."
    file integer token=-3 before=", inlined_at " "The index of the `.file` of the call."
    line integer token=-2 before=" " "The line of the call."
    column integer token=-1 before=" " "The column of the call."

node 55 intermediate_loc syntax=statement is_debug "`.loc_intermediate 2 20 5`"
    file integer token=1 before=".loc_intermediate " "The index of a `.file`."
    line integer token=2 before=" " "The line of the intermediate source."
    column integer token=3 before=" " "The column of the intermediate source."

node 56 section syntax=item is_debug open="\p" close="\<\n}" "`.section .debug_info { ... }`"
    name section_name before=".section " after="\n{\>" "Its name."
    items label|data|reference|error* before="\n" between="\n" "Its contents."

node 57 section_name syntax=symbol "`.debug_info`"
    text word token=all "The name, with the dot."

node 58 data syntax=section_item "`.b8 1, 2, -3`, with the lines of the same width that follow it."
    width word token=0 "A type such as `.b8`, or `.byte`, `.4byte` or `.quad`."
    values integers token=1 before=" " between=", " "The values."

node 59 reference syntax=section_item "`.b64 label+8` or `.b32 end-start`"
    width word token=0 "A type such as `.b64`, or `.4byte` or `.quad`."
    symbol name|section_name before=" " "What is referred to."
    origin name? before="-" "The label that is subtracted."
    offset integer_literal? before="+" "What is added."

node 60 dwarf syntax=item is_debug "`@@DWARF .byte 1, 2`: debug information before ISA 2.0."
    content data|reference|dwarf_section before="@@DWARF " "The data, or the start of a section."

node 61 dwarf_section syntax=dwarf_item close=", @progbits" "`.section .debug_info, \"\", @progbits`"
    name section_name before=".section " "Its name."
    flags string token=3 before=", " "Its ELF flags."

node 62 source_section syntax=item is_debug open="\p.nv_intermediate_source_section {\>" close="\<\n}" "`.nv_intermediate_source_section { ... }`"
    blocks code_block|error* before="\n" between="\n" "The embedded sources."

node 63 code_block syntax=code_block open=".code_block {\>" close="\<\n}" "`.code_block { ... }`"
    language string token=3 before="\n.ir_name: " "The name of the intermediate language."
    file integer token=5 before="\n.sourceFileName: " "The index of a `.file`."
    text raw token=6 before="\n" "The lines between `.source_begin` and `.source_end`."

node 64 metadata_section syntax=item open="\p.metadata_section {\>" close="\<\n}" "`.metadata_section { ... }`"
    domain directive? before="\n" "The `.metadata_domain`, which says what the metadata is for."
    elements metadata|error* before="\n" between="\n" "The elements."

node 65 metadata syntax=metadata close=" }" "`.metadata 1 { \"name\", .b32 0 }`"
    index integer token=1 before=".metadata " "The number that other elements use."
    name string token=3 before=" { " "Its name."
    values string_literal|directive+ before=", " between=", " "Strings, `.b32`, `.metadata_index` and `.metadata_label`."
