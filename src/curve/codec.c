#include "curve/codec.h"

#include "curve/family.h"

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

static void read_records(struct decoding *d, const uint8_t *bytes, eccel_encoding encoding) {
    const eccel_curve *curve = d->g->curve;
    const size_t size = eccel_point_size(curve, encoding), tag_size = encoding == ECCEL_TAGGED;
    struct layout layout = layout_of(curve, encoding);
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
            d->compressed |= !note->marks.has_y;
            d->signs |= note->marks.has_sign;
        } else {
            memset(d->x + i * d->words, 0, d->words * sizeof *d->x);
            memset(d->y + i * d->words, 0, d->words * sizeof *d->y);
        }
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

void huff_decode(const struct group *g, const struct points *r, const struct points *written,
                 uint8_t *statuses, const uint8_t *bytes, eccel_encoding encoding,
                 bool check_subgroup, size_t count, struct arena arena) {
    const struct field *f = &g->field;
    struct decoding d = {g, g->k->words, count, field_whole(f, count), .written = written};
    d.notes = arena_take(&arena, d.whole * sizeof *d.notes);
    struct arena rest = arena;
    d.x = words_take(f, &rest, d.whole);
    d.y = words_take(f, &rest, d.whole);
    read_records(&d, bytes, encoding);
    g->family->load(&d, r, rest);
    memset(r->infinite, 0, d.whole);
    substitute_generator(&d, r);

    if (check_subgroup && !g->curve->no_cofactor) {
        uint8_t *outside = arena_take(&arena, d.whole);
        g->family->subgroup_test(g, outside, r, d.whole, arena);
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

void points_decode(const struct group *g, const struct points *r, uint8_t *statuses,
                   const uint8_t *bytes, eccel_encoding encoding, bool check_subgroup, size_t count,
                   struct arena arena) {
    huff_decode(g, r, NULL, statuses, bytes, encoding, check_subgroup, count, arena);
}

size_t points_decode_need(const struct group *g, size_t count) {
    return 3 * block_need(&g->field, count) + g->family->decode_need(g, count);
}

static struct encoding encoding_take(const struct group *g, struct arena *arena,
                                     eccel_encoding encoding, size_t count) {
    const size_t whole = field_whole(&g->field, count);
    struct encoding e = {g, layout_of(g->curve, encoding), g->k->words, count, .whole = whole};
    e.x = words_take(&g->field, arena, whole);
    e.y = words_take(&g->field, arena, whole);
    e.signs = memset(arena_take(arena, whole), 0, whole);
    e.beyond = memset(arena_take(arena, whole), 0, whole);
    return e;
}

static void write_records(const struct encoding *e, uint8_t *bytes, const uint8_t *infinite,
                          const uint8_t *statuses) {
    const size_t words = e->words;
    for (size_t i = 0; i < e->count; i++, bytes += e->layout.size) {
        uint64_t *x = e->x + i * words, *y = e->y + i * words;
        const uint64_t beyond = e->beyond[i] & word_mask(infinite[i] ^ 1U);
        const unsigned affine = (unsigned)words_are_zero(&beyond, 1) & (infinite[i] ^ 1U);
        const uint64_t mask = word_mask(affine);
        for (size_t j = 0; j < words; j++) {
            x[j] &= mask;
            y[j] &= mask;
        }
        layout_write(&e->layout, bytes, x, y, affine ^ 1, e->signs[i] & affine);
        bytes[0] |= (uint8_t)beyond;
        if (statuses[i] != ECCEL_OK)
            memset(bytes, 0xff, e->layout.size);
    }
}

void points_encode(const struct group *g, uint8_t *bytes, eccel_encoding encoding,
                   const struct points *p, const uint8_t *statuses, size_t count,
                   struct arena arena) {
    const struct encoding e = encoding_take(g, &arena, encoding, count);
    g->family->store(&e, p, arena);
    write_records(&e, bytes, p->infinite, statuses);
}

void huff_encode(const struct group *g, uint8_t *bytes, const struct points *written,
                 const uint8_t *statuses, size_t count, struct arena arena) {
    const struct encoding e = encoding_take(g, &arena, ECCEL_SEC1, count);
    store_coordinates(&e, written);
    write_records(&e, bytes, written->infinite, statuses);
}

size_t points_encode_need(const struct group *g, size_t count) {
    return (2 + g->family->store_blocks) * block_need(&g->field, count) + 2 * flags_need(count);
}
