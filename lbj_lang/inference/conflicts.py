"""Narrows an infeasible head down to a few instances that clash, by QuickXplain."""

import time
from collections import defaultdict

from lbj_lang.base.status import Status
from lbj_lang.inference.search import Method, search
from lbj_lang.logic.formulas import Filling
from lbj_lang.logic.schemas import Translation
from lbj_lang.runtime.problem import Instances, Problem
from lbj_lang.runtime.tape import Statement, Tape

_Instances = list[tuple[Statement, Filling]]

_MOST_SECONDS = 10.0


class Conflict:
    """`instances` cannot hold together. If `is_minimal`, they can without any one of them."""

    def __init__(self, problem: Problem, suspects: Instances, solver: str, deadline: float) -> None:
        self.is_minimal = True
        self._problem = problem
        self._method = Method(Translation.TIGHT, solver)
        self._deadline = min(deadline, time.monotonic() + _MOST_SECONDS)
        hard = [
            (statement, filling)
            for statement in problem.tape
            if not statement.is_soft
            for filling in suspects.get(statement, ())
        ]
        self.instances = self._needed([], hard) if hard else []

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
