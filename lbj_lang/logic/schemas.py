"""Indexed rows and auxiliary variables, as data. The hover prints them; the solver fills them in.

A schema holds for every filling: constants, empty families and any bound.
"""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum, auto

from lbj_lang.logic.amounts import ONE, Amount, Family, Statements, Weight
from lbj_lang.logic.formulas import Known, Takes
from lbj_lang.logic.propositions import Proposition


class Translation(StrEnum):
    TIGHT = "tight"
    PAPER = "paper"


class Polarity(Enum):
    """What a formula's rows must achieve."""

    ENFORCED = auto()
    """The formula holds."""
    POSITIVE = auto()
    """A 0-1 value is 1 only if the formula holds."""
    NEGATIVE = auto()
    """A 0-1 value is 0 only if the formula fails."""
    EXACT = auto()
    """Both."""


class Sense(StrEnum):
    AT_MOST = "≤"
    AT_LEAST = "≥"
    EQUAL = "="


@dataclass(frozen=True, eq=False, slots=True)
class Auxiliary:
    """A 0-1 variable for each element of `scope`, tied to a subformula by its own rows."""

    meaning: Proposition
    polarity: Polarity
    scope: tuple[Family, ...]
    rows: list[Row] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Outcome:
    """The value that the current statement of an invoked constraint has in its own schema."""

    family: Statements
    polarity: Polarity


Atom = Takes | Known | Auxiliary | Outcome


@dataclass(frozen=True, slots=True)
class Term:
    """`factor` times the sum, over `families`, of the atom; or of 1 minus it, if not positive."""

    atom: Atom
    is_positive: bool = True
    families: tuple[Family, ...] = ()
    factor: Amount = ONE
    weight: Weight | None = None
    """Multiplies each summand."""

    def negated(self) -> Term:
        return replace(self, is_positive=not self.is_positive)

    def summed(self, *families: Family) -> Term:
        return replace(self, families=families)

    def weighted(self, weight: Weight) -> Term:
        return replace(self, weight=weight)

    def times(self, factor: Amount) -> Term:
        return replace(self, factor=factor)


@dataclass(frozen=True, slots=True)
class Row:
    """For each element of `families`: `left`, `sense`, `right` plus `constant`."""

    rule: str
    left: tuple[Term, ...]
    sense: Sense
    constant: Amount
    right: tuple[Term, ...] = ()
    families: tuple[Family, ...] = ()

    def repeated(self, families: tuple[Family, ...]) -> Row:
        return replace(self, families=families + self.families)


@dataclass(frozen=True, slots=True)
class Schema:
    rows: tuple[Row, ...]
    """Empty unless the formula is enforced."""
    value: Term | None
    """None if the formula is enforced."""
    auxiliaries: tuple[Auxiliary, ...]
