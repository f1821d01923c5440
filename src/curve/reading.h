/* A curve on its way from a text: file.c or pem.c reads the parameters, and validate.c checks. */
#ifndef ECCEL_CURVE_READING_H
#define ECCEL_CURVE_READING_H

#include "curve/curve.h"

enum key {
    KEY_P,
    KEY_POLY,
    KEY_A,
    KEY_B,
    KEY_GX,
    KEY_GY,
    KEY_N,
    KEY_H,
    KEY_F,
    KEY_FACTORS,
    KEY_FORM,
    KEYS
};

extern const char *const key_names[KEYS];

struct reading {
    eccel_curve *curve;
    size_t lines[KEYS]; /* where each key stood, or 0 */
    eccel_diagnostic *diagnostic;
};

/* Fills the diagnostic in, and returns ECCEL_BAD_CURVE. */
__attribute__((format(printf, 3, 4))) eccel_status refuse(const struct reading *r, size_t line,
                                                          const char *format, ...);

/* The text ends in its only NUL, and may be written over. */
eccel_status read_curve_file(struct reading *r, char *text);
eccel_status read_pem(struct reading *r, const char *text);

bool is_prime(const mpz_t z);

/* Reduces a and b, checks all that eccel_curve_parse promises, and derives the rest. */
eccel_status validate(struct reading *r);

#endif
