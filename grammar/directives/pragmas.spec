table hint "The first word of a `.pragma` string. ptxas ignores those that it does not know."
use ../versions.spec
use ../targets.spec

column since version "The lowest `.version` that has it."
column oldest_target target "The oldest architecture that has it."
column needs_body flag "Whether it may stand only among statements."

1 nounroll
2 used_bytes_mask      since=8.3 oldest_target=sm_50 needs_body
3 enable_smem_spilling since=8.7 oldest_target=sm_75 needs_body
4 frequency            since=9.0 needs_body
5 mma_throughput       since=9.3 needs_body
