/* Takes the command line apart, and runs the command. */
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "command.h"

enum {
    FIRST_LONG_OPTION = 256,
    OPERAND = 1
};

static exit_status misuse(const invocation *call, const channels *to, const char *subject,
                          const char *problem) {
    return complain(to, subject, "%s; see `ptxkit %s --help`", problem, call->command->name);
}

/* `-1` and `-(2)` are operands. */
static bool is_negative_constant(const char *argument) {
    return argument[0] == '-' && argument[1] && strchr("0123456789.(~!+ W", argument[1]);
}

static exit_status read_arguments(int argc, char **argv, invocation *call, const channels *to) {
    struct option long_options[OPTION_COUNT + 1] = {{0}};
    char letters[2 * OPTION_COUNT + 3] = "-:"; /* operands in order, and no messages */
    for (option_id id = 0, count = 0; id < OPTION_COUNT; id++) {
        const option_spec *spec = &options[id];
        if (!takes_option(call->command, id))
            continue;
        long_options[count++] =
            (struct option){spec->name, spec->value != NULL, NULL, FIRST_LONG_OPTION + (int)id};
        if (spec->letter)
            snprintf(letters + strlen(letters), 3, spec->value ? "%c:" : "%c", spec->letter);
    }
    while (optind < argc) {
        const char *argument = argv[optind];
        if (call->operand_count && is_negative_constant(argument)) {
            call->operands[call->operand_count++] = argv[optind++];
            continue;
        }
        int found = getopt_long(argc, argv, letters, long_options, NULL);
        if (found == -1)
            break;
        if (found == '?' || found == ':')
            return misuse(call, to, argument, found == '?' ? "no such option" : "needs a value");
        if (found == OPERAND)
            call->operands[call->operand_count++] = optarg;
        if (found == FIRST_LONG_OPTION + OPTION_KERNEL)
            call->kernels[call->kernel_count++] = optarg;
        for (option_id id = 0; id < OPTION_COUNT; id++)
            if (found == options[id].letter || found == FIRST_LONG_OPTION + (int)id)
                call->values[id] = options[id].value ? optarg : "";
    }
    while (optind < argc)
        call->operands[call->operand_count++] = argv[optind++];
    return EXIT_FINE;
}

static ptxk_style style_for(FILE *stream, const char *when) {
    if (strcmp(when, "auto") != 0)
        return strcmp(when, "always") == 0 ? PTXK_STYLE_COLOR : PTXK_STYLE_PLAIN;
    const char *no_color = getenv("NO_COLOR");
    return isatty(fileno(stream)) && !(no_color && *no_color) ? PTXK_STYLE_COLOR : PTXK_STYLE_PLAIN;
}

static exit_status show_help(const invocation *call, const channels *to) {
    if (call->command)
        write_help(call->command, to->out);
    else
        write_overview(to->out);
    return EXIT_FINE;
}

static exit_status show_version(const invocation *call, const channels *to) {
    (void)call;
    say(to->out, "ptxkit %s (PTX ISA up to %s)\n", ptxk_release(),
        ptxk_version_name(ptxk_version_newest()));
    return EXIT_FINE;
}

static exit_status run(job *work, const invocation *call, channels *to) {
    const char *when = call->values[OPTION_COLOR] ? call->values[OPTION_COLOR] : "auto";
    if (strcmp(when, "auto") != 0 && strcmp(when, "always") != 0 && strcmp(when, "never") != 0)
        return misuse(call, to, when, "--color takes auto, always or never");
    destination result;
    exit_status status = open_destination(&result, call->values[OPTION_OUTPUT], to);
    if (status != EXIT_FINE)
        return status;
    to->out = destination_output(&result);
    to->is_terminal = isatty(fileno(result.stream));
    to->out_style = style_for(result.stream, when);
    to->error_style = style_for(stderr, when);
    status = work(call, to);
    exit_status closing = close_destination(&result, status <= EXIT_FINDINGS, to);
    return closing > status ? closing : status;
}

static exit_status run_command(int argc, char **argv, invocation *call, channels *to) {
    exit_status status = read_arguments(argc, argv, call, to);
    if (status != EXIT_FINE)
        return status;
    if (call->values[OPTION_HELP])
        return run(show_help, call, to);
    if (call->operand_count < call->command->least)
        return complain(to, NULL, "usage: ptxkit %s [OPTION]... %s", call->command->name,
                        call->command->operands);
    if (call->command->most && call->operand_count > call->command->most)
        return misuse(call, to, call->operands[call->command->most], "one argument too many");
    job *work = call->command->run_on_all ? with_all_modules : for_each_module;
    return run(call->command->run ? call->command->run : work, call, to);
}

static exit_status run_line(int argc, char **argv) {
    channels to = {.errors = ptxk_to_stream(stderr)};
    invocation call = {0};
    if (argc < 2) {
        write_overview(to.errors);
        return EXIT_TROUBLE;
    }
    if (strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0)
        return run(show_help, &call, &to);
    if (strcmp(argv[1], "--version") == 0)
        return run(show_version, &call, &to);
    call.command = find_command(argv[1]);
    if (!call.command)
        return complain(&to, argv[1], "no such command; see `ptxkit --help`");
    call.operands = calloc((size_t)argc, sizeof *call.operands);
    call.kernels = calloc((size_t)argc, sizeof *call.kernels);
    exit_status status = call.operands && call.kernels ? run_command(argc - 1, argv + 1, &call, &to)
                                                       : conclude(&to, NULL, PTXK_NO_MEMORY);
    free(call.operands);
    free(call.kernels);
    return status;
}

int main(int argc, char **argv) {
    exit_status status = run_line(argc, argv);
    return status == EXIT_TROUBLE ? 2 : status != EXIT_FINE;
}
