/* Points of y^2 = x^3 + ax + b, from and to their coordinates and signs. */
#include "curve/prime/prime.h"

/* See struct marks. Constant time. */
static unsigned sign_of(const struct field *f, enum flags flags, const uint64_t *y) {
    if (flags == FLAGS_SEC1)
        return y[0] & 1;
    uint64_t minus_y[MAX_WORDS];
    words_sub_if(minus_y, f->modulus, y, UINT64_MAX, f->k->words);
    return (unsigned)words_less(minus_y, y, f->k->words);
}

/* r = x^3 + ax + b */
static void right_side(const struct group *g, block *r, const block *x, size_t count,
                       struct arena arena) {
    const struct field *f = &g->field;
    block *constant = block_take(f, &arena, count);
    g->k->square(f, r, x, 1, count);
    if (g->a) {
        g->k->fill(constant, g->a, count);
        g->k->add(f, r, r, constant, count);
    }
    g->k->mul(f, r, r, x, count);
    g->k->fill(constant, g->b, count);
    g->k->add(f, r, r, constant, count);
}

/* Gives each record that lacks a y the root with its sign, if there is one. */
static void decompress(const struct decoding *d, const block *square, struct arena arena) {
    const struct field *f = &d->g->field;
    block *root = block_take(f, &arena, d->whole);
    block_sqrt(f, root, square, d->whole, arena);
    uint64_t *roots = words_take(f, &arena, d->whole);
    f->k->store(f, roots, root, d->whole);
    for (size_t i = 0; i < d->count; i++) {
        const struct note *note = d->notes + i;
        uint64_t *y = d->y + i * d->words;
        if (!is_finite(note) || note->marks.has_y)
            continue;
        memcpy(y, roots + i * d->words, d->words * sizeof *y);
        if (sign_of(f, note->flags, y) != note->marks.sign && !words_are_zero(y, d->words))
            words_sub_if(y, f->modulus, y, UINT64_MAX, d->words);
    }
}

void prime_load(const struct decoding *d, const struct points *r, struct arena arena) {
    const struct field *f = &d->g->field;
    block *right = block_take(f, &arena, d->whole);
    f->k->load(f, r->x, d->x, d->whole);
    right_side(d->g, right, r->x, d->whole, arena);
    if (d->compressed)
        decompress(d, right, arena);
    f->k->load(f, r->y, d->y, d->whole);

    block *left = block_take(f, &arena, d->whole);
    uint8_t *on_curve = arena_take(&arena, d->whole);
    f->k->square(f, left, r->y, 1, d->whole);
    f->k->sub(f, left, left, right, d->whole);
    f->k->is_zero(f, on_curve, left, d->whole);
    for (size_t i = 0; i < d->count; i++)
        note_judge(d->notes + i, on_curve[i], sign_of(f, d->notes[i].flags, d->y + i * d->words));
}

size_t prime_load_need(const struct group *g, size_t count) {
    return (2 + block_sqrt_blocks(&g->field)) * block_need(&g->field, count);
}

void prime_store(const struct encoding *e, const struct points *p, struct arena arena) {
    (void)arena;
    store_coordinates(e, p);
    for (size_t i = 0; i < e->count; i++)
        e->signs[i] = (uint8_t)sign_of(&e->g->field, e->layout.flags, e->y + i * e->words);
}
