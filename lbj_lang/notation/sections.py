"""Gathers the schemas of a declaration, and of each constraint that it invokes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.analysis.queries.formulas import is_broken
from lbj_lang.analysis.symbols import Declared, Sort
from lbj_lang.analysis.templates.lowering import lower
from lbj_lang.analysis.templates.model import Splice, Template, leaves
from lbj_lang.logic.amounts import Family
from lbj_lang.logic.schemas import Auxiliary, Outcome, Polarity, Row, Term, Translation
from lbj_lang.logic.translations import Schemas
from lbj_lang.syntax import nodes

Resolver = Callable[[Declared], CheckedDeclaration]

_lowered = lru_cache(maxsize=16)(lower)  # a cursor visits many parts of one declaration


class Use(NamedTuple):
    """A constraint, and what an invocation asks of its statements."""

    constraint: Declared
    polarity: Polarity


class Nested(NamedTuple):
    """An `@C(x)` within a formula, and the families around it."""

    invocation: nodes.Expression
    families: tuple[Family, ...]


@dataclass(frozen=True)
class Translated:
    """A template's schema, or the part of it that is shown."""

    template: Template
    rows: Sequence[Row]
    value: Term | None
    definitions: dict[Auxiliary, Sequence[Row]]

    def scoped_rows(self) -> Iterator[tuple[tuple[Family, ...], Row]]:
        """Each row, with all the families over which it repeats."""
        yield from ((row.families, row) for row in self.rows)
        for auxiliary, rows in self.definitions.items():
            yield from ((auxiliary.scope + row.families, row) for row in rows)

    @cached_property
    def outcomes(self) -> dict[Outcome, Nested]:
        return {
            term.atom: Nested(
                self.template.sources[term.atom.family.hole], (families + term.families)[:-1]
            )
            for families, row in self.scoped_rows()
            for term in row.left + row.right
            if isinstance(term.atom, Outcome)
        }


Entry = Translated | Splice


@dataclass(frozen=True)
class Section:
    checked: CheckedDeclaration
    polarity: Polarity
    statements: dict[nodes.ConstraintStatement, list[Entry]]

    def entries(self) -> Iterator[Entry]:
        return (entry for entries in self.statements.values() for entry in entries)

    def use(self, invocation: nodes.Expression, polarity: Polarity) -> Use | None:
        """None if the name is not that of a constraint with source."""
        assert isinstance(invocation, nodes.Invocation)
        symbol = self.checked.facts.applications.get(invocation)
        if isinstance(symbol, Declared) and symbol.sort is Sort.CONSTRAINT:
            return Use(symbol, polarity)
        return None

    def invocations(self) -> Iterator[tuple[nodes.Expression, Polarity]]:
        for entry in self.entries():
            if isinstance(entry, Splice):
                yield entry.invocation, self.polarity
            else:
                yield from ((at.invocation, each.polarity) for each, at in entry.outcomes.items())

    def uses(self) -> list[Use | None]:
        return [self.use(*each) for each in self.invocations()]


def section_of(
    checked: CheckedDeclaration,
    translation: Translation,
    polarity: Polarity,
    is_wanted: Callable[[nodes.ConstraintStatement], bool] = lambda _: True,
) -> Section:
    statements: dict[nodes.ConstraintStatement, list[Entry]] = {
        statement: [
            leaf if isinstance(leaf, Splice) else _translated(leaf, translation, polarity)
            for leaf in leaves(steps)
        ]
        for statement, steps in _lowered(checked).items()
        if is_wanted(statement) and not is_broken(statement, checked)
    }
    return Section(checked, polarity, statements)


def invoked_sections(
    uses: Iterable[Use | None], translation: Translation, resolve: Resolver
) -> dict[Use, Section]:
    """Those of some uses, and all that they reach, nearest first."""
    found: dict[Use, Section] = {}
    pending = list(uses)
    for use in pending:
        if use and use not in found:
            found[use] = section_of(resolve(use.constraint), translation, use.polarity)
            pending += found[use].uses()
    return found


def _translated(template: Template, translation: Translation, polarity: Polarity) -> Translated:
    schemas = Schemas(template.formula)
    if polarity is Polarity.ENFORCED:
        schema = schemas.stated(translation, is_soft=template.cost is not None)
    else:
        schema = schemas[translation, polarity]
    definitions: dict[Auxiliary, Sequence[Row]] = {each: each.rows for each in schema.auxiliaries}
    return Translated(template, schema.rows, schema.value, definitions)
