/* The checks that stand between a curve file and the arithmetic. */
#include "curve/points.h"
#include "curve/reading.h"

/* GMP runs Baillie-PSW, and 24 fewer than this many rounds of Miller-Rabin. */
#define PRIMALITY_ROUNDS 40

static bool is_prime(const mpz_t z) {
    return mpz_probab_prime_p(z, PRIMALITY_ROUNDS) != 0;
}

static eccel_status check_field(const struct reading *r) {
    const eccel_curve *c = r->curve;
    if (integer_bits(c->p) > MAX_PRIME_BITS)
        return refuse(r, r->lines[KEY_P], "p has %zu bits, and the most is %d", integer_bits(c->p),
                      MAX_PRIME_BITS);
    if (mpz_even_p(c->p) || !is_prime(c->p))
        return refuse(r, r->lines[KEY_P],
                      "p is not an odd prime, so there is no field; write 0x before a hex number");
    if (mpz_cmp(c->gx, c->p) >= 0 || mpz_cmp(c->gy, c->p) >= 0)
        return refuse(r, r->lines[mpz_cmp(c->gx, c->p) >= 0 ? KEY_GX : KEY_GY],
                      "a coordinate of G is not below p; reduce it");
    return ECCEL_OK;
}

static eccel_status check_equation(const struct reading *r, mpz_t s, mpz_t t) {
    const eccel_curve *c = r->curve;
    mpz_pow_ui(s, c->a, 3);
    mpz_mul_2exp(s, s, 2);
    mpz_mul(t, c->b, c->b);
    mpz_addmul_ui(s, t, 27);
    if (mpz_divisible_p(s, c->p))
        return refuse(r, 0, "the curve is singular, since 4a^3 + 27b^2 = 0; check a and b");

    mpz_mul(s, c->gx, c->gx);
    mpz_add(s, s, c->a);
    mpz_mul(s, s, c->gx);
    mpz_add(s, s, c->b);
    mpz_submul(s, c->gy, c->gy);
    if (!mpz_divisible_p(s, c->p))
        return refuse(r, r->lines[KEY_GY], "G is not on the curve; check gx, gy, a and b");
    return ECCEL_OK;
}

static eccel_status check_sizes(const struct reading *r, mpz_t most, mpz_t t) {
    const eccel_curve *c = r->curve;
    curve_most_points(c, most);
    if (mpz_cmp_ui(c->n, 2) < 0 || mpz_cmp(c->n, most) > 0)
        return refuse(r, r->lines[KEY_N],
                      "no point of this curve has order n; give the order of G");
    if (!r->lines[KEY_H] && mpz_sgn(c->h) == 0)
        return ECCEL_OK;

    /* The count of points is within most - (p + 1) of p + 1. */
    mpz_mul(t, c->n, c->h);
    mpz_sub_ui(t, t, 1);
    mpz_sub(t, t, c->p);
    mpz_sub_ui(most, most, 1);
    mpz_sub(most, most, c->p);
    if (mpz_cmpabs(t, most) > 0)
        return refuse(r, r->lines[KEY_H],
                      "n*h cannot be the number of points; check the order n, and correct h or "
                      "leave it out");
    return ECCEL_OK;
}

static eccel_status check_factors(const struct reading *r, mpz_t rest) {
    const eccel_curve *c = r->curve;
    mpz_set(rest, c->n);
    for (size_t i = 0; i < c->factor_count; i++) {
        if (!mpz_divisible_p(rest, c->factors[i]) || !is_prime(c->factors[i]))
            return refuse(r, r->lines[KEY_FACTORS],
                          "factor %zu is not a prime of n, or is given twice; correct the factors "
                          "or leave them out",
                          i + 1);
        mpz_remove(rest, rest, c->factors[i]);
    }
    if (c->factor_count > 0 && mpz_cmp_ui(rest, 1) != 0)
        return refuse(r, r->lines[KEY_FACTORS],
                      "n has a prime that is not among the factors; give all or leave them out");
    return ECCEL_OK;
}

static eccel_status check_order(const struct reading *r) {
    const struct group *g = group_of(r->curve, ECCEL_BACKEND_PORTABLE);
    struct arena arena;
    if (!g || !arena_open(&arena, points_need(g, g->lanes) + points_mul_plain_need(g, g->lanes)))
        return ECCEL_OUT_OF_MEMORY;
    struct arena rest = arena;
    const struct points product = points_take(g, &rest, g->lanes);
    points_mul_plain(g, &product, r->curve->order, 0, &g->generator, g->lanes, rest);
    const bool identity = product.infinite[0];
    arena_close(&arena);
    return identity ? ECCEL_OK
                    : refuse(r, r->lines[KEY_N], "n*G is not the identity; give the order of G");
}

eccel_status validate(struct reading *r) {
    eccel_curve *c = r->curve;
    eccel_status status = check_field(r);
    if (status != ECCEL_OK)
        return status;
    mpz_mod(c->a, c->a, c->p);
    mpz_mod(c->b, c->b, c->p);

    mpz_t s, t;
    mpz_inits(s, t, NULL);
    status = check_equation(r, s, t);
    if (status == ECCEL_OK)
        status = check_sizes(r, s, t);
    if (status == ECCEL_OK)
        status = check_factors(r, s);
    mpz_clears(s, t, NULL);
    if (status != ECCEL_OK)
        return status;

    c->builtin = builtin_matching(c);
    if (c->builtin)
        mpz_set_str(c->h, c->builtin->h, 16);
    curve_derive(c, is_prime(c->n));
    return check_order(r);
}
