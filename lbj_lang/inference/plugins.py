"""Runs a user's own inference algorithm, and checks its answer like any other."""

from __future__ import annotations

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from lbj_lang.base.errors import RunError
from lbj_lang.base.results import NULL_LABEL, quoted
from lbj_lang.base.status import Status
from lbj_lang.inference.listing import Listing, listing
from lbj_lang.inference.search import Answer
from lbj_lang.logic.formulas import Filling
from lbj_lang.logic.schemas import Translation
from lbj_lang.runtime.jdk.text import to_text
from lbj_lang.runtime.problem import Problem, broken
from lbj_lang.runtime.tape import Statement
from lbj_lang.runtime.values import shown


@dataclass(frozen=True, slots=True)
class Variable:
    function: str
    object: Any
    scores: dict[str, float]
    """Normalised, for each label that it can take."""


@dataclass(frozen=True, slots=True)
class Requirement:
    """One execution of a constraint statement."""

    variables: tuple[int, ...]
    """The places of those that it reads, in order."""
    cost: float | None
    """What breaking it costs, if it is soft."""
    _statement: Statement = field(repr=False)
    _filling: Filling = field(repr=False)

    def holds(self, labels: Sequence[str]) -> bool:
        """The labels need only reach as far as its last variable."""
        return not self._statement.broken((self._filling,), [NULL_LABEL, *labels])


class Task:
    """One head's problem. An answer is a list with a label for each of `variables`."""

    def __init__(
        self, problem: Problem, head: Any, translation: Translation, deadline: float
    ) -> None:
        self.head = head
        self._problem, self._translation, self._deadline = problem, translation, deadline
        owners = {
            each: scorer.name
            for scorer, table in problem.variables.items()
            for each in table.by_key.values()
        }
        self.variables = [
            Variable(
                owners[at],
                problem.objects[at],
                dict(zip(problem.domains[at], problem.scores[at], strict=True)),
            )
            for at in sorted(owners)
        ]

    @cached_property
    def constraints(self) -> list[Requirement]:
        return [
            Requirement(
                tuple(sorted(each - 1 for each in statement.variables(filling))),
                filling[0] if statement.is_soft else None,
                statement,
                filling,
            )
            for statement, fillings in self._problem.tape.items()
            for filling in fillings
        ]

    @cached_property
    def program(self) -> Listing:
        """The same problem, as linear rows over 0-1 columns."""
        return listing(self._problem, self.head, self._translation)

    @property
    def seconds_left(self) -> float:
        return self._deadline - time.monotonic()


@dataclass(frozen=True, slots=True)
class Proved:
    """Labels that the algorithm has proved the best, or None if it has proved that none exist."""

    labels: Sequence[Any] | None


class Inference:
    """Name a subclass in an inference's `with` clause."""

    @staticmethod
    def proved(labels: Sequence[Any] | None) -> Proved:
        return Proved(labels)

    def solve(self, task: Task) -> Sequence[Any] | Proved | None:
        """Gives labels that satisfy the constraints, or None if it has found none."""
        raise RunError(f"`{type(self).__name__}` must define `solve(self, task)`")


def run(
    algorithm: Inference, problem: Problem, head: Any, translation: Translation, deadline: float
) -> Answer:
    if not all(problem.domains):
        return Answer(Status.INFEASIBLE)
    task, name = Task(problem, head, translation, deadline), f"`{type(algorithm).__name__}`"
    result = algorithm.solve(task)
    given = result.labels if isinstance(result, Proved) else result
    if given is None:
        status = Status.INFEASIBLE if isinstance(result, Proved) else Status.UNKNOWN
        return Answer(status, suspects=problem.tape)
    if (
        isinstance(given, str | dict)
        or not hasattr(given, "__len__")
        or len(given) != len(task.variables)
    ):
        raise RunError(
            f"{name} must give a list of {len(task.variables)} labels, but gave {shown(given)}"
        )
    labels = [NULL_LABEL, *map(to_text, given)]
    for variable, label in zip(task.variables, labels[1:], strict=True):
        if label not in variable.scores:
            subject = f"{variable.function}({shown(variable.object, head)})"
            raise RunError(f"{name} gave {subject} the label {quoted(label)}, which it cannot take")
    failed = broken(problem.tape, labels)
    for statement, fillings in failed.items():
        if not statement.is_soft:
            instance = statement.instance(fillings[0], head)
            raise RunError(f"the answer of {name} breaks a constraint: {instance}")
    # Nothing can beat every variable's top label, with no cost to pay.
    is_best = isinstance(result, Proved) or (not failed and labels == problem.best)
    return Answer(Status.OPTIMAL if is_best else Status.FEASIBLE, labels, failed)
