/* The `ptxkit` command. It uses the public API only. */
#ifndef COMMAND_H
#define COMMAND_H

#include <ptxkit/ptxkit.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

typedef enum {
    EXIT_FINE = 0,
    EXIT_FINDINGS, /* a difference, or errors as the result: it exits with 1, and keeps its output
                    */
    EXIT_INVALID,  /* 1 too */
    EXIT_TROUBLE,  /* 2: usage or I/O */
} exit_status;

typedef enum {
    OPTION_OUTPUT,
    OPTION_JSON,
    OPTION_COMPACT,
    OPTION_CHECK,
    OPTION_IN_PLACE,
    OPTION_ARCH,
    OPTION_PTX,
    OPTION_TARGET,
    OPTION_KERNEL,
    OPTION_FUNCTION,
    OPTION_CALLS,
    OPTION_JOBS,
    OPTION_COLOR,
    OPTION_HELP,
    OPTION_COUNT,
} option_id;

#define TAKES(option) (1U << OPTION_##option)

typedef struct {
    const char *name;
    char letter;
    const char *value; /* what its value is called, or NULL for a switch */
    const char *help;
} option_spec;

extern const option_spec options[OPTION_COUNT];

/* Where a job writes. */
typedef struct {
    ptxk_output out, errors;
    ptxk_style out_style, error_style;
    bool is_terminal; /* whether `out` is */
} channels;

typedef struct command command;

/* A command line, taken apart. */
typedef struct {
    const command *command;
    const char *values[OPTION_COUNT]; /* NULL if not given; "" for a switch */
    char **operands;
    size_t operand_count;
    const char **kernels; /* each --kernel */
    size_t kernel_count;
} invocation;

typedef exit_status job(const invocation *call, const channels *to);

/* A job for each FILE, once it has parsed. */
typedef exit_status module_job(const invocation *call, ptxk_module *module, const channels *to);

/* A job for all the FILEs together. */
typedef exit_status joint_job(const invocation *call, const ptxk_module *const *modules,
                              const channels *to);

struct command {
    const char *name, *operands;
    size_t least, most; /* operands; `most` is 0 for any number */
    unsigned options;
    job *run; /* by default, one of the next two */
    joint_job *run_on_all;
    module_job *run_on_module;
    bool takes_broken; /* whether that also runs on a module with syntax errors */
    const char *summary, *details, *examples; /* an example a line */
};

/* ---- commands.c: the table that parsing, help, the manual and completion all read ---- */

extern const command commands[]; /* ends with a NULL name */
const command *find_command(const char *name);
bool takes_option(const command *self, option_id option);

/* ---- help.c ---- */

void write_overview(ptxk_output out);
void write_help(const command *self, ptxk_output out);
job run_help, run_completion;

/* ---- io.c ---- */

/* A failure to write the results is noticed when the output is closed. */
void say(ptxk_output out, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Writes `ptxkit: SUBJECT: message`, with the subject, which may be NULL, escaped. */
exit_status complain(const channels *to, const char *subject, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* The exit status for the result of a library call about `subject`, which it reports if need be. */
exit_status conclude(const channels *to, const char *subject, ptxk_status status);

/* Parses a file, or standard input for `-`. If anything is wrong, reports it and gives NULL. */
exit_status load(const char *path, const channels *to, ptxk_module **module);

/* The same, but a module with syntax errors is given, and they are not reported. */
exit_status load_any(const char *path, const channels *to, ptxk_module **module);

/* Loads all the operands, and runs the command's job on them. */
job with_all_modules;

/* The value of an option, which may be NULL for an unknown target. */
exit_status read_architecture(const char *name, const channels *to, ptxk_target *architecture);

/* For a job that gave `*errors` beside its status: reports and frees them. */
exit_status report(const channels *to, ptxk_status status, ptxk_diagnostics **errors);

/* Around the writing of PTX. For a terminal it is `held` back, to be coloured and made harmless. */
ptxk_output begin_ptx(ptxk_buffer *held, const channels *to);
exit_status end_ptx(ptxk_buffer *held, const channels *to, ptxk_status status);

/* ---- destination.c ---- */

/* Standard output, or a file that is replaced only once all has been written. */
typedef struct {
    const char *name;
    FILE *stream;
    char *path, *temporary;
    int error; /* the errno of the first failure */
} destination;

/* `path` is NULL for standard output. */
exit_status open_destination(destination *self, const char *path, const channels *to);
ptxk_output destination_output(destination *self);
exit_status close_destination(destination *self, bool keep, const channels *to);

/* ---- parallel.c ---- */

/* Loads each operand and runs the command's job on it, on all cores, with the output in order.
   Gives the worst status. */
job for_each_module;

/* ---- The commands, by file ---- */

module_job accept_module, print_module, show_tree, show_json; /* reading.c */
job run_tokens;
module_job check_module, show_requirements; /* checking.c */
job run_explain;
module_job strip_module, extract_kernels, retarget_module; /* changing.c */
joint_job merge_modules;
job run_rename;
module_job format_module; /* formatting.c */
job run_format;
module_job show_summary, show_graph; /* analysing.c */
joint_job show_differences;
job run_const; /* constant.c */

#endif
