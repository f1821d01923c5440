eccel_test(verify_ecdsa test_ecdsa.c judge.c signing.c)
eccel_test(verify_secp256k1 test_secp256k1.c signing.c)
target_link_libraries(test_verify_secp256k1 PRIVATE PkgConfig::SECP256K1)
