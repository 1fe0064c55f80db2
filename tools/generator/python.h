/* The enums, node classes and type stubs of the Python package. */
#ifndef PYTHON_H
#define PYTHON_H

/* `path` is the folder of the spec files. */
void python_generate(const char *path, const char *folder);

#endif
