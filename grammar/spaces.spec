table space "A state space."
use versions.spec

column since version default=1.0 "The lowest `.version` that has it."
column is_declarable flag "Whether a variable can be declared in it."
column parent space "The space that it is a part or a view of: `.shared` for `.shared::cta`."
column spirv_storage_class number default=-1 "Its StorageClass in the Kernel model of SPIR-V, or -1."

1  .reg     is_declarable spirv_storage_class=7 "Registers."
2  .sreg                  spirv_storage_class=1 "Special registers."
3  .const   is_declarable spirv_storage_class=0 "Read-only memory that all threads see."
4  .global  is_declarable spirv_storage_class=5 "Memory that all threads share."
5  .local   is_declarable spirv_storage_class=7 "Memory private to a thread."
6  .param   is_declarable spirv_storage_class=7 "Parameters of kernels and functions."
7  .shared  is_declarable spirv_storage_class=4 "Memory that the threads of a CTA share."
8  .tex     is_declarable spirv_storage_class=0 "Textures before ISA 1.5, now `.global .texref`."
9  generic                spirv_storage_class=8 "Any memory, told apart by address. It has no spelling in PTX."

10 .shared::cta     since=7.8 parent=.shared spirv_storage_class=4 "The shared memory of the CTA."
11 .shared::cluster since=7.8 parent=.shared "The shared memory of any CTA in the cluster."
12 .param::entry    since=8.3 parent=.param  spirv_storage_class=7 "Parameters of a kernel."
13 .param::func     since=8.3 parent=.param  spirv_storage_class=7 "Parameters of a function."

# The constant banks, before ISA 2.2
14 .const[0]  is_declarable since=1.5 parent=.const spirv_storage_class=0
15 .const[1]  is_declarable since=1.5 parent=.const spirv_storage_class=0
16 .const[2]  is_declarable since=1.5 parent=.const spirv_storage_class=0
17 .const[3]  is_declarable since=1.5 parent=.const spirv_storage_class=0
18 .const[4]  is_declarable since=1.5 parent=.const spirv_storage_class=0
19 .const[5]  is_declarable since=1.5 parent=.const spirv_storage_class=0
20 .const[6]  is_declarable since=1.5 parent=.const spirv_storage_class=0
21 .const[7]  is_declarable since=1.5 parent=.const spirv_storage_class=0
22 .const[8]  is_declarable since=1.5 parent=.const spirv_storage_class=0
23 .const[9]  is_declarable since=1.5 parent=.const spirv_storage_class=0
24 .const[10] is_declarable since=1.5 parent=.const spirv_storage_class=0
