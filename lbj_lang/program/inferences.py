"""An `inference` declaration as an object."""

from __future__ import annotations

import math
import threading
import time
from collections import OrderedDict, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from numbers import Integral
from typing import TYPE_CHECKING, Any

from lbj_lang.base.errors import LbjError, RunError, UsageError
from lbj_lang.base.status import Status
from lbj_lang.inference import plugins
from lbj_lang.inference.conflicts import Conflict
from lbj_lang.inference.listing import Listing, listing
from lbj_lang.inference.optimum import Method
from lbj_lang.inference.ranking import following
from lbj_lang.inference.search import Answer, search
from lbj_lang.parallel.jobs import Workers
from lbj_lang.program.answers.failures import infeasible, unanswered
from lbj_lang.program.answers.review import Grade, Review
from lbj_lang.program.answers.solution import Predicted, Solution
from lbj_lang.program.sources import DataSource, streamed
from lbj_lang.runtime.caches import hide_presets, presets_hidden
from lbj_lang.runtime.faults import reraise
from lbj_lang.runtime.functions import Body, Function, Header, Scorer
from lbj_lang.runtime.normalizers import Normalizer
from lbj_lang.runtime.problem import Problem
from lbj_lang.runtime.tape import ConstraintBody, Tape
from lbj_lang.runtime.values import described
from lbj_lang.runtime.variables import Variables

if TYPE_CHECKING:
    from lbj_lang.program.building.assembly import Assembly

_MOST_REMEMBERED = 64


@dataclass(frozen=True, slots=True)
class Prediction:
    """A `predict` clause."""

    function: Function
    objects: Body
    gold: Function | None


class _UnderWay(threading.local):
    def __init__(self) -> None:
        self.heads: set[int] = set()


class Inference:
    def __init__(
        self,
        header: Header,
        body: ConstraintBody,
        predictions: Sequence[Prediction],
        normalizers: Mapping[Scorer | None, Normalizer],
        source: DataSource | None,
        assembly: Assembly,
        algorithm: plugins.Inference | None,
    ) -> None:
        self.header = header
        self.name = header.name
        self.predictions = predictions
        self.review = Review()
        self._source = source
        self.assembly = assembly
        self.settings = settings = assembly.settings
        self._body = body
        self._algorithm = algorithm
        self._method = Method(settings.translation, settings.solver)
        self._normalizers = normalizers
        self._remembered: OrderedDict[int, Solution] = OrderedDict()
        self._lock = threading.Lock()
        self._under_way = _UnderWay()

    def solve(self, head: Any) -> Solution:
        """Solves afresh. If time runs out with no answer, the status says so."""
        return self._solve_or_raise(head, is_exact=False)

    def solve_all(
        self, heads: Iterable[Any], jobs: int = 1, cluster: str | None = None
    ) -> Iterator[Solution]:
        """Lazy and in order. A head that fails gives a solution with that status."""
        if (workers := Workers(jobs, cluster)).is_serial:
            return (self.solution_for(each) for each in streamed(heads, self.header.position))
        from lbj_lang.program.workers.heads import spread
        from lbj_lang.program.workers.solutions import Solving

        return spread(self, heads, Solving(), workers)

    def solution_for(self, head: Any) -> Solution:
        """One step of `solve_all`. The head may be the `LbjError` that spoils it."""
        if isinstance(head, LbjError):
            return Solution(None, Answer(Status.ERROR), error=head)
        head = self.header.adapted(head)
        try:
            return self._attempt(head)
        except LbjError as error:
            return Solution(head, Answer(Status.ERROR), error=error)

    def evaluate_all(self, heads: Iterable[Any]) -> Iterator[Solution]:
        """Like `solve_all`, but gold labels that are preset in `cachedin` fields stay hidden."""
        solutions = self.solve_all(heads)
        if not any(each.gold for each in self.predictions):
            yield from solutions
            return
        while True:
            with presets_hidden():
                solution = next(solutions, None)
            if solution is None:
                return
            yield solution

    def best(self, head: Any, k: int) -> list[Solution]:
        """The k best answers in order, or all if there are fewer. They are always found exactly."""
        if not isinstance(k, Integral) or k < 1:
            raise UsageError(f"the number of answers must be an integer, at least 1, but is {k!r}")
        first = self._solve_or_raise(head, is_exact=True)
        return [first, *self.runners_up(first, k - 1)]

    def runners_up(self, first: Solution, count: int) -> list[Solution]:
        if first.error or not (first.problem and count):
            return []
        answers = following(first.problem, first.answer, self._method, self._deadline())
        return [
            self._solution(first.head, first.problem, first.predicted, each)
            for each in islice(answers, count)
        ]

    def test_heads(self, path: str | None = None) -> Iterable[Any] | None:
        """Those of `testFrom`, perhaps with another first argument for its reader."""
        return self._source.open(path) if self._source else None

    def grades(self, solution: Solution) -> list[Grade]:
        """One for each object of a `predict` clause that has a gold function."""
        return [] if solution.error else self.review.grades(solution, self.review.gold(solution))

    def rows(self, head: Any) -> Listing:
        """A head's whole program, unsolved."""
        head = self.header.adapted(head)
        try:
            return listing(self._problem(head)[0], head, self.settings.translation)
        except Exception as error:
            reraise(error, self.header.position, f"while `{self.name}` read {described(head)}")

    def remembered(self, head: Any) -> Solution:
        """Solves a head, unless it is among the latest few."""
        with self._lock:
            if solution := self._remembered.get(id(head)):
                self._remembered.move_to_end(id(head))
                return solution
        solution = self._attempt(head)
        with self._lock:
            self._remembered[id(head)] = solution  # which keeps the head, and so its id, alive
            if len(self._remembered) > _MOST_REMEMBERED:
                self._remembered.popitem(last=False)
        return solution

    def forget(self) -> None:
        with self._lock:
            self._remembered.clear()

    def __repr__(self) -> str:
        return f"<inference {self.name}>"

    def _solve_or_raise(self, head: Any, is_exact: bool) -> Solution:
        solution = self._attempt(self.header.adapted(head), is_exact)
        if solution.error and solution.status is not Status.UNKNOWN:
            raise solution.error
        return solution

    def _attempt(self, head: Any, is_exact: bool = False) -> Solution:
        under_way = self._under_way.heads
        if id(head) in under_way:
            raise RunError(f"`{self.name}` needs its own answer for a head in order to solve it")
        under_way.add(id(head))
        try:
            return self._solve(head, is_exact)
        except Exception as error:
            reraise(error, self.header.position, f"while `{self.name}` solved {described(head)}")
        finally:
            under_way.discard(id(head))

    def _problem(self, head: Any) -> tuple[Problem, list[Predicted]]:
        tape: Tape = defaultdict(list)
        variables = Variables()
        self._body(head, tape, variables)
        self.review.statements.update(tape)
        predicted = []
        for each in self.predictions:
            assert each.function.scorer
            numbers = variables[each.function.scorer].numbers(each.objects(head))
            predicted.append(Predicted(each.function, each.gold, numbers))
        for scorer, table in variables.items():
            if scorer.learner and scorer.learner.fields:
                hide_presets(scorer, table.scored()[1])
        return Problem(tape, variables, self._normalizers), predicted

    def _solve(self, head: Any, is_exact: bool) -> Solution:
        problem, predicted = self._problem(head)
        if self._algorithm and not is_exact:
            answer = plugins.run(
                self._algorithm, problem, head, self._method.translation, self._deadline()
            )
        else:
            answer = search(problem, problem.tape, self._method, self._deadline())
        return self._solution(head, problem, predicted, answer)

    def _deadline(self) -> float:
        limit = self.settings.time_limit
        return math.inf if limit is None else time.monotonic() + limit

    def _solution(
        self, head: Any, problem: Problem, predicted: Sequence[Predicted], answer: Answer
    ) -> Solution:
        error: LbjError | None = None
        if answer.status is Status.INFEASIBLE:
            conflict = Conflict(problem, answer.suspects, self._method.solver, self._deadline())
            error = infeasible(self.header, head, problem, conflict)
        elif answer.status is Status.UNKNOWN:
            error = unanswered(self.header, head, self._algorithm)
        return Solution(head, answer, problem, predicted, error)
