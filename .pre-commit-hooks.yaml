- id: ptxkit-check
  name: ptxkit check
  description: Tell whether ptxas would take each PTX file.
  entry: ptxkit check
  language: python
  files: \.ptx$
- id: ptxkit-fmt
  name: ptxkit fmt
  description: Lay out each PTX file, keeping its comments.
  entry: ptxkit fmt -i
  language: python
  files: \.ptx$
