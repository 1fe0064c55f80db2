#include <string.h>

#include "command.h"

const option_spec options[OPTION_COUNT] = {
    [OPTION_OUTPUT] = {"output", 'o', "FILE", "Write the result to FILE, once all has gone well"},
    [OPTION_JSON] = {"json", 0, NULL, "Write JSON, for tools"},
    [OPTION_COMPACT] = {"compact", 0, NULL, "Leave out all white space that is not needed"},
    [OPTION_JOBS] = {"jobs", 'j', "N", "Work on N files at once (default: one for each core)"},
    [OPTION_COLOR] = {"color", 0, "WHEN", "Use colour: auto (on a terminal), always or never"},
    [OPTION_HELP] = {"help", 'h', NULL, "Show this help"},
};

const command commands[] = {
    {"parse", "FILE...", 1, 0, TAKES(JOBS), run_parse, "Check the syntax; silent on success",
     "All syntax errors are reported in one run. Unknown opcodes, modifiers and targets pass.",
     "ptxkit parse kernel.ptx\n"
     "nvcc -ptx kernel.cu -o /dev/stdout | ptxkit parse -\n"},
    {"print", "FILE", 1, 1, TAKES(OUTPUT) | TAKES(COMPACT), run_print, "Write canonical PTX",
     "The text is rebuilt from the tree, with no comments and no trace of the input's layout.",
     "ptxkit print kernel.ptx\n"
     "ptxkit print --compact kernel.ptx -o small.ptx\n"},
    {"completion", "SHELL", 1, 1, TAKES(OUTPUT), run_completion,
     "Write the completion script for bash, zsh or fish", "`make install` installs all three.",
     "source <(ptxkit completion bash)\n"},
    {"help", "[COMMAND]", 0, 1, TAKES(OUTPUT), run_help, "Show the help of a command",
     "`ptxkit help manual` writes the manual page, in roff.", "ptxkit help print\n"},
    {0},
};

const command *find_command(const char *name) {
    for (const command *each = commands; each->name; each++)
        if (strcmp(each->name, name) == 0)
            return each;
    return NULL;
}

bool takes_option(const command *self, option_id option) {
    return (self->options | TAKES(COLOR) | TAKES(HELP)) >> option & 1;
}
