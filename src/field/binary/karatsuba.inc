/* Template: products of polynomials, before reduction.
 *
 * With d_i = a_i b_i, Karatsuba has a_i b_j + a_j b_i = (a_i + a_j)(b_i + b_j) + d_i + d_j, so n
 * terms take n(n + 1)/2 products. It is applied to parts of PART limbs and again within each, which
 * makes 6, 9, 15, 26 and 36 products for 3, 4, 5, 7 and 9 limbs. */

#define PART (LIMBS == 9 ? 3 : LIMBS == 3 || LIMBS == 5 ? LIMBS : CEIL_DIV(LIMBS, 2))
#define PARTS CEIL_DIV(LIMBS, PART)

typedef struct {
    lane word[2 * LIMBS];
} wide;

/* The 2n - 1 columns of a product of n limbs, for n up to PART. */
INLINE void multiply_limbs(product *columns, const lane *a, const lane *b, size_t n) {
    product diagonal[PART], window = {0};
    UNROLL
    for (size_t k = 0; k < 2 * n - 1; k++) {
        if (k < n)
            diagonal[k] = product_of(a[k], b[k]);
        window = product_add(window, diagonal[k % n]); /* the d_i with 0 <= k - i < n */
        columns[k] = window;
        UNROLL
        for (size_t i = 0; i < n; i++)
            if (2 * i < k && k - i < n)
                columns[k] = product_add(columns[k], product_of(a[i] ^ a[k - i], b[i] ^ b[k - i]));
    }
}

/* Adds the product that belongs to parts i and j, with i <= j, wherever it occurs. */
INLINE void add_parts(product columns[2 * LIMBS - 1], const fe *a, const fe *b, size_t i,
                      size_t j) {
    const size_t n = MIN(PART, LIMBS - i * PART);
    lane left[PART], right[PART];
    product partial[2 * PART - 1];
    UNROLL
    for (size_t k = 0; k < n; k++) {
        left[k] = a->limb[i * PART + k];
        right[k] = b->limb[i * PART + k];
        if (i < j && j * PART + k < LIMBS) {
            left[k] ^= a->limb[j * PART + k];
            right[k] ^= b->limb[j * PART + k];
        }
    }
    multiply_limbs(partial, left, right, n);
    UNROLL
    for (size_t other = 0; other < PARTS; other++) {
        UNROLL
        for (size_t k = 0; k < 2 * n - 1; k++) {
            const size_t column = (i + other) * PART + k;
            if (i == j || other == j)
                columns[column] = product_add(columns[column], partial[k]);
        }
    }
}

/* columns += a*b */
INLINE void columns_add(product columns[2 * LIMBS - 1], const fe *a, const fe *b) {
    UNROLL
    for (size_t i = 0; i < PARTS; i++) {
        UNROLL
        for (size_t j = 0; j < PARTS; j++)
            if (i <= j)
                add_parts(columns, a, b, i, j);
    }
}

/* r = a*b + c*d, or a*b if c is NULL. */
INLINE void wide_mul(wide *r, const fe *a, const fe *b, const fe *c, const fe *d) {
    product columns[2 * LIMBS - 1];
    UNROLL
    for (size_t k = 0; k < 2 * LIMBS - 1; k++)
        columns[k] = (product){0};
    columns_add(columns, a, b);
    if (c)
        columns_add(columns, c, d);
    r->word[0] = lane_splat(0);
    UNROLL
    for (size_t k = 0; k < 2 * LIMBS - 1; k++) {
        r->word[k] ^= product_low(columns[k]);
        r->word[k + 1] = product_high(columns[k]);
    }
}

INLINE void wide_sqr(wide *r, const fe *a) {
    EACH_LIMB (i) {
        const product square = product_square(a->limb[i]);
        r->word[2 * i] = product_low(square);
        r->word[2 * i + 1] = product_high(square);
    }
}
