#include "curve/codec.h"

#include "curve/encoding.h"
#include "curve/subgroup.h"

/* A block of records, as integers of `words` words. */
struct decoding {
    const struct group *g;
    size_t words, count, whole;
    uint64_t *x, *y;
    struct note {
        struct marks marks;
        enum flags flags;
        eccel_status status;
    } * notes;
};

/* See struct marks. Constant time. */
static unsigned sign_of(const struct field *f, enum flags flags, const uint64_t *y) {
    if (flags == FLAGS_SEC1)
        return y[0] & 1;
    uint64_t minus_y[MAX_WORDS];
    words_sub_if(minus_y, f->modulus, y, UINT64_MAX, f->k->words);
    return (unsigned)words_less(minus_y, y, f->k->words);
}

static bool is_finite(const struct note *note) {
    return note->status == ECCEL_OK && !note->marks.infinite;
}

static eccel_status read_record(const struct decoding *d, size_t i, const struct layout *layout,
                                const uint8_t *bytes) {
    const struct field *f = &d->g->field;
    struct note *note = d->notes + i;
    uint64_t *x = d->x + i * d->words, *y = d->y + i * d->words;
    note->flags = layout->flags;
    if (layout->size == 0 || !layout_read(layout, &note->marks, x, y, d->words, bytes))
        return ECCEL_BAD_ENCODING;
    if (!words_less(x, f->modulus, d->words) || !words_less(y, f->modulus, d->words))
        return ECCEL_NOT_REDUCED;
    return ECCEL_OK;
}

/* Returns whether any record lacks its y. */
static bool read_records(const struct decoding *d, const uint8_t *bytes, eccel_encoding encoding) {
    const eccel_curve *curve = d->g->curve;
    const size_t size = eccel_point_size(curve, encoding), tag_size = encoding == ECCEL_TAGGED;
    struct layout layout = layout_of(curve, encoding);
    bool compressed = false;
    for (size_t i = 0; i < d->whole; i++) {
        struct note *note = d->notes + i;
        *note = (struct note){.status = ECCEL_BAD_ENCODING};
        if (i < d->count) {
            if (tag_size && bytes[i * size] != encoding) {
                encoding = bytes[i * size];
                layout = layout_of(curve, encoding);
            }
            note->status = read_record(d, i, &layout, bytes + i * size + tag_size);
        }
        if (is_finite(note)) {
            compressed |= !note->marks.has_y;
        } else {
            memset(d->x + i * d->words, 0, d->words * sizeof *d->x);
            memset(d->y + i * d->words, 0, d->words * sizeof *d->y);
        }
    }
    return compressed;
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

/* Loads the coordinates, and checks the equation and any sign. */
static void load_points(const struct decoding *d, const struct points *r, bool compressed,
                        struct arena arena) {
    const struct field *f = &d->g->field;
    block *right = block_take(f, &arena, d->whole);
    f->k->load(f, r->x, d->x, d->whole);
    right_side(d->g, right, r->x, d->whole, arena);
    if (compressed)
        decompress(d, right, arena);
    f->k->load(f, r->y, d->y, d->whole);

    block *left = block_take(f, &arena, d->whole);
    uint8_t *on_curve = arena_take(&arena, d->whole);
    f->k->square(f, left, r->y, 1, d->whole);
    f->k->sub(f, left, left, right, d->whole);
    f->k->is_zero(f, on_curve, left, d->whole);
    for (size_t i = 0; i < d->count; i++) {
        struct note *note = d->notes + i;
        if (!is_finite(note))
            continue;
        if (!on_curve[i])
            note->status = ECCEL_NOT_ON_CURVE;
        else if (note->marks.has_sign &&
                 sign_of(f, note->flags, d->y + i * d->words) != note->marks.sign)
            note->status = ECCEL_BAD_ENCODING;
    }
}

static void substitute_generator(const struct decoding *d, const struct points *r) {
    const struct group *g = d->g;
    for (size_t first = 0; first < d->whole; first += g->lanes) {
        uint8_t flags[MAX_LANES], any = 0;
        for (size_t i = 0; i < g->lanes; i++)
            any |= flags[i] = !is_finite(d->notes + first + i);
        if (any) {
            const struct points vector = points_at(g, r, first);
            points_select(g, &vector, flags, &g->generator, &vector, g->lanes);
        }
    }
}

void points_decode(const struct group *g, const struct points *r, uint8_t *statuses,
                   const uint8_t *bytes, eccel_encoding encoding, bool check_subgroup, size_t count,
                   struct arena arena) {
    const struct field *f = &g->field;
    struct decoding d = {g, g->k->words, count, field_whole(f, count), NULL, NULL, NULL};
    d.notes = arena_take(&arena, d.whole * sizeof *d.notes);
    struct arena rest = arena;
    d.x = words_take(f, &rest, d.whole);
    d.y = words_take(f, &rest, d.whole);
    load_points(&d, r, read_records(&d, bytes, encoding), rest);
    memset(r->infinite, 0, d.whole);
    substitute_generator(&d, r);

    if (check_subgroup && !g->curve->no_cofactor) {
        uint8_t *outside = arena_take(&arena, d.whole);
        subgroup_test(g, outside, r, d.whole, arena);
        for (size_t i = 0; i < count; i++)
            if (outside[i])
                d.notes[i].status = ECCEL_NOT_IN_SUBGROUP;
        substitute_generator(&d, r);
    }
    for (size_t i = 0; i < count; i++) {
        r->infinite[i] = d.notes[i].status == ECCEL_OK && d.notes[i].marks.infinite;
        if (statuses[i] == ECCEL_OK)
            statuses[i] = (uint8_t)d.notes[i].status;
    }
}

size_t points_decode_need(const struct group *g, size_t count) {
    const size_t unit = block_need(&g->field, count);
    const size_t loading = (4 + block_sqrt_blocks(&g->field)) * unit;
    return unit + MAX(loading, flags_need(count) + subgroup_need(g, count));
}

void points_encode(const struct group *g, uint8_t *bytes, eccel_encoding encoding,
                   const struct points *p, const uint8_t *statuses, size_t count,
                   struct arena arena) {
    const struct field *f = &g->field;
    const struct layout layout = layout_of(g->curve, encoding);
    const size_t words = g->k->words, whole = field_whole(f, count);
    uint64_t *x = words_take(f, &arena, whole), *y = words_take(f, &arena, whole);
    g->k->store(f, x, p->x, whole);
    g->k->store(f, y, p->y, whole);
    for (size_t i = 0; i < count; i++, x += words, y += words, bytes += layout.size) {
        const uint64_t finite = word_mask(p->infinite[i] ^ 1U);
        for (size_t j = 0; j < words; j++) {
            x[j] &= finite;
            y[j] &= finite;
        }
        if (statuses[i] == ECCEL_OK)
            layout_write(&layout, bytes, x, y, p->infinite[i], sign_of(f, layout.flags, y));
        else
            memset(bytes, 0xff, layout.size);
    }
}

size_t points_encode_need(const struct group *g, size_t count) {
    return 2 * block_need(&g->field, count);
}
