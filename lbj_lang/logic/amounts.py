"""Index sets, and the numbers that depend on them: sizes, bounds and weights."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from lbj_lang.logic.formulas import Hole, Members


@dataclass(frozen=True, eq=False, slots=True)
class Labels:
    """The labels that all these variables can take. Each element fills `label`."""

    label: Hole
    variables: tuple[Hole, ...]


class Mention(NamedTuple):
    """A hole, in each element of some nested families."""

    families: tuple[Members, ...]
    hole: Hole


@dataclass(frozen=True, eq=False, slots=True)
class Cases(Labels):
    """The labels of the one variable that fills all of `mentions`, except where they are skipped.

    Each element is a label, the variable, and then whether the label is each of `tests`.
    """

    mentions: tuple[Mention, ...]
    tests: tuple[Hole | str, ...]


@dataclass(frozen=True, eq=False, slots=True)
class Statements:
    """The statements that an invoked constraint ran."""

    hole: Hole


Family = Members | Labels | Statements


@dataclass(frozen=True, slots=True)
class Size:
    """The number of elements in nested families, outermost first."""

    families: tuple[Family, ...]


@dataclass(frozen=True, slots=True)
class Bound:
    """A counting quantifier's bound, when only a filling gives it."""

    hole: Hole


class Portion(Enum):
    WHOLE = auto()
    POSITIVE = auto()
    """max(weight, 0)."""
    NEGATIVE = auto()
    """min(weight, 0)."""


@dataclass(frozen=True, slots=True)
class Weight:
    hole: Hole
    portion: Portion


@dataclass(frozen=True, slots=True)
class Total:
    """The sum of a weight over a family."""

    family: Members
    weight: Weight


@dataclass(frozen=True, slots=True)
class Step:
    """The greatest number that divides a bound and all the weights of a family.

    A weighted count that passes the bound does so by at least this much.
    """

    family: Members
    weight: Hole
    bound: Hole | int


Symbol = Size | Bound | Total | Step


@dataclass(frozen=True, slots=True)
class Amount:
    """A constant, plus multiples of numbers that only a filling gives."""

    constant: int = 0
    multiples: tuple[tuple[Symbol, int], ...] = ()

    @staticmethod
    def of(value: Symbol | int) -> Amount:
        return Amount(value) if isinstance(value, int) else Amount(0, ((value, 1),))

    @staticmethod
    def size(*families: Family) -> Amount:
        return Amount.of(Size(families) if families else 1)

    def __add__(self, other: Amount | int) -> Amount:
        other = Amount(other) if isinstance(other, int) else other
        factors = dict(self.multiples)
        for symbol, factor in other.multiples:
            factors[symbol] = factors.get(symbol, 0) + factor
        multiples = tuple(pair for pair in factors.items() if pair[1])
        return Amount(self.constant + other.constant, multiples)

    def __neg__(self) -> Amount:
        return Amount(-self.constant, tuple((each, -factor) for each, factor in self.multiples))

    def __sub__(self, other: Amount | int) -> Amount:
        return self + -other


ZERO = Amount(0)
ONE = Amount(1)
