/* Divsteps take (f, g) from (modulus, value) to (+-1, 0), while d and e follow so that
 * f = d*value and g = e*value modulo the modulus. A round makes 62 steps on the low words alone,
 * and then applies them to the whole numbers as one matrix.
 *
 * A number is held in limbs of 62 bits, of which only the top one may be negative. */
#include "field/prime/safegcd.h"

#define STEPS 62
#define LIMB_MASK (UINT64_MAX >> 2)

/* (f, g) becomes (uf + vg, qf + rg) / 2^STEPS. Each row's entries total at most 2^STEPS in size. */
struct matrix {
    int64_t u, v, q, r;
};

static void split(int64_t *limbs, size_t count, const uint64_t words[MAX_WORDS]) {
    for (size_t i = 0; i < count; i++)
        limbs[i] = (int64_t)(words_at(words, MAX_WORDS, i * STEPS) & LIMB_MASK);
}

static void join(uint64_t words[MAX_WORDS], const int64_t *limbs, size_t count) {
    for (size_t i = 0; i < MAX_WORDS; i++) {
        const uint64_t low = i < count ? (uint64_t)limbs[i] : 0;
        const uint64_t high = i + 1 < count ? (uint64_t)limbs[i + 1] : 0;
        words[i] = low >> (2 * i) | high << (STEPS - 2 * i);
    }
}

void safegcd_setup(struct safegcd *s, const uint64_t modulus[MAX_WORDS], size_t bits) {
    s->limbs = CEIL_DIV(bits + 2, STEPS);
    split(s->modulus, s->limbs, modulus);

    /* An odd number is its own inverse modulo 8, and each of Newton's steps doubles the bits. */
    s->inverse = modulus[0];
    for (int i = 0; i < 5; i++)
        s->inverse *= 2 - modulus[0] * s->inverse;

    /* Wuille's bound on the number of steps, when delta starts at 1/2. */
    s->rounds = CEIL_DIV((45907 * bits + 30179) / 19929, STEPS);
}

/* Half a round. Its matrix has entries of at most 2^31, with sums of at most that in a row, so a
 * row fits one word as u + 2^32 v. `level` is -(delta + 1/2), so it is negative while delta > 0. */
INLINE struct matrix half_round(int64_t *level, uint64_t *low_f, uint64_t *low_g) {
    uint64_t f = *low_f, g = *low_g, f_row = 1, g_row = (uint64_t)1 << 32;
    int64_t now = *level;
    for (int i = 0; i < STEPS / 2; i++) {
        const uint64_t odd = word_mask(g & 1), subtract = (uint64_t)(now >> 63);
        const uint64_t swap = odd & subtract;
        const uint64_t next_g = g + (((f ^ subtract) - subtract) & odd);
        const uint64_t next_g_row = g_row + (((f_row ^ subtract) - subtract) & odd);
        f ^= (f ^ g) & swap;
        f_row = (f_row ^ ((f_row ^ g_row) & swap)) << 1;
        g = next_g >> 1;
        g_row = next_g_row;
        now = (now ^ (int64_t)swap) - 1;
    }
    *level = now;
    *low_f = f;
    *low_g = g;

    /* Entries lie in (-2^31, 2^31], so an offset of 2^31 - 1 makes each a 32-bit unsigned value. */
    const uint64_t offsets = (uint64_t)INT32_MAX << 32 | INT32_MAX;
    f_row += offsets;
    g_row += offsets;
    return (struct matrix){
        (int64_t)(f_row & UINT32_MAX) - INT32_MAX, (int64_t)(f_row >> 32) - INT32_MAX,
        (int64_t)(g_row & UINT32_MAX) - INT32_MAX, (int64_t)(g_row >> 32) - INT32_MAX};
}

static struct matrix whole_round(int64_t *level, uint64_t f, uint64_t g) {
    const struct matrix a = half_round(level, &f, &g), b = half_round(level, &f, &g);
    return (struct matrix){b.u * a.u + b.v * a.q, b.u * a.v + b.v * a.r, b.q * a.u + b.r * a.q,
                           b.q * a.v + b.r * a.r};
}

/* (x, y) = (m (x, y) + (x_times, y_times) modulus) / 2^STEPS, which must be exact. */
INLINE void apply(const struct safegcd *s, const struct matrix *m, int64_t *x, int64_t *y,
                  int64_t x_times, int64_t y_times) {
    int128 x_sum = 0, y_sum = 0;
    for (size_t i = 0; i < s->limbs; i++) {
        x_sum += (int128)m->u * x[i] + (int128)m->v * y[i] + (int128)x_times * s->modulus[i];
        y_sum += (int128)m->q * x[i] + (int128)m->r * y[i] + (int128)y_times * s->modulus[i];
        if (i > 0) {
            x[i - 1] = (int64_t)((uint64_t)x_sum & LIMB_MASK);
            y[i - 1] = (int64_t)((uint64_t)y_sum & LIMB_MASK);
        }
        x_sum >>= STEPS;
        y_sum >>= STEPS;
    }
    x[s->limbs - 1] = (int64_t)x_sum;
    y[s->limbs - 1] = (int64_t)y_sum;
}

static int64_t is_negative(const struct safegcd *s, const int64_t *x) {
    return (int64_t)word_mask((uint64_t)x[s->limbs - 1] >> 63);
}

/* The multiple of the modulus that makes ud + ve divisible by 2^STEPS. It also counts the modulus
 * into d and e where they are negative, which keeps them between -2 and 1 times the modulus. */
static int64_t clearing_multiple(const struct safegcd *s, int64_t u, int64_t v, const int64_t *d,
                                 const int64_t *e) {
    const int64_t lift = (u & is_negative(s, d)) + (v & is_negative(s, e));
    const uint64_t low = (uint64_t)u * (uint64_t)d[0] + (uint64_t)v * (uint64_t)e[0];
    return lift - (int64_t)((low * s->inverse + (uint64_t)lift) & LIMB_MASK);
}

/* Adds the modulus to x if x is negative, and then negates x if the mask is set. */
static void lift_and_negate(const struct safegcd *s, int64_t *x, int64_t negate) {
    const int64_t lift = is_negative(s, x);
    int64_t carry = 0;
    for (size_t i = 0; i < s->limbs; i++) {
        carry += ((x[i] + (s->modulus[i] & lift)) ^ negate) - negate;
        x[i] = i + 1 < s->limbs ? (int64_t)((uint64_t)carry & LIMB_MASK) : carry;
        carry >>= STEPS;
    }
}

void safegcd_invert(const struct safegcd *s, uint64_t value[MAX_WORDS]) {
    int64_t f[SAFEGCD_MAX_LIMBS], g[SAFEGCD_MAX_LIMBS] = {0};
    int64_t d[SAFEGCD_MAX_LIMBS] = {0}, e[SAFEGCD_MAX_LIMBS] = {1}, level = -1;
    memcpy(f, s->modulus, sizeof f);
    split(g, s->limbs, value);

    for (size_t round = 0; round < s->rounds; round++) {
        const struct matrix m = whole_round(&level, (uint64_t)f[0], (uint64_t)g[0]);
        apply(s, &m, f, g, 0, 0);
        apply(s, &m, d, e, clearing_multiple(s, m.u, m.v, d, e),
              clearing_multiple(s, m.q, m.r, d, e));
    }
    CHECK(words_are_zero((const uint64_t *)g, s->limbs));
    lift_and_negate(s, d, is_negative(s, f));
    lift_and_negate(s, d, 0);
    join(value, d, s->limbs);
}
