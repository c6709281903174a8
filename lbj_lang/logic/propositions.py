"""Propositionalisation (paper, 5.1), done once on a formula's holes and not on each filling.

The result has no implication or equivalence, negation only on atoms, and no conjunction directly
in a conjunction, nor a disjunction in a disjunction. It is a graph, not a tree: the two halves of
an equivalence share their operands.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from lbj_lang.logic import formulas as f
from lbj_lang.logic.amounts import (
    ONE,
    ZERO,
    Amount,
    Bound,
    Family,
    Labels,
    Portion,
    Statements,
    Step,
    Total,
    Weight,
)


@dataclass(frozen=True, eq=False, slots=True)
class Holds:
    """The current statement of an invoked constraint holds."""

    family: Statements


@dataclass(frozen=True, eq=False, slots=True)
class Literal:
    atom: f.Takes | f.Known | Holds
    is_positive: bool


class Part(NamedTuple):
    """An operand, repeated for each element of some nested families."""

    families: tuple[Family, ...]
    operand: Proposition


@dataclass(frozen=True, eq=False, slots=True)
class Junction:
    is_conjunction: bool
    parts: tuple[Part, ...]
    has_equivalence: bool
    """One of two literals does not count, since it repeats nothing larger."""


class Weighting(NamedTuple):
    hole: f.Hole
    opposite: Proposition
    """The operand's negation. A negative weight rewards it."""


@dataclass(frozen=True, eq=False, slots=True)
class Counting:
    """At least `bound` elements satisfy the operand; or, if `is_at_most`, at most `bound` fail."""

    is_at_most: bool
    bound: Amount
    family: f.Members
    operand: Proposition
    step: Amount = ONE
    """The least by which a count can miss the bound."""
    weighting: Weighting | None = None

    @property
    def lowest(self) -> Amount:
        return self._total(Portion.NEGATIVE) or ZERO

    @property
    def highest(self) -> Amount:
        return self._total(Portion.POSITIVE) or Amount.size(self.family)

    @property
    def needed(self) -> Amount:
        """What the elements that satisfy the operand must count."""
        return self.highest + self.lowest - self.bound if self.is_at_most else self.bound

    def _total(self, portion: Portion) -> Amount | None:
        if self.weighting is None:
            return None
        return Amount.of(Total(self.family, Weight(self.weighting.hole, portion)))


Proposition = Literal | Junction | Counting


def has_equivalence(proposition: Proposition) -> bool:
    if isinstance(proposition, Counting):
        return has_equivalence(proposition.operand)
    return isinstance(proposition, Junction) and proposition.has_equivalence


def junction(is_conjunction: bool, parts: Iterable[Part], is_equivalence: bool = False) -> Junction:
    flat: list[Part] = []
    for families, operand in parts:
        is_equivalence = is_equivalence or has_equivalence(operand)
        if isinstance(operand, Junction) and operand.is_conjunction == is_conjunction:
            flat += (Part(families + inner, each) for inner, each in operand.parts)
        else:
            flat.append(Part(families, operand))
    return Junction(is_conjunction, tuple(flat), is_equivalence)


def joined(is_conjunction: bool, *operands: Proposition) -> Junction:
    return junction(is_conjunction, (Part((), each) for each in operands))


class Propositionaliser:
    def __init__(self) -> None:
        self._done: dict[tuple[f.Formula, bool], Proposition] = {}

    def __call__(self, formula: f.Formula, sign: bool) -> Proposition:
        """The formula if `sign`, else its negation."""
        if (formula, sign) not in self._done:
            self._done[formula, sign] = self._convert(formula, sign)
        return self._done[formula, sign]

    def agreement(self, formula: f.Agree, sign: bool) -> Proposition:
        """Some label that both variables can take is taken by both."""
        labels = labels_of(formula.left, formula.right)
        both = (Literal(f.Takes(each, labels.label), sign) for each in labels.variables)
        return junction(not sign, [Part((labels,), joined(sign, *both))])

    def _convert(self, formula: f.Formula, sign: bool) -> Proposition:
        match formula:
            case f.Takes() | f.Known():
                return Literal(formula, sign)
            case f.Agree():
                return self.agreement(formula, sign)
            case f.Invoked(hole):
                family = Statements(hole)
                return junction(sign, [Part((family,), Literal(Holds(family), sign))])
            case f.Not(operand):
                return self(operand, not sign)
            case f.Connected():
                return self._connective(formula, sign)
            case f.Quantified():
                return self._quantifier(formula, sign)

    def _connective(self, formula: f.Connected, sign: bool) -> Proposition:
        if formula.operator in (f.Operator.AND, f.Operator.OR):
            is_conjunction = (formula.operator is f.Operator.AND) == sign
            return joined(is_conjunction, *(self(each, sign) for each in formula.operands))
        left, right = formula.operands
        if formula.operator is f.Operator.IMPLIES:
            return joined(not sign, self(left, not sign), self(right, sign))
        forwards = joined(False, self(left, False), self(right, sign))
        backwards = joined(False, self(right, not sign), self(left, True))
        is_flat = all(isinstance(self(each, True), Literal) for each in formula.operands)
        return junction(True, [Part((), forwards), Part((), backwards)], not is_flat)

    def _quantifier(self, formula: f.Quantified, sign: bool) -> Proposition:
        if formula.quantity in (f.Quantity.FORALL, f.Quantity.EXISTS):
            is_conjunction = (formula.quantity is f.Quantity.FORALL) == sign
            return junction(is_conjunction, [Part((formula.family,), self(formula.body, sign))])
        bound = Amount.of(formula.bound if isinstance(formula.bound, int) else Bound(formula.bound))
        is_at_most = (formula.quantity is f.Quantity.ATMOST) == sign
        step, weighting = ONE, None
        if formula.weight:
            step = Amount.of(Step(formula.family, formula.weight, formula.bound))
            weighting = Weighting(formula.weight, self(formula.body, is_at_most))
        if not sign:
            bound += -step if is_at_most else step
        operand = self(formula.body, not is_at_most)
        return Counting(is_at_most, bound, formula.family, operand, step, weighting)


def labels_of(*variables: f.Hole) -> Labels:
    return Labels(f.Hole(variables[0].depth + 1, 0, "ℓ"), variables)
