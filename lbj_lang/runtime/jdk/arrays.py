"""`Arrays`, and `System.arraycopy`."""

from collections.abc import Callable
from functools import partial
from typing import Any

from lbj_lang.base.number_text import float_text
from lbj_lang.runtime.jdk.containers import changeable
from lbj_lang.runtime.jdk.exceptions import (
    ArrayIndexOutOfBoundsException,
    IllegalArgumentException,
    NegativeArraySizeException,
)
from lbj_lang.runtime.jdk.kinds import AnyList
from lbj_lang.runtime.jdk.lists import check_range
from lbj_lang.runtime.jdk.objects import hash_float, hash_long, polynomial, require_non_null
from lbj_lang.runtime.jdk.ordering import in_order
from lbj_lang.runtime.jdk.text import to_text
from lbj_lang.runtime.jdk.views import FixedList


def as_list(*items: Any) -> FixedList:
    return FixedList(list(items))


def view(array: Any) -> FixedList:
    """An argument of unknown type comes here too, and may be a single item."""
    return FixedList(array) if isinstance(require_non_null(array), AnyList) else as_list(array)


def floats_to_string(array: list[float] | None) -> str:
    return to_text(array and list(map(float_text, array)))


def _hash(of_element: Callable[[Any], int], array: list[Any] | None) -> int:
    return 0 if array is None else polynomial(map(of_element, array), 1)


hash_longs, hash_floats = partial(_hash, hash_long), partial(_hash, hash_float)


def sort_part(array: list[Any], start: int, end: int) -> None:
    check_range(array, start, end)
    array[start:end] = in_order(array[start:end])


def fill(array: Any, value: Any) -> None:
    fill_part(array, 0, len(array), value)


def fill_part(array: Any, start: int, end: int, value: Any) -> None:
    check_range(changeable(array), start, end)
    for at in range(start, end):
        array[at] = value


def copy_of(array: Any, length: int, zero: Any = None) -> list[Any]:
    if length < 0:
        raise NegativeArraySizeException(length)
    return copy_of_range(array, 0, length, zero)


def copy_of_range(array: Any, start: int, end: int, zero: Any = None) -> list[Any]:
    if start > end:
        raise IllegalArgumentException(f"{start} > {end}")
    check_range(array, start, start)
    return [*array[start:end], *[zero] * (end - len(array))]


_ZEROS = 0, 0.0, "\0", False
copy_of_integers, copy_of_reals, copy_of_chars, copy_of_booleans = (
    partial(copy_of, zero=zero) for zero in _ZEROS
)
copy_of_range_integers, copy_of_range_reals, copy_of_range_chars, copy_of_range_booleans = (
    partial(copy_of_range, zero=zero) for zero in _ZEROS
)


def copy(source: Any, source_start: int, target: Any, target_start: int, count: int) -> None:
    if count < 0:
        raise ArrayIndexOutOfBoundsException(f"arraycopy: length {count} is negative")
    check_range(source, source_start, source_start + count)
    check_range(target, target_start, target_start + count)
    target[target_start : target_start + count] = source[source_start : source_start + count]
