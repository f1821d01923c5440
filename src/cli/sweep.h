/* The figures of one design at each value of a parameter, and the three forms that they take. */
#ifndef CLI_SWEEP_H
#define CLI_SWEEP_H

#include <stdio.h>

#define MAX_SWEEP_VALUES 64

enum { CYCLES, LUTS, DSPS, LOGIC_LEVELS, FFS, FIGURES };

typedef struct figure_kind {
    const char *name; /* as in the reports of `hw sim` and `hw synth` */
    const char *title;
    int decimals;
} figure_kind;

extern const figure_kind figure_kinds[FIGURES];

/* All text is UTF-8, with no control characters. */
typedef struct sweep {
    const char *title, *key;
    size_t value_count, figure_count;
    const char *values[MAX_SWEEP_VALUES];
    double figures[MAX_SWEEP_VALUES][FIGURES];
} sweep;

/* In characters. */
int text_width(const char *text);

/* The widest of the key and the values. */
int sweep_label_width(const sweep *s);

/* The table goes a row at a time, as one may take minutes. The first brings the heading. */
void sweep_print_row(FILE *out, const sweep *s, size_t row);

void sweep_write_csv(FILE *out, const sweep *s);

/* A bar chart for each figure but the flip-flops, side by side. */
void sweep_write_svg(FILE *out, const sweep *s);

#endif
