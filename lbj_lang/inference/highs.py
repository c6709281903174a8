"""In-process HiGHS for many small programs: one solver for each thread, loaded in bulk."""

import math
import threading
from collections.abc import Sequence
from typing import Any

import highspy
import numpy as np
import pulp

from lbj_lang.base.errors import RunError
from lbj_lang.base.status import Status

_Model = highspy.HighsModelStatus
_STATUSES = {
    _Model.kOptimal: Status.OPTIMAL,
    _Model.kInfeasible: Status.INFEASIBLE,
    _Model.kUnboundedOrInfeasible: Status.INFEASIBLE,  # every column is bounded
    _Model.kTimeLimit: Status.UNKNOWN,
}
_OPTIONS = {
    "output_flag": False,
    "mip_rel_gap": 0.0,
    "mip_abs_gap": 0.0,
    "threads": 1,
    # A full pool stops the cuts from the tableau, which cost these models more than they save.
    "mip_pool_soft_limit": 1,
}
_NO_ENTRIES = (0, np.zeros(0, np.int32), np.zeros(0, np.int32), np.zeros(0))

_threads = threading.local()


class BulkHighs(pulp.HiGHS):  # type: ignore[misc]
    """Minimises over columns between 0 and 1.

    It keeps its own status, since PuLP 3 reports a time limit as optimal.
    """

    status = Status.UNKNOWN
    values: Sequence[float] = ()

    def actualSolve(self, lp: Any) -> None:
        highs = _solver()
        self._load(highs, lp)
        # Presolve costs a tiny relaxation more than it saves.
        highs.setOptionValue("presolve", "on" if self.mip else "off")
        # This heuristic takes longer than the whole of a small solve. It pays only where an early
        # answer is of use: under a time limit, or when any answer will do.
        is_hurried = self.timeLimit < math.inf or not any(lp.objective.values())
        highs.setOptionValue("mip_heuristic_run_feasibility_jump", is_hurried)
        # The limit is compared with a clock that runs on from one model to the next.
        highs.setOptionValue("time_limit", self.timeLimit + (0 if self.mip else highs.getRunTime()))
        if highs.run() == highspy.HighsStatus.kError:
            # HiGHS fixes its number of threads at the first solve, which may be the caller's own.
            highs.setOptionValue("threads", 0)
            highs.run()
        ending = highs.getModelStatus()
        if ending not in _STATUSES:
            raise RunError(f"the solver failed: {highs.modelStatusToString(ending)}")
        self.status = _STATUSES[ending]
        if self.mip and self.status is Status.UNKNOWN and highs.getSolution().value_valid:
            self.status = Status.FEASIBLE
        if self.status in (Status.OPTIMAL, Status.FEASIBLE):
            self.values = highs.getSolution().col_value

    def _load(self, highs: Any, lp: Any) -> None:
        columns = {variable.name: place for place, variable in enumerate(lp.variables())}
        size = len(columns)
        costs = np.zeros(size)
        for variable, cost in lp.objective.items():
            costs[columns[variable.name]] = cost
        entries: list[int] = []
        starts, coefficients, floors, ceilings = [], [], [], []
        for row in lp.constraints():
            starts.append(len(entries))
            for variable, coefficient in row.items():
                entries.append(columns[variable.name])
                coefficients.append(coefficient)
            sense, bound = row.sense, -row.constant
            floors.append(-math.inf if sense == pulp.LpConstraintLE else bound)
            ceilings.append(math.inf if sense == pulp.LpConstraintGE else bound)
        highs.clearModel()
        highs.addCols(size, costs, np.zeros(size), np.ones(size), *_NO_ENTRIES)
        highs.addRows(len(starts), floors, ceilings, len(entries), starts, entries, coefficients)
        if self.mip:
            kinds = np.full(size, highspy.HighsVarType.kInteger)
            highs.changeColsIntegrality(size, np.arange(size, dtype=np.int32), kinds)


def _solver() -> Any:
    if not hasattr(_threads, "highs"):
        _threads.highs = highspy.Highs()  # type: ignore[no-untyped-call]
        for option, value in _OPTIONS.items():
            _threads.highs.setOptionValue(option, value)
    return _threads.highs
