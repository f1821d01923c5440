/* --range, whose ends may be negative or above the order, and logarithms as text. */
#ifndef CLI_DLOG_RANGE_H
#define CLI_DLOG_RANGE_H

#include <gmp.h>

#include "settings.h"

typedef struct range {
    mpz_t low, order;
    uint8_t first[ECCEL_MAX_SCALAR_SIZE], last[ECCEL_MAX_SCALAR_SIZE]; /* for the library */
    size_t text_size; /* the room that range_print needs */
} range;

/* Without the option, the range is 0 to n - 1. range_close is due even after a failure. */
outcome range_open(range *r, const settings *set);
void range_close(range *r);

/* Prints the least number of the range that equals the scalar modulo n. Returns the text's end. */
char *range_print(const range *r, const settings *set, char *text, const uint8_t *scalar);

#endif
