#include "curve/group.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "curve/subgroup.h"

enum { CONSTANT_A, CONSTANT_B, CONSTANT_BETA, CONSTANT_GX, CONSTANT_GY, CONSTANTS };

static block *set(struct group *g, size_t index, const mpz_t value) {
    block *constant = constant_at(&g->field, g->constants, index);
    constant_set(&g->field, constant, value);
    return constant;
}

/* Of the two cube roots of 1, beta is the one that belongs to lambda. */
static bool set_beta(struct group *g) {
    mpz_t root;
    mpz_init(root);
    integer_from_words(root, g->curve->glv.beta, MAX_WORDS);
    block *beta = set(g, CONSTANT_BETA, root);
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

static bool set_up(struct group *g, eccel_backend backend) {
    const eccel_curve *curve = g->curve;
    if (!field_open_prime(&g->field, curve->p, backend))
        return false;
    g->k = g->field.k;
    g->lanes = g->k->lanes;
    g->constants = constants_new(&g->field, CONSTANTS);
    if (!g->constants)
        return false;
    g->a = mpz_sgn(curve->a) != 0 ? set(g, CONSTANT_A, curve->a) : NULL;
    g->b = set(g, CONSTANT_B, curve->b);
    g->generator =
        (struct points){set(g, CONSTANT_GX, curve->gx), set(g, CONSTANT_GY, curve->gy), g->finite};
    return !curve->has_glv || set_beta(g);
}

/* Threads that race each set a group up, and one wins. No lock can then be held across fork. */
const struct group *group_of(const eccel_curve *curve, eccel_backend backend) {
    _Atomic(struct group *) *slot = &((eccel_curve *)curve)->groups[backend];
    struct group *existing = *slot;
    if (existing)
        return existing;
    struct group *made = calloc(1, sizeof *made);
    if (!made)
        return NULL;
    made->curve = curve;
    if (!set_up(made, backend) || !atomic_compare_exchange_strong(slot, &existing, made))
        group_free(made);
    return *slot;
}

const void *group_keep(const struct group *g, enum table_slot slot, void *table) {
    void *existing = NULL;
    if (!atomic_compare_exchange_strong(&((struct group *)g)->tables[slot], &existing, table))
        free(table);
    return g->tables[slot];
}

void group_free(struct group *g) {
    if (!g)
        return;
    for (size_t i = 0; i < TABLE_SLOTS; i++)
        free(g->tables[i]);
    free(g->constants);
    field_close(&g->field);
    free(g);
}
