"""Hands a 0-1 program to PuLP."""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import pulp

from lbj_lang.base.status import Status
from lbj_lang.inference import other_solvers
from lbj_lang.inference.conditioning import loosened
from lbj_lang.inference.highs import BulkHighs
from lbj_lang.logic.ground_rows import GroundRow
from lbj_lang.logic.schemas import Sense

# Solvers' tolerances are absolute, so the costs are scaled until the largest has this many bits.
_COST_BITS = 20
_HIGHS_TOLERANCE, _OTHERS_TOLERANCE = 1e-8, 1e-5

# PuLP 4 builds an expression from pairs with `from_list`, and PuLP 3 with the constructor.
_expression = getattr(pulp.LpAffineExpression, "from_list", pulp.LpAffineExpression)


class Outcome(NamedTuple):
    status: Status
    values: Sequence[float] = ()
    """Of the columns, if the status is optimal or feasible."""


def minimise(
    costs: Mapping[int, float],
    rows: Sequence[GroundRow],
    is_integer: bool,
    seconds: float,
    solver_name: str,
) -> Outcome:
    """`costs` has the columns in rising order."""
    problem = pulp.LpProblem("lbj", pulp.LpMinimize)
    category = pulp.LpInteger if is_integer else pulp.LpContinuous
    # PuLP 3 orders variables by name.
    x = {column: problem.add_variable(f"x{column:09}", 0, 1, category) for column in costs}
    shift = _COST_BITS - math.frexp(max(map(abs, costs.values())))[1]
    scaled = [math.ldexp(cost, shift) for cost in costs.values()]
    problem.setObjective(_expression(list(zip(x.values(), scaled, strict=True))))
    tolerance = _HIGHS_TOLERANCE if solver_name == "highs" else _OTHERS_TOLERANCE
    for row in rows:
        terms, sense, bound = loosened(row, tolerance)
        total = _expression([(x[column], coefficient) for column, coefficient in terms])
        if sense is Sense.AT_MOST:
            problem.addConstraint(total <= bound)
        elif sense is Sense.AT_LEAST:
            problem.addConstraint(total >= bound)
        else:
            problem.addConstraint(total == bound)
    if solver_name != "highs":
        status = other_solvers.solve(problem, solver_name, seconds)
        return Outcome(status, [each.varValue or 0.0 for each in x.values()])
    solver = BulkHighs(mip=is_integer, msg=False, timeLimit=seconds)
    problem.solve(solver)
    return Outcome(solver.status, solver.values)
