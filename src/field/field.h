/* A finite field, made ready for one back end. */
#ifndef ECCEL_FIELD_FIELD_H
#define ECCEL_FIELD_FIELD_H

#include <eccel/backend.h>

#include "base/arena.h"
#include "base/integer.h"
#include "field/kernels.h"
#include "field/prime/safegcd.h"

#define MAX_PRIME_BITS 521

/* Indices into field.constants. Each family's setup.c derives those after FIELD_ONE. */
enum field_constant {
    FIELD_ZERO,
    FIELD_ONE,
    FIELD_LOAD_FACTOR,
    FIELD_STORE_FACTOR,
    FIELD_BIAS,
    FIELD_MODULUS,
    FIELD_MODULUS_PLUS_ONE,
    FIELD_COMPLEMENT,
    FIELD_INVERSE,
    FIELD_RECIPROCAL,
    FIELD_CONSTANTS
};

struct field {
    const struct kernels *k;
    block *constants;
    size_t bits;
    uint64_t modulus[MAX_WORDS]; /* p or 2^bits: the elements are the integers below it */

    /* For prime fields, where p - 1 = 2^two_adicity * odd_part. */
    struct safegcd inverter;
    size_t two_adicity;
    uint64_t half_odd_part[MAX_WORDS]; /* (odd_part - 1)/2 */
    block *unity;                      /* constant i is w^(2^i), for a w of order 2^two_adicity */

    /* For binary fields, whose functions are in binary/binary.h. */
    struct quadratics *quadratics;
};

/* Sets up the field modulo an odd prime of at most MAX_PRIME_BITS, on a back end that is
 * available and not ECCEL_BACKEND_AUTO. False if there is no memory; field_close is then safe. */
bool field_open_prime(struct field *f, const mpz_t p, eccel_backend backend);
void field_close(struct field *f);

/* `count`, rounded up to whole vectors. */
static inline size_t field_whole(const struct field *f, size_t count) {
    return (count + f->k->lanes - 1) & ~(f->k->lanes - 1);
}

static inline size_t block_size(const struct field *f, size_t count) {
    return CEIL_DIV(count, f->k->lanes) * f->k->vector_size;
}

/* Enough of an arena for a block. Any array of at most 16 bytes an element takes no more, and
 * nor does an array of `words` words an element. Scratch is reckoned in these units. */
static inline size_t block_need(const struct field *f, size_t count) {
    return ROUND_UP(MAX(block_size(f, count), 16 * field_whole(f, count)), ARENA_ALIGNMENT);
}

static inline block *block_take(const struct field *f, struct arena *arena, size_t count) {
    return arena_take(arena, block_size(f, count));
}

/* An array of `count` integers, for load and store. */
static inline uint64_t *words_take(const struct field *f, struct arena *arena, size_t count) {
    return arena_take(arena, count * f->k->words * sizeof(uint64_t));
}

/* Room for some constants, to be given to free. NULL if there is no memory. */
block *constants_new(const struct field *f, size_t constants);

static inline block *constant_at(const struct field *f, block *constants, size_t index) {
    return (block *)((char *)constants + index * f->k->vector_size);
}

static inline const block *field_constant(const struct field *f, enum field_constant index) {
    return constant_at(f, f->constants, index);
}

/* For a field's set-up: gives a constant the limbs of a row's x, as they are. Its y must be zero.
 */
void field_set_limbs(struct field *f, enum field_constant index, const uint64_t *row);

/* Makes a constant of an integer below the modulus. */
void constant_set(const struct field *f, block *constant, const mpz_t value);

static inline void block_copy(const struct field *f, block *r, const block *a, size_t count) {
    memmove(r, a, block_size(f, count));
}

/* The part of a block that begins with element `first`, which must begin a vector. */
static inline block *block_at(const struct field *f, block *b, size_t first) {
    return (block *)((char *)b + block_size(f, first));
}

/* r = a square root of a where a has one, and something else where it has none. r must not be a. */
size_t block_sqrt_blocks(const struct field *f);
void block_sqrt(const struct field *f, block *r, const block *a, size_t count, struct arena arena);

#endif
