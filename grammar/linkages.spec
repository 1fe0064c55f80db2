table linkage "How other modules see a variable or function. Unknown where none is written."
use versions.spec

column since version default=1.0 "The lowest `.version` that has it."

1 .extern           "Defined in another module."
2 .visible          "Defined here and seen by other modules."
3 .weak   since=3.1 "Visible, unless another module has a visible definition."
4 .common since=5.0 "Visible; the largest of the definitions is kept."
