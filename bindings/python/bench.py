"""Times the package, conversions included, against bare calls of the C library."""

import random
import time
from collections.abc import Callable
from typing import Any

import eccel
from eccel._native import ffi, lib

COUNT = 1 << 16
ROUNDS = 21


def milliseconds(work: Callable[[], object]) -> float:
    start = time.process_time()
    work()
    return (time.process_time() - start) * 1e3


def race(row: str, in_c: Callable[[], object], **in_python: Callable[[], object]) -> None:
    """Times C and each other side in turns, and prints the round whose ratio is the median."""
    for form, side in in_python.items():
        rounds = [(milliseconds(in_c), milliseconds(side)) for _ in range(ROUNDS)]
        c, python = sorted(rounds, key=lambda times: times[0] / times[1])[ROUNDS // 2]
        print(f"{row} {form:8} C {c:6.1f} ms   Python {python:6.1f} ms   {c / python:4.0%}")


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

    def bare(function: Any, *inputs: bytes) -> None:
        status = function(handle, output, *inputs, COUNT, options)
        assert status == lib.ECCEL_OK

    same: eccel.Options = {"threads": 1, "trusted": True}
    race(
        f"{name} k*G",
        lambda: bare(lib.eccel_mul_base, packed),
        buffers=lambda: curve.mul(packed, **same),
        lists=lambda: list(curve.mul(integers, **same)),
    )
    assert ffi.buffer(output)[:] == bytes(curve.mul(integers))
    race(
        f"{name} msm",
        lambda: bare(lib.eccel_msm_vartime, packed, encoded),
        buffers=lambda: curve.msm(packed, points, **same),
        lists=lambda: curve.msm(integers, listed, **same),
    )
    assert curve.points(ffi.buffer(output, curve.point_size())[:]) == [curve.msm(integers, listed)]


if __name__ == "__main__":
    measure("secp256k1")
