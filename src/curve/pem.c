/* Curves from "EC PARAMETERS" PEM files, by name or explicit, which OpenSSL decodes. */
#include <openssl/ec.h>
#include <openssl/err.h>
#include <openssl/pem.h>

#include "curve/reading.h"

static bool set_integer(mpz_t z, const BIGNUM *number) {
    char *hex = BN_bn2hex(number);
    const bool set = hex && mpz_set_str(z, hex, 16) == 0;
    OPENSSL_free(hex);
    return set;
}

/* OpenSSL turns some explicit parameters into a named curve's, so those are what it gives back. */
static bool copy_parameters(eccel_curve *curve, const EC_GROUP *group) {
    BIGNUM *p = BN_new(), *a = BN_new(), *b = BN_new(), *x = BN_new(), *y = BN_new();
    const bool copied =
        p && a && b && x && y && EC_GROUP_get_curve(group, p, a, b, NULL) &&
        EC_POINT_get_affine_coordinates(group, EC_GROUP_get0_generator(group), x, y, NULL) &&
        set_integer(curve->p, p) && set_integer(curve->a, a) && set_integer(curve->b, b) &&
        set_integer(curve->gx, x) && set_integer(curve->gy, y) &&
        set_integer(curve->n, EC_GROUP_get0_order(group)) &&
        set_integer(curve->h, EC_GROUP_get0_cofactor(group));
    if (EC_GROUP_get_field_type(group) != NID_X9_62_prime_field)
        curve->form = ECCEL_FORM_BINARY;
    BN_free(p);
    BN_free(a);
    BN_free(b);
    BN_free(x);
    BN_free(y);
    return copied;
}

/* NULL if there is none. The empty pass phrase keeps OpenSSL from asking the terminal for one. */
static EC_GROUP *decode_group(const char *text) {
    BIO *source = BIO_new_mem_buf(text, -1);
    unsigned char *der = NULL;
    long length = 0;
    EC_GROUP *group = NULL;
    if (source &&
        PEM_bytes_read_bio(&der, &length, NULL, PEM_STRING_ECPARAMETERS, source, NULL, "")) {
        const unsigned char *next = der;
        group = d2i_ECPKParameters(NULL, &next, length);
    }
    OPENSSL_free(der);
    BIO_free(source);
    return group;
}

eccel_status read_pem(struct reading *r, const char *text) {
    eccel_status status = ECCEL_OK;
    ERR_set_mark();
    EC_GROUP *group = decode_group(text);
    if (!group || !copy_parameters(r->curve, group))
        status = refuse(r, 0,
                        "the PEM text has no valid EC PARAMETERS block; "
                        "\"openssl ec -param_out\" writes one from a key");
    EC_GROUP_free(group);
    ERR_pop_to_mark();
    return status;
}
