/* Rho's walks start anywhere, each with a b of its own. Kangaroos are Gaudry and Schost's, which
 * unlike Pollard's need not know how many others there are: tame ones (b = 0) start anywhere in the
 * range, and wild ones (b = 1) within a quarter of its width of the target. */
#include "dlog/walk.h"

/* A walk that is this many times longer than the mean is taken to be stuck. */
#define CUT_OFF 20

/* A walk and its negative must agree on the next point up to sign. So a step is subtracted from
 * the one of each pair that is `negative`, and two steps can then cancel: a fruitless cycle. Each
 * burst marks the walk's point. Coming back to the mark proves a cycle, and `least` is then the
 * least hash on it. Every walk escapes from that point, so those that have met do not part. */
struct trail {
    int128 distance;
    uint64_t mark, least;
    uint64_t first_round;
    uint64_t escapes, old_escape; /* Brent's search for a cycle of escapes */
};

size_t walker_need(const struct group *g, size_t count) {
    return count * (sizeof(struct trail) + sizeof(struct point)) + block_need(&g->field, count) +
           herd_need(g, count) + point_need(g);
}

static void choose_start(struct walker *w, size_t i) {
    const struct search *s = w->course->search;
    mpz_inits(w->a[i], w->b[i], NULL);
    random_integer(w->a[i], s->width, &w->random);
    if (search_is_rho(s)) {
        random_integer(w->b[i], s->order, &w->random);
    } else {
        mpz_set_ui(w->b[i], i % 2);
        mpz_sub(w->a[i], w->a[i], w->reach);
        mpz_tdiv_q_2exp(w->a[i], w->a[i], i % 2);
    }
}

void walker_open(struct walker *w, const struct course *c, size_t count, uint64_t seed,
                 struct arena arena) {
    const struct search *s = c->search;
    w->course = c;
    w->random = seed;
    w->round = 0;
    mpz_inits(w->reach, w->spare, NULL);
    mpz_fdiv_q_2exp(w->reach, s->width, 1);
    w->trails = memset(arena_take(&arena, count * sizeof *w->trails), 0, count * sizeof *w->trails);
    w->y = words_take(&s->g->field, &arena, count);

    struct point *starts = arena_take(&arena, count * sizeof *starts);
    for (size_t i = 0; i < count; i++)
        choose_start(w, i);
    const struct combination of_target = {.k = w->b[0], .k_stride = 1, .p = &s->target};
    const struct combination plus_base = {
        .k = w->a[0], .k_stride = 1, .p = &s->base, .q = starts, .q_stride = 1};
    point_combine(s->g, starts, of_target, count, arena);
    point_combine(s->g, starts, plus_base, count, arena);
    w->herd = herd_take(s->g, &arena, starts, count);
}

void walker_close(struct walker *w) {
    for (size_t i = 0; i < w->herd.count; i++)
        mpz_clears(w->a[i], w->b[i], NULL);
    mpz_clears(w->reach, w->spare, NULL);
}

/* Moves the distance into a[i]. */
static void settle(struct walker *w, size_t i) {
    const int128 distance = w->trails[i].distance;
    mpz_set_si(w->spare, (long)(distance >> 64));
    mpz_mul_2exp(w->spare, w->spare, 64);
    mpz_add_ui(w->spare, w->spare, (uint64_t)distance);
    mpz_add(w->a[i], w->a[i], w->spare);
    w->trails[i].distance = 0;
}

static bool emit(struct walker *w, size_t i, struct records *found) {
    const struct search *s = w->course->search;
    const size_t at = eccel_field_size(s->g->curve), size = eccel_scalar_size(s->g->curve);
    uint8_t record[ECCEL_MAX_FIELD_SIZE + 2 * ECCEL_MAX_SCALAR_SIZE];
    settle(w, i);
    mpz_mod(w->spare, w->a[i], s->order);
    words_to_bytes(record, at, w->herd.x + i * s->g->k->words);
    integer_write(record + at, size, w->spare);
    integer_write(record + at + size, size, w->b[i]);
    return records_append(found, s->g->curve, record, 1);
}

/* Starts a new walk with one addition. A kangaroo draws hops until one lands in its herd's part of
 * the range, as a quarter of them or more do. */
static pick hop(struct walker *w, size_t i) {
    const struct course *c = w->course;
    pick chosen = 0;
    settle(w, i);
    for (int tries = 0; tries < 256; tries++) {
        chosen = (pick)(random_next(&w->random) % (2 * HOPS));
        (chosen & 1 ? mpz_sub : mpz_add)(w->spare, w->a[i], c->hops[chosen / 2]);
        mpz_mul_2exp(w->spare, w->spare, i % 2);
        if (search_is_rho(c->search) || mpz_cmpabs(w->spare, w->reach) <= 0)
            break;
    }
    mpz_tdiv_q_2exp(w->a[i], w->spare, i % 2);
    w->trails[i] = (struct trail){.first_round = w->round};
    return PICK(2 * c->branches, 0) + chosen;
}

/* Whether point i is the second of +-P. In a prime field -y has the other parity. In a binary one
 * it is y + x, which differs from y at x's lowest bit. */
INLINE pick is_negative(const struct walker *w, bool binary, size_t words, size_t i) {
    const uint64_t *x = w->herd.x + i * words, *y = w->y + i * words;
    if (!binary)
        return y[0] & 1;
    size_t word = 0;
    while (x[word] == 0 && word + 1 < words)
        word++;
    return (y[word] & x[word] & (0 - x[word])) != 0;
}

/* Whether this escape has led round to itself. */
static bool escapes_in_vain(struct trail *t, uint64_t hash) {
    const bool again = hash == t->old_escape;
    if ((t->escapes & (t->escapes + 1)) == 0)
        t->old_escape = hash;
    t->escapes++;
    return again;
}

/* Picks every walk's next step. */
INLINE bool steer(struct walker *w, bool marking, struct records *found) {
    const struct course *c = w->course;
    const struct herd *h = &w->herd;
    const size_t words = h->g->k->words, count = h->count;
    const unsigned shift = 64 - c->branch_bits;
    const uint64_t rare = (((uint64_t)1 << c->rarity) - 1) << (shift - c->rarity);
    const bool binary = curve_is_binary(h->g->curve), any_infinite = h->any_infinite;
    bool kept = true;
    for (size_t i = 0; i < count; i++) {
        struct trail *t = w->trails + i;
        const uint64_t hash = herd_hash(h, i);
        size_t row = hash >> shift;
        bool ends = (any_infinite && h->at.infinite[i]) ||
                    (marking && w->round - t->first_round > (uint64_t)CUT_OFF << c->rarity);
        if (__builtin_expect((hash & rare) == 0 && !h->at.infinite[i], 0)) {
            kept &= emit(w, i, found);
            ends = true;
        } else if (__builtin_expect(hash == t->mark, 0)) {
            row += hash == t->least ? c->branches : 0;
            ends |= hash == t->least && escapes_in_vain(t, hash);
            t->mark = t->least;
        } else if (marking) {
            t->mark = t->least = hash;
        }
        if (__builtin_expect(ends, 0)) {
            h->picks[i] = hop(w, i);
            continue;
        }
        const pick negative = is_negative(w, binary, words, i);
        t->least = MIN(t->least, hash);
        t->distance += (c->lengths[row] ^ -(int64_t)negative) + negative;
        h->picks[i] = PICK(row, negative);
    }
    return kept;
}

bool walker_run(struct walker *w, struct records *found) {
    const struct group *g = w->herd.g;
    bool kept = true;
    for (size_t i = 0; i < BURST; i++, w->round++) {
        g->k->store(&g->field, w->y, w->herd.at.y, w->herd.count);
        kept &= i == 0 ? steer(w, true, found) : steer(w, false, found);
        herd_step(&w->herd, w->course->rows);
    }
    return kept;
}
