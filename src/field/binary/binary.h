/* Binary fields of odd degree. An element is written as the integer whose bit i is its coefficient
 * of x^i. */
#ifndef ECCEL_FIELD_BINARY_BINARY_H
#define ECCEL_FIELD_BINARY_BINARY_H

#include "field/field.h"

#define MIN_DEGREE 3
#define MAX_DEGREE 571

/* Like field_open_prime, for an irreducible polynomial of odd degree in that range. */
bool field_open_binary(struct field *f, const mpz_t polynomial, eccel_backend backend);

/* The trace, 0 or 1, of an element as store gives it. */
unsigned binary_trace(const struct field *f, const uint64_t *a);

/* Replaces c, as store gives it, with the even z for which z^2 + z = c + Tr(c). The other root is
 * z + 1. It looks c up in a table, so c must be public. */
void binary_solve_vartime(const struct field *f, uint64_t *c);

/* What those two read, for the field's own use. To be given to free; NULL if there is no memory. */
struct quadratics *quadratics_new(const mpz_t polynomial, size_t words);

#endif
