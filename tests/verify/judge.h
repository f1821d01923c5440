/* OpenSSL's verdict on an ECDSA signature, after its validation of the key. */
#ifndef TESTS_VERIFY_JUDGE_H
#define TESTS_VERIFY_JUDGE_H

#include "signing.h"

/* On the claim's raw signature or on its DER. */
bool openssl_accepts(const test_curve *curve, const claim *c, bool raw);

#endif
