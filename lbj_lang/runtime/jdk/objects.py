"""`Object` and `Objects`: equality and hash codes."""

import math
import struct
from collections.abc import Iterable, Mapping, Set
from typing import Any, TypeVar

from lbj_lang.runtime.java.arithmetic import wrapped
from lbj_lang.runtime.jdk.exceptions import NullPointerException
from lbj_lang.runtime.jdk.kinds import AnyList
from lbj_lang.runtime.jdk.text import to_text

_T = TypeVar("_T")
_SCALARS = bool, int, float


def require_non_null(value: _T | None, message: str = "this is null") -> _T:
    if value is None:
        raise NullPointerException(message)
    return value


def require_non_null_else(value: Any, fallback: Any) -> Any:
    return require_non_null(fallback if value is None else value)


def is_null(value: object) -> bool:
    return value is None


def non_null(value: object) -> bool:
    return value is not None


def to_string(value: object) -> str:
    return value if type(value) is str else to_text(require_non_null(value))


def to_string_or(value: object, if_null: str) -> str:
    return if_null if value is None else to_text(value)


def plain(value: Any) -> Any:
    """A value of numpy's or torch's as Python's own."""
    return value.tolist() if hasattr(type(value), "tolist") else value


def equals(a: Any, b: Any) -> bool:
    if type(a) is str and type(b) is str:
        return a == b
    return same_value(require_non_null(a), b)


def same_value(a: Any, b: Any) -> bool:
    """Unlike Python's `==`, tells 1 from 1.0 and true, and takes a tuple for a list."""
    if a is b:
        return True
    a, b = plain(a), plain(b)
    if isinstance(a, _SCALARS):
        if type(a) is not type(b):
            return False
        return double_bits(a) == double_bits(b) if isinstance(a, float) else a == b
    if isinstance(a, AnyList) and isinstance(b, AnyList):
        return _same_items(a, b)
    if isinstance(a, Mapping) and isinstance(b, Mapping):
        return len(a) == len(b) and all(key in b and same_value(a[key], b[key]) for key in a)
    return bool(a.equals(b) if hasattr(type(a), "equals") else a == b)


def _same_items(a: Any, b: Any) -> bool:
    return len(a) == len(b) and all(map(same_value, a, b))


def hash_code(value: Any) -> int:
    value = plain(require_non_null(value))
    if hasattr(type(value), "hashCode"):
        return int(value.hashCode())
    match value:
        case str():
            units = value.encode("utf-16-be", "surrogatepass")
            return polynomial(struct.unpack(f">{len(units) // 2}H", units), 0)
        case bool():
            return 1231 if value else 1237
        case int():
            return hash_int(value)
        case float():
            return hash_double(value)
        case Mapping():
            return wrapped(sum(hash_entry(*pair) for pair in value.items()), 32)
        case Set():
            return wrapped(sum(map(hash_or_zero, value)), 32)
    if issubclass(type(value), AnyList):
        return hash_all(*value)
    return hash_long(hash(value))


def hash_or_zero(value: Any) -> int:
    return 0 if value is None else hash_code(value)


def hash_all(*values: Any) -> int:
    return polynomial(map(hash_or_zero, values), 1)


def hash_entry(key: Any, value: Any) -> int:
    return hash_or_zero(key) ^ hash_or_zero(value)


def polynomial(codes: Iterable[int], total: int) -> int:
    for code in codes:
        total = (31 * total + code) & 0xFFFFFFFF
    return wrapped(total, 32)


def hash_int(value: int) -> int:
    """One that is too large is taken for a `Long`."""
    return value if value == wrapped(value, 32) else hash_long(value)


def hash_long(value: int) -> int:
    return wrapped(value ^ (value >> 32), 32)


def hash_float(value: float) -> int:
    return (
        0x7FC00000 if math.isnan(value) else int.from_bytes(struct.pack(">f", value), signed=True)
    )


def hash_double(value: float) -> int:
    return hash_long(double_bits(value))


def double_bits(value: float) -> int:
    return (
        0x7FF8 << 48 if math.isnan(value) else int.from_bytes(struct.pack(">d", value), signed=True)
    )
