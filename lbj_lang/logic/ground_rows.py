"""Concrete rows over numbered 0-1 columns."""

import math
from fractions import Fraction
from typing import NamedTuple

from lbj_lang.logic.schemas import Sense

Exact = int | Fraction

# Solvers drop tiny coefficients and refuse huge ones, so a row outside this range is rescaled.
_SMALLEST, _LARGEST = 2**-10, 2**20


class GroundRow(NamedTuple):
    terms: tuple[tuple[int, float], ...]
    """Pairs of column and coefficient."""
    sense: Sense
    bound: float


IMPOSSIBLE = GroundRow((), Sense.AT_LEAST, 1)


def folded(coefficients: dict[int, Exact], sense: Sense, bound: Exact) -> GroundRow | None:
    """The row; None if every assignment satisfies it, and `IMPOSSIBLE` if it is out of reach."""
    lowest: Exact = 0
    highest: Exact = 0
    for coefficient in coefficients.values():
        if coefficient < 0:
            lowest += coefficient
        else:
            highest += coefficient
    has_ceiling, has_floor = sense is not Sense.AT_LEAST, sense is not Sense.AT_MOST
    if (has_ceiling and bound < lowest) or (has_floor and bound > highest):
        return IMPOSSIBLE
    if not ((has_ceiling and bound < highest) or (has_floor and bound > lowest)):
        return None
    scale: Exact = 1
    if not _SMALLEST <= (reach := highest - lowest) <= _LARGEST:
        scale = Fraction(2) ** (reach.denominator.bit_length() - reach.numerator.bit_length() + 10)
    terms = [(column, float(each * scale)) for column, each in coefficients.items() if each]
    return GroundRow(tuple(terms), sense, float(bound * scale))


def common_divisor(numbers: list[Exact]) -> Exact:
    """The greatest one; 1 if all are zero."""
    numerator = math.gcd(*(each.numerator for each in numbers))
    return Fraction(numerator, math.lcm(*(each.denominator for each in numbers))) or 1
