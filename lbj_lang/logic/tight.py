"""The default translation: one-sided, disaggregated rows, and few auxiliary variables.

Every rule has one form: a proposition must hold unless one of some 0-1 terms, its *escapes*, is 1.
"""

from collections.abc import Iterator

from lbj_lang.logic import formulas as f
from lbj_lang.logic.amounts import ONE, Amount
from lbj_lang.logic.cases import split
from lbj_lang.logic.propositions import (
    Counting,
    Junction,
    Literal,
    Part,
    Proposition,
    Propositionaliser,
    has_equivalence,
    joined,
    junction,
    labels_of,
)
from lbj_lang.logic.rules import Rules, Scope
from lbj_lang.logic.schemas import Row, Sense, Term

# Escapes are copied into each row of a conjunction, so only a few may stand in for a variable.
_MOST_COPIED_ESCAPES = 8


class _TightPropositionaliser(Propositionaliser):
    def agreement(self, formula: f.Agree, sign: bool) -> Proposition:
        """Whichever label the first variable takes, the second takes too."""
        if not sign:
            return super().agreement(formula, sign)
        labels = labels_of(formula.left)
        first = Literal(f.Takes(formula.left, labels.label), False)
        second = Literal(f.Takes(formula.right, labels.label), True)
        return junction(True, [Part((labels,), joined(False, first, second))])

    def _convert(self, formula: f.Formula, sign: bool) -> Proposition:
        """Comparisons with one variable that meet in a row are taken label by label."""
        if (
            isinstance(formula, f.Connected | f.Quantified)
            and not _is_conjunction(formula, sign)
            and (found := split(formula))
        ):
            case = joined(False, self(found.premise, False), self(found.rest, sign))
            return junction(True, [Part((found.cases,), case)])
        return super()._convert(formula, sign)


def _is_conjunction(formula: f.Connected | f.Quantified, sign: bool) -> bool:
    kind = formula.operator if isinstance(formula, f.Connected) else formula.quantity
    if sign:
        return kind in (f.Operator.AND, f.Quantity.FORALL)
    return kind in (f.Operator.OR, f.Operator.IMPLIES, f.Quantity.EXISTS)


class TightRules(Rules):
    is_one_sided = True
    propositionaliser = _TightPropositionaliser

    def enforce(self, proposition: Proposition, scope: Scope) -> Iterator[Row]:
        return self._require(proposition, (), scope)

    def define(self, t: Term, proposition: Junction | Counting, scope: Scope) -> Iterator[Row]:
        return self._require(proposition, (t.negated(),), scope)

    def _require(
        self, proposition: Proposition, escapes: tuple[Term, ...], scope: Scope
    ) -> Iterator[Row]:
        if isinstance(proposition, Counting) and len(escapes) <= 1:
            yield self._counting_row(proposition, escapes, scope)
        elif not isinstance(proposition, Junction):
            yield _clause(*escapes, self.value(proposition, scope))
        elif proposition.is_conjunction:
            for families, operand in proposition.parts:
                rows = self._require(operand, escapes, scope + families)
                yield from (row.repeated(families) for row in rows)
        elif kept := _distributable(proposition, len(escapes)):
            others = self.values((part for part in proposition.parts if part is not kept), scope)
            yield from self._require(kept.operand, escapes + others, scope)
        else:
            yield _clause(*escapes, *self.values(proposition.parts, scope))

    def _counting_row(self, counting: Counting, escapes: tuple[Term, ...], scope: Scope) -> Row:
        """With two escapes at 1, this row would be wrong for a bound outside 0 to n."""
        count = self.count(counting, scope)
        slack = tuple(escape.times(counting.needed - counting.lowest) for escape in escapes)
        if counting.is_at_most:
            failures = tuple(term.negated() for term in count)
            return Row("at most", failures, Sense.AT_MOST, counting.bound, slack)
        return Row("at least", (*count, *slack), Sense.AT_LEAST, counting.bound)


def _distributable(disjunction: Junction, escapes: int) -> Part | None:
    """The operand that needs no variable, since the others can be its escapes."""
    parts = disjunction.parts
    if len(parts) - 1 + escapes > _MOST_COPIED_ESCAPES or any(part.families for part in parts):
        return None
    for part in reversed(parts):
        # Expanding nested equivalences in place would double the rows at each level.
        if not isinstance(part.operand, Literal) and not has_equivalence(part.operand):
            return part
    return None


def _clause(*terms: Term) -> Row:
    """Some term is 1. Written with its premises on the left: `a + b ≤ c + 1`."""
    premises = tuple(term.negated() for term in terms if _is_premise(term))
    if not premises:
        return Row("clause", terms, Sense.AT_LEAST, ONE)
    conclusions = tuple(term for term in terms if not _is_premise(term))
    rule = "implication" if conclusions else "exclusion"
    return Row(rule, premises, Sense.AT_MOST, Amount(len(premises) - 1), conclusions)


def _is_premise(term: Term) -> bool:
    return not term.is_positive and not term.families
