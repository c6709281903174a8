"""Operators on values whose types are known only at run time. Their integers are `long`."""

import operator
from collections.abc import Callable
from typing import Any

from lbj_lang.data.rows import Cell
from lbj_lang.runtime.java import arithmetic
from lbj_lang.runtime.java.arithmetic import wrapped
from lbj_lang.runtime.java.casts import Char, as_addend, as_boolean, as_integer, as_number, scalar
from lbj_lang.runtime.jdk.text import to_text

_Operator = Callable[[Any, Any], Any]
_NUMBERS = frozenset({int, float})


def _numeric(on_integers: _Operator, on_reals: _Operator) -> _Operator:
    def apply(left: Any, right: Any) -> Any:
        if type(left) is not int or type(right) is not int:
            left, right = as_number(left), as_number(right)
            if type(left) is not int or type(right) is not int:
                return on_reals(left, right)
        exact = on_integers(left, right)
        return exact if -(1 << 63) <= exact < 1 << 63 else wrapped(exact, 64)

    return apply


def _bitwise(combine: _Operator) -> _Operator:
    def apply(left: Any, right: Any) -> Any:
        if isinstance(scalar(left), bool):
            return combine(as_boolean(left), as_boolean(right))
        return combine(as_integer(left, 64), as_integer(right, 64))

    return apply


_sum = _numeric(operator.add, operator.add)


def _add(left: Any, right: Any) -> Any:
    if type(left) in _NUMBERS and type(right) in _NUMBERS:
        return _sum(left, right)
    if _is_string(left) or _is_string(right):
        return to_text(left) + to_text(right)
    return _sum(as_addend(left), as_addend(right))


OPERATORS: dict[str, _Operator] = {
    "+": _add,
    "-": _numeric(operator.sub, operator.sub),
    "*": _numeric(operator.mul, operator.mul),
    "/": _numeric(arithmetic.quotient, arithmetic.real_quotient),
    "%": _numeric(arithmetic.remainder, arithmetic.real_remainder),
    "&": _bitwise(operator.and_),
    "|": _bitwise(operator.or_),
    "^": _bitwise(operator.xor),
}


def same(left: Any, right: Any) -> bool:
    """`==`: strings, numbers and booleans by value, and everything else by identity."""
    if type(left) is type(right) in _NUMBERS or (isinstance(left, str) and isinstance(right, str)):
        return left == right  # type: ignore[no-any-return]
    left = ord(left) if type(left) is Char else scalar(left)
    right = ord(right) if type(right) is Char else scalar(right)
    left, right = _beside(left, right), _beside(right, left)
    if isinstance(left, int | float) and isinstance(right, int | float):
        return left == right and isinstance(left, bool) == isinstance(right, bool)
    return left is right


def beside_real(value: Any) -> Any:
    """A branch of `?:` whose other branch is a `double`."""
    return float(value) if type(value) is int else value


def beside_char(value: Any) -> Any:
    """An operand whose partner is a `char`, so that one letter is a `char` too."""
    return Char(value) if isinstance(value, str) and len(value) == 1 else value


def _beside(value: Any, other: Any) -> Any:
    """A cell is compared as what stands beside it."""
    if type(value) is Cell and isinstance(other, int | float):
        return value.as_boolean() if isinstance(other, bool) else value.as_number()
    return value


def _is_string(value: Any) -> bool:
    return isinstance(value, str) and type(value) is not Char and type(value) is not Cell
