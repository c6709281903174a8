"""A model's optimum: its small parts are settled directly, and a solver gets the rest."""

from collections.abc import Sequence
from typing import NamedTuple

from lbj_lang.base.status import Status
from lbj_lang.inference import small
from lbj_lang.inference.model import Model
from lbj_lang.inference.small import NO_COLUMN
from lbj_lang.logic.ground_rows import GroundRow
from lbj_lang.logic.schemas import Sense, Translation


class Method(NamedTuple):
    translation: Translation
    solver: str


def optimum(
    model: Model, costs: list[float], is_integer: bool, seconds: float, method: Method
) -> tuple[Status, Sequence[float]]:
    """The columns' values, if the status is optimal or feasible."""
    choices, values = model.choices(), [0.0] * len(costs)
    owners, options = [0] * len(costs), []
    for number, (columns, is_forced) in enumerate(choices):
        own = [] if is_forced else [(0.0, NO_COLUMN)]
        for column in columns:
            owners[column] = number
            own.append((costs[column], column))
        options.append(sorted(own))
    # The reference translation, and a solver that was asked for by name, get the whole model.
    may_settle = method == (Translation.TIGHT, "highs")
    open_columns: list[int] = []
    rows: list[GroundRow] = []
    for part in small.parts(model.grounding.rows, owners, len(choices)):
        ones = small.cheapest(part, options, owners) if may_settle else Status.UNKNOWN
        if ones is Status.INFEASIBLE:
            return ones, ()
        if isinstance(ones, set):
            for column in ones - {NO_COLUMN}:
                values[column] = 1.0
            continue
        for columns, is_forced in map(choices.__getitem__, part.variables):
            open_columns += columns
            if len(columns) > 1:  # equation 2
                terms = tuple([(column, 1.0) for column in columns])
                rows.append(GroundRow(terms, Sense.EQUAL if is_forced else Sense.AT_MOST, 1))
        rows += part.rows
    if not open_columns:
        return Status.OPTIMAL, values
    # Importing PuLP takes longer than most runs that never need it.
    from lbj_lang.inference.solver import minimise

    open_columns.sort()
    status, found = minimise(
        {each: costs[each] for each in open_columns}, rows, is_integer, seconds, method.solver
    )
    for column, value in zip(open_columns, found, strict=False):
        values[column] = value
    return status, values
