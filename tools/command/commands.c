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
    {"parse", "FILE...", 1, 0, TAKES(JOBS), .run_on_module = accept_module,
     .summary = "Check the syntax; silent on success",
     .details = "All syntax errors are reported in one run. Unknown opcodes, modifiers and "
                "targets pass.",
     .examples = "ptxkit parse kernel.ptx\n"
                 "ptxkit parse - < kernel.ptx\n"},
    {"print", "FILE", 1, 1, TAKES(OUTPUT) | TAKES(COMPACT), .run_on_module = print_module,
     .summary = "Write canonical PTX",
     .details = "The text is rebuilt from the tree, with no comments and no trace of the input's "
                "layout.",
     .examples = "ptxkit print kernel.ptx\n"
                 "ptxkit print --compact kernel.ptx -o small.ptx\n"},
    {"tree", "FILE", 1, 1, TAKES(OUTPUT), .run_on_module = show_tree, .summary = "Show the tree",
     .details = "Each line has a node's field, kind, place, values and source.",
     .examples = "ptxkit tree kernel.ptx\n"},
    {"json", "FILE", 1, 1, TAKES(OUTPUT), .run_on_module = show_json,
     .summary = "Write the tree as JSON",
     .details = "Each node has a kind, a span in bytes and its fields. The installed "
                "ptxkit-tree.schema.json describes them.",
     .examples = "ptxkit json kernel.ptx -o kernel.json\n"},
    {"tokens", "FILE", 1, 1, TAKES(OUTPUT) | TAKES(JSON), .run = run_tokens,
     .summary = "List the tokens of any text",
     .details = "Each byte is in exactly one token. Text that is not PTX gives tokens that are "
                "marked as broken.",
     .examples = "ptxkit tokens kernel.ptx\n"
                 "ptxkit tokens --json kernel.ptx\n"},
    {"const", "TYPE EXPRESSION", 2, 2, TAKES(OUTPUT) | TAKES(JSON), .run = run_const,
     .summary = "Evaluate a constant expression",
     .details = "Gives the bytes that ptxas stores for a variable of TYPE, low byte first, and "
                "the words of its SPIR-V literal.",
     .examples = "ptxkit const s16 -2\n"
                 "ptxkit const --json f32 '1.0 / 3.0'\n"},
    {"check", "FILE...", 1, 0, TAKES(JSON) | TAKES(JOBS), .run_on_module = check_module,
     .takes_broken = true, .summary = "Tell whether ptxas would take it; silent on success",
     .details =
         "All errors are reported in one run. With --json they go to standard output, as one "
         "object a line for each file.",
     .examples = "ptxkit check kernel.ptx other.ptx\n"
                 "ptxkit check --json kernel.ptx\n"},
    {"explain", "NAME", 1, 1, TAKES(OUTPUT), .run = run_explain,
     .summary = "Describe an opcode, target, special register or error code",
     .details =
         "An opcode is given with its forms, and with the versions and targets that have them. "
         "`isa` lists all that is known.",
     .examples = "ptxkit explain ld\n"
                 "ptxkit explain sm_90a\n"
                 "ptxkit explain %laneid\n"
                 "ptxkit explain operand-type\n"},
    {"requires", "FILE", 1, 1, TAKES(OUTPUT) | TAKES(JSON), .run_on_module = show_requirements,
     .summary = "Find the lowest .version and the oldest target",
     .details =
         "The version is the lowest at which the module is valid for its own target. The first "
         "lines that force each are listed.",
     .examples = "ptxkit requires kernel.ptx\n"
                 "ptxkit requires --json kernel.ptx\n"},
    {"completion", "SHELL", 1, 1, TAKES(OUTPUT), .run = run_completion,
     .summary = "Write the completion script for bash, zsh or fish",
     .details = "`make install` installs all three.",
     .examples = "ptxkit completion bash -o ptxkit.bash\n"},
    {"help", "[COMMAND]", 0, 1, TAKES(OUTPUT), .run = run_help,
     .summary = "Show the help of a command",
     .details = "`ptxkit help manual` writes the manual page, in roff.",
     .examples = "ptxkit help print\n"},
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
