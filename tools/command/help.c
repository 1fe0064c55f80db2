/* --help, the manual page and shell completion, all from the table of commands. */
#include <string.h>

#include "command.h"

#define TAGLINE "read, check and edit NVIDIA's PTX assembly"
#define CONVENTIONS                                                                                \
    "A FILE of `-` is standard input, and `--` ends the options.\n"                                \
    "Exit status: 0 fine, 1 invalid input or a difference, 2 a usage or I/O error.\n"

#define FOR_EACH_COMMAND(each) for (const command *each = commands; (each)->name; (each)++)
#define FOR_EACH_OPTION(spec, owner)                                                               \
    for (const option_spec *spec = options; (spec) < options + OPTION_COUNT; (spec)++)             \
        if (takes_option(owner, (option_id)((spec)-options)))

typedef struct {
    char text[40];
} spelling;

static spelling spell(const option_spec *spec) {
    spelling result;
    char letter[] = {'-', spec->letter, ',', ' ', '\0'};
    snprintf(result.text, sizeof result.text, "%s--%s%s%s", spec->letter ? letter : "", spec->name,
             spec->value ? " " : "", spec->value ? spec->value : "");
    return result;
}

void write_overview(ptxk_output out) {
    say(out, "ptxkit: " TAGLINE "\n\nUsage: ptxkit COMMAND [OPTION]... ARGUMENT...\n"
             "       ptxkit --version\n\nCommands:\n");
    FOR_EACH_COMMAND (each)
        say(out, "  %-12s%s\n", each->name, each->summary);
    say(out, "\nExamples:\n  ptxkit parse kernel.ptx\n  ptxkit print --help\n\n" CONVENTIONS);
}

static void write_wrapped(const char *text, ptxk_output out) {
    enum {
        WIDTH = 79
    };
    while (*text) {
        size_t length = strlen(text) > WIDTH ? WIDTH : strlen(text);
        while (text[length] && text[length] != ' ')
            length--;
        say(out, "%.*s\n", (int)length, text);
        text += length + (text[length] == ' ');
    }
}

void write_help(const command *self, ptxk_output out) {
    say(out, "Usage: ptxkit %s [OPTION]... %s\n\n%s.\n", self->name, self->operands, self->summary);
    write_wrapped(self->details, out);
    say(out, "\nOptions:\n");
    FOR_EACH_OPTION (spec, self)
        say(out, "  %-20s%s\n", spell(spec).text, spec->help);
    say(out, "\nExamples:\n");
    for (const char *line = self->examples; *line; line = strchr(line, '\n') + 1)
        say(out, "  %.*s\n", (int)strcspn(line, "\n"), line);
}

static void write_roff(ptxk_output out, const char *request, const char *text) {
    say(out, "%s\n\\&", request);
    for (const char *c = text; *c && !(c[0] == '\n' && !c[1]); c++)
        say(out, *c == '-' ? "\\-" : *c == '\\' ? "\\e" : *c == '\n' ? "\n\\&" : "%c", *c);
    say(out, "\n");
}

static void write_manual(ptxk_output out) {
    say(out, ".TH PTXKIT 1 \"\" \"ptxkit %s\"\n.SH NAME\nptxkit \\- " TAGLINE "\n", ptxk_release());
    write_roff(out, ".SH SYNOPSIS", "ptxkit COMMAND [OPTION]... ARGUMENT...");
    write_roff(out, ".SH DESCRIPTION", CONVENTIONS);
    write_roff(out, ".PP",
               "Errors go to standard error as FILE:LINE:COLUMN: error: message [code].");
    say(out, ".SH COMMANDS\n");
    FOR_EACH_COMMAND (each) {
        say(out, ".SS ptxkit %s %s\n%s.\n", each->name, each->operands, each->summary);
        write_roff(out, ".PP", each->details);
        FOR_EACH_OPTION (spec, each) {
            write_roff(out, ".TP", spell(spec).text);
            write_roff(out, ".", spec->help);
        }
        write_roff(out, ".PP\n.EX", each->examples);
        say(out, ".EE\n");
    }
    write_roff(out, ".SH ENVIRONMENT\n.TP\nNO_COLOR", "If set, --color auto gives no colour.");
}

exit_status run_help(const invocation *call, const channels *to) {
    if (!call->operand_count)
        write_overview(to->out);
    else if (strcmp(call->operands[0], "manual") == 0)
        write_manual(to->out);
    else if (find_command(call->operands[0]))
        write_help(find_command(call->operands[0]), to->out);
    else
        return complain(to, call->operands[0], "no such command; see `ptxkit --help`");
    return EXIT_FINE;
}

static void write_bash(ptxk_output out) {
    say(out, "_ptxkit() {\n    local word=${COMP_WORDS[COMP_CWORD]} choices=\n"
             "    if [[ $COMP_CWORD == 1 ]]; then\n        choices='--help --version");
    FOR_EACH_COMMAND (each)
        say(out, " %s", each->name);
    say(out, "'\n    elif [[ $word == -* ]]; then\n        case ${COMP_WORDS[1]} in\n");
    FOR_EACH_COMMAND (each) {
        say(out, "        %s) choices='", each->name);
        FOR_EACH_OPTION (spec, each)
            say(out, " --%s", spec->name);
        say(out, "' ;;\n");
    }
    say(out, "        esac\n    fi\n    COMPREPLY=($(compgen -W \"$choices\" -- \"$word\"))\n}\n"
             "complete -o default -F _ptxkit ptxkit\n");
}

static void write_zsh(ptxk_output out) {
    say(out, "#compdef ptxkit\nif (( CURRENT == 2 )); then\n    local -a commands=(\n");
    FOR_EACH_COMMAND (each)
        say(out, "        \"%s:%s\"\n", each->name, each->summary);
    say(out, "    )\n    _describe command commands\n    return\nfi\n"
             "shift words\n(( CURRENT-- ))\ncase $words[1] in\n");
    FOR_EACH_COMMAND (each) {
        say(out, "%s) _arguments", each->name);
        FOR_EACH_OPTION (spec, each)
            say(out, " \"--%s[%s]%s\"", spec->name, spec->help, spec->value ? ":value:_files" : "");
        say(out, " '*:file:_files' ;;\n");
    }
    say(out, "esac\n");
}

static void write_fish(ptxk_output out) {
    FOR_EACH_COMMAND (each) {
        say(out, "complete -c ptxkit -f -n __fish_use_subcommand -a %s -d \"%s\"\n", each->name,
            each->summary);
        FOR_EACH_OPTION (spec, each)
            say(out, "complete -c ptxkit -n '__fish_seen_subcommand_from %s' -l %s%s -d \"%s\"\n",
                each->name, spec->name, spec->value ? " -r" : "", spec->help);
    }
}

exit_status run_completion(const invocation *call, const channels *to) {
    const char *shell = call->operands[0];
    if (strcmp(shell, "bash") == 0)
        write_bash(to->out);
    else if (strcmp(shell, "zsh") == 0)
        write_zsh(to->out);
    else if (strcmp(shell, "fish") == 0)
        write_fish(to->out);
    else
        return complain(to, shell, "the shell must be bash, zsh or fish");
    return EXIT_FINE;
}
