/* Template: Montgomery's reduction, modulo any polynomial that fits the limbs, however dense. An
 * element a is held as a x^FORM_BITS. Limb 0 of FIELD_INVERSE is 1/modulus, modulo x^64. */

#define FORM_BITS ((size_t)64 * LIMBS)

/* r = w/x^FORM_BITS, where w is a sum of products of elements. With no carries, the result's degree
 * is below the modulus's, and there is nothing left to subtract. */
INLINE void reduce(const struct field *f, fe *r, wide *w) {
    const lane *modulus = fe_constant(f, FIELD_MODULUS)->limb;
    const lane inverse = fe_constant(f, FIELD_INVERSE)->limb[0];
    lane quotient[LIMBS];
    UNROLL
    for (size_t k = 0; k + 1 < WIDE_WORDS; k++) {
        product column = {0};
        EACH_LIMB (i)
            if (i < k && k - i < LIMBS)
                column = product_add(column, product_of(quotient[i], modulus[k - i]));
        w->word[k] ^= product_low(column);
        if (k < LIMBS) {
            quotient[k] = product_low(product_of(w->word[k], inverse));
            column = product_add(column, product_of(quotient[k], modulus[0]));
        }
        w->word[k + 1] ^= product_high(column);
    }
    EACH_LIMB (i)
        r->limb[i] = w->word[LIMBS + i];
    SET_MAGNITUDE(r, 1);
}
