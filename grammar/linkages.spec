table linkage "How other modules see a variable or function. Unknown where none is written."
use versions.spec
use targets.spec

column since version default=1.0 "The lowest `.version` that has it."
column oldest_target target "The oldest architecture that has it, if not all do."

1 .extern           "Defined in another module."
2 .visible          "Defined here and seen by other modules."
3 .weak   since=3.1 "Visible, unless another module has a visible definition."
4 .common since=5.0 oldest_target=sm_20 "Visible; the largest of the definitions is kept."
