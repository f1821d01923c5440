/* PEM keys and parameters. Each input is tried as text, and as the DER inside either kind of block.
 * A key that is accepted is written as one that reads back the same. */
#include <openssl/pem.h>

#include "fuzz.h"

static void check_key(const eccel_curve *curve, const char *text, size_t length) {
    uint8_t point[ECCEL_MAX_POINT_SIZE], back[ECCEL_MAX_POINT_SIZE];
    char written[ECCEL_MAX_PEM_SIZE];
    eccel_status status = eccel_pem_read(curve, point, text, length);
    if (status != ECCEL_OK) {
        assert(status == ECCEL_BAD_ENCODING || status == ECCEL_WRONG_CURVE);
        return;
    }
    assert(eccel_pem_write(curve, written, point + 1) == ECCEL_OK);
    assert(eccel_pem_read(curve, back, written, strlen(written)) == ECCEL_OK);
    assert(memcmp(point, back, eccel_point_size(curve, ECCEL_TAGGED)) == 0);
}

static void check_text(const char *text, size_t length) {
    check_key(eccel_curve_named("secp112r1"), text, length);
    check_key(eccel_curve_named("k-163"), text, length);
    eccel_curve *curve;
    eccel_status status = eccel_curve_parse(&curve, text, length, NULL);
    assert(status == ECCEL_OK || status == ECCEL_BAD_CURVE);
    eccel_curve_free(curve);
}

static void check_der(const char *label, const uint8_t *der, size_t size) {
    BIO *sink = BIO_new(BIO_s_mem());
    char *text;
    assert(PEM_write_bio(sink, label, "", der, (long)size) > 0);
    long length = BIO_get_mem_data(sink, &text);
    check_text(text, (size_t)length);
    BIO_free(sink);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size > 0) {
        check_text((const char *)data, size);
        check_der(PEM_STRING_PUBLIC, data, size);
        check_der(PEM_STRING_ECPARAMETERS, data, size);
    }
    return 0;
}
