/* Chooses between a table and walks, and says what the choice costs. */
#ifndef ECCEL_DLOG_METHOD_H
#define ECCEL_DLOG_METHOD_H

#include "dlog/babies.h"

struct method {
    uint64_t babies; /* 0 for walks */
    double steps, memory;
};

/* For `count` logarithms below `width`, given a table of `built` babies, and `memory` bytes for a
 * larger one. `past` logarithms came before these, which hints that as many may follow. `rho` says
 * that the width is the base's order, and prime. */
struct method method_for(const eccel_curve *curve, const mpz_t width, bool rho, double count,
                         double past, uint64_t built, uint64_t memory);

#endif
