"""Carries a solution home from a worker."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from typing import Any, NamedTuple

from lbj_lang.base.errors import LbjError
from lbj_lang.base.status import Status
from lbj_lang.inference.search import Answer
from lbj_lang.parallel.parcels import Delivery, Parcel, Unsendable
from lbj_lang.program.answers.changes import Change
from lbj_lang.program.answers.solution import Penalty, Predicted, Solution
from lbj_lang.program.inferences import Inference
from lbj_lang.program.workers.blueprints import Key, key_of
from lbj_lang.program.workers.heads import Errand
from lbj_lang.program.workers.references import Finder, Namer, References
from lbj_lang.runtime.problem import Instances, Problem
from lbj_lang.runtime.scores import Domain
from lbj_lang.runtime.variables import Variables


class _Solved(NamedTuple):
    """Its lists are indexed by variable number, as a problem's are."""

    status: Status
    objective: float | None
    penalties: list[Penalty]
    labels: list[str]
    local: list[str]
    domains: list[Domain]
    predicted: list[list[int]]
    tables: list[tuple[Key, list[int], References]]


class _Failed(NamedTuple):
    status: Status
    error: bytes
    cause: bytes | None


class Solving(Errand[Solution]):
    def result(self, inference: Inference, head: Any, tag: None) -> Solution:
        return inference.solution_for(head)

    def packed(self, inference: Inference, result: Solution, delivery: Delivery) -> Any:
        namer = Namer(result.head, delivery)
        if error := result.error:
            cause = None
            with suppress(Unsendable):  # the message tells of it all the same
                cause = namer.pickled(error.__cause__)
            return _Failed(result.status, namer.pickled(error), cause)
        problem = result.problem
        assert problem
        tables = []
        for scorer, table in problem.variables.items():
            numbers, objects = table.listed()
            tables.append((key_of(scorer.header), numbers, namer.references(objects)))
        return _Solved(
            result.status,
            result.objective,
            result.penalties,
            result.answer.labels,
            problem.local,
            problem.domains,
            [each.variables for each in result.predicted],
            tables,
        )

    def unpacked(
        self, inference: Inference, reply: Any, head: Callable[[], Any], parcel: Parcel
    ) -> Solution:
        if isinstance(reply, _Solved):
            return _Returned(inference, reply, head, parcel)
        own = None if isinstance(given := head(), LbjError) else inference.header.adapted(given)
        finder = Finder(own, parcel)
        error = finder.object(reply.error)
        with suppress(Exception):  # many an exception's class cannot read its own pickle
            error.__cause__ = reply.cause and finder.object(reply.cause)
        return Solution(own, Answer(reply.status), error=error)


class _Returned(Solution):
    """Finds the caller's objects only when asked, since `values` needs none of them."""

    def __init__(
        self, inference: Inference, solved: _Solved, head: Callable[[], Any], parcel: Parcel
    ) -> None:
        self._inference, self._reply, self._given, self._parcel = inference, solved, head, parcel
        self.status, self.objective, self.error = solved.status, solved.objective, None
        self.answer = Answer(solved.status, solved.labels)
        self.problem = _ReturnedProblem(solved, self._variables)
        self.predicted = [
            Predicted(each.function, each.gold, variables)
            for each, variables in zip(inference.predictions, solved.predicted, strict=True)
        ]

    @cached_property
    def head(self) -> Any:
        return self._inference.header.adapted(self._given())

    @property
    def penalties(self) -> list[Penalty]:
        return self._reply.penalties

    @cached_property
    def changes(self) -> list[Change]:
        return self._again.changes

    @cached_property
    def broken_locally(self) -> Instances:
        return self._again.broken_locally

    @cached_property
    def _again(self) -> Solution:
        """Explanations need the tape, which would take longer to send than to make."""
        return self._inference.solution_for(self.head)

    def _variables(self) -> Variables:
        functions = self._inference.assembly.functions.values()
        scorers = {key_of(each.scorer.header): each.scorer for each in functions if each.scorer}
        finder, variables = Finder(self.head, self._parcel), Variables()
        for key, numbers, references in self._reply.tables:
            variables[scorers[key]].restore(finder.objects(references), numbers)
        return variables


class _ReturnedProblem(Problem):
    """It has no tape and no scores."""

    def __init__(self, solved: _Solved, variables: Callable[[], Variables]) -> None:
        self.local, self.domains, self._variables = solved.local, solved.domains, variables

    @cached_property
    def variables(self) -> Variables:  # type: ignore[override]
        return self._variables()

    @cached_property
    def objects(self) -> list[Any]:  # type: ignore[override]
        objects: list[Any] = [None] * len(self.local)
        for table in self.variables.values():
            for x, number in table.objects():
                objects[number] = x
        return objects
