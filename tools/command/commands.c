#include <string.h>

#include "command.h"

const option_spec options[OPTION_COUNT] = {
    [OPTION_OUTPUT] = {"output", 'o', "FILE", "Write the result to FILE, once all has gone well"},
    [OPTION_JSON] = {"json", 0, NULL, "Write JSON, for tools"},
    [OPTION_COMPACT] = {"compact", 0, NULL, "Leave out all white space that is not needed"},
    [OPTION_CHECK] = {"check", 0, NULL, "Only tell which files are not formatted"},
    [OPTION_IN_PLACE] = {"in-place", 'i', NULL, "Replace each file"},
    [OPTION_ARCH] = {"arch", 0, "SM",
                     "Lay out parameters for SM (default: the target of the module)"},
    [OPTION_PTX] = {"ptx", 0, "X.Y", "The new .version"},
    [OPTION_TARGET] = {"target", 0, "SM", "The new architecture"},
    [OPTION_KERNEL] = {"kernel", 0, "NAME", "Keep this kernel; may be given again"},
    [OPTION_FUNCTION] = {"function", 0, "NAME", "Draw the basic blocks of this kernel or function"},
    [OPTION_CALLS] = {"calls", 0, NULL, "Draw the call graph of the module"},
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
    {"check", "FILE...", 1, 0, TAKES(OUTPUT) | TAKES(JSON) | TAKES(JOBS),
     .run_on_module = check_module, .takes_broken = true,
     .summary = "Tell whether ptxas would take it; silent on success",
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
    {"fmt", "FILE...", 1, 0, TAKES(OUTPUT) | TAKES(CHECK) | TAKES(IN_PLACE) | TAKES(JOBS),
     .run = run_format, .run_on_module = format_module,
     .summary = "Lay out PTX, keeping its comments",
     .details =
         "Only white space changes, and lines end with LF. With -i a file is replaced in one step "
         "and keeps its mode; one with syntax errors is left alone.",
     .examples = "ptxkit fmt kernel.ptx\n"
                 "ptxkit fmt -i kernel.ptx other.ptx\n"
                 "ptxkit fmt --check kernel.ptx other.ptx\n"},
    {"info", "FILE", 1, 1, TAKES(OUTPUT) | TAKES(JSON) | TAKES(ARCH), .run_on_module = show_summary,
     .summary = "List kernels, parameters, memory and the instruction mix",
     .details = "Offsets are those that ptxas gives. Registers and memory are as declared, not as "
                "allocated.",
     .examples = "ptxkit info kernel.ptx\n"
                 "ptxkit info --json --arch sm_120 kernel.ptx\n"},
    {"retarget", "FILE", 1, 1, TAKES(OUTPUT) | TAKES(PTX) | TAKES(TARGET),
     .run_on_module = retarget_module, .summary = "Give a module another .version or .target",
     .details = "If any line would be invalid or mean something else there, those are listed and "
                "nothing is written. Without --ptx, the version rises only if the target needs it.",
     .examples = "ptxkit retarget --ptx 7.0 --target sm_80 kernel.ptx -o older.ptx\n"},
    {"strip", "FILE", 1, 1, TAKES(OUTPUT), .run_on_module = strip_module,
     .summary = "Remove debug information",
     .details =
         "That is .file, .loc, the sections, the labels that only they name, and the debug option.",
     .examples = "ptxkit strip kernel.ptx -o stripped.ptx\n"},
    {"extract", "FILE", 1, 1, TAKES(OUTPUT) | TAKES(KERNEL), .run_on_module = extract_kernels,
     .summary = "Keep some kernels and all that they reach",
     .details = "That is through calls, addresses, initializers and aliases. DWARF sections stay, "
                "with 0 for the addresses of what is gone.",
     .examples = "ptxkit extract --kernel saxpy kernel.ptx -o saxpy.ptx\n"},
    {"rename", "OLD=NEW... FILE", 2, 0, TAKES(OUTPUT), .run = run_rename,
     .summary = "Rename functions and variables",
     .details =
         "All are renamed at once, so two may swap. A local name that hides one stays as it is.",
     .examples = "ptxkit rename saxpy=axpy kernel.ptx\n"},
    {"merge", "FILE...", 1, 0, TAKES(OUTPUT), .run_on_all = merge_modules,
     .summary = "Join modules into one",
     .details = "Externals are resolved, private names that clash get a suffix, and the header is "
                "the newest of them.",
     .examples = "ptxkit merge kernel.ptx other.ptx -o both.ptx\n"},
    {"diff", "A B", 2, 2, TAKES(OUTPUT), .run_on_all = show_differences,
     .summary = "Compare two modules, function by function",
     .details = "The numbering of registers and labels does not count, nor do layout and debug "
                "information.",
     .examples = "ptxkit diff kernel.ptx kernel.ptx\n"},
    {"cfg", "FILE", 1, 1, TAKES(OUTPUT) | TAKES(FUNCTION) | TAKES(CALLS),
     .run_on_module = show_graph, .summary = "Write a control-flow or call graph for Graphviz",
     .details = "The entry is bold, and a block that may leave the function has a double border. "
                "Render it with `dot -Tsvg`.",
     .examples = "ptxkit cfg --function saxpy kernel.ptx -o saxpy.dot\n"
                 "ptxkit cfg --calls kernel.ptx\n"},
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
