#include "dlog/walk.h"

#include <stdlib.h>

/* Enough for the widest search, with 48 bits to spare against bias. */
#define RANDOM_WORDS 3

void random_integer(mpz_t r, const mpz_t bound, uint64_t *state) {
    uint64_t words[RANDOM_WORDS];
    for (size_t i = 0; i < RANDOM_WORDS; i++)
        words[i] = random_next(state);
    mpz_t most;
    mpz_init(most);
    mpz_sub_ui(most, bound, 1);
    integer_from_words(r, words, RANDOM_WORDS);
    mpz_mod(r, r, most);
    mpz_add_ui(r, r, 1);
    mpz_clear(most);
}

/* Rho's steps may have any length. A kangaroo's go either way, and are short enough that a whole
 * walk strays by about a hundredth of the width. */
static uint64_t length_bound(const struct course *c) {
    mpz_t bound;
    mpz_init(bound);
    mpz_fdiv_q_2exp(bound, c->search->width, search_is_rho(c->search) ? 0 : 6 + c->rarity / 2);
    const uint64_t word = integer_bits(bound) > 62 ? (uint64_t)1 << 62 : mpz_get_ui(bound);
    mpz_clear(bound);
    return MAX(word, 2);
}

static void fill(struct course *c, mpz_ptr k, struct affine *points, struct arena arena) {
    const struct search *s = c->search;
    const size_t steps = 2 * c->branches;
    const uint64_t bound = length_bound(c);
    uint64_t random = 0;
    for (size_t i = 0; i < steps; i++) {
        c->lengths[i] = (int64_t)(1 + random_next(&random) % (bound - 1));
        mpz_set_si(k + i, c->lengths[i]);
    }
    for (size_t i = 0; i < HOPS; i++) {
        random_integer(k + steps + i, s->width, &random);
        mpz_init_set(c->hops[i], k + steps + i);
    }
    point_combine(s->g, points, (struct combination){.k = k, .k_stride = 1, .p = &s->base},
                  steps + HOPS, arena);
    herd_rows(s->g, c->rows, points, steps + HOPS, arena);
}

struct course *course_new(const struct search *s, struct arena arena) {
    const unsigned branch_bits = (unsigned)MIN(MAX(integer_bits(s->width) / 4, 5), 11) - 1;
    const size_t branches = (size_t)1 << branch_bits, rows = 2 * branches + HOPS;
    mpz_ptr k = integers_new(rows);
    struct affine *points = calloc(rows, sizeof *points);
    struct course *c =
        k && points ? malloc(sizeof *c + rows * s->g->k->row_words * sizeof *c->rows) : NULL;
    if (c) {
        c->search = s;
        c->branch_bits = branch_bits;
        c->branches = branches;
        c->rarity = search_rarity(s->width);
        fill(c, k, points, arena);
    }
    free(points);
    integers_free(k, rows);
    return c;
}

void course_free(struct course *c) {
    for (size_t i = 0; c && i < HOPS; i++)
        mpz_clear(c->hops[i]);
    free(c);
}
