/* Template: the operands of one reduction, and their bounds. */

/* A product that is not reduced yet, so that several Montgomery reductions can share it. */
struct unreduced {
    accumulator columns[2 * LIMBS];
    unsigned magnitude;
};

/* What one reduction sums: a*b + c*d + times*s^2 + shared, plus an addend or minus some
 * subtrahends, leaving out what is NULL. All of this is inlined, so that no test of a pointer
 * survives. */
struct terms {
    const fe *a, *b, *c, *d, *s, *addend, *subtrahends[3];
    const struct unreduced *shared;
    unsigned times;

    /* radix.inc sets these. With narrow limbs the square is the symmetric product of s and
     * ks = times*s, which takes half the work given 2s. */
    const fe *ks, *twice_s;
};

INLINE bool terms_within_bounds(const struct terms *t) {
    const fe *const factors[] = {t->a, t->b, t->c, t->d, t->s, t->s};
    unsigned total = t->shared ? t->shared->magnitude : 0, products = t->shared != NULL;
    for (size_t i = 0; i < COUNT_OF(factors); i += 2) {
        if (!factors[i])
            continue;
        if (!fe_within(factors[i], MAX_FACTOR) || !fe_within(factors[i + 1], MAX_FACTOR))
            return false;
        total += MAGNITUDE(factors[i]) * MAGNITUDE(factors[i + 1]) * (i == 4 ? t->times : 1);
        products++;
    }
    for (size_t i = 0; i < COUNT_OF(t->subtrahends); i++)
        if (t->subtrahends[i] && !fe_within(t->subtrahends[i], 1))
            return false;
    if (t->addend || t->subtrahends[0])
        return total <= MAX_PRODUCT_WITH_ADDEND && (!t->addend || fe_within(t->addend, 1));
    return total <= (products == 1 ? MAX_PRODUCT : MAX_PRODUCTS);
}
