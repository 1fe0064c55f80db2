/* Turns the files of grammar/ into C. make runs it; docs/extending.md describes its input. */
#include "forms.h"
#include "python.h"
#include "schema.h"
#include "shortcuts.h"
#include "table.h"
#include "util.h"

static const struct {
    const char *name;
    void (*generate)(const char *path, const char *folder);
} jobs[] = {
    {"table", table_generate},   {"private-table", private_table_generate},
    {"schema", schema_generate}, {"forms", forms_generate},
    {"python", python_generate}, {"shortcuts", shortcuts_generate},
};

int main(int argc, char **argv) {
    for (size_t i = 0; argc == 4 && i < COUNT(jobs); i++) {
        if (equal(argv[1], jobs[i].name)) {
            jobs[i].generate(argv[2], argv[3]);
            return 0;
        }
    }
    die("usage: generator JOB INPUT OUTPUT_FOLDER");
}
