/* Template: the operations that move points between blocks and tables. ops.h has their contracts.
 */

#define EACH_ROW_WORD(word)                                                                        \
    UNROLL                                                                                         \
    for (size_t word = 0; (word) < ROW_WORDS; (word)++)

/* How many elements ahead a row is asked for, to cover a miss in the cache. */
#define PREFETCH_DISTANCE 16

INLINE void prefetch_rows(const uint64_t *rows, const pick *picks, size_t first, size_t count) {
    for (size_t j = first; j < first + LANES && first < count; j++) {
        const uint64_t *row = rows + (size_t)(picks[j] >> 1) * ROW_WORDS;
        UNROLL
        for (size_t word = 0; word < ROW_WORDS + 7; word += 8)
            __builtin_prefetch(row + MIN(word, ROW_WORDS - 1));
    }
}

static void op_scatter(uint64_t *rows, const pick *picks, const struct points *p, size_t count) {
    for (size_t i = 0; i < count / LANES; i++) {
        uint64_t *targets[LANES];
        lane packed[ROW_WORDS];
        for (size_t j = 0; j < LANES; j++)
            targets[j] = rows + (size_t)(picks[i * LANES + j] >> 1) * ROW_WORDS;
        row_pack(packed, in(p->x) + i, in(p->y) + i);
        lanes_write(targets, packed, ROW_WORDS);
    }
}

/* Negates vector i of r where the picks say so. Unless it is then `carried`, its y is fit only to
 * be the second point of a chord. */
INLINE void write_signed(const struct field *f, const struct points *r, size_t i, fe *y,
                         const pick *picks, bool carried) {
    negate_where(f, lane_settle(-(lane_widen(picks + i * LANES) & 1)), in(r->x) + i, y);
    if (carried && !SIGNED_LIMBS)
        fe_carry(f, out(r->y) + i, y);
    else
        fe_copy(out(r->y) + i, y);
}

INLINE void gather_vector(const struct field *f, const struct points *r, size_t i,
                          const uint64_t *rows, const pick *picks, size_t count, bool carried) {
    const uint64_t *sources[LANES];
    lane packed[ROW_WORDS];
    fe y;
    prefetch_rows(rows, picks, i * LANES + PREFETCH_DISTANCE, count);
    for (size_t j = 0; j < LANES; j++)
        sources[j] = rows + (size_t)(picks[i * LANES + j] >> 1) * ROW_WORDS;
    lanes_read(packed, sources, ROW_WORDS);
    row_unpack(out(r->x) + i, &y, packed);
    write_signed(f, r, i, &y, picks, carried);
}

static void op_gather(const struct field *f, const struct points *r, const uint64_t *rows,
                      const pick *picks, size_t count) {
    for (size_t i = 0; i < count / LANES; i++)
        gather_vector(f, r, i, rows, picks, count, true);
}

/* Vector i of r = the rows, with the picks' signs. */
INLINE void write_rows(const struct field *f, const struct points *r, size_t i,
                       const lane rows[ROW_WORDS], const pick *picks) {
    fe y;
    row_unpack(out(r->x) + i, &y, rows);
    write_signed(f, r, i, &y, picks, true);
}

#include "group/scan.inc"

static void op_scan(const struct field *f, const struct points *r, const uint64_t *columns,
                    size_t entries, const pick *picks, size_t count) {
    for (size_t first = 0; first < count / LANES; first += SCAN_VECTORS) {
        const size_t vectors = MIN(SCAN_VECTORS, count / LANES - first);
        lane found[SCAN_VECTORS][ROW_WORDS];
        scan_vectors(found, columns, entries, picks + first * LANES, vectors);
        for (size_t i = 0; i < vectors; i++)
            write_rows(f, r, first + i, found[i], picks);
    }
}

/* A vector's entries lie together, each as the words of its rows. Narrow limbs thus halve what a
 * secret choice must read. */
static void op_pack(uint64_t *packed, const struct multiples *table, size_t count) {
    for (size_t i = 0; i < count / LANES; i++) {
        for (size_t entry = 0; entry < table->entries; entry++, packed += ROW_WORDS * LANES) {
            const size_t at = entry * table->stride / LANES + i;
            lane rows[ROW_WORDS];
            row_pack(rows, in(table->points.x) + at, in(table->points.y) + at);
            EACH_ROW_WORD (word)
                lane_store(packed + word * LANES, rows[word]);
        }
    }
}

/* r |= in each lane, that lane of the entry that is picked, from a look at all of them. */
INLINE void choose_secret(lane r[ROW_WORDS], const uint64_t *packed, size_t entries,
                          const pick *picks) {
    lane distance = lane_widen(picks) >> 1;
    for (size_t entry = 0; entry < entries; entry++, packed += ROW_WORDS * LANES) {
        const lane mask = lane_settle(lane_equal(distance, lane_splat(0)));
        distance = lane_settle(distance - 1);
        EACH_ROW_WORD (word)
            r[word] |= mask & lane_load(packed + word * LANES);
    }
}

INLINE void choose_public(lane r[ROW_WORDS], const uint64_t *packed, const pick *picks) {
    UNROLL
    for (size_t j = 0; j < LANES; j++) {
        const uint64_t *entry = packed + (size_t)(picks[j] >> 1) * ROW_WORDS * LANES;
        EACH_ROW_WORD (word) {
            const lane words = lane_load(entry + word * LANES);
            r[word] = j == 0 ? words : lane_blend(r[word], words, j);
        }
    }
}

static void op_choose(const struct field *f, const struct points *r, const uint64_t *packed,
                      size_t entries, const pick *picks, bool secret, size_t count) {
    for (size_t i = 0; i < count / LANES; i++, packed += entries * ROW_WORDS * LANES) {
        lane rows[ROW_WORDS] = {0};
        if (secret)
            choose_secret(rows, packed, entries, picks + i * LANES);
        else
            choose_public(rows, packed, picks + i * LANES);
        write_rows(f, r, i, rows, picks);
    }
}
