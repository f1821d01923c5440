/* Prints 2*G on secp256k1, through the installed headers and library. */
#include <eccel/eccel.h>
#include <stdio.h>

int main(void) {
    const uint8_t scalar[32] = {[31] = 2};
    uint8_t product[65];
    if (eccel_mul_base(eccel_curve_named("secp256k1"), product, scalar, 1, NULL) != ECCEL_OK) {
        return 1;
    }
    for (size_t i = 0; i < sizeof product; i++) {
        printf("%02x", product[i]);
    }
    return 0;
}
