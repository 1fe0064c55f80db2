table function_directive "A directive in the header of a kernel, function or call prototype."
use ../versions.spec
use ../targets.spec

column since version "The lowest `.version` that has it."
column until version "The first `.version` without it."
column oldest_target target "The oldest architecture that has it."
column on_kernel flag "Whether an `.entry` may have it."
column on_function flag "Whether a `.func` may have it."
column on_prototype flag "Whether a `.callprototype` may have it."
column arguments number "The most arguments that it takes. Unless that is 0, it needs one."
column is_positive flag "Whether they must not be 0."
column takes_languages flag "Whether they are names or numbers from languages.spec."
column comes_first flag "Whether no other directive may stand before it."
column stands_once flag "Whether it must not be repeated."
column excludes function_directive "One that cannot stand with it."
column needs function_directive "One that must stand with it."
column also_needs function_directive "Another."

1  .maxnreg              on_kernel arguments=1 is_positive since=1.3
2  .maxntid              on_kernel arguments=3 is_positive since=1.3
3  .reqntid              on_kernel arguments=3 is_positive since=2.1 excludes=.maxntid
4  .minnctapersm         on_kernel arguments=1 is_positive since=2.0
5  .maxnctapersm         on_kernel arguments=1 is_positive since=1.3 until=2.1
6  .reqnctapercluster    on_kernel arguments=3 since=7.8 oldest_target=sm_90
7  .explicitcluster      on_kernel since=7.8 oldest_target=sm_90
8  .maxclusterrank       on_kernel arguments=1 since=7.8 oldest_target=sm_90 excludes=.reqnctapercluster
9  .blocksareclusters    on_kernel since=9.0 oldest_target=sm_90 needs=.reqntid also_needs=.reqnctapercluster
10 .noreturn             on_function on_prototype comes_first since=6.4 oldest_target=sm_30
11 .abi_preserve         on_function on_prototype arguments=1 stands_once since=9.0 oldest_target=sm_80
12 .abi_preserve_control on_function on_prototype arguments=1 stands_once since=9.0 oldest_target=sm_80
13 .language             on_kernel on_function arguments=64 takes_languages
14 .minperctamemory      on_kernel arguments=1 since=9.4 oldest_target=sm_80
