/* Joins the lines of a PEM block, so that the record reader sees one. */
#ifndef CLI_ARMOUR_H
#define CLI_ARMOUR_H

#include "lines.h"

typedef struct armour {
    uint64_t first_line; /* of what was last given out */
    size_t length;       /* 0 outside a block */
    char text[4096];     /* a longer block is no key of ours, and is cut short */
} armour;

/* lines_next, but a block, from BEGIN to END or to the end of the input, is given as one line. */
read_result armour_next(armour *block, line_reader *lines, line *next, double deadline);

#endif
