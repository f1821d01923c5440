/* Curves y^2 = x^3 + ax + b modulo a prime. */
#include "curve/prime/prime.h"

enum { CONSTANT_BETA = COMMON_CONSTANTS, PRIME_CONSTANTS };

static void find_endomorphism(eccel_curve *curve) {
    curve->has_glv = mpz_sgn(curve->a) == 0 && glv_setup(&curve->glv, curve->p, curve->n);
}

/* Of the two cube roots of 1, beta is the one that belongs to lambda. */
static bool set_beta(struct group *g) {
    mpz_t root;
    mpz_init(root);
    integer_from_words(root, g->curve->glv.beta, MAX_WORDS);
    block *beta = group_set(g, CONSTANT_BETA, root);
    mpz_clear(root);
    g->beta = beta;

    struct arena arena;
    uint8_t mismatched[MAX_LANES];
    if (!arena_open(&arena, subgroup_need(g, g->lanes)))
        return false;
    subgroup_test_endomorphism(g, mismatched, &g->generator, g->lanes, arena);
    arena_close(&arena);
    if (mismatched[0])
        g->k->square(&g->field, beta, beta, 1, g->lanes);
    return true;
}

static bool set_up(struct group *g) {
    return !g->curve->has_glv || set_beta(g);
}

static size_t decode_need(const struct group *g, size_t count) {
    return MAX(prime_load_need(g, count), subgroup_need(g, count));
}

static void double_and_add(const struct group *g, const struct points *r, const uint64_t *scalars,
                           size_t stride, const struct points *p, size_t count,
                           struct arena arena) {
    const struct points term = {p->x, p->y, arena_take(&arena, count)};
    points_copy(g, r, p, count);
    memset(r->infinite, 1, count);
    size_t bits = 0;
    for (size_t i = 0; i < count; i++)
        bits = MAX(bits, words_length_vartime(scalars + i * stride, MAX_WORDS));
    while (bits > 0) {
        const size_t bit = --bits;
        uint8_t wanted = 0;
        for (size_t i = 0; i < count; i++) {
            term.infinite[i] =
                p->infinite[i] | (~words_at(scalars + i * stride, MAX_WORDS, bit) & 1);
            wanted |= !term.infinite[i];
        }
        points_double(g, ANY, r, r, count, arena);
        if (wanted)
            points_add(g, ANY, r, r, &term, count, arena);
    }
}

const struct family prime_family = {
    .check = prime_check,
    .find_endomorphism = find_endomorphism,
    .open_field = field_open_prime,
    .set_up = set_up,
    .constants = PRIME_CONSTANTS,
    .load = prime_load,
    .subgroup_test = prime_subgroup_test,
    .decode_need = decode_need,
    .store = prime_store,
    .mul = double_and_add,
    .mul_blocks = 2,
};
