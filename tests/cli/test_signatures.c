/* eccel verify and eccel recover. With the key 1, the nonce 1 and the digest 0, r = s = G's x. */
#include "harness.h"

#define ECDSA "verify --scheme ecdsa" K1
#define RAW K1_GX K1_GX
#define DER "30440220" K1_GX "0220" K1_GX
#define HIGH_S K1_GX "8641998106234453aa5f9d6a3178f4f7b812e00b817a776265dfdd31b93e29a9"

static void ecdsa_gives_a_verdict_a_line(void **state) {
    (void)state;
    assert_prints(ECDSA, K1_G " 00 " RAW "\n0x04" K1_GX K1_GY ",-,0x" DER "\n" K1_G " 00 " HIGH_S,
                  "valid\nvalid\nvalid\n");
    assert_string_equal(run(ECDSA "--low-s",
                            K1_G " 00 " HIGH_S "\n" K1_G " 00 " RAW "\n00 00 " RAW "\n" K1_G
                                 " 00 " DER "00\n",
                            1, ""),
                        "invalid\nvalid\ninvalid\ninvalid\n");
}

static void a_field_that_is_not_bytes_is_an_error(void **state) {
    (void)state;
    assert_refuses(ECDSA, K1_G " 0 " RAW "\n", "", ":1: digest: an odd number");
    assert_refuses(ECDSA, "key,Sig,hash\n" K1_G "," RAW ",00\n", "", ":2: the header has");
    assert_refuses(ECDSA, K1_G " 00\n", "", ":1: a record is a key");
    assert_refuses(ECDSA "--keep-going", K1_G " 01 zz\n" K1_G " 00 " RAW "\n" K1_G " 01 " RAW "\n",
                   "error\nvalid\ninvalid\n", ":1: signature: this is not hex");
}

static void schemes_have_their_curves(void **state) {
    (void)state;
    assert_refuses("verify" K1, "", "", "--scheme");
    assert_refuses("verify --scheme schnorr -c p-256", "", "", "secp256k1");
    assert_refuses("verify --scheme schnorr --low-s" K1, "", "", "--low-s");
    assert_refuses("verify --scheme ecdsa -c huff-233", "", "", "Weierstrass");
    assert_refuses("recover -c p-256", "", "", "secp256k1");
    assert_string_equal(run("verify --scheme schnorr" K1, K1_GX " - " RAW "\n00 00 00\n", 1, ""),
                        "invalid\ninvalid\n");
}

static void keys_are_recovered(void **state) {
    (void)state;
    assert_prints("recover" K1, "00 " RAW "00\n00 " RAW "1b\n00 " HIGH_S "0136\n",
                  K1_G "\n" K1_G "\n" K1_G "\n");
    assert_string_equal(run("recover --to xy" K1, "00 " RAW "05\n00 " RAW "25\n", 1, ""),
                        "invalid\n" K1_GX " " K1_GY "\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ecdsa_gives_a_verdict_a_line),
        cmocka_unit_test(a_field_that_is_not_bytes_is_an_error),
        cmocka_unit_test(schemes_have_their_curves),
        cmocka_unit_test(keys_are_recovered),
    };
    return cmocka_run_group_tests(tests, enter_scratch, leave_scratch);
}
