"""What the two translations have in common."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import ClassVar

from lbj_lang.logic.amounts import Family, Portion, Weight
from lbj_lang.logic.formulas import Formula
from lbj_lang.logic.propositions import (
    Counting,
    Holds,
    Junction,
    Literal,
    Part,
    Proposition,
    Propositionaliser,
)
from lbj_lang.logic.schemas import Auxiliary, Outcome, Polarity, Row, Schema, Term

Scope = tuple[Family, ...]


class Rules(ABC):
    """Builds one schema."""

    is_one_sided: ClassVar[bool]
    propositionaliser: ClassVar[type[Propositionaliser]] = Propositionaliser

    def __init__(self) -> None:
        self._auxiliaries: dict[Proposition, Auxiliary] = {}

    def schema(self, formula: Formula, polarity: Polarity) -> Schema:
        sign = polarity is not Polarity.NEGATIVE
        proposition = self.propositionaliser()(formula, sign)
        rows: tuple[Row, ...] = ()
        value = None
        if polarity is Polarity.ENFORCED:
            rows = tuple(self.enforce(proposition, ()))
        else:
            value = self.value(proposition, ()) if sign else self.value(proposition, ()).negated()
        return Schema(rows, value, tuple(self._auxiliaries.values()))

    @abstractmethod
    def enforce(self, proposition: Proposition, scope: Scope) -> Iterable[Row]: ...

    @abstractmethod
    def define(self, t: Term, proposition: Junction | Counting, scope: Scope) -> Iterable[Row]:
        """The rows that tie the auxiliary variable `t` to a subformula."""

    def value(self, proposition: Proposition, scope: Scope) -> Term:
        """A 0-1 term that is 1 only if the proposition holds; exactly then, if two-sided."""
        if isinstance(proposition, Literal):
            atom, sign = proposition.atom, proposition.is_positive
            if isinstance(atom, Holds):
                return Term(Outcome(atom.family, self._polarity(sign)), sign)
            return Term(atom, sign)
        if proposition not in self._auxiliaries:
            t = self._auxiliaries[proposition] = Auxiliary(proposition, self._polarity(True), scope)
            t.rows.extend(self.define(Term(t), proposition, scope))
        return Term(self._auxiliaries[proposition])

    def values(self, parts: Iterable[Part], scope: Scope) -> tuple[Term, ...]:
        """The terms that add up to the number of parts that hold."""
        return tuple(
            self.value(operand, scope + families).summed(*families) for families, operand in parts
        )

    def count(self, counting: Counting, scope: Scope) -> tuple[Term, ...]:
        """Terms that add up to no more than the true count; to exactly that, if two-sided."""
        (holds,) = self.values([Part((counting.family,), counting.operand)], scope)
        if counting.weighting is None:
            return (holds,)
        weight, opposite = counting.weighting
        if isinstance(opposite, Literal) or not self.is_one_sided:
            return (holds.weighted(Weight(weight, Portion.WHOLE)),)
        (fails,) = self.values([Part((counting.family,), opposite)], scope)
        return (
            holds.weighted(Weight(weight, Portion.POSITIVE)),
            fails.negated().weighted(Weight(weight, Portion.NEGATIVE)),
        )

    def _polarity(self, sign: bool) -> Polarity:
        if not self.is_one_sided:
            return Polarity.EXACT
        return Polarity.POSITIVE if sign else Polarity.NEGATIVE
