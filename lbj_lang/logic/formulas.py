"""First-order formulas over holes, which a run of the body fills.

A filling is a tuple of hole values. A family's value is a sequence of such tuples, one for each
element, so fillings nest as quantifiers do.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from typing import Any

Filling = tuple[Any, ...]
SKIPPED = 0
"""Fills the variables of a part of a formula that was not reached. It is the constant null."""


@dataclass(frozen=True, eq=False, slots=True)
class Subject:
    """One variable, which fills several holes, or one hole in every element of a family."""

    depth: int
    """It is fixed once the families down to this depth have their elements."""


@dataclass(frozen=True, eq=False, slots=True)
class Hole:
    depth: int
    """How many families enclose it."""
    index: int
    """Its place in the filling at that depth."""
    text: str
    subject: Subject | None = None
    original: Hole | None = None
    """The template's own hole, if a translation made this one from it."""


@dataclass(frozen=True, eq=False, slots=True)
class Members:
    """The elements of a quantifier's collection."""

    name: str
    hole: Hole


@dataclass(frozen=True, eq=False, slots=True)
class Takes:
    """A variable takes a label."""

    variable: Hole
    label: Hole | str


@dataclass(frozen=True, eq=False, slots=True)
class Agree:
    """Two variables take one label."""

    left: Hole
    right: Hole


@dataclass(frozen=True, eq=False, slots=True)
class Known:
    """A truth value that does not depend on any variable."""

    hole: Hole


@dataclass(frozen=True, eq=False, slots=True)
class Invoked:
    """`@C(x)`. The hole holds a (statement, filling) pair for each statement that `C` ran."""

    hole: Hole


@dataclass(frozen=True, eq=False, slots=True)
class Not:
    operand: Formula


class Operator(Enum):
    AND = "/\\"
    OR = "\\/"
    IMPLIES = "=>"
    IFF = "<=>"


@dataclass(frozen=True, eq=False, slots=True)
class Connected:
    """`IMPLIES` and `IFF` have two operands."""

    operator: Operator
    operands: tuple[Formula, ...]


class Quantity(Enum):
    FORALL = "forall"
    EXISTS = "exists"
    ATLEAST = "atleast"
    ATMOST = "atmost"


@dataclass(frozen=True, eq=False, slots=True)
class Quantified:
    quantity: Quantity
    bound: Hole | int
    """Unused by `FORALL` and `EXISTS`."""
    family: Members
    body: Formula
    weight: Hole | None = None
    """What each element counts, if not 1."""


Formula = Takes | Agree | Known | Invoked | Not | Connected | Quantified


def atoms(formula: Formula) -> Iterator[Takes | Agree | Known | Invoked]:
    match formula:
        case Not(operand) | Quantified(body=operand):
            yield from atoms(operand)
        case Connected(operands=operands):
            for operand in operands:
                yield from atoms(operand)
        case _:
            yield formula


def is_constant(formula: Formula) -> bool:
    """Whether a filling alone decides it."""
    return all(isinstance(atom, Known) for atom in atoms(formula))
