#include "hw/tiles/tile.h"

#include "base/compiler.h"

/* An accumulator's 640 bits take two words of a 384-bit cascade. */
#define CASCADE_WORDS 2

static bool has_limb(const struct number *n, int index) {
    return index >= 0 && index < n->length;
}

static int32_t limb_at(const struct number *n, int index) {
    return has_limb(n, index) ? n->limb[index] : 0;
}

struct number number_slice(const struct number *n, int first, int length) {
    struct number slice = *n;
    slice.length = length;
    for (int i = 0; i < length; i++)
        slice.limb[i] = limb_at(n, first + i);
    return slice;
}

struct vector number_window(const struct number *n, int first) {
    struct vector v;
    for (int i = 0; i < TILE_LANES; i++)
        v.lane[i] = limb_at(n, first + i);
    return v;
}

static uint64_t *first_free(uint64_t streams[TILE_STREAMS]) {
    return &streams[streams[1] < streams[0]];
}

/* The host has as many streams as it needs. */
struct number number_move(struct number n, struct tile *to) {
    struct tile *from = n.home, host = {0};
    if (n.constant || from == to)
        return n;
    const uint64_t words = (uint64_t)n.length;
    if (!from || !to)
        (from ? from : to)->host_words += words;
    struct tile *sender = from ? from : &host, *receiver = to ? to : &host;
    sender->used[STREAMS_OUT] += words;
    receiver->used[STREAMS_IN] += words;
    uint64_t *out = first_free(sender->out_free), *in = first_free(receiver->in_free);
    const uint64_t both_free = MAX(*out, *in);
    *out = *in = n.ready = MAX(n.ready, both_free) + words;
    n.home = to;
    return n;
}

struct number tile_load(struct tile *t, struct number n) {
    n = number_move(n, t);
    t->now = MAX(t->now, n.ready);
    t->used[LOADS] += CEIL_DIV((uint64_t)n.length, TILE_LANES);
    return n;
}

void tile_store(struct tile *t, struct number *n, struct vector v) {
    for (int i = 0; i < TILE_LANES; i++)
        n->limb[n->length++] = v.lane[i];
    n->home = t;
    n->ready = t->now;
    t->used[STORES]++;
}

static void operate(struct tile *t) {
    t->used[VECTOR_UNIT]++;
    t->now++;
}

void tile_multiply(struct tile *t, struct accumulator *sum, const struct number *n, int first,
                   int32_t z) {
    operate(t);
    for (int i = 0; i < TILE_LANES; i++) {
        sum->lane[i] += (int64_t)limb_at(n, first + i) * z;
        t->limb_products += has_limb(n, first + i);
    }
}

void tile_cascade(struct tile *t, struct accumulator *sum, struct tile *from,
                  const struct accumulator *part) {
    from->used[CASCADE] += CASCADE_WORDS;
    t->now = MAX(t->now, from->now + CASCADE_WORDS);
    operate(t);
    for (int i = 0; i < TILE_LANES; i++)
        sum->lane[i] += part->lane[i];
}

static int32_t rounded(int64_t x, unsigned shift) {
    return (int32_t)((x + (INT64_C(1) << shift >> 1)) >> shift);
}

struct vector tile_round(struct tile *t, const struct accumulator *a, unsigned shift) {
    operate(t);
    struct vector v;
    for (int i = 0; i < TILE_LANES; i++)
        v.lane[i] = rounded(a->lane[i], shift);
    return v;
}

void tile_remove(struct tile *t, struct accumulator *a, struct vector v, unsigned shift) {
    operate(t);
    for (int i = 0; i < TILE_LANES; i++)
        a->lane[i] -= v.lane[i] * (INT64_C(1) << shift);
}

struct vector tile_add(struct tile *t, struct vector a, int32_t k, struct vector b) {
    operate(t);
    for (int i = 0; i < TILE_LANES; i++)
        a.lane[i] += k * b.lane[i];
    return a;
}

struct vector tile_overflow(struct tile *t, struct vector v, size_t lane) {
    operate(t);
    struct vector carry = {0};
    carry.lane[lane] = rounded(v.lane[lane], LIMB_BITS);
    return carry;
}
