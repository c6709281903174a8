"""`Math`. Where Python raises an error, Java gives NaN or an infinity."""

import math
import operator
from collections.abc import Callable

from lbj_lang.runtime.java.arithmetic import truncated, wrapped
from lbj_lang.runtime.java.casts import as_number
from lbj_lang.runtime.jdk.exceptions import ArithmeticException

_Real = Callable[[float], float]
_Whole = Callable[[int, int], int]


def _total(function: _Real, pole: float | None = None, is_odd: bool = False) -> _Real:
    def apply(a: float) -> float:
        try:
            return function(a)
        except ValueError:
            return -math.inf if a == pole else math.nan
        except OverflowError:
            return math.copysign(math.inf, a) if is_odd else math.inf

    return apply


def _integral(function: Callable[[float], int]) -> _Real:
    return lambda a: math.copysign(function(a), a) if math.isfinite(a) else a


def _exact(function: _Whole, bits: int) -> _Whole:
    def apply(a: int, b: int) -> int:
        if (result := function(a, b)) != wrapped(result, bits):
            raise ArithmeticException("integer overflow" if bits == 32 else "long overflow")
        return result

    return apply


sqrt, exp, expm1, cosh = map(_total, (math.sqrt, math.exp, math.expm1, math.cosh))
sin, cos, tan, asin, acos = map(_total, (math.sin, math.cos, math.tan, math.asin, math.acos))
sinh = _total(math.sinh, is_odd=True)
log = _total(math.log, pole=0)
log10 = _total(math.log10, pole=0)
log1p = _total(math.log1p, pole=-1)
floor, ceil, rint = _integral(math.floor), _integral(math.ceil), _integral(round)

add_int, add_long = _exact(operator.add, 32), _exact(operator.add, 64)
subtract_int, subtract_long = _exact(operator.sub, 32), _exact(operator.sub, 64)
multiply_int, multiply_long = _exact(operator.mul, 32), _exact(operator.mul, 64)


def to_int_exact(a: int) -> int:
    return add_int(a, 0)


def abs_int(a: int) -> int:
    return a if a >= 0 else wrapped(-a, 32)


def abs_long(a: int) -> int:
    return a if a >= 0 else wrapped(-a, 64)


def floor_div_int(a: int, b: int) -> int:
    return wrapped(a // b, 32)


def floor_div_long(a: int, b: int) -> int:
    return wrapped(a // b, 64)


def max_real(a: float, b: float) -> float:
    if a == b == 0:
        return a + b  # which is -0.0 only if both are
    return a if a >= b or a != a else b


def min_real(a: float, b: float) -> float:
    return -max_real(-a, -b)


def abs_any(a: object) -> float:
    """For a value whose type is known only at run time: an integer stays one."""
    number = as_number(a)
    return abs_long(number) if isinstance(number, int) else abs(number)


def max_any(a: object, b: object) -> float:
    return max_real(*_promoted(a, b))


def min_any(a: object, b: object) -> float:
    return min_real(*_promoted(a, b))


def _promoted(a: object, b: object) -> tuple[float, float]:
    x, y = as_number(a), as_number(b)
    return (x, y) if type(x) is type(y) else (float(x), float(y))


def signum(a: float) -> float:
    return math.copysign(1.0, a) if a and a == a else a


def round_float(a: float) -> int:
    return truncated(_half_up(a), 32)


def round_double(a: float) -> int:
    return truncated(_half_up(a), 64)


def _half_up(a: float) -> float:
    below = floor(a)
    return below + 1 if a - below >= 0.5 else below


def power(base: float, exponent: float) -> float:
    if abs(base) == 1 and not math.isfinite(exponent):
        return math.nan
    try:
        return math.pow(base, exponent)
    except (OverflowError, ValueError):
        if base < 0 and exponent % 1:
            return math.nan
        return math.copysign(math.inf, base) if exponent % 2 == 1 else math.inf
