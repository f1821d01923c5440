"""Tallies votes that are encrypted by exponential ElGamal, without opening any one of them."""

import secrets

import eccel

curve = eccel.Curve("secp256k1")
secret = secrets.randbelow(curve.order)
[public] = curve.mul([secret])

# A ballot for v is (r G, v G + r K), where K is the public key.
votes = [secrets.randbelow(2) for _ in range(10_000)]
nonces = [secrets.randbelow(curve.order) for _ in votes]
masks = curve.mul(nonces)
ballots = curve.add(curve.mul(votes), curve.mul(nonces, [public] * len(votes)))

ones = [1] * len(votes)
unmask = curve.mul(-secret, [curve.msm(ones, masks)])
total = curve.add([curve.msm(ones, ballots)], unmask)
[ayes] = curve.dlog(total, within=range(len(votes) + 1))

assert ayes == sum(votes)
print(f"{ayes} of {len(votes)} voted aye")
