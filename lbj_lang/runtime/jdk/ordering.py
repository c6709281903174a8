"""`Comparable` and `Comparator`."""

from collections.abc import Callable, Iterable
from functools import cmp_to_key
from typing import Any

from lbj_lang.runtime.jdk.objects import double_bits, require_non_null


class Comparator:
    def __init__(self, compare: Callable[[Any, Any], int]) -> None:
        self._compare = compare

    def compare(self, a: Any, b: Any) -> int:
        return self._compare(a, b)


def compare(a: Any, b: Any) -> int:
    """The natural order. NaN is above every number, and -0.0 is below 0.0."""
    require_non_null(a)
    require_non_null(b)
    if isinstance(a, str) and isinstance(b, str):
        differences = (ord(x) - ord(y) for x, y in zip(a, b, strict=False) if x != y)
        return next(differences, len(a) - len(b))
    if hasattr(type(a), "compareTo"):
        return int(a.compareTo(b))
    if a < b:
        return -1
    if b < a:
        return 1
    if isinstance(a, float) and isinstance(b, float):
        return compare(double_bits(a), double_bits(b))
    return 0


def natural_order() -> Comparator:
    return Comparator(compare)


def reverse_order(order: Comparator | None = None) -> Comparator:
    forwards = order.compare if order else compare
    return Comparator(lambda a, b: forwards(b, a))


def sort_key(order: Comparator | None) -> Callable[[Any], Any]:
    return cmp_to_key(order.compare if order else compare)


def in_order(items: Iterable[Any], order: Comparator | None = None) -> list[Any]:
    listed = list(items)
    # Python's own order is Java's for these, and much quicker.
    is_plain = order is None and set(map(type, listed)) in ({str}, {int})
    return sorted(listed) if is_plain else sorted(listed, key=sort_key(order))
