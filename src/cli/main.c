/* eccel: picks the command and runs it. */
#include <stdio.h>
#include <string.h>

#include "commands.h"
#include "interrupt.h"
#include "output.h"

static const command *const commands[] = {
    &curves_command, &mul_command,     &add_command,  &convert_command, &msm_command,
    &verify_command, &recover_command, &dlog_command, &bench_command,   NULL,
};

static void print_overview(FILE *to) {
    fputs("Usage: eccel COMMAND [OPTIONS] [FILE]\n"
          "       eccel --version\n\n"
          "Elliptic-curve arithmetic in bulk: one record a line in, one result a line out.\n\n"
          "Commands:\n",
          to);
    for (const command *const *each = commands; *each != NULL; each++) {
        fprintf(to, "  %-9s%s\n", (*each)->name, (*each)->summary);
    }
    fprintf(to,
            "\n`eccel COMMAND --help` describes each.\n"
            "Exit status: 0 done, 1 some invalid or none, 2 bad usage or input, 3 not finished.\n\n"
            "Example:\n  %s\n",
            mul_command.example);
}

static outcome run_command(const command *chosen, int argc, char **argv) {
    arguments given;
    outcome result = parse_arguments(&given, chosen, argc, argv);
    if (result != DONE) {
        return result;
    }
    if (given.values[OPTION_HELP] != NULL) {
        print_help(chosen);
        return DONE;
    }
    return chosen->run(&given);
}

static outcome dispatch(int argc, char **argv) {
    if (argc < 2) {
        print_overview(stderr);
        return BAD_INPUT;
    }
    const char *name = argv[1];
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        print_overview(stdout);
        return DONE;
    }
    if (strcmp(name, "--version") == 0) {
        printf("eccel %s\n", eccel_version());
        return DONE;
    }
    if (argc > 2 && strcmp(name, "dlog") == 0 && strcmp(argv[2], "merge") == 0) {
        return run_command(&dlog_merge_command, argc - 2, argv + 2);
    }
    for (const command *const *each = commands; *each != NULL; each++) {
        if (strcmp(name, (*each)->name) == 0) {
            return run_command(*each, argc - 1, argv + 1);
        }
    }
    return report(BAD_INPUT, "'%s' is not a command; see `eccel --help`", name);
}

int main(int argc, char **argv) {
    interrupt_catch();
    outcome result = dispatch(argc, argv);
    return (int)(output_flush() == DONE ? result : UNFINISHED);
}
