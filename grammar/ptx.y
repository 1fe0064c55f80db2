/* The grammar of PTX, ISA 1.0 to 9.5. ptx.re has the tokens and nodes.spec the tree.

   The value of a symbol is the range of its text. An action that adds a node names its kind and
   its first and last symbols; the nodes made from the text between them become its children. So
   lists need no actions, and where the last symbol is a list, the node ends with its last child. */

%require "3.8"
%expect 0
%define api.pure full
%define api.token.raw
%define api.token.prefix {TOKEN_}
%define api.value.type {text_range}
%define parse.error custom
%param {parser *p}

%code top {
#define yyparse ptxk_yyparse /* the program that links us may have a parser too */
}

%code requires {
#include "parse/parser.h"
}

%code {
#include "parse/actions.h"
#include "parse/tokens.h"
#ifndef PTXK_TABLE_DRIVEN
#include "parse/shortcut.h"
#endif
}

%token
    YYEOF 0     "the end of the text"
    NAME        "a name"
    MNEMONIC    "an instruction"    /* a name that starts a statement, with its modifiers */
    CALL        "a call"            /* the same, for `call` */
    INTEGER     "an integer"
    FLOAT       "a number"
    SINGLE      "a 0f number"
    STRING      "a string"
    RAW_TEXT    ".source_begin"
    LINKAGE     "a linkage"         /* these three come from the spec files */
    SPACE       "a state space"
    TYPE        "a type"
    VECTOR      "a vector size"
    WIDTH       "a data width"
    DOT_WORD    "a word that starts with a dot"

    VERSION ".version"  TARGET ".target"  ADDRESS_SIZE ".address_size"
    ENTRY ".entry"  FUNC ".func"  ALIAS ".alias"  PRAGMA ".pragma"
    ALIGN ".align"  ATTRIBUTE ".attribute"  PTR ".ptr"
    CALLPROTOTYPE ".callprototype"  CALLTARGETS ".calltargets"  BRANCHTARGETS ".branchtargets"
    FILE ".file"  LOC ".loc"  LOC_INTERMEDIATE ".loc_intermediate"  SECTION ".section"
    FUNCTION_NAME "function_name"  INLINED_AT "inlined_at"  DWARF "@@DWARF"
    SOURCE_SECTION ".nv_intermediate_source_section"  CODE_BLOCK ".code_block"
    IR_NAME ".ir_name:"  SOURCE_FILE_NAME ".sourceFileName:"
    METADATA_SECTION ".metadata_section"  METADATA ".metadata"

    SINK "_"  COMMA ","  SEMICOLON ";"  COLON ":"  AT "@"  ASSIGN "="  QUESTION "?"
    LEFT_PAREN "("  RIGHT_PAREN ")"  LEFT_BRACKET "["  RIGHT_BRACKET "]"
    LEFT_BRACE "{"  RIGHT_BRACE "}"
    PLUS "+"  MINUS "-"  STAR "*"  SLASH "/"  PERCENT "%"  SHIFT_LEFT "<<"  SHIFT_RIGHT ">>"
    LESS "<"  GREATER ">"  LESS_EQUAL "<="  GREATER_EQUAL ">="  EQUAL "=="  NOT_EQUAL "!="
    AMPERSAND "&"  CARET "^"  BAR "|"  AND "&&"  OR "||"  BANG "!"  TILDE "~"

/* A made-up first token tells what the text is. They are in the order of syntaxes.spec. */
%token
    AS_MODULE AS_ITEM AS_STATEMENT AS_OPERAND AS_ARGUMENTS AS_GUARD AS_TARGET_STRING AS_QUALIFIER
    AS_VARIABLE AS_SIZE AS_INITIALIZER AS_ELEMENT AS_PARAMETER AS_PARAMETERS AS_RESULTS AS_POINTER
    AS_DIRECTIVE AS_LITERAL AS_TARGET_RANGE AS_INLINING AS_SYMBOL AS_SECTION_ITEM AS_DWARF_ITEM
    AS_CODE_BLOCK AS_METADATA AS_ATTRIBUTE

%right "?" ":"
%left "||"
%left "&&"
%left "|"
%left "^"
%left "&"
%left "==" "!="
%left "<" ">" "<=" ">="
%left "<<" ">>"
%left "+" "-"
%left "*" "/" "%"
%precedence PREFIX

%start text

%%

/* ---- Modules ---- */

/* `note_item` sees that the header comes first: .version, each .target, maybe .address_size. */
items:
      %empty                                { $$ = NOTHING; }
    | items item                            { $$ = note_item(p, $2); }
    | items broken_item                     { $$ = finish_error(p, $1, $2); }
    ;

item:
      ".version" FLOAT                      { $$ = version_directive(p, $1, $2); }
    | target_directive
    | ".address_size" INTEGER               { $$ = NODE(ADDRESS_SIZE, $1, $2); }
    | declaration
    | LINKAGE declaration                   { $$ = add_linkage(p, $1, $2); }
    | function
    | LINKAGE function                      { $$ = add_linkage(p, $1, $2); }
    | alias
    | pragma
    | file
    | section
    | "@@DWARF" dwarf_item                  { $$ = NODE(DWARF, $1, $2); }
    | source_section
    | metadata_section
    ;

/* After a broken function header, the body is still parsed for its own errors. */
broken_item:
      skipped_item
    | skipped_item block
    ;

skipped_item:
      error                                 { $$ = RECOVER(IN_MODULE, $0); }
    ;

target_directive:
      ".target" target_strings              { $$ = NODE(TARGET_DIRECTIVE, $1, $2); }
    ;

target_strings: target_string | target_strings "," target_string ;

target_string:
      NAME                                  { $$ = LEAF(TARGET_STRING, $1); expect_statement(p); }
    ;

pragma:
      ".pragma" strings ";"                 { $$ = STATEMENT(PRAGMA, $1, $3); }
    ;

strings: string | strings "," string ;

alias:
      ".alias" name "," name ";"            { $$ = STATEMENT(ALIAS, $1, $5); }
    ;


/* ---- Variables ---- */

declaration:
      storage data_type variables ";"       { $$ = declaration(p, $1, $4); }
    | storage data_type ";"                 { $$ = declaration(p, $1, $3); }
    ;

storage: space | qualifiers space | storage qualifier ;

space:
      SPACE                                 { set_space(p, $1); }
    ;

data_type:
      TYPE                                  { set_type(p, NOTHING, $1); }
    | VECTOR TYPE                           { set_type(p, $1, $2); }
    ;

qualifiers: qualifier | qualifiers qualifier ;

qualifier: alignment | attributes ;

alignment:
      ".align" INTEGER                      { $$ = LEAF(ALIGNMENT, join($1, $2)); }
    ;

attributes:
      ".attribute" "(" attribute_list ")"   { $$ = NODE(ATTRIBUTES, $1, $4); }
    ;

attribute_list: attribute | attribute_list "," attribute ;

attribute:
      DOT_WORD                              { $$ = LEAF(ATTRIBUTE, $1); }
    | DOT_WORD "(" integers ")"             { $$ = NODE(ATTRIBUTE, $1, $4); }
    ;

integers: integer | integers "," integer ;

variables:
      variable                              { foresee_variable(p); }
    | variables "," variable                { foresee_variable(p); }
    ;

variable:
      name range                            { $$ = NODE(VARIABLE, $1, $2); }
    | shaped_name                           { $$ = NODE(VARIABLE, $1, $1); }
    | shaped_name "=" initializer           { $$ = NODE(VARIABLE, $1, $3); }
    ;

shaped_name: name | array ;

array: name first_dimension | array dimension ;

range:
      "<" INTEGER ">"                       { $$ = LEAF(RANGE, join($1, $3)); }
    ;

first_dimension:
      dimension
    | "[" "]"                               { $$ = NODE(DIMENSION, $1, $2); }
    ;

dimension:
      "[" INTEGER "]"                       { $$ = LEAF(DIMENSION, join($1, $3)); }
    ;

initializer:
      initial_value
    | "{" deeper "}"                        { $$ = NESTED(INITIALIZER_LIST, $1, $3); }
    | "{" deeper elements "}"               { $$ = NESTED(INITIALIZER_LIST, $1, $4); }
    ;

elements:
      element                               { gather_integers(p, NOTHING); }
    | elements "," element                  { gather_integers(p, $2); }
    ;

element:
      initializer
    | NAME "=" initial_value                { $$ = NODE(MEMBER, $1, $3); }
    ;

initial_value:
      constant_or_address
    | INTEGER "(" constant_or_address ")"   { $$ = NODE(MASK, $1, $4); }
    ;

constant_or_address:
      constant
    | address_of
    | address_of "+" constant               { $$ = NODE(DISPLACEMENT, $1, $3); }
    ;

address_of:
      name
    | NAME "(" name ")"                     { $$ = WRAPPER(GENERIC, spelled(p, $1, "generic"), $4); }
    ;


/* ---- Kernels and functions ---- */

function:
      kernel_header ";"                     { $$ = function(p, $1, $2, true); }
    | kernel_header kernel_directives block { $$ = function(p, $1, $3, true); }
    | func_header                           { $$ = function(p, $1, $1, false); }
    | prototype
    | func_header block                     { $$ = function(p, $1, $2, false); }
    ;

prototype:
      func_header ";"                       { $$ = function(p, $1, $2, false); expect_statement(p); }
    ;

kernel_header: ".entry" name parameters.opt ;

func_header: ".func" attributes.opt results.opt name parameters.opt directives ;

attributes.opt: %empty | attributes ;
results.opt:    %empty | results ;
parameters.opt: %empty | parameters ;

results:
      "(" parameter_list.opt ")"            { $$ = NODE(RESULTS, $1, $3); }
    ;

parameters:
      "(" parameter_list.opt ")"            { $$ = NODE(PARAMETERS, $1, $3); }
    ;

parameter_list.opt: %empty | parameter_list ;

parameter_list: parameter | parameter_list "," parameter ;

parameter:
      storage data_type parameter_variable          { $$ = parameter(p, $1, $3); }
    | storage data_type pointer parameter_variable  { $$ = parameter(p, $1, $4); }
    ;

pointer:
      ".ptr" pointee                        { $$ = pointer(p, $1, $2); }
    | ".ptr" pointee alignment              { $$ = pointer(p, $1, $2); }
    | alignment                             { $$ = NODE(POINTER, $1, $1); }
    ;

pointee:
      %empty                                { $$ = NOTHING; }
    | SPACE
    | TYPE
    ;

parameter_variable:
      name_or_sink                          { $$ = WRAPPER(VARIABLE, $1, $1); }
    | name_or_sink first_dimension          { $$ = NODE(VARIABLE, $1, $2); }
    ;

kernel_directives: %empty | kernel_directives directive | kernel_directives pragma ;

directives: %empty | directives directive ;

/* .maxntid, .reqnctapercluster, .noreturn, .language and the like, and any newer one. */
directive:
      DOT_WORD                              { $$ = LEAF(DIRECTIVE, $1); }
    | DOT_WORD literals                     { $$ = NODE(DIRECTIVE, $1, $2); }
    ;

literals: literal | literals "," literal ;

literal: integer | string ;


/* ---- Statements ---- */

block:
      open_block "}"                        { $$ = CLOSE(BLOCK, $1, $2); }
    ;

open_block:
      "{"                                   { open_brace(p, $1); }
    | open_block statement                  { $$ = join($1, $2); }
    | open_block error                      { $$ = finish_error(p, $1, RECOVER(IN_BLOCK, $1)); }
    ;

statement:
      instruction
    | label
    | block
    | declaration
    | prototype
    | LINKAGE prototype                     { $$ = add_linkage(p, $1, $2); }
    | alias
    | pragma
    | target_directive
    | loc
    | label_name ".branchtargets" targets ";"
                                            { $$ = STATEMENT(BRANCH_TARGETS, $1, $4); }
    | label_name ".calltargets" targets ";" { $$ = STATEMENT(CALL_TARGETS, $1, $4); }
    | label_name ".callprototype" results.opt "_" parameters.opt directives ";"
                                            { $$ = STATEMENT(CALL_PROTOTYPE, $1, $7); }
    ;

label:
      label_name                            { $$ = label(p, $1); }
    ;

label_name:
      name ":"                              { $$ = join($1, $2); expect_statement(p); }
    ;

targets: target | targets "," target ;

target: name | target_range ;

target_range:
      name range                            { $$ = NODE(TARGET_RANGE, $1, $2); }
    ;


/* ---- Instructions ---- */

instruction:
      operation ";"                         { $$ = instruction(p, $1, $2); }
    | operation operands ";"                { $$ = instruction(p, $1, $3); }
    | call call_operands ";"                { $$ = instruction(p, $1, $3); }
    ;

operation: MNEMONIC | guard MNEMONIC ;

call: CALL | guard CALL ;

guard:
      "@" name                              { $$ = guard(p, $1, $2, false); }
    | "@" "!" name                          { $$ = guard(p, $1, $3, true); }
    ;

/* (results), function, (arguments), and for an indirect call its prototype or targets. */
call_operands:
      callee
    | callee "," name
    | callee "," arguments
    | callee "," arguments "," name
    ;

callee: name | arguments "," name ;

arguments:
      "(" ")"                               { $$ = NODE(ARGUMENTS, $1, $2); }
    | "(" argument_list ")"                 { $$ = NODE(ARGUMENTS, $1, $3); }
    ;

argument_list: argument | argument_list "," argument ;

argument: name_or_sink | constant ;

operands: first_operand | operands "," operand ;

first_operand:
      operand
    | sink
    | name "|" name_or_sink                 { $$ = NODE(PAIR, $1, $3); }
    | sink "|" name                         { $$ = NODE(PAIR, $1, $3); }
    | vector "|" name                       { $$ = NODE(PAIR, $1, $3); }
    ;

operand:
      name
    | constant
    | address
    | vector
    | selection
    | displacement
    | indexing
    | indexing selector                     { $$ = WRAPPER(SELECTION, $1, $2); }
    | "-" name_or_selection                 { $$ = unary(p, $1, $2); }
    | "!" name_or_selection                 { $$ = unary(p, $1, $2); }
    ;

name_or_selection: name | selection ;

selection:
      name selector                         { $$ = WRAPPER(SELECTION, $1, $2); }
    ;

/* The byte selectors .b32 and .b64 look like types. */
selector: DOT_WORD | TYPE ;

displacement:
      name "+" constant                     { $$ = NODE(DISPLACEMENT, $1, $3); }
    ;

indexing:
      name "[" index "]"                    { $$ = NODE(INDEXING, $1, $4); }
    ;

index: constant | name | displacement ;

address:
      "[" location "]"                      { $$ = NODE(ADDRESS, $1, $3); }
    | "[" location "]" DOT_WORD             { $$ = unified_address(p, $1, $4); }
    | "[" name "," coordinates "]"          { $$ = NODE(ADDRESS, $1, $5); }
    ;

location: name | name "+" constant | constant ;

coordinates: coordinate | coordinates "," coordinate ;

coordinate: name | vector ;

vector:
      "{" components "}"                    { $$ = NODE(VECTOR, $1, $3); }
    ;

components: component | components "," component ;

component: name_or_sink | selection | constant ;

name_or_sink: name | sink ;

name:   NAME                                { $$ = LEAF(NAME, $1); } ;
sink:   "_"                                 { $$ = LEAF(SINK, $1); } ;
string: STRING                              { $$ = LEAF(STRING_LITERAL, $1); } ;


/* ---- Constants ---- */

/* A 0f literal enters an expression only in parentheses. */
constant:
      expression
    | SINGLE                                { $$ = LEAF(FLOAT_LITERAL, $1); }
    ;

expression:
      integer
    | FLOAT                                 { $$ = LEAF(FLOAT_LITERAL, $1); }
    | "(" deeper constant ")"               { $$ = NESTED(PARENTHESIZED, $1, $4); }
    | "(" TYPE ")" deeper expression %prec PREFIX { $$ = cast(shallower(p), $1, $2, $5); }
    | "+" deeper expression %prec PREFIX    { $$ = unary(shallower(p), $1, $3); }
    | "-" deeper expression %prec PREFIX    { $$ = unary(shallower(p), $1, $3); }
    | "!" deeper expression %prec PREFIX    { $$ = unary(shallower(p), $1, $3); }
    | "~" deeper expression %prec PREFIX    { $$ = unary(shallower(p), $1, $3); }
    | expression "*" expression             { $$ = binary(p, $1, $2, $3); }
    | expression "/" expression             { $$ = binary(p, $1, $2, $3); }
    | expression "%" expression             { $$ = binary(p, $1, $2, $3); }
    | expression "+" expression             { $$ = binary(p, $1, $2, $3); }
    | expression "-" expression             { $$ = binary(p, $1, $2, $3); }
    | expression "<<" expression            { $$ = binary(p, $1, $2, $3); }
    | expression ">>" expression            { $$ = binary(p, $1, $2, $3); }
    | expression "<" expression             { $$ = binary(p, $1, $2, $3); }
    | expression ">" expression             { $$ = binary(p, $1, $2, $3); }
    | expression "<=" expression            { $$ = binary(p, $1, $2, $3); }
    | expression ">=" expression            { $$ = binary(p, $1, $2, $3); }
    | expression "==" expression            { $$ = binary(p, $1, $2, $3); }
    | expression "!=" expression            { $$ = binary(p, $1, $2, $3); }
    | expression "&" expression             { $$ = binary(p, $1, $2, $3); }
    | expression "^" expression             { $$ = binary(p, $1, $2, $3); }
    | expression "|" expression             { $$ = binary(p, $1, $2, $3); }
    | expression "&&" expression            { $$ = binary(p, $1, $2, $3); }
    | expression "||" expression            { $$ = binary(p, $1, $2, $3); }
    | expression "?" deeper expression ":" expression
                                            { $$ = NESTED(CONDITIONAL, $1, $6); }
    ;

integer: INTEGER                            { $$ = LEAF(INTEGER_LITERAL, $1); } ;

/* Counts the nesting, which has a limit. */
deeper: %empty                              { deeper(p); } ;


/* ---- Debug information ---- */

file:
      ".file" INTEGER STRING                            { $$ = NODE(FILE, $1, $3); }
    | ".file" INTEGER STRING "," INTEGER                { $$ = NODE(FILE, $1, $5); }
    | ".file" INTEGER STRING "," INTEGER "," INTEGER    { $$ = NODE(FILE, $1, $7); }
    ;

loc:
      ".loc" position                       { $$ = LEAF(LOC, join($1, $2)); }
    | ".loc" position "," inlining          { $$ = WRAPPER(LOC, $1, $4); }
    | ".loc_intermediate" position          { $$ = LEAF(INTERMEDIATE_LOC, join($1, $2)); }
    ;

/* File, line and column. No semicolon follows. */
position:
      INTEGER INTEGER INTEGER               { $$ = join($1, $3); expect_statement(p); }
    ;

inlining:
      "function_name" symbol "," "inlined_at" position
                                            { $$ = WRAPPER(INLINING, $1, $5); }
    | "function_name" symbol "+" integer "," "inlined_at" position
                                            { $$ = NODE(INLINING, $1, $7); }
    ;

symbol: name | section_name ;

section_name:
      DOT_WORD                              { $$ = LEAF(SECTION_NAME, $1); }
    ;

section:
      open_section "}"                      { $$ = CLOSE(SECTION, $1, $2); }
    ;

open_section:
      ".section" section_name "{"           { $$ = join($1, $3); open_brace(p, $3); }
    | open_section label                    { $$ = join($1, $2); }
    | open_section data                     { $$ = join($1, GATHER_DATA($2)); }
    | open_section error                    { $$ = finish_error(p, $1, RECOVER(IN_SECTION, $1)); }
    ;

data:
      width data_values                     { $$ = LEAF(DATA, join($1, $2)); }
    | width symbol                          { $$ = WRAPPER(REFERENCE, $1, $2); }
    | width symbol "+" integer              { $$ = NODE(REFERENCE, $1, $4); }
    | width name "-" name                   { $$ = NODE(REFERENCE, $1, $4); }
    ;

width: TYPE | WIDTH ;

data_values:
      data_value
    | data_values "," data_value            { $$ = join($1, skip_integers(p, $3)); }
    ;

data_value:
      INTEGER
    | "-" INTEGER                           { $$ = join($1, $2); }
    ;

dwarf_item:
      data
    | ".section" section_name "," STRING "," "@" NAME
                                            { $$ = NODE(DWARF_SECTION, $1, spelled(p, $7, "progbits")); }
    ;

source_section:
      open_source_section "}"               { $$ = CLOSE(SOURCE_SECTION, $1, $2); }
    ;

open_source_section:
      ".nv_intermediate_source_section" "{" { $$ = join($1, $2); open_brace(p, $2); }
    | open_source_section code_block        { $$ = join($1, $2); }
    | open_source_section error             { $$ = finish_error(p, $1, RECOVER(IN_SECTION, $1)); }
    ;

code_block:
      ".code_block" "{" ".ir_name:" STRING ".sourceFileName:" INTEGER RAW_TEXT "}"
                                            { $$ = NODE(CODE_BLOCK, $1, $8); }
    ;


/* ---- Metadata ---- */

metadata_section:
      open_metadata_section "}"             { $$ = CLOSE(METADATA_SECTION, $1, $2); }
    ;

open_metadata_section:
      metadata_brace
    | metadata_brace DOT_WORD integer       { $$ = join($1, NODE(DIRECTIVE, spelled(p, $2, ".metadata_domain"), $3)); }
    | open_metadata_section metadata        { $$ = join($1, $2); }
    | open_metadata_section error           { $$ = finish_error(p, $1, RECOVER(IN_SECTION, $1)); }
    ;

metadata_brace:
      ".metadata_section" "{"               { $$ = join($1, $2); open_brace(p, $2); }
    ;

metadata:
      ".metadata" INTEGER "{" STRING "," metadata_values "}"
                                            { $$ = NODE(METADATA, $1, $7); }
    ;

metadata_values: metadata_value | metadata_values "," metadata_value ;

metadata_value:
      string
    | typed_value
    | DOT_WORD literal                      { $$ = NODE(DIRECTIVE, $1, $2); }
    ;

typed_value:
      TYPE integer                          { $$ = NODE(DIRECTIVE, $1, $2); }
    ;


/* ---- What a text can be parsed as ---- */

text:
      AS_MODULE items                       { finish_module(p); }
    | AS_ITEM some_items
    | AS_STATEMENT some_statements
    | AS_OPERAND first_operand
    | AS_ARGUMENTS arguments
    | AS_GUARD guard
    | AS_TARGET_STRING target_string
    | AS_QUALIFIER qualifier
    | AS_VARIABLE variable
    | AS_VARIABLE sink                      { NODE(VARIABLE, $2, $2); }
    | AS_VARIABLE sink first_dimension      { NODE(VARIABLE, $2, $3); }
    | AS_SIZE range
    | AS_SIZE first_dimension
    | AS_INITIALIZER initializer
    | AS_ELEMENT elements
    | AS_PARAMETER parameter
    | AS_PARAMETERS parameters
    | AS_RESULTS results
    | AS_POINTER pointer
    | AS_DIRECTIVE directive
    | AS_DIRECTIVE typed_value
    | AS_LITERAL literal
    | AS_TARGET_RANGE target_range
    | AS_INLINING inlining
    | AS_SYMBOL symbol
    | AS_SECTION_ITEM some_lines
    | AS_DWARF_ITEM dwarf_item
    | AS_CODE_BLOCK code_block
    | AS_METADATA metadata
    | AS_ATTRIBUTE attribute
    ;

/* Only an edit takes more than one of these. */
some_items: item | some_items item ;

some_statements: statement | some_statements statement ;

some_lines:
      label
    | data
    | some_lines label
    | some_lines data                       { GATHER_DATA($2); }
    ;

%%

#include "parse/driver.h"
