"""Which Python values have Java's interfaces, for `instanceof`, casts and dispatch."""

from abc import ABCMeta
from collections import deque
from collections.abc import Collection, Iterable, Mapping, Sequence
from numbers import Real

_NOT_ITERABLE = str, bytes, Mapping


class _Interface(metaclass=ABCMeta):  # noqa: B024
    """Has no methods to implement: its subclass hook alone says who belongs."""


class AnyIterable(_Interface):
    @classmethod
    def __subclasshook__(cls, other: type) -> bool:
        return issubclass(other, Iterable) and not issubclass(other, _NOT_ITERABLE)


class AnyCollection(_Interface):
    @classmethod
    def __subclasshook__(cls, other: type) -> bool:
        return issubclass(other, Collection) and not issubclass(other, _NOT_ITERABLE)


class AnyList(_Interface):
    @classmethod
    def __subclasshook__(cls, other: type) -> bool:
        is_array = hasattr(other, "tolist") and issubclass(other, Collection)
        is_sequence = is_array or issubclass(other, Sequence)
        return is_sequence and not issubclass(other, str | bytes | deque)


class AnyComparator(_Interface):
    @classmethod
    def __subclasshook__(cls, other: type) -> bool:
        return hasattr(other, "compare")


class Ordered(_Interface):
    @classmethod
    def __subclasshook__(cls, other: type) -> bool:
        if issubclass(other, Real) or hasattr(other, "compareTo"):
            return True
        has_order = any("__lt__" in vars(each) for each in other.__mro__[:-1])
        return has_order and other is not type(None) and not issubclass(other, Collection)


class _ByLength(type):
    def __instancecheck__(cls, value: object) -> bool:
        return isinstance(value, str) and len(value) == 1


class OneLetter(metaclass=_ByLength):
    """A `Character`."""
