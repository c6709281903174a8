"""Arithmetic on numbers whose types are known."""

import math


def wrapped(value: int, bits: int) -> int:
    """The low bits, as a signed number."""
    half = 1 << bits - 1
    return ((value + half) & (2 * half - 1)) - half


def truncated(value: float, bits: int) -> int:
    """A cast from `double`, which saturates."""
    half = 1 << bits - 1
    return 0 if value != value else int(min(max(value, -half), half - 1))


def quotient(left: int, right: int) -> int:
    """Rounds towards zero."""
    return left // right if (left < 0) == (right < 0) else -(-left // right)


def remainder(left: int, right: int) -> int:
    return left % abs(right) if left >= 0 else -(-left % abs(right))


def real_quotient(left: float, right: float) -> float:
    return left / right if right else left * math.copysign(math.inf, right)


def real_remainder(left: float, right: float) -> float:
    return math.fmod(left, right) if right and math.isfinite(left) else math.nan
