"""Settles small independent parts of a model exactly, which costs far less than calling a solver.

Each variable has its options in order of cost, and starts at the cheapest. A failing row can only
be mended by moving one of its variables on, so a cheapest-first search over such moves that reaches
a state where every row holds has reached an optimum.
"""

from collections.abc import Iterable, Sequence
from heapq import heappop, heappush

from lbj_lang.base.status import Status
from lbj_lang.logic.ground_rows import GroundRow
from lbj_lang.logic.schemas import Sense

Options = list[tuple[float, int]]
"""Costs in order, each with the column that is then 1, or `NO_COLUMN`."""
NO_COLUMN = -1

MOST_ROWS, _MOST_STATES = 24, 60
_SLACK = 1e-9


class Part:
    """Rows that share no variable with any others."""

    __slots__ = ("rows", "variables")

    def __init__(self) -> None:
        self.rows: list[GroundRow] = []
        self.variables: list[int] = []


def parts(rows: Iterable[GroundRow], owners: Sequence[int], count: int) -> list[Part]:
    """`owners` gives the variable of each column. A variable in no row is a part by itself."""
    found: list[Part] = []
    for variable in range(count):
        found.append(part := Part())
        part.variables.append(variable)
    for row in rows:
        whole = found[owners[row.terms[0][0]]]
        for column, _ in row.terms:
            if (other := found[owners[column]]) is not whole:
                if len(other.variables) > len(whole.variables):
                    whole, other = other, whole
                whole.rows += other.rows
                whole.variables += other.variables
                for variable in other.variables:
                    found[variable] = whole
        whole.rows.append(row)
    return list(dict.fromkeys(found))


def cheapest(part: Part, options: Sequence[Options], owners: Sequence[int]) -> set[int] | Status:
    """The columns that are 1 at the optimum; else infeasible, or unknown if it takes too long."""
    if len(part.rows) > MOST_ROWS:
        return Status.UNKNOWN
    start = {options[each][0][1] for each in part.variables}
    # Extra cost, a tie-break, the columns, how far each variable has moved, and those held still.
    states: list[tuple[float, int, set[int], dict[int, int], frozenset[int]]]
    states, made = [(0.0, 0, start, {}, frozenset())], 0
    while states and made < _MOST_STATES:
        extra, _, ones, places, held = heappop(states)
        failing = _failing(part.rows, ones)
        if failing is None:
            return ones
        terms, direction = failing
        gains = dict(terms)
        for variable in dict.fromkeys([owners[column] for column in gains]):
            if variable in held:
                continue
            own, place = options[variable], places.get(variable, 0)
            cost, column = own[place]
            now = direction * gains.get(column, 0.0)
            if not any(direction * gains.get(later, 0.0) > now for _, later in own[place + 1 :]):
                continue
            made += 1
            moved = ones - {column} | {own[place + 1][1]}
            heappush(
                states,
                (
                    extra + (own[place + 1][0] - cost),
                    made,
                    moved,
                    {**places, variable: place + 1},
                    held,
                ),
            )
            held |= {variable}
    return Status.UNKNOWN if states else Status.INFEASIBLE


def _failing(
    rows: Sequence[GroundRow], ones: set[int]
) -> tuple[Sequence[tuple[int, float]], int] | None:
    """The terms of the first row that fails, and whether their sum must rise (1) or fall (-1)."""
    for terms, sense, bound in rows:
        total = 0.0
        for column, coefficient in terms:
            if column in ones:
                total += coefficient
        if total > bound + _SLACK and sense is not Sense.AT_LEAST:
            return terms, -1
        if total < bound - _SLACK and sense is not Sense.AT_MOST:
            return terms, 1
    return None
