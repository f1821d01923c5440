/* Template: reduction modulo a trinomial or pentanomial, where x^DEGREE is the sum of x^t over the
 * TAPS. An element is held as it is. */

#define FORM_BITS 0

static const unsigned taps[] = {TAPS};

/* w += word x^position, for a word of at most `bits` bits. */
INLINE void add_shifted(wide *w, lane word, size_t bits, size_t position) {
    w->word[position / 64] ^= word << position % 64;
    if (position % 64 + bits > 64)
        w->word[position / 64 + 1] ^= word >> (64 - position % 64);
}

/* r = w, which is a sum of products of elements. Spoils w. Every tap is more than 64 below DEGREE,
 * so a word folds into lower words alone. */
INLINE void reduce(const struct field *f, fe *r, wide *w) {
    (void)f;
    UNROLL
    for (size_t i = (2 * DEGREE - 2) / 64; i >= LIMBS; i--) {
        UNROLL
        for (size_t t = 0; t < COUNT_OF(taps); t++)
            add_shifted(w, w->word[i], MIN(64, 2 * DEGREE - 1 - 64 * i), 64 * i - DEGREE + taps[t]);
    }
    const lane excess = w->word[LIMBS - 1] >> DEGREE % 64;
    w->word[LIMBS - 1] &= ((uint64_t)1 << DEGREE % 64) - 1;
    UNROLL
    for (size_t t = 0; t < COUNT_OF(taps); t++)
        add_shifted(w, excess, 64 - DEGREE % 64, taps[t]);
    EACH_LIMB (i)
        r->limb[i] = w->word[i];
    SET_MAGNITUDE(r, 1);
}
