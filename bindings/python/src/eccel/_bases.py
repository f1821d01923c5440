"""Points that are loaded once for many sums."""

from __future__ import annotations

import sys
from typing import TYPE_CHECKING

from . import _inputs
from ._call import Call, Options
from ._native import ffi, lib
from ._point import Point

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._curve import Curve
    from ._inputs import PointsLike, ScalarsLike


class Bases:
    """A validated copy of some points, for many sums. Threads may share it.

    Up to `precompute` more bytes go to multiples of the points, which make each sum faster.
    `sys.maxsize` asks for as many as help.
    """

    def __init__(
        self, curve: Curve, points: PointsLike, *, precompute: int = 0, **options: Unpack[Options]
    ) -> None:
        if precompute < 0:
            raise ValueError(f"precompute: expected a number of bytes, not {precompute}")
        given = _inputs.points(curve, points, "points")
        made = ffi.new("eccel_bases **")
        try:
            Call(**options).batch(
                lib.eccel_bases_new,
                *(curve._handle, made, given.data, given.length, min(precompute, sys.maxsize)),
                count=given.length,
                blame="points[{}]",
                source=given.encoding,
            )
        finally:
            # The destructor holds the curve, which must outlive the bases.
            self._handle = ffi.gc(made[0], lambda handle, _=curve: lib.eccel_bases_free(handle))
        self._curve = curve

    def __len__(self) -> int:
        return int(lib.eccel_bases_count(self._handle))

    @property
    def nbytes(self) -> int:
        """The memory that the points and their multiples take."""
        return int(lib.eccel_bases_memory(self._handle))

    def msm(self, scalars: ScalarsLike, **options: Unpack[Options]) -> Point:
        """The sum of scalars[i] * points[i]. There may be fewer scalars than points."""
        k = _inputs.scalars(self._curve, scalars)
        if k.length > len(self):
            raise ValueError(f"there are {k.length} scalars, but only {len(self)} points")
        function = lib.eccel_bases_msm_vartime
        return self._curve._sum(function, self._handle, [k.data], k.length, Call(**options))
