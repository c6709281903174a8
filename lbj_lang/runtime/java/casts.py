"""Gives a static type to a value whose type is known only at run time."""

from collections.abc import Callable, Mapping
from decimal import Decimal
from numbers import Integral, Real
from typing import Any

from lbj_lang.data.adapters import as_list
from lbj_lang.data.frames import is_frame
from lbj_lang.data.record import Record
from lbj_lang.data.record_maps import as_map
from lbj_lang.data.rows import Cell
from lbj_lang.runtime.java.arithmetic import truncated, wrapped
from lbj_lang.runtime.jdk.exceptions import ClassCastException, NullPointerException
from lbj_lang.runtime.values import shown


class Char(str):
    """Marks a `char` among the operands of a dynamic operator, since a string would not add."""

    __slots__ = ()


def mismatch(value: Any, wanted: str) -> Exception:
    if value is None:
        return NullPointerException(f"expected {wanted}, but this is null")
    if type(value) is Cell:
        return value.fault(f"must be {wanted}")
    kind = "" if isinstance(value, str | int | float) else f" (a {type(value).__name__})"
    return ClassCastException(f"expected {wanted}, but this is {shown(value)}{kind}")


def scalar(value: Any) -> Any:
    """A numpy or torch scalar as Python's own. An array stays as it is."""
    return value.item() if getattr(value, "ndim", None) == 0 else value


def as_number(value: Any) -> int | float:
    if type(value) is float or type(value) is int:
        return value
    if type(value) is Char:
        return ord(value)
    if type(value) is Cell:
        return value.as_number()
    value = scalar(value)
    if isinstance(value, Real | Decimal) and not isinstance(value, bool):
        return int(value) if isinstance(value, Integral) else float(value)
    raise mismatch(value, "a number")


def as_double(value: Any) -> float:
    return float(as_number(value))


def as_addend(value: Any) -> Any:
    """`+` could join a cell or add it, so a program must say which."""
    if type(value) is Cell:
        hint = 'to add it, cast it: `(double) r.x`; to join it, put a string beside it: `"" + r.x`'
        raise value.fault("needs a cast or a string beside it for `+`", hint)
    return value


def as_integer(value: Any, bits: int) -> int:
    """Without a cast, nothing may be lost."""
    number = as_number(value)
    if number != (whole := truncated(number, bits)):
        raise mismatch(value, f"an integer of at most {bits} bits")
    return whole


def cast_integer(value: Any, bits: int) -> int:
    number = ord(value) if isinstance(value, str) and _is_letter(value) else as_number(value)
    return wrapped(number if isinstance(number, int) else truncated(number, max(bits, 32)), bits)


def as_char(value: Any) -> str:
    if isinstance(value, str) and len(value) == 1:
        return value
    raise mismatch(value, "a char")


def cast_char(value: Any) -> str:
    return as_char(value) if isinstance(value, str) else chr(cast_integer(value, 32) & 0xFFFF)


def as_boolean(value: Any) -> bool:
    if isinstance(truth := scalar(value), bool):
        return truth
    if type(value) is Cell:
        return value.as_boolean()
    raise mismatch(value, "true or false")


def as_instance(value: Any, classes: tuple[type, ...], name: str) -> Any:
    if value is None or is_instance(value, classes):
        return value
    if isinstance(value, Record) and is_instance({}, classes):
        return as_map(value)
    if is_frame(value) and is_instance([], classes):
        return as_list(value)
    if hasattr(value, "tolist") and is_instance(converted := value.tolist(), classes):
        return converted
    raise mismatch(value, f"{'an' if name[0] in 'AEIOU' else 'a'} {name}")


def is_instance(value: Any, classes: tuple[type, ...]) -> bool:
    if value is None or not isinstance(value, classes):
        return False
    return not isinstance(value, bool) or bool in classes or object in classes


def as_array(value: Any, convert: Callable[[Any], Any] | None) -> Any:
    """The same list if its elements need no conversion, so that a write to it is seen."""
    if value is None:
        return None
    if is_frame(value):
        value = as_list(value)
    if isinstance(value, str | Mapping) or not hasattr(value, "__getitem__"):
        raise mismatch(value, "an array")
    elements = value.tolist() if hasattr(value, "tolist") else value
    if convert is None:
        return elements
    converted = list(map(convert, elements))
    return elements if all(a is b for a, b in zip(elements, converted, strict=True)) else converted


def _is_letter(value: str) -> bool:
    """Whether text can only be meant as a `char`: `(int) "7"` is neither 7 nor 55."""
    if type(value) is Cell:
        return False
    return len(value) == 1 and (type(value) is Char or not value.isdigit())
