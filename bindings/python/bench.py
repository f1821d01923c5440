"""Times the package, conversions included, against bare calls of the C library."""

import random
import time
from collections.abc import Callable
from typing import Any

import eccel
from eccel._native import ffi, lib

COUNT = 1 << 16
ROUNDS = 9


def race(row: str, in_c: Callable[[], int], *in_python: Callable[[], object]) -> None:
    """Prints the best time of each side, taken in turns."""
    best = [float("inf")] * (1 + len(in_python))
    for _ in range(ROUNDS):
        for i, side in enumerate([in_c, *in_python]):
            start = time.perf_counter()
            result = side()
            best[i] = min(best[i], (time.perf_counter() - start) * 1e3)
            assert i > 0 or result == lib.ECCEL_OK
    c, *others = best
    print(f"{row:14} {c:6.1f} ms", *(f"{each:8.1f} ms {c / each:4.0%}" for each in others))


def measure(name: str) -> None:
    curve, handle = eccel.Curve(name), lib.eccel_curve_named(name.encode())
    generator = random.Random(0)
    integers = [generator.randrange(curve.order) for _ in range(COUNT)]
    packed = b"".join(k.to_bytes(curve.scalar_size, "big") for k in integers)
    points = curve.mul(reversed(integers))
    listed, encoded = list(points), bytes(points)

    size = ffi.sizeof("eccel_options")
    options = ffi.new("eccel_options *", {"size": size, "threads": 1, "flags": lib.ECCEL_TRUSTED})
    output = ffi.new("uint8_t[]", len(encoded))

    def bare(function: Any, *inputs: bytes) -> Callable[[], int]:
        return lambda: function(handle, output, *inputs, COUNT, options)

    same: eccel.Options = {"threads": 1, "trusted": True}
    race(
        f"{name} k*G",
        bare(lib.eccel_mul_base, packed),
        lambda: curve.mul(packed, **same),
        lambda: list(curve.mul(integers, **same)),
    )
    assert ffi.buffer(output)[:] == bytes(curve.mul(integers))
    race(
        f"{name} msm",
        bare(lib.eccel_msm_vartime, packed, encoded),
        lambda: curve.msm(packed, points, **same),
        lambda: curve.msm(integers, listed, **same),
    )
    assert curve.points(ffi.buffer(output, curve.point_size())[:]) == [curve.msm(integers, listed)]


if __name__ == "__main__":
    print(f"{'C':>24}{'buffers':>17}{'lists':>17}")
    measure("secp256k1")
    measure("bls12-381")
