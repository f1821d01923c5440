/* Huff curves, which become their Weierstrass images as points are read, and themselves again as
 * points are written. */
#include "curve/huff/huff.h"
#include "field/binary/polynomial.h"

static void set_product(struct group *g, size_t index, mpz_t r, const mpz_t a, const mpz_t b) {
    polynomial_mul(r, a, b, g->curve->p);
    group_set(g, index, r);
}

static void set_quotient(struct group *g, size_t index, mpz_t r, const mpz_t a, const mpz_t b) {
    polynomial_divide(r, a, b, g->curve->p);
    group_set(g, index, r);
}

static void set_constants(struct group *g) {
    const eccel_curve *curve = g->curve;
    mpz_t one, c, ab, t;
    mpz_init_set_ui(one, 1);
    mpz_inits(c, ab, t, NULL);
    group_set(g, HUFF_A, curve->a);
    group_set(g, HUFF_B, curve->b);
    group_set(g, HUFF_F, curve->f);
    set_product(g, HUFF_A2, t, curve->a, curve->a);
    set_product(g, HUFF_B2, t, curve->b, curve->b);
    set_product(g, HUFF_AB, ab, curve->a, curve->b);
    mpz_xor(c, curve->a, curve->b);
    set_product(g, HUFF_C, c, c, curve->f);
    set_quotient(g, HUFF_ALPHA, t, c, curve->b);
    set_quotient(g, HUFF_BETA, t, c, curve->a);
    set_product(g, HUFF_C2, t, c, c);
    set_product(g, HUFF_C3, c, c, t);
    set_quotient(g, HUFF_OVER_C3, c, one, c);
    set_quotient(g, HUFF_OVER_C2, t, one, t);

    polynomial_mul(t, t, ab, curve->p);
    polynomial_mul(t, t, t, curve->p);
    set_product(g, CONSTANT_B, t, t, t);
    polynomial_divide(t, one, curve->f, curve->p);
    polynomial_mul(t, t, t, curve->p);
    g->a = solve_quadratic(g, t) ? group_set(g, CONSTANT_A, one) : NULL;
    group_set(g, HUFF_S, t);
    mpz_clears(one, c, ab, t, NULL);
}

static bool set_up(struct group *g) {
    struct arena whole;
    set_constants(g);
    if (!binary_set_up(g) || !arena_open(&whole, binary_decode_need(g, g->lanes)))
        return false;
    struct arena arena = whole;
    const struct points written = points_take(g, &arena, g->lanes);
    points_copy(g, &written, &g->generator, g->lanes);
    huff_to_image(g, &g->generator, &written, NULL, g->lanes, arena);
    arena_close(&whole);
    return true;
}

/* r = coefficient x(y^2 + fy + 1) */
static void side(const struct group *g, block *r, size_t coefficient, const block *x,
                 const block *y, size_t count) {
    const struct field *f = &g->field;
    add_constant(g, r, y, group_constant(g, HUFF_F), count);
    g->k->mul(f, r, r, y, count);
    g->k->mul(f, r, r, x, count);
    g->k->add(f, r, r, x, count);
    g->k->scale(f, r, r, group_constant(g, coefficient), count);
}

/* The map takes a whole conic to one point of the image, so the equation is checked before it. */
static void load(const struct decoding *d, const struct points *r, struct arena arena) {
    const struct group *g = d->g;
    const struct field *f = &g->field;
    const struct points p = d->written ? *d->written : points_take(g, &arena, d->whole);
    uint8_t *on_curve = arena_take(&arena, d->whole), *beyond = arena_take(&arena, d->whole);
    g->k->load(f, p.x, d->x, d->whole);
    g->k->load(f, p.y, d->y, d->whole);
    side(g, r->x, HUFF_A, p.x, p.y, d->whole);
    side(g, r->y, HUFF_B, p.y, p.x, d->whole);
    g->k->add(f, r->x, r->x, r->y, d->whole);
    g->k->is_zero(f, on_curve, r->x, d->whole);
    for (size_t i = 0; i < d->whole; i++) {
        struct note *note = d->notes + i;
        note_judge(note, on_curve[i], 0);
        beyond[i] = note->marks.beyond;
        p.infinite[i] = beyond[i] != 0;
        note->marks.infinite |= !beyond[i] && words_are_zero(d->x + i * d->words, d->words);
    }
    huff_to_image(g, r, &p, beyond, d->whole, arena);
}

static void store(const struct encoding *e, const struct points *p, struct arena arena) {
    const struct points written = points_take(e->g, &arena, e->whole);
    huff_from_image(e->g, &written, e->beyond, p, e->whole, arena);
    store_coordinates(e, &written);
}

const struct family huff_family = {
    .check = binary_check,
    .find_endomorphism = binary_find_endomorphism,
    .open_field = field_open_binary,
    .set_up = set_up,
    .constants = HUFF_CONSTANTS,
    .load = load,
    .subgroup_test = binary_subgroup_test,
    .decode_need = binary_decode_need,
    .store = store,
    .store_blocks = 9,
    .mul = binary_ladder,
    .mul_blocks = BINARY_BLOCKS,
};
