"""One point, as integers."""

import operator
from collections.abc import Iterator
from typing import SupportsIndex

from ._native import lib

FINITE = 4
"""The prefix of a point with coordinates, in uncompressed SEC 1."""


class Point:
    """A point (x, y), or one of the constants such as INFINITY, which have no coordinates.

    It belongs to no curve, and is validated by each call that it is given to. An element of
    GF(2^m) is the integer whose bit i is its coefficient of x^i.
    """

    __slots__ = ("_prefix", "_x", "_y")

    def __init__(self, x: SupportsIndex, y: SupportsIndex) -> None:
        self._prefix = FINITE
        self._x = operator.index(x)
        self._y = operator.index(y)

    @property
    def is_finite(self) -> bool:
        return self._prefix == FINITE

    @property
    def x(self) -> int:
        return self._coordinates()[0]

    @property
    def y(self) -> int:
        return self._coordinates()[1]

    def __iter__(self) -> Iterator[int]:
        return iter(self._coordinates())

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Point):
            return NotImplemented
        return (self._prefix, self._x, self._y) == (other._prefix, other._x, other._y)

    def __hash__(self) -> int:
        return hash((self._prefix, self._x, self._y))

    def __repr__(self) -> str:
        return f"Point({self._x:#x}, {self._y:#x})" if self.is_finite else _NAMES[self._prefix]

    def __reduce__(self) -> str | tuple[type["Point"], tuple[int, int]]:
        return (Point, (self._x, self._y)) if self.is_finite else _NAMES[self._prefix]

    def _coordinates(self) -> tuple[int, int]:
        if not self.is_finite:
            raise ValueError(f"{self} has no coordinates; test is_finite first")
        return self._x, self._y


_NAMES = {
    0: "INFINITY",
    lib.ECCEL_HUFF_XINF: "XINF",
    lib.ECCEL_HUFF_YINF: "YINF",
    lib.ECCEL_HUFF_XYINF: "XYINF",
}


def _without_coordinates(prefix: int) -> Point:
    point = Point(0, 0)
    point._prefix = prefix
    return point


_INFINITE = {prefix: _without_coordinates(prefix) for prefix in _NAMES}

# The identity, and the three other points at infinity that a Huff curve has.
INFINITY, XINF, YINF, XYINF = _INFINITE.values()


def from_sec1(record: bytes) -> Point:
    """Reads an uncompressed record that the library wrote."""
    if record[0] != FINITE:
        return _INFINITE[record[0]]
    middle = len(record) // 2 + 1
    return Point(int.from_bytes(record[1:middle], "big"), int.from_bytes(record[middle:], "big"))


def to_sec1(point: Point, field_size: int) -> bytes:
    """Writes a coordinate that does not fit as 0xff bytes, which are no element of any field."""
    try:
        body = point._x.to_bytes(field_size, "big") + point._y.to_bytes(field_size, "big")
    except OverflowError:
        body = b"\xff" * (2 * field_size)
    return bytes([point._prefix]) + body
