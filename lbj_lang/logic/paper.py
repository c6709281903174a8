"""The paper's translation: Figure 4, with equations 3 to 8."""

from collections.abc import Iterator

from lbj_lang.logic.amounts import ONE, ZERO, Amount
from lbj_lang.logic.propositions import Counting, Junction, Literal, Proposition
from lbj_lang.logic.rules import Rules, Scope
from lbj_lang.logic.schemas import Row, Sense, Term


class PaperRules(Rules):
    is_one_sided = False

    def enforce(self, proposition: Proposition, scope: Scope) -> Iterator[Row]:
        if isinstance(proposition, Literal):
            term = self.value(proposition, scope)
            yield Row("literal", (Term(term.atom),), Sense.EQUAL, Amount(int(term.is_positive)))
        elif isinstance(proposition, Counting):
            count = self.count(proposition, scope)
            yield Row("at least", count, Sense.AT_LEAST, proposition.needed)
        elif proposition.is_conjunction:
            for families, operand in proposition.parts:
                yield from (
                    row.repeated(families) for row in self.enforce(operand, scope + families)
                )
        else:
            yield Row("disjunction", self.values(proposition.parts, scope), Sense.AT_LEAST, ONE)

    def define(self, t: Term, proposition: Junction | Counting, scope: Scope) -> Iterator[Row]:
        if isinstance(proposition, Counting):
            terms = self.count(proposition, scope)
            lowest, step = proposition.lowest, proposition.step
            m, n = proposition.needed, proposition.highest
            rules = "equation 7", "equation 8, corrected"
        else:
            terms = self.values(proposition.parts, scope)
            lowest, step = ZERO, ONE
            n = sum((Amount.size(*term.families) for term in terms), ZERO)
            if proposition.is_conjunction:
                m, rules = n, ("equation 3", "equation 4")
            else:
                m, rules = ONE, ("equation 5", "equation 6")
        # Equations 3 to 6 are these two at m = n and m = 1. The paper's equation 8 has n for
        # n - m + 1, which is wrong for m <= 0.
        yield Row(rules[0], (*terms, t.times(lowest - m)), Sense.AT_LEAST, lowest)
        yield Row(rules[1], (*terms, t.times(-(n - m + step))), Sense.AT_MOST, m - step)
