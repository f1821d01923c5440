"""The oracle: affine arithmetic on prime curves, and signing with it."""

import hashlib

from eccel import INFINITY, Curve, Point

K1 = Curve("secp256k1")
P256 = Curve("p-256")
BLS = Curve("bls12-381")


def add(curve, p, q):
    if not (p.is_finite and q.is_finite):
        return p if p.is_finite else q
    m = curve.modulus
    if p.x == q.x and (p.y + q.y) % m == 0:
        return INFINITY
    if p == q:
        a = int(curve.text.split("\na = ")[1].split()[0], 0)
        slope = (3 * p.x**2 + a) * pow(2 * p.y, -1, m)
    else:
        slope = (q.y - p.y) * pow(q.x - p.x, -1, m)
    x = (slope**2 - p.x - q.x) % m
    return Point(x, (slope * (p.x - x) - p.y) % m)


def mul(curve, k, point=None):
    product = INFINITY
    for bit in f"{k % curve.order:b}":
        product = add(curve, product, product)
        if bit == "1":
            product = add(curve, product, point or curve.generator)
    return product


def words(*numbers):
    return b"".join(number.to_bytes(32, "big") for number in numbers)


def sign_ecdsa(curve, secret, digest, nonce):
    """Returns r, the low s, and v."""
    n, point = curve.order, mul(curve, nonce)
    s = (int.from_bytes(digest, "big") + point.x * secret) * pow(nonce, -1, n) % n
    return point.x % n, min(s, n - s), (point.y + (s > n // 2)) % 2


def der(*numbers):
    integers = [number.to_bytes(number.bit_length() // 8 + 1, "big") for number in numbers]
    body = b"".join(bytes([2, len(integer)]) + integer for integer in integers)
    return bytes([0x30, len(body)]) + body


def sign_schnorr(secret, message, nonce):
    """Returns the key and the signature."""
    key, point = mul(K1, secret), mul(K1, nonce)
    tag = hashlib.sha256(b"BIP0340/challenge").digest()
    e = int.from_bytes(hashlib.sha256(2 * tag + words(point.x, key.x) + message).digest(), "big")
    s = nonce * (-1) ** (point.y % 2) + e * secret * (-1) ** (key.y % 2)
    return words(key.x), words(point.x, s % K1.order)
