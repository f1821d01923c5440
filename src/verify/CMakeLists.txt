target_sources(eccel_objects PRIVATE combination.c ecdsa.c schnorr.c signature.c)
