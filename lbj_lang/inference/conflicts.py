"""Narrows an infeasible head down to a few instances that clash, by QuickXplain."""

import time
from collections import defaultdict, deque

from lbj_lang.base.status import Status
from lbj_lang.inference.optimum import Method
from lbj_lang.inference.search import search
from lbj_lang.logic.formulas import Filling
from lbj_lang.logic.schemas import Translation
from lbj_lang.runtime.problem import Instances, Problem
from lbj_lang.runtime.tape import Statement, Tape

_Instances = list[tuple[Statement, Filling]]

_MOST_SECONDS = 10.0
_FEW = 16


class Conflict:
    """`instances` cannot hold together. If `is_minimal`, they can without any one of them."""

    def __init__(self, problem: Problem, suspects: Instances, solver: str, deadline: float) -> None:
        self.is_minimal = True
        self._problem = problem
        self._method = Method(Translation.TIGHT, solver)
        self._deadline = min(deadline, time.monotonic() + _MOST_SECONDS)
        suspected = {id(each) for fillings in suspects.values() for each in fillings}
        hard = [
            (statement, filling)
            for statement, fillings in problem.tape.items()
            for filling in fillings
            if id(filling) in suspected and not statement.is_soft
        ]
        places = {id(filling): place for place, (_, filling) in enumerate(hard)}
        needed = self._needed([], self._narrowed(_neighbours_together(hard))) if hard else []
        self.instances = sorted(needed, key=lambda each: places[id(each[1])])

    def _narrowed(self, candidates: _Instances) -> _Instances:
        """Most clashes are local, and halving finds one at the cost of a few large solves."""
        while len(candidates) > _FEW and time.monotonic() < self._deadline:
            half = (len(candidates) + 1) // 2
            windows = (candidates[start : start + half] for start in (0, half, half // 2))
            clashing = next(filter(self._clash, windows), None)
            if clashing is None:
                break
            candidates = clashing
        return candidates

    def _needed(self, kept: _Instances, candidates: _Instances) -> _Instances:
        """The candidates that are needed for a clash, given that `kept` alone has none."""
        if len(candidates) == 1:
            return candidates
        if time.monotonic() >= self._deadline:
            self.is_minimal = False
            return candidates
        middle = len(candidates) // 2
        first, second = candidates[:middle], candidates[middle:]
        if self._clash(kept + first):
            return self._needed(kept, first)
        late = self._needed(kept + first, second)
        return late if self._clash(kept + late) else self._needed(kept + late, first) + late

    def _clash(self, instances: _Instances) -> bool:
        tape: Tape = defaultdict(list)
        for statement, filling in instances:
            tape[statement].append(filling)
        answer = search(self._problem, tape, self._method, self._deadline, optimise=False)
        self.is_minimal &= answer.status is not Status.UNKNOWN
        return answer.status is Status.INFEASIBLE


def _neighbours_together(instances: _Instances) -> _Instances:
    """In breadth-first order, over the variables that they share."""
    variables = [sorted(statement.variables(filling)) for statement, filling in instances]
    users = defaultdict(list)
    for place, own in enumerate(variables):
        for variable in own:
            users[variable].append(place)
    order: dict[int, None] = {}
    for first in range(len(instances)):
        waiting = deque([first])
        while waiting:
            if (place := waiting.popleft()) not in order:
                order[place] = None
                for variable in variables[place]:
                    waiting += users.pop(variable, ())
    return [instances[place] for place in order]
