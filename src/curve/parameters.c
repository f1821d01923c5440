/* The parameters of the built-in curves. The tests load each as a curve file, which checks it. */
#include "curve/curve.h"

const struct builtin builtins[] = {
    {
        .names = {"secp256k1"},
        .tradition = TRADITION_SEC,
        .p = "fffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2f",
        .a = "0",
        .b = "7",
        .gx = "79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798",
        .gy = "483ada7726a3c4655da4fbfc0e1108a8fd17b448a68554199c47d08ffb10d4b8",
        .n = "fffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141",
        .h = "1",
    },
    {
        .names = {"secp112r1"},
        .tradition = TRADITION_SEC,
        .p = "db7c2abf62e35e668076bead208b",
        .a = "db7c2abf62e35e668076bead2088",
        .b = "659ef8ba043916eede8911702b22",
        .gx = "9487239995a5ee76b55f9c2f098",
        .gy = "a89ce5af8724c0a23e0e0ff77500",
        .n = "db7c2abf62e35e7628dfac6561c5",
        .h = "1",
    },
    {
        .names = {"p-192", "secp192r1", "prime192v1"},
        .tradition = TRADITION_SEC,
        .p = "fffffffffffffffffffffffffffffffeffffffffffffffff",
        .a = "fffffffffffffffffffffffffffffffefffffffffffffffc",
        .b = "64210519e59c80e70fa7e9ab72243049feb8deecc146b9b1",
        .gx = "188da80eb03090f67cbf20eb43a18800f4ff0afd82ff1012",
        .gy = "7192b95ffc8da78631011ed6b24cdd573f977a11e794811",
        .n = "ffffffffffffffffffffffff99def836146bc9b1b4d22831",
        .h = "1",
    },
    {
        .names = {"p-256", "secp256r1", "prime256v1"},
        .tradition = TRADITION_SEC,
        .p = "ffffffff00000001000000000000000000000000ffffffffffffffffffffffff",
        .a = "ffffffff00000001000000000000000000000000fffffffffffffffffffffffc",
        .b = "5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604b",
        .gx = "6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296",
        .gy = "4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5",
        .n = "ffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551",
        .h = "1",
    },
    {
        .names = {"bn254", "alt_bn128"},
        .tradition = TRADITION_BN254,
        .p = "30644e72e131a029b85045b68181585d97816a916871ca8d3c208c16d87cfd47",
        .a = "0",
        .b = "3",
        .gx = "1",
        .gy = "2",
        .n = "30644e72e131a029b85045b68181585d2833e84879b9709143e1f593f0000001",
        .h = "1",
    },
    {
        .names = {"bls12-377"},
        .tradition = TRADITION_BLS12_377,
        .p = "1ae3a4617c510eac63b05c06ca1493b1a22d9f300f5138f"
             "1ef3622fba094800170b5d44300000008508c00000000001",
        .a = "0",
        .b = "1",
        .gx = "8848defe740a67c8fc6225bf87ff5485951e2caa9d41bb"
              "188282c8bd37cb5cd5481512ffcd394eeab9b16eb21be9ef",
        .gy = "1914a69c5102eff1f674f5d30afeec4bd7fb348ca3e52d9"
              "6d182ad44fb82305c2fe3d3634a9591afd82de55559c8ea6",
        .n = "12ab655e9a2ca55660b44d1e5c37b00159aa76fed00000010a11800000000001",
        .h = "170b5d44300000000000000000000000",
    },
    {
        .names = {"bls12-381"},
        .tradition = TRADITION_BLS12_381,
        .p = "1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf"
             "6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab",
        .a = "0",
        .b = "4",
        .gx = "17f1d3a73197d7942695638c4fa9ac0fc3688c4f9774b905"
              "a14e3a3f171bac586c55e83ff97a1aeffb3af00adb22c6bb",
        .gy = "8b3f481e3aaa0f1a09e30ed741d8ae4fcf5e095d5d00af6"
              "00db18cb2c04b3edd03cc744a2888ae40caa232946c5e7e1",
        .n = "73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001",
        .h = "396c8c005555e1568c00aaab0000aaab",
    },
};
