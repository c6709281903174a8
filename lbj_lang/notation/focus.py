"""Narrows a section to one part of a formula.

A part has no translation of its own: its neighbours shape its rows, and may share them. So what is
shown is a selection of its statement's real rows.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from lbj_lang.analysis.templates.model import Splice
from lbj_lang.base.spans import Span
from lbj_lang.logic import formulas as f
from lbj_lang.logic.schemas import Atom, Auxiliary, Outcome, Polarity, Row
from lbj_lang.notation.sections import Entry, Section, Translated

_OPPOSITES = {
    Polarity.POSITIVE: Polarity.NEGATIVE,
    Polarity.NEGATIVE: Polarity.POSITIVE,
    Polarity.EXACT: Polarity.EXACT,
}


def overlap(a: Span, b: Span) -> bool:
    return a.start < b.end and b.start < a.end


def touched(section: Section, span: Span) -> Section:
    """Whole templates. A span that holds only a Java condition keeps the statement it guards."""
    statements = {
        statement: [each for each in entries if overlap(_span(each), span)] or entries
        for statement, entries in section.statements.items()
    }
    return replace(section, statements=statements)


def narrowed(section: Section, span: Span) -> Section:
    """Only the rows that depend on a subformula."""
    statements = {
        statement: [_narrowed(each, span) for each in entries]
        for statement, entries in section.statements.items()
    }
    return replace(section, statements=statements)


def polarity_at(section: Section, span: Span) -> Polarity | None:
    """That of the subformula with this span, if it is only a part of a template."""
    for entry in section.entries():
        if isinstance(entry, Translated) and _span(entry) != span:
            origins = entry.template.origins
            for formula, polarity in _polarities(entry.template.formula, Polarity.POSITIVE):
                if formula in origins and origins[formula].span == span:
                    return polarity
    return None


def _span(entry: Entry) -> Span:
    return (entry.invocation if isinstance(entry, Splice) else entry.template.node).span


def _narrowed(entry: Entry, span: Span) -> Entry:
    return entry if isinstance(entry, Splice) else _Selection(entry, span).selected()


class _Selection:
    def __init__(self, entry: Translated, span: Span) -> None:
        self._entry = entry
        self._span = span
        self._kept: dict[Auxiliary, list[Row]] = {}

    def selected(self) -> Translated:
        """The rows that depend on the span. Other auxiliary variables keep only their meaning."""
        entry = self._entry
        rows = self._dependent(entry.rows)
        shown = [*rows, *(row for each in entry.definitions for row in self._rows_of(each))]
        named = {term.atom for row in shown for term in row.left + row.right}
        named |= {entry.value.atom} if entry.value else set()
        definitions: dict[Auxiliary, Sequence[Row]] = {
            each: self._rows_of(each) for each in entry.definitions if each in named
        }
        return replace(entry, rows=rows, definitions=definitions)

    def _rows_of(self, auxiliary: Auxiliary) -> list[Row]:
        if auxiliary not in self._kept:
            self._kept[auxiliary] = []  # its rows mention itself
            self._kept[auxiliary] = self._dependent(auxiliary.rows)
        return self._kept[auxiliary]

    def _dependent(self, rows: Sequence[Row]) -> list[Row]:
        return [row for row in rows if any(self._depends(t.atom) for t in row.left + row.right)]

    def _depends(self, atom: Atom) -> bool:
        if isinstance(atom, Auxiliary):
            return bool(self._rows_of(atom))
        if isinstance(atom, Outcome):
            hole = atom.family.hole
        else:
            hole = atom.variable if isinstance(atom, f.Takes) else atom.hole
        return overlap(self._entry.template.sources[hole.original or hole].span, self._span)


def _polarities(formula: f.Formula, polarity: Polarity) -> Iterator[tuple[f.Formula, Polarity]]:
    yield formula, polarity
    opposite = _OPPOSITES[polarity]
    match formula:
        case f.Quantified(weight=f.Hole()):  # a weight may have either sign
            yield from _polarities(formula.body, Polarity.EXACT)
        case f.Not(inner) | f.Quantified(quantity=f.Quantity.ATMOST, body=inner):
            yield from _polarities(inner, opposite)
        case f.Quantified(body=inner):
            yield from _polarities(inner, polarity)
        case f.Connected(f.Operator.IMPLIES, (premise, conclusion)):
            yield from _polarities(premise, opposite)
            yield from _polarities(conclusion, polarity)
        case f.Connected(operator, operands):
            for each in operands:
                yield from _polarities(
                    each, Polarity.EXACT if operator is f.Operator.IFF else polarity
                )
