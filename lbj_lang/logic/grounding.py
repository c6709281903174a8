"""Fills schemas in, giving concrete rows.

Constants are folded, rows that always hold or are already there are dropped, and an auxiliary
variable is shared by all the fillings that agree on its subformula.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from operator import is_
from typing import Any, Protocol

from lbj_lang.base.errors import RunError
from lbj_lang.logic.amounts import (
    Amount,
    Bound,
    Cases,
    Family,
    Labels,
    Portion,
    Size,
    Symbol,
    Total,
    Weight,
)
from lbj_lang.logic.formulas import SKIPPED, Filling, Hole, Known, Takes
from lbj_lang.logic.ground_rows import Exact, GroundRow, common_divisor, folded
from lbj_lang.logic.propositions import Junction, Literal
from lbj_lang.logic.schemas import Auxiliary, Outcome, Polarity, Row, Sense, Term, Translation
from lbj_lang.logic.sharing import holes_of
from lbj_lang.logic.translations import Schemas

MOST_ROWS = 2_000_000

_Fillings = tuple[Filling, ...]
"""One for each enclosing depth."""

Value = tuple[int, int, int]
"""constant + sign * column. The sign is 0 for a constant."""
FALSE: Value = (0, 0, 0)
TRUE: Value = (1, 0, 0)


class Translatable(Protocol):
    @property
    def schemas(self) -> Schemas: ...


class Grounding:
    def __init__(self, domains: Sequence[Collection[str]], translation: Translation) -> None:
        self.translation = translation
        self.rows: dict[GroundRow, None] = {}
        self.columns: list[tuple[int, str] | Auxiliary] = []
        """What each column stands for: a variable and a label, or an auxiliary variable."""
        self.indicators: dict[int, dict[str, int]] = {}
        """The column of each label that a row mentions, by variable."""
        self._domains = domains
        self._holes: dict[Auxiliary, list[Hole]] = {}
        self._shared: dict[tuple[Any, ...], Value] = {}
        self._latest: dict[Auxiliary, tuple[_Fillings, Value]] = {}

    def enforce(self, statement: Translatable, fillings: Iterable[Filling]) -> None:
        rows = statement.schemas.stated(self.translation, is_soft=False).rows
        for filling in fillings:
            self._add_rows(rows, (filling,))

    def measure(self, statement: Translatable, filling: Filling) -> Value:
        """A value that can be 1 only if the statement holds."""
        term = statement.schemas.stated(self.translation, is_soft=True).value
        assert term
        return self._value(term, (filling,))

    def rule_out(
        self, statement: Translatable, filling: Filling, labels: Sequence[str], unless: Value
    ) -> None:
        """Cuts off labels that break a statement by less than a solver's tolerance.

        Some indicator that the statement reads must change, or else `unless` must be 1.
        """
        alone = Grounding(self._domains, self.translation)
        alone.measure(statement, filling)
        bound, sign, column = unless
        coefficients: dict[int, Exact] = {column: sign} if sign else {}
        for variable, mentioned in alone.indicators.items():
            for label in mentioned:
                is_taken = labels[variable] == label
                column = self.indicator(variable, label)[2]
                coefficients[column] = coefficients.get(column, 0) + (-1 if is_taken else 1)
                bound += is_taken
        if row := folded(coefficients, Sense.AT_LEAST, 1 - bound):
            self.rows[row] = None

    def _add_rows(self, rows: Sequence[Row], fillings: _Fillings) -> None:
        for row in rows:
            if row.families:
                for inner in self._each(row.families, fillings):
                    self._add_row(row, inner)
            else:
                self._add_row(row, fillings)

    def _add_row(self, row: Row, fillings: _Fillings) -> None:
        coefficients: dict[int, Exact] = {}
        bound = self._amount(row.constant, fillings)
        for side, terms in ((1, row.left), (-1, row.right)):
            for term in terms:
                outer = side * self._amount(term.factor, fillings)
                for inner in self._each(term.families, fillings) if term.families else (fillings,):
                    factor = outer * _weigh(term.weight, inner) if term.weight else outer
                    constant, sign, column = self._value(term, inner)
                    bound -= factor * constant
                    if sign:
                        coefficients[column] = coefficients.get(column, 0) + factor * sign
        if ground := folded(coefficients, row.sense, bound):
            self.rows[ground] = None
            if len(self.rows) > MOST_ROWS:
                raise RunError(
                    f"one head needs more than {MOST_ROWS:,} rows",
                    hint="use smaller heads, or the `tight` translation",
                )

    def _value(self, term: Term, fillings: _Fillings) -> Value:
        atom = term.atom
        if isinstance(atom, Takes):
            variable, label = atom.variable, atom.label
            if not isinstance(label, str):
                label = fillings[label.depth][label.index]
            value = self.indicator(fillings[variable.depth][variable.index], label)
        elif isinstance(atom, Known):
            value = TRUE if _fill(atom.hole, fillings) else FALSE
        elif isinstance(atom, Outcome):
            statement, filling = fillings[atom.family.hole.depth + 1]
            schema = statement.schemas[self.translation, atom.polarity]
            value = self._value(schema.value, (filling,))
        else:
            value = self._auxiliary(atom, fillings[: len(atom.scope) + 1])
        return value if term.is_positive else negated(value)

    def indicator(self, variable: int, label: str) -> Value:
        domain = self._domains[variable]
        if label not in domain:
            return FALSE
        if len(domain) == 1:
            return TRUE
        columns = self.indicators.setdefault(variable, {})
        if label not in columns:
            columns[label] = len(self.columns)
            self.columns.append((variable, label))
        return 0, 1, columns[label]

    def _auxiliary(self, auxiliary: Auxiliary, fillings: _Fillings) -> Value:
        if (plain := self._without_auxiliary(auxiliary, fillings)) is not None:
            return plain
        # A key holds whole families, so hashing it again for each row would be quadratic.
        latest = self._latest.get(auxiliary)
        if latest and all(map(is_, latest[0], fillings)):
            return latest[1]
        if auxiliary not in self._holes:
            self._holes[auxiliary] = holes_of(auxiliary)
        key = (auxiliary, *[_fill(hole, fillings) for hole in self._holes[auxiliary]])
        fresh = (0, 1, len(self.columns))
        value = self._shared.setdefault(key, fresh)
        self._latest[auxiliary] = fillings, value
        if value is fresh:
            self.columns.append(auxiliary)
            self._add_rows(auxiliary.rows, fillings)
        return value

    def _without_auxiliary(self, auxiliary: Auxiliary, fillings: _Fillings) -> Value | None:
        """Java booleans may settle `test /\\ F(x) :: v`, or leave just its one comparison."""
        junction = auxiliary.meaning
        if auxiliary.polarity is Polarity.EXACT or not isinstance(junction, Junction):
            return None
        others = []
        for families, operand in junction.parts:
            if families or not (isinstance(operand, Literal) and isinstance(operand.atom, Known)):
                others.append(None if families else operand)
            elif (
                _fill(operand.atom.hole, fillings) == operand.is_positive
            ) != junction.is_conjunction:
                return FALSE if junction.is_conjunction else TRUE
        match others:
            case [Literal(atom=Takes() as atom, is_positive=sign)]:
                return self._value(Term(atom, sign), fillings)
        return None

    def _each(self, families: tuple[Family, ...], fillings: _Fillings) -> Iterator[_Fillings]:
        first, rest = families[0], families[1:]
        for element in self._elements(first, fillings):
            if rest:
                yield from self._each(rest, (*fillings, element))
            else:
                yield (*fillings, element)

    def _elements(self, family: Family, fillings: _Fillings) -> Sequence[Filling]:
        if not isinstance(family, Labels):
            elements: Sequence[Filling] = _fill(family.hole, fillings)
            return elements
        if isinstance(family, Cases):
            variable = self._subject(family, fillings)
            tests = [t if isinstance(t, str) else _fill(t, fillings) for t in family.tests]
            labels = sorted(self._domains[variable])
            return [(label, variable, *map(label.__eq__, tests)) for label in labels]
        first, *others = (self._domains[_fill(each, fillings)] for each in family.variables)
        return [(label,) for label in sorted(first) if all(label in other for other in others)]

    def _subject(self, cases: Cases, fillings: _Fillings) -> int:
        """If the body reached no mention of it, the formula is the same in every case."""
        for families, hole in cases.mentions:
            for inner in self._each(families, fillings) if families else (fillings,):
                variable: int = _fill(hole, inner)
                if variable != SKIPPED:
                    return variable
        return SKIPPED

    def _amount(self, amount: Amount, fillings: _Fillings) -> Exact:
        total: Exact = amount.constant
        for symbol, factor in amount.multiples:
            total += factor * self._number(symbol, fillings)
        return total

    def _number(self, symbol: Symbol, fillings: _Fillings) -> Exact:
        if isinstance(symbol, Size):
            return sum(1 for _ in self._each(symbol.families, fillings))
        if isinstance(symbol, Bound):
            bound: Exact = _fill(symbol.hole, fillings)
            return bound
        elements = self._each((symbol.family,), fillings)
        if isinstance(symbol, Total):
            return sum(_weigh(symbol.weight, each) for each in elements)
        bound = symbol.bound if isinstance(symbol.bound, int) else _fill(symbol.bound, fillings)
        return common_divisor([bound, *(_fill(symbol.weight, each) for each in elements)])


def negated(value: Value) -> Value:
    return 1 - value[0], -value[1], value[2]


def _fill(hole: Hole, fillings: _Fillings) -> Any:
    return fillings[hole.depth][hole.index]


def _weigh(weight: Weight, fillings: _Fillings) -> Exact:
    whole: Exact = _fill(weight.hole, fillings)
    if weight.portion is Portion.WHOLE:
        return whole
    return max(whole, 0) if weight.portion is Portion.POSITIVE else min(whole, 0)
