/* Template: products of polynomials, before reduction.
 *
 * With d_i = a_i b_i, Karatsuba has a_i b_j + a_j b_i = (a_i + a_j)(b_i + b_j) + d_i + d_j, so n
 * terms take n(n + 1)/2 products. It is applied to parts of PART limbs and again within each, which
 * makes 6, 9, 15, 26 and 36 products for 3, 4, 5, 7 and 9 limbs. */

#define PART (LIMBS == 9 ? 3 : LIMBS == 3 || LIMBS == 5 ? LIMBS : CEIL_DIV(LIMBS, 2))
#define PARTS CEIL_DIV(LIMBS, PART)
#define WIDE_WORDS ((size_t)2 * LIMBS)

typedef struct {
    lane word[WIDE_WORDS];
} wide;

/* The 2n words of a product of n limbs, for n up to PART. Each column is unpacked once. */
INLINE void multiply_limbs(lane *words, const lane *a, const lane *b, size_t n) {
    product diagonal[PART], window = {0};
    words[0] = lane_splat(0);
    UNROLL
    for (size_t k = 0; k < 2 * n - 1; k++) {
        if (k < n)
            diagonal[k] = product_of(a[k], b[k]);
        window = product_add(window, diagonal[k % n]); /* the d_i with 0 <= k - i < n */
        product column = k == 2 * n - 2 ? diagonal[n - 1] : window;
        UNROLL
        for (size_t i = 0; i < n; i++)
            if (2 * i < k && k - i < n)
                column = product_add(column, product_of(a[i] ^ a[k - i], b[i] ^ b[k - i]));
        words[k] ^= product_low(column);
        words[k + 1] = product_high(column);
    }
}

/* r += the product of parts i, or for i < j of the sums of parts i and j, at word `at`. */
INLINE void add_parts(wide *r, size_t at, const fe *a, const fe *b, size_t i, size_t j) {
    const size_t n = MIN(PART, LIMBS - i * PART);
    lane left[PART], right[PART], words[2 * PART];
    if (LIMBS > 4)
        REREAD();
    UNROLL
    for (size_t k = 0; k < n; k++) {
        left[k] = a->limb[i * PART + k];
        right[k] = b->limb[i * PART + k];
        if (i < j && j * PART + k < LIMBS) {
            left[k] ^= a->limb[j * PART + k];
            right[k] ^= b->limb[j * PART + k];
        }
    }
    multiply_limbs(words, left, right, n);
    UNROLL
    for (size_t k = 0; k < 2 * n; k++)
        r->word[at + k] ^= words[k];
}

/* With y for a shift by one part, the d_i come to (1 + y + y^2...)(d_0 + d_1 y + d_2 y^2...). */
INLINE void wide_mul(wide *r, const fe *a, const fe *b) {
    wide diagonals;
    UNROLL
    for (size_t k = 0; k < WIDE_WORDS; k++)
        diagonals.word[k] = lane_splat(0);
    UNROLL
    for (size_t i = 0; i < PARTS; i++)
        add_parts(&diagonals, i * PART, a, b, i, i);
    UNROLL
    for (size_t k = 0; k < WIDE_WORDS; k++) {
        r->word[k] = diagonals.word[k];
        UNROLL
        for (size_t i = 1; i < PARTS; i++)
            if (i * PART <= k)
                r->word[k] ^= diagonals.word[k - i * PART];
    }
    UNROLL
    for (size_t i = 0; i < PARTS; i++) {
        UNROLL
        for (size_t j = 0; j < PARTS; j++)
            if (i < j)
                add_parts(r, (i + j) * PART, a, b, i, j);
    }
}

INLINE void wide_sqr(wide *r, const fe *a) {
    EACH_LIMB (i) {
        const product square = product_square(a->limb[i]);
        r->word[2 * i] = product_low(square);
        r->word[2 * i + 1] = product_high(square);
    }
}
