#include "curve/group.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "curve/family.h"

block *group_set(struct group *g, size_t index, const mpz_t value) {
    block *constant = group_constant(g, index);
    constant_set(&g->field, constant, value);
    return constant;
}

static bool set_up(struct group *g, eccel_backend backend) {
    const eccel_curve *curve = g->curve;
    g->family = family_of(curve);
    if (!g->family->open_field(&g->field, curve->p, backend))
        return false;
    g->k = g->field.k;
    g->lanes = g->k->lanes;
    g->constants = constants_new(&g->field, g->family->constants);
    if (!g->constants)
        return false;
    g->a = mpz_sgn(curve->a) != 0 ? group_set(g, CONSTANT_A, curve->a) : NULL;
    g->b = group_set(g, CONSTANT_B, curve->b);
    g->generator = (struct points){group_set(g, CONSTANT_GX, curve->gx),
                                   group_set(g, CONSTANT_GY, curve->gy), g->finite};
    return g->family->set_up(g);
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
    made->backend = backend;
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
