"""Any other solver that PuLP can reach."""

import math
from functools import cache
from typing import Any

import pulp

from lbj_lang.base.errors import RunError, UsageError
from lbj_lang.base.status import Status
from lbj_lang.base.suggestions import did_you_mean

_OPTIMAL, _INFEASIBLE, _FEASIBLE = 1, -1, 2
"""PuLP's numbers for how a solve ended."""
# PuLP 3 takes a gap of 0 for none given, and leaves Gurobi at its default of 1e-4.
_NO_GAP = 1e-15
_LONGEST_LIMIT = 1e9
"""In seconds. Some solvers refuse a huge one."""


@cache
def pulp_name(name: str) -> str:
    """Letter case does not matter, nor does the way that PuLP reaches it: `scip` is `SCIP_PY`."""
    wanted = name.upper()
    known = [
        each for each in pulp.listSolvers() if wanted in (each.upper(), *each.upper().split("_"))
    ]
    installed = pulp.listSolvers(onlyAvailable=True)
    if found := [each for each in known if each in installed]:
        return str(min(found, key=lambda each: each.upper() != wanted))
    hint = f"the installed solvers are {', '.join(installed)}"
    if known:
        raise UsageError(f"the solver `{name}` is not installed", hint=hint)
    raise UsageError(f"there is no solver `{name}`", hint=did_you_mean(name, installed) or hint)


def solve(problem: Any, name: str, seconds: float) -> Status:
    limit = {} if seconds > _LONGEST_LIMIT else {"timeLimit": math.ceil(seconds)}
    solver = pulp.getSolver(pulp_name(name), msg=False, **limit)
    solver.optionsDict.update(gapRel=_NO_GAP, gapAbs=0)  # not every constructor takes them
    try:
        result = problem.solve(solver)
    except pulp.PulpSolverError as error:
        raise RunError(f"the solver `{name}` failed: {error}") from error
    if isinstance(result, int):  # PuLP 3, whose status is also "optimal" at a time limit
        ending = _INFEASIBLE if result == _INFEASIBLE else problem.sol_status
    else:
        is_unproved = result.has_solution and result.status != _OPTIMAL
        ending = _FEASIBLE if is_unproved and result.status != _INFEASIBLE else result.status
    if ending in (_OPTIMAL, _INFEASIBLE):
        return Status.OPTIMAL if ending == _OPTIMAL else Status.INFEASIBLE
    if not limit:
        raise RunError(f"the solver `{name}` stopped without proving an answer")
    return Status.FEASIBLE if ending == _FEASIBLE else Status.UNKNOWN
