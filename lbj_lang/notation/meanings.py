"""Says in logic what an auxiliary variable stands for."""

from collections.abc import Iterator

from lbj_lang.logic.formulas import Known, Takes
from lbj_lang.logic.propositions import Counting, Junction, Literal, Proposition
from lbj_lang.logic.schemas import Auxiliary, Polarity
from lbj_lang.notation.algebra import STATEMENT, Algebra, label_text, operand
from lbj_lang.notation.outline import clipped

_LONGEST = 160


def definition(auxiliary: Auxiliary, algebra: Algebra) -> str:
    tie = "exactly when" if auxiliary.polarity is Polarity.EXACT else "only if"
    text = ""
    # Written lazily, since nested equivalences double a proposition's text at each level.
    for piece in _Meaning(algebra).pieces(auxiliary.meaning, True):
        text += piece
        if len(text) > _LONGEST:
            break
    return f"where {algebra.atom(auxiliary)} is 1 {tie} {clipped(text, _LONGEST)}"


class _Meaning:
    def __init__(self, algebra: Algebra) -> None:
        self._algebra = algebra

    def pieces(self, proposition: Proposition, sign: bool) -> Iterator[str]:
        """The proposition if `sign`, else its negation."""
        if isinstance(proposition, Literal):
            yield _literal(proposition, sign)
        elif isinstance(proposition, Junction):
            yield from self._junction(proposition, sign)
        else:
            yield from self._counting(proposition, sign)

    def _junction(self, junction: Junction, sign: bool) -> Iterator[str]:
        connective, quantifier = (" ∧ ", "∀") if junction.is_conjunction == sign else (" ∨ ", "∃")
        for place, (families, inner) in enumerate(junction.parts):
            is_enclosed = len(junction.parts) > 1 and bool(
                families or not isinstance(inner, Literal)
            )
            yield connective * bool(place) + "(" * is_enclosed
            yield from (f"{quantifier} {self._algebra.member(each)}: " for each in families)
            yield from self.pieces(inner, sign)
            yield ")" * is_enclosed

    def _counting(self, counting: Counting, sign: bool) -> Iterator[str]:
        limits = ("at most", "more than") if counting.is_at_most else ("at least", "less than")
        weight = f" by weight {operand(counting.weighting.hole)}" if counting.weighting else ""
        bound, member = self._algebra.amount(counting.bound), self._algebra.member(counting.family)
        yield f"{limits[not sign]} {bound} of {member}{weight}: "
        yield from self.pieces(counting.operand, not counting.is_at_most)


def _literal(literal: Literal, sign: bool) -> str:
    atom, holds = literal.atom, literal.is_positive == sign
    if isinstance(atom, Takes):
        return f"{atom.variable.text} {'=' if holds else '≠'} {label_text(atom)}"
    if isinstance(atom, Known):
        return ("" if holds else "¬") + operand(atom.hole)
    return f"{STATEMENT} {'holds' if holds else 'fails'}"
