"""The exact search.

It starts from each variable's top label, solves only the instances that the current labels break,
and repeats. Each model is a relaxation of the whole, so an optimum that breaks nothing more is the
optimum of the whole.
"""

import math
import time
from collections.abc import Sequence
from typing import NamedTuple

from lbj_lang.base.errors import RunError
from lbj_lang.base.status import Status
from lbj_lang.inference.model import Model
from lbj_lang.inference.optimum import Method, optimum
from lbj_lang.logic.ground_rows import IMPOSSIBLE
from lbj_lang.logic.schemas import Translation
from lbj_lang.runtime.problem import Instances, Problem, broken

_FRACTIONAL = 1e-6
# Costs this many times the loss would hide differences in it from the solver.
_WIDEST_RANGE = 1e4
# Past these, the loop has cost about as much as the whole model would.
_MOST_INTEGER_ROUNDS = 3
_FEW, _LARGEST_SHARE = 2, 0.25
_FREE_WORK, _WORK_PER_INSTANCE = 200, 2


class Answer(NamedTuple):
    status: Status
    labels: list[str] = []  # noqa: RUF012
    """By variable, if the status is optimal or feasible."""
    paid: Instances = {}  # noqa: RUF012
    """The soft instances that the labels break."""
    suspects: Instances = {}  # noqa: RUF012
    """If infeasible, some instances that clash."""

    @property
    def penalty(self) -> float:
        return sum((filling[0] for fillings in self.paid.values() for filling in fillings), 0.0)


def search(
    problem: Problem,
    instances: Instances,
    method: Method,
    deadline: float,
    optimise: bool = True,
) -> Answer:
    """The best labels that satisfy the instances; without `optimise`, any that do."""
    if not all(problem.domains):
        return Answer(Status.INFEASIBLE)
    is_lazy = method.translation is Translation.TIGHT
    first = broken(instances, problem.best) if is_lazy else instances
    if not first:
        return Answer(Status.OPTIMAL, problem.best)
    model = Model(problem, method.translation)
    model.add(
        first if optimise else instances
    )  # with no scores to guide it, the loop would not pay
    return _Search(model, instances, deadline, optimise, method).run()


class _Search:
    def __init__(
        self, model: Model, instances: Instances, deadline: float, optimise: bool, method: Method
    ) -> None:
        self._model = model
        self._instances = instances
        self._deadline = deadline
        self._method = method
        self._is_integer = method.translation is not Translation.TIGHT or not optimise
        self._ceiling = math.inf if optimise else 0.0
        self._total = sum(map(len, instances.values()))
        self._budget = _FREE_WORK + _WORK_PER_INSTANCE * self._total
        self._integer_rounds = 0
        self._incumbent = Answer(Status.UNKNOWN)
        self._least_loss = math.inf

    def run(self) -> Answer:
        model = self._model
        while (seconds := self._deadline - time.monotonic()) > 0:
            if _FEW < model.size < self._total < model.size / _LARGEST_SHARE:
                model.add(self._instances)
            if IMPOSSIBLE in model.grounding.rows:
                return Answer(Status.INFEASIBLE, suspects=model.instances)
            costs = model.costs(self._ceiling)
            _require_finite(costs)
            status, values = optimum(model, costs, self._is_integer, seconds, self._method)
            if status is Status.INFEASIBLE:
                return Answer(status, suspects=model.instances)
            if status is Status.UNKNOWN:
                break
            labels = model.labels(values)
            failed = broken(self._instances, labels)
            self._remember(labels, failed)
            if status is Status.FEASIBLE:
                break
            if model.add(failed):
                self._spend()
            elif not self._is_integer and any(_FRACTIONAL < x < 1 - _FRACTIONAL for x in values):
                self._is_integer = True
                self._spend()
            elif not self._cut(failed, labels, values) and not self._sharpen(costs):
                _require_finite([self._least_loss])
                return self._incumbent._replace(status=Status.OPTIMAL)
        return self._incumbent

    def _remember(self, labels: list[str], failed: Instances) -> None:
        """Only labels that pass the formulas themselves can become the answer."""
        if all(statement.is_soft for statement in failed):
            answer = Answer(Status.FEASIBLE, labels, failed)
            loss = self._model.regret(labels) + answer.penalty
            if loss <= self._least_loss:
                self._incumbent, self._least_loss = answer, loss

    def _spend(self) -> None:
        """Fills in everything once the loop has stopped paying."""
        self._budget -= self._model.size
        self._integer_rounds += self._is_integer
        # Under a time limit, the solver's answers so far are useful only if it knows every row.
        most_rounds = _MOST_INTEGER_ROUNDS if self._deadline == math.inf else 0
        if self._budget < 0 or self._integer_rounds > most_rounds:
            self._model.add(self._instances)

    def _cut(self, failed: Instances, labels: list[str], values: Sequence[float]) -> bool:
        rows = len(self._model.grounding.rows)
        if not self._model.rule_out(failed, labels, values):
            return False
        if len(self._model.grounding.rows) == rows:
            raise RunError("the solver's answer breaks the constraints that it was given")
        return True

    def _sharpen(self, costs: list[float]) -> bool:
        """Caps huge costs, such as a mask of -1e30, which the best loss so far rules out anyway."""
        ceiling = 2 * self._least_loss
        if (
            0 < ceiling < self._ceiling
            and max(map(abs, costs), default=0) > ceiling * _WIDEST_RANGE
        ):
            self._ceiling = ceiling
            return True
        return False


def _require_finite(losses: list[float]) -> None:
    if not all(map(math.isfinite, losses)):
        raise RunError(
            "the scores and costs are too large to add up",
            hint="scale them down, and use -Infinity to forbid a label",
        )
