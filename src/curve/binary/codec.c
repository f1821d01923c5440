/* Points of a binary curve, from and to their coordinates and signs. With z = y/x the equation is
 * z^2 + z = x + a + b/x^2, whose two roots differ in their low bit, the sign. The one point with
 * x = 0 is (0, sqrt b), and has sign 0. */
#include "curve/binary/binary.h"

/* Gives each record that lacks a y the one with its sign, if there is one. `inverse` is 1/x, and
 * `zero` says where x is 0. */
static void decompress(const struct decoding *d, const struct points *r, const block *inverse,
                       uint8_t *zero, struct arena arena) {
    const struct group *g = d->g;
    const struct field *f = &g->field;
    block *z = block_take(f, &arena, d->whole), *t = block_take(f, &arena, d->whole);
    g->k->square(f, z, inverse, 1, d->whole);
    g->k->scale(f, z, z, g->b, d->whole);
    add_constant(g, t, r->x, g->a, d->whole);
    g->k->add(f, z, z, t, d->whole);
    g->k->store(f, d->y, z, d->whole);
    for (size_t i = 0; i < d->count; i++) {
        binary_solve_vartime(f, d->y + i * d->words);
        d->y[i * d->words] |= d->notes[i].marks.sign;
    }
    g->k->load(f, z, d->y, d->whole);
    g->k->mul(f, z, z, r->x, d->whole);
    g->k->fill(t, group_constant(g, CONSTANT_SQUARE_ROOT), d->whole);
    g->k->select(z, zero, t, z, d->whole);

    uint8_t *has_y = zero;
    for (size_t i = 0; i < d->whole; i++)
        has_y[i] = d->notes[i].marks.has_y;
    g->k->select(r->y, has_y, r->y, z, d->whole);
}

/* Decompresses, and leaves each y/x in place of the integer y. */
static void find_signs(const struct decoding *d, const struct points *r, struct arena arena) {
    const struct field *f = &d->g->field;
    block *inverse = block_take(f, &arena, d->whole);
    uint8_t *zero = arena_take(&arena, d->whole);
    f->k->invert(f, inverse, zero, r->x, d->whole);
    if (d->compressed)
        decompress(d, r, inverse, zero, arena);
    f->k->mul(f, inverse, inverse, r->y, d->whole);
    f->k->store(f, d->y, inverse, d->whole);
}

/* Whether y(y + x) + b = x^2 (x + a). */
static void test_equation(const struct group *g, uint8_t *holds, const struct points *p,
                          size_t count, struct arena arena) {
    const struct field *f = &g->field;
    block *side = block_take(f, &arena, count), *t = block_take(f, &arena, count);
    add_constant(g, t, p->x, g->a, count);
    g->k->square(f, side, p->x, 1, count);
    g->k->mul(f, t, t, side, count);
    add_constant(g, side, t, g->b, count);
    g->k->add(f, t, p->x, p->y, count);
    g->k->mul(f, t, t, p->y, count);
    g->k->add(f, t, t, side, count);
    g->k->is_zero(f, holds, t, count);
}

void binary_load(const struct decoding *d, const struct points *r, struct arena arena) {
    const struct field *f = &d->g->field;
    uint8_t *on_curve = arena_take(&arena, d->whole);
    f->k->load(f, r->x, d->x, d->whole);
    f->k->load(f, r->y, d->y, d->whole);
    if (d->signs)
        find_signs(d, r, arena);
    test_equation(d->g, on_curve, r, d->whole, arena);
    for (size_t i = 0; i < d->count; i++)
        note_judge(d->notes + i, on_curve[i], d->y[i * d->words] & 1);
}

void binary_store(const struct encoding *e, const struct points *p, struct arena arena) {
    const struct field *f = &e->g->field;
    if (e->layout.compressed) {
        block *z = block_take(f, &arena, e->whole);
        f->k->invert(f, z, arena_take(&arena, e->whole), p->x, e->whole);
        f->k->mul(f, z, z, p->y, e->whole);
        f->k->store(f, e->y, z, e->whole);
        for (size_t i = 0; i < e->count; i++)
            e->signs[i] = e->y[i * e->words] & 1;
    }
    store_coordinates(e, p);
}
