import gc
import pickle

import pytest

import eccel
from eccel import INFINITY, Curve, Point
from textbook import K1

TINY = {"p": 17, "a": 2, "b": 2, "gx": 5, "gy": 1, "n": 19}
TEXT = "".join(f"{key} = {value}\n" for key, value in TINY.items())


def test_names():
    assert Curve("Prime256V1") == Curve("P-256") != K1
    assert Curve("sect163r2").name == "b-163"
    assert Curve.from_text(K1.text) == K1
    assert K1.modulus == 2**256 - 2**32 - 977
    for name in ("p-255", "secp256k1\0", "\ud800"):
        with pytest.raises(eccel.CurveError, match="use one of secp256k1"):
            Curve(name)


def test_custom_curves(tmp_path):
    path = tmp_path / "tiny.curve"
    path.write_text(TEXT, encoding="utf-8-sig", newline="\r\n")
    for curve in (Curve.from_parameters(**TINY), Curve.from_text(TEXT), Curve.from_file(path)):
        assert curve.name is None
        assert curve.mul([2, 3, 19]) == [Point(6, 3), Point(10, 6), INFINITY]
    assert Curve.from_parameters(**{**TINY, "a": -15}, factors=[19]).dlog([(10, 6)]) == [3]


def test_bad_curves(tmp_path):
    path = tmp_path / "bad.curve"
    path.write_text(TEXT.replace("b = 2", "b = two"))
    with pytest.raises(eccel.CurveError, match=r"bad\.curve:3: b is not a number"):
        Curve.from_file(path)
    with pytest.raises(eccel.CurveError, match=r"^p is not"):
        Curve.from_parameters(**{**TINY, "p": 15})
    with pytest.raises(ValueError, match="keys of a curve file"):
        Curve.from_parameters(**TINY, **{"h = 1\n#": 1})
    path.write_text(TEXT + "#" * 70_000)
    with pytest.raises(eccel.CurveError, match="longer than 65536"):
        Curve.from_file(path)


def test_bases_keep_their_curve():
    bases = eccel.Bases(Curve.from_text(TEXT), [(5, 1)])
    gc.collect()
    assert bases.msm([2]) == Point(6, 3)


def test_huff_curve():
    huff, binary = Curve("huff-233"), Curve("b-233")
    mapped = huff.convert(huff.mul([1, 5]), to_curve=binary)
    assert mapped.curve == binary
    assert binary.mul(5, mapped[:1]) == mapped[1:]
    assert huff.convert([eccel.XYINF], trusted=True) == [eccel.XYINF]
    with pytest.raises(eccel.Error, match="not forms of one curve"):
        huff.convert([], to_curve=K1)


def test_pickling():
    tiny = Curve.from_text(TEXT)
    values = [K1, tiny, K1.generator, INFINITY, eccel.XINF, tiny.mul([2, 0], to="sec1-compressed")]
    assert pickle.loads(pickle.dumps(values)) == values
    with pytest.raises(eccel.RecordError) as caught:
        K1.convert([K1.generator, (1, 1)])
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (str(copy), copy.status, copy.index) == (str(caught.value), "ECCEL_NOT_ON_CURVE", 1)
