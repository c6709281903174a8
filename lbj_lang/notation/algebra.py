"""Writes the parts of a schema as mathematics."""

import re
from collections.abc import Iterable, Sequence

from lbj_lang.base.results import quoted
from lbj_lang.logic.amounts import (
    ONE,
    ZERO,
    Amount,
    Bound,
    Family,
    Labels,
    Portion,
    Size,
    Symbol,
    Total,
    Weight,
)
from lbj_lang.logic.formulas import Hole, Known, Members, Takes
from lbj_lang.logic.schemas import Atom, Auxiliary, Outcome, Polarity, Row, Term
from lbj_lang.notation.legend import Sign

STATEMENT = "σ"
VALUES = {Polarity.POSITIVE: "v⁺", Polarity.NEGATIVE: "v⁻", Polarity.EXACT: "v"}

_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_UNBROKEN_SIDE = 85
_ONE_OPERAND = re.compile(r"[\w.]+(\([\w.]*\)[\w.]*)*")

_Summand = tuple[bool, str]
"""Whether it is added, and its magnitude."""


class Algebra:
    """Numbers the auxiliary variables of one document, and notes the signs that need a legend."""

    def __init__(self) -> None:
        self.signs: set[Sign] = set()
        self._names: dict[Auxiliary, str] = {}

    def introduce(self, auxiliary: Auxiliary, outer: Sequence[str]) -> None:
        """`outer` names the variables of the loops around its statement."""
        name = numbered("t", len(self._names) + 1)
        indices = ", ".join([*outer, *map(index_of, auxiliary.scope)])
        self._names[auxiliary] = f"{name}[{indices}]" if indices else name

    def row(self, row: Row) -> list[str]:
        """The pieces between which a line may break."""
        left = _sum(self._terms(row.left))
        first, *rest = _sum(self._terms(row.right) + self._summands(row.constant))
        right = [f"{row.sense} {first}", *rest]
        whole = " ".join(right)
        return left + ([whole] if len(whole) <= _UNBROKEN_SIDE else right)

    def term(self, term: Term) -> str:
        """Without its factor."""
        atom = self.atom(term.atom)
        weight = f"{_weight(term.weight)}·" if term.weight else ""
        return (
            self._sigmas(term.families) + weight + (atom if term.is_positive else f"(1 − {atom})")
        )

    def atom(self, atom: Atom) -> str:
        if isinstance(atom, Takes):
            self.signs.add(Sign.INDICATOR)
            return f"x[{atom.variable.text} = {label_text(atom)}]"
        if isinstance(atom, Known):
            self.signs.add(Sign.TRUTH)
            return f"[{atom.hole.text}]"
        if isinstance(atom, Outcome):
            return f"{VALUES[atom.polarity]}[{STATEMENT}]"
        return self._names[atom]

    def amount(self, amount: Amount) -> str:
        return " ".join(_sum(self._summands(amount)))

    def member(self, family: Family) -> str:
        return f"{index_of(family)} ∈ {self.collection(family)}"

    def loops(self, families: Iterable[Family]) -> tuple[str, ...]:
        return tuple(f"for each {index_of(each)} in {self.collection(each)}" for each in families)

    def collection(self, family: Family) -> str:
        if isinstance(family, Labels):
            self.signs.add(Sign.LABELS)
        elif not isinstance(family, Members):
            self.signs.add(Sign.STATEMENTS)
        return collection_text(family)

    def _terms(self, terms: Iterable[Term]) -> list[_Summand]:
        summands = []
        for term in terms:
            if term.factor == ZERO:
                continue
            is_added = self._summands(term.factor)[0][0]
            factor = term.factor if is_added else -term.factor
            scale = "" if factor == ONE else f"{self._factor(factor)}·"
            summands.append((is_added, scale + self.term(term)))
        return summands

    def _factor(self, amount: Amount) -> str:
        text = self.amount(amount)
        return f"({text})" if len(self._summands(amount)) > 1 or _is_open_sum(text) else text

    def _summands(self, amount: Amount) -> list[_Summand]:
        """Those that are added come first."""
        summands = [
            (factor > 0, ("" if abs(factor) == 1 else f"{abs(factor)}·") + self._symbol(symbol))
            for symbol, factor in amount.multiples
        ]
        if amount.constant:
            summands.append((amount.constant > 0, str(abs(amount.constant))))
        return sorted(summands, key=lambda each: not each[0])

    def _symbol(self, symbol: Symbol) -> str:
        if isinstance(symbol, Size):
            *outer, last = symbol.families
            return f"{self._sigmas(outer)}|{self.collection(last)}|"
        if isinstance(symbol, Bound):
            return operand(symbol.hole)
        if isinstance(symbol, Total):
            return self._sigmas([symbol.family]) + _weight(symbol.weight)
        self.signs.add(Sign.DIVISOR)
        bound = symbol.bound if isinstance(symbol.bound, int) else operand(symbol.bound)
        return f"gcd({bound}, {operand(symbol.weight)} for {self.member(symbol.family)})"

    def _sigmas(self, families: Iterable[Family]) -> str:
        return "".join(f"Σ[{self.member(each)}] " for each in families)


def numbered(letter: str, number: int) -> str:
    """A name that no Java variable can have."""
    return letter + str(number).translate(_SUBSCRIPTS)


def index_of(family: Family) -> str:
    if isinstance(family, Members):
        return family.name
    return family.label.text if isinstance(family, Labels) else STATEMENT


def collection_text(family: Family) -> str:
    if isinstance(family, Labels):
        return " ∩ ".join(f"labels({each.text})" for each in family.variables)
    return family.hole.text


def label_text(atom: Takes) -> str:
    return quoted(atom.label) if isinstance(atom.label, str) else atom.label.text


def operand(hole: Hole) -> str:
    """A Java expression, in parentheses unless it plainly needs none."""
    return hole.text if _ONE_OPERAND.fullmatch(hole.text) else f"({hole.text})"


def _weight(weight: Weight) -> str:
    if weight.portion is Portion.WHOLE:
        return operand(weight.hole)
    return f"{'max' if weight.portion is Portion.POSITIVE else 'min'}({weight.hole.text}, 0)"


def _sum(summands: Sequence[_Summand]) -> list[str]:
    pieces = []
    for place, (is_added, text) in enumerate(summands, 1):
        signs = ("− ", "+ ") if place > 1 else ("−", "")
        # Without parentheses, a Σ would seem to reach over the summands after it.
        is_enclosed = place < len(summands) and _is_open_sum(text)
        pieces.append(signs[is_added] + (f"({text})" if is_enclosed else text))
    return pieces or ["0"]


def _is_open_sum(text: str) -> bool:
    return text.lstrip("0123456789·").startswith("Σ[")
