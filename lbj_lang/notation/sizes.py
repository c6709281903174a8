"""Counts the most rows and auxiliary variables that a section can need."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter

from lbj_lang.analysis.templates.model import Context, Splice
from lbj_lang.logic.amounts import Family, Statements
from lbj_lang.notation.algebra import collection_text, numbered
from lbj_lang.notation.blocks import Code, Paragraph, paragraph
from lbj_lang.notation.polynomials import Length, Polynomial
from lbj_lang.notation.sections import Section, Translated, Use

_MOST_NAMES = 5


@dataclass(slots=True)
class _Tally:
    rows: Polynomial = field(default_factory=Polynomial)
    auxiliaries: Polynomial = field(default_factory=Polynomial)
    instances: Polynomial = field(default_factory=Polynomial)
    """How many statements run."""

    def include(self, other: "_Tally", times: Polynomial) -> None:
        self.rows += times * other.rows
        self.auxiliaries += times * other.auxiliaries


_Tallies = Mapping[Use | None, _Tally]


def size_of(first: Section, invoked: Mapping[Use, Section], subject: str) -> Paragraph:
    if any(None in each.uses() for each in (first, *invoked.values())):
        return paragraph("The rows cannot be counted, since an invoked constraint is unknown.")
    graph = {use: list(filter(None, section.uses())) for use, section in invoked.items()}
    tallies: dict[Use | None, _Tally] = {}
    try:
        for use in TopologicalSorter(graph).static_order():
            tallies[use] = _section(invoked[use], tallies)
    except CycleError:
        return paragraph("The rows cannot be counted, since a constraint invokes itself.")
    return _sentence(_section(first, tallies), subject)


def _section(section: Section, tallies: _Tallies) -> _Tally:
    total = _Tally()
    for entry in section.entries():
        if isinstance(entry, Splice):
            context, own = entry.context, tallies[section.use(entry.invocation, section.polarity)]
        else:
            context, own = entry.template.context, _instance(entry, section, tallies)
        times = _passes(context)
        total.include(own, times)
        total.instances += times * own.instances
    return total


def _instance(entry: Translated, section: Section, tallies: _Tallies) -> _Tally:
    invoked = {
        outcome: tallies[section.use(nested.invocation, outcome.polarity)]
        for outcome, nested in entry.outcomes.items()
    }
    statements = {outcome.family: each.instances for outcome, each in invoked.items()}

    def size(families: Iterable[Family]) -> Polynomial:
        product = Polynomial.of()
        for each in families:
            if isinstance(each, Statements):
                product *= statements[each]
            else:
                product *= Polynomial.of(Length(collection_text(each)))
        return product

    tally = _Tally(
        sum((size(families) for families, _ in entry.scoped_rows()), Polynomial()),
        sum((size(each.scope) for each in entry.definitions), Polynomial()),
        Polynomial.of(),
    )
    for outcome, nested in entry.outcomes.items():
        tally.include(invoked[outcome], size(nested.families))
    return tally


def _passes(context: Context) -> Polynomial:
    return Polynomial.of(*(Length(each.source, not each.has_collection) for each in context.loops))


def _sentence(tally: _Tally, subject: str) -> Paragraph:
    lengths = list(dict.fromkeys(tally.rows.lengths() + tally.auxiliaries.lengths()))
    key: list[str | Code] = []
    if len(lengths) > _MOST_NAMES:
        names = dict.fromkeys(lengths, numbered("n", 1))
        key = [", for up to ", Code(numbered("n", 1)), " elements or passes in any one loop"]
    else:
        names = {each: numbered("n", place) for place, each in enumerate(lengths, 1)}
        for length, name in names.items():
            unit = " passes of " if length.is_loop else " elements in "
            key += [", " if key else ", for up to ", Code(name), unit, Code(length.source)]
    return paragraph(
        f"{subject} at most ",
        *_counted(tally.rows.text(names), "row"),
        " and ",
        *_counted(tally.auxiliaries.text(names), "auxiliary variable"),
        *key,
        ".",
    )


def _counted(number: str, noun: str) -> list[str | Code]:
    if number == "0":
        return [f"no {noun}s"]
    return [Code(number), f" {noun}" if number == "1" else f" {noun}s"]
