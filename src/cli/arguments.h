/* The command line as typed: its options, and the commands that take them. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "report.h"

/* In the order of --help. Each has a row in arguments.c. */
typedef enum option_id {
    OPTION_CURVE,
    OPTION_TO_CURVE,
    OPTION_VARTIME,
    OPTION_SCALAR_FILE,
    OPTION_POINTS,
    OPTION_SCHEME,
    OPTION_LOW_S,
    OPTION_BASE,
    OPTION_RANGE,
    OPTION_MEMORY,
    OPTION_STATE,
    OPTION_MAX_SECONDS,
    OPTION_SEED,
    OPTION_ESTIMATE,
    OPTION_JSON,
    OPTION_SET,
    OPTION_RTL,
    OPTION_MAPPING,
    OPTION_VARY,
    OPTION_SYNTH,
    OPTION_FAMILY,
    OPTION_OUTPUT,
    OPTION_REPORT,
    OPTION_TRACE,
    OPTION_CSV,
    OPTION_PLOT,
    OPTION_FROM,
    OPTION_TO,
    OPTION_UNCOMPRESSED,
    OPTION_HEX,
    OPTION_DECIMAL,
    OPTION_SKIP,
    OPTION_KEEP_GOING,
    OPTION_TRUSTED,
    OPTION_THREADS,
    OPTION_BACKEND,
    OPTION_HELP,
    OPTION_COUNT,
} option_id;

/* Sets of options. Every command takes --help. */
#define TAKES(name) (UINT64_C(1) << OPTION_##name)
#define ENGINE_OPTIONS (TAKES(CURVE) | TAKES(THREADS) | TAKES(BACKEND))
#define RECORD_OPTIONS                                                                             \
    (ENGINE_OPTIONS | TAKES(FROM) | TAKES(TO) | TAKES(UNCOMPRESSED) | TAKES(HEX) |                 \
     TAKES(DECIMAL) | TAKES(SKIP) | TAKES(KEEP_GOING) | TAKES(TRUSTED))

#define MAX_SETTINGS 64

typedef struct arguments {
    const char *values[OPTION_COUNT]; /* NULL if absent, "" for a flag that is present */
    const char *operand;              /* NULL if absent */
    const char *const *operands;      /* of a command that takes any number */
    size_t operand_count;
    const char *settings[MAX_SETTINGS]; /* the value of each --set, in order */
    size_t setting_count;
} arguments;

typedef struct command {
    const char *name;     /* one word, or two */
    const char *synopsis; /* what follows the name */
    const char *summary;  /* one short line */
    const char *description;
    const char *example;
    uint64_t options;
    bool takes_operand, takes_operands;
    outcome (*run)(const arguments *given);
} command;

/* argv[0] is the last word of the command's name. */
outcome parse_arguments(arguments *given, const command *chosen, int argc, char **argv);

/* Reads an option's decimal value into *count, which is left alone if the option is absent. */
outcome count_argument(uint64_t *count, const arguments *given, option_id id, uint64_t least,
                       uint64_t most);

/* Reads a positive number, which may end in one of the letters, each 1024 times the one before.
 * *amount is left alone if `text` is NULL. */
outcome read_amount(double *amount, const char *text, const char *letters, const char *refusal);

/* The same, for --max-seconds. */
outcome seconds_argument(double *seconds, const arguments *given);

void print_help(const command *chosen);

#endif
