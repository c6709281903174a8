"""Takes a formula case by case, over the labels of the variable that it compares others with.

Given that `V` takes the label `ℓ`, `V :: W` is just `W :: ℓ`, which needs no auxiliary variable.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from lbj_lang.base.results import quoted
from lbj_lang.logic import formulas as f
from lbj_lang.logic.amounts import Cases, Mention
from lbj_lang.logic.propositions import labels_of


class Split(NamedTuple):
    """For each of the cases, `premise` implies `rest`."""

    cases: Cases
    premise: f.Takes
    rest: f.Formula


def split(formula: f.Connected | f.Quantified) -> Split | None:
    """None unless one variable is in all its comparisons of two, and is read more than once."""
    if not _is_all_needed(formula):
        return None
    depth = _depth(formula)
    agreements = [each for each in f.atoms(formula) if isinstance(each, f.Agree)]
    readings: Counter[f.Subject] = Counter()
    for hole in (agreements[0].left, agreements[0].right) if agreements else ():
        subject = hole.subject
        if (
            subject
            and subject.depth <= depth
            and all(subject in (each.left.subject, each.right.subject) for each in agreements)
        ):
            readings[subject] = sum(
                2 if each.families else 1 for each in _mentions(formula, subject, ())
            )
    if not readings or max(readings.values()) < 2:
        return None
    subject = max(readings, key=readings.__getitem__)
    return _Substitution(formula, subject, depth).split()


def _is_all_needed(formula: f.Formula) -> bool:
    """Each case repeats the whole formula, which would be a waste for a large, unrelated part."""
    match formula:
        case f.Not(operand):
            return _is_all_needed(operand)
        case f.Connected(operands=operands):
            return all(map(_is_all_needed, operands))
        case f.Quantified(body=body):
            return any(isinstance(each, f.Agree) for each in f.atoms(body)) and _is_all_needed(body)
    return not isinstance(formula, f.Invoked)


def _depth(formula: f.Formula) -> int:
    match formula:
        case f.Not(inner) | f.Connected(operands=(inner, *_)):
            return _depth(inner)
        case (
            f.Takes(hole) | f.Agree(hole) | f.Known(hole) | f.Quantified(family=f.Members(_, hole))
        ):
            return hole.depth
    raise AssertionError(formula)


def _mentions(
    formula: f.Formula, subject: f.Subject, families: tuple[f.Members, ...]
) -> Iterator[Mention]:
    match formula:
        case f.Takes(hole) if hole.subject is subject:
            yield Mention(families, hole)
        case f.Agree(left, right):
            yield Mention(families, left if left.subject is subject else right)
        case f.Not(operand):
            yield from _mentions(operand, subject, families)
        case f.Connected(operands=operands):
            for each in operands:
                yield from _mentions(each, subject, families)
        case f.Quantified(family=family, body=body):
            yield from _mentions(body, subject, (*families, family))


class _Substitution:
    """The cases become a family around the formula, so the holes of its own families move down."""

    def __init__(self, formula: f.Formula, subject: f.Subject, depth: int) -> None:
        self._formula = formula
        self._subject = subject
        self._depth = depth
        self._mentions = tuple(_mentions(formula, subject, ()))
        first = self._mentions[0].hole
        self._label = labels_of(replace(first, depth=depth)).label
        self._variable = f.Hole(depth + 1, 1, first.text, original=first)
        self._tests: list[f.Hole | str] = []

    def split(self) -> Split:
        rest = self._given(self._formula)
        cases = Cases(self._label, (self._variable,), self._mentions, tuple(self._tests))
        return Split(cases, f.Takes(self._variable, self._label), rest)

    def _given(self, formula: f.Formula) -> f.Formula:
        match formula:
            case f.Agree(left, right):
                other = right if left.subject is self._subject else left
                return f.Takes(self._moved(other), self._label)
            case f.Takes(variable, label):
                is_fixed = isinstance(label, str) or label.depth <= self._depth
                if variable.subject is self._subject and is_fixed:
                    return self._test(variable, label)
                return f.Takes(
                    self._moved(variable), label if isinstance(label, str) else self._moved(label)
                )
            case f.Known(hole):
                return f.Known(self._moved(hole))
            case f.Not(operand):
                return f.Not(self._given(operand))
            case f.Connected(operator, operands):
                return f.Connected(operator, tuple(map(self._given, operands)))
            case f.Quantified(quantity, bound, family, body, weight):
                return f.Quantified(
                    quantity,
                    bound if isinstance(bound, int) else self._moved(bound),
                    f.Members(family.name, self._moved(family.hole)),
                    self._given(body),
                    weight and self._moved(weight),
                )
        raise AssertionError(formula)

    def _test(self, variable: f.Hole, label: f.Hole | str) -> f.Known:
        """The case itself says whether the variable takes a given label."""
        self._tests.append(label)
        text = f"{self._label.text} :: {quoted(label) if isinstance(label, str) else label.text}"
        return f.Known(f.Hole(self._depth + 1, 1 + len(self._tests), text, original=variable))

    def _moved(self, hole: f.Hole) -> f.Hole:
        if hole.depth <= self._depth:
            return hole
        return f.Hole(hole.depth + 1, hole.index, hole.text, original=hole)
