"""The answer for one head."""

from collections.abc import Sequence
from functools import cached_property
from operator import attrgetter
from typing import Any, NamedTuple

from lbj_lang.base.errors import Infeasible, Instance, LbjError, RunError
from lbj_lang.data.record import Record, raw
from lbj_lang.inference.search import Answer
from lbj_lang.program.answers.changes import Change, changes
from lbj_lang.program.answers.display import solution_html
from lbj_lang.runtime.functions import Function, Scorer, for_python
from lbj_lang.runtime.problem import Instances, Problem, broken
from lbj_lang.runtime.values import described

_IS_BOOLEAN = attrgetter("is_boolean")


class Label(NamedTuple):
    function: str
    object: Any
    value: str | bool
    local: str | bool
    """The label that the function gives without constraints."""


class Penalty(NamedTuple):
    statement: Instance
    cost: float


class Predicted(NamedTuple):
    """What a `predict` clause covers in one head."""

    function: Function
    gold: Function | None
    variables: list[int]


class Solution:
    def __init__(
        self,
        head: Any,
        answer: Answer,
        problem: Problem | None = None,
        predicted: Sequence[Predicted] = (),
        error: LbjError | None = None,
    ) -> None:
        self.head = head
        self.status = answer.status
        self.error = error
        """Why there are no labels."""
        self.answer = answer
        self.problem = problem
        self.predicted = predicted

    @cached_property
    def objective(self) -> float | None:
        """The sum of the labels' normalised scores, less soft penalties."""
        if self.error or not self.problem:
            return None
        return self.problem.total(self.answer.labels) - self.answer.penalty

    @property
    def conflict(self) -> Sequence[Instance]:
        return self.error.conflict if isinstance(self.error, Infeasible) else ()

    @property
    def penalties(self) -> list[Penalty]:
        """The soft statements that the answer breaks."""
        paid = self.answer.paid.items()
        return [
            Penalty(statement.instance(each, self.head), each[0])
            for statement, fillings in paid
            for each in fillings
        ]

    @cached_property
    def changes(self) -> list[Change]:
        """The labels that differ from the local ones, and why."""
        if self.error or not self.problem:
            return []
        return changes(
            self.problem, self.answer.labels, self.functions(), self.broken_locally, self.head
        )

    @cached_property
    def broken_locally(self) -> Instances:
        problem = self.problem
        if problem is None:
            return {}
        return (
            self.answer.paid
            if problem.local == self.answer.labels
            else broken(problem.tape, problem.local)
        )

    @cached_property
    def labels(self) -> list[Label]:
        """One for each variable: those of `predict` in its order, then the others."""
        if self.error or not self.problem:
            return []
        problem, functions = self.problem, self.functions()
        final: Sequence[Any] = self.answer.labels
        local: Sequence[Any] = problem.local
        if any(map(_IS_BOOLEAN, problem.domains)):
            flags = list(map(_IS_BOOLEAN, problem.domains))
            final, local = (list(map(for_python, each, flags)) for each in (final, local))
        objects, new = problem.objects, tuple.__new__
        return [
            new(Label, (function.name, x, final[at], local[at]))
            for at, function in functions.items()
            if (x := objects[at]) is not None
        ]

    def functions(self) -> dict[int, Function]:
        """The function of each variable, in the order of `labels`."""
        functions: dict[int, Function] = {}
        for function, _, variables in self.predicted:
            functions.update(dict.fromkeys(variables, function))
        if self.problem and len(functions) < len(self.problem.objects) - 1:
            for scorer, table in self.problem.variables.items():
                for variable in table.by_key.values():
                    functions.setdefault(variable, scorer)
        return functions

    def value(self, function: Function, x: Any) -> Any:
        """The label of an object. It must be a variable, or a part of the head if a Record."""
        variable = self.variable(function, x)
        if variable is not None:
            return self._value(variable)
        if (
            isinstance(x, Record)
            and isinstance(self.head, Record)
            and x.root() is not self.head.root()
        ):
            raise RunError(
                f"{described(x)} is not a part of this solution's head",
                hint="reach it from `solution.head`",
            )
        return _scorer(function)(x)

    def values(self, function: Function) -> list[Any]:
        """A function's labels, in the order of its `predict` clauses."""
        self._solved()
        scorer = _scorer(function)
        clauses = [each for each in self.predicted if each.function.scorer is scorer]
        if not clauses:
            raise RunError(
                f"the inference has no `predict {function.name} on ...` to order its objects",
                function.header.position,
            )
        return [self._value(variable) for each in clauses for variable in each.variables]

    def variable(self, function: Function, x: Any) -> int | None:
        scorer = _scorer(function)
        table = self._solved().variables.get(scorer)
        if table is None:
            if any(each.header == scorer.header for each in self._solved().variables):
                raise RunError(
                    f"this `{function.name}` comes from another `load` than the solution",
                    hint="solve again with the new program",
                )
            return None
        if isinstance(x, dict) and scorer.header.takes_records:
            return self._by_row.get((scorer, id(x)))
        return table.existing(x)

    def _repr_html_(self) -> str:
        return solution_html(self)

    def __repr__(self) -> str:
        if self.error:
            return f"<Solution {self.status}: {self.error.message}>"
        return (
            f"<Solution {self.status}, objective {self.objective:.6g}, {len(self.labels)} labels>"
        )

    @cached_property
    def _by_row(self) -> dict[tuple[Scorer, int], int]:
        """Lets a caller name a Record by the dict that it wraps."""
        return {
            (scorer, id(raw(x))): variable
            for scorer, table in self._solved().variables.items()
            for x, variable in table.objects()
            if isinstance(x, Record)
        }

    def _solved(self) -> Problem:
        if self.error:
            raise self.error.with_traceback(None)
        assert self.problem
        return self.problem

    def _value(self, variable: int) -> Any:
        return for_python(self.answer.labels[variable], self._solved().domains[variable].is_boolean)


def _scorer(function: Function) -> Scorer:
    if not isinstance(function, Function) or function.scorer is None:
        raise RunError(f"{function!r} is not a scored function, so it has no variables")
    return function.scorer
