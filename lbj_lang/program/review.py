"""Compares a run's labels with the gold ones, and with those that the program spells out."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lbj_lang.base.errors import MissingField, Notice
from lbj_lang.base.results import NULL_LABEL, quoted
from lbj_lang.base.spans import Position
from lbj_lang.base.suggestions import did_you_mean
from lbj_lang.program.solution import Solution
from lbj_lang.runtime.functions import Function
from lbj_lang.runtime.tape import Statement

_MOST_GOLD_LABELS = 1000


class Grade(NamedTuple):
    function: str
    gold: str | None
    """None for an object without one."""
    local: str
    final: str


class Review:
    """Of one inference, over all the heads that it has solved."""

    def __init__(self) -> None:
        self.statements: set[Statement] = set()
        self._gold: dict[tuple[Function, str], Position] = {}

    def grades(self, solution: Solution) -> Iterator[Grade]:
        """One for each object of a `predict` clause that has a gold function."""
        if solution.error or not (problem := solution.problem):
            return
        for function, gold, variables in solution.predicted:
            for variable in variables if gold else ():
                x = problem.objects[variable]
                if gold is None or x is None:
                    continue
                label = _gold_label(gold, x)
                if label == NULL_LABEL and not _seen(function, label):
                    label = None
                if label is not None and len(self._gold) < _MOST_GOLD_LABELS:
                    self._gold[function, label] = gold.header.position
                yield Grade(
                    function.name, label, problem.local[variable], solution.answer.labels[variable]
                )

    def warnings(self) -> Iterator[Notice]:
        """For labels that no variable could take."""
        for statement in self.statements:
            for resolve, label, position in statement.written_labels:
                if label != NULL_LABEL:  # which stands for an absent object too
                    yield from _unless_seen(resolve(), label, position, "the label")
        for (function, label), position in self._gold.items():
            yield from _unless_seen(function, label, position, "the gold label")


def _gold_label(gold: Function, x: object) -> str | None:
    try:
        label: str = gold.guarded(gold.apply, x)
    except MissingField:
        return None
    return label


def _labels_seen(function: Function) -> set[str] | None:
    assert function.scorer
    return function.scorer.reader.labels_seen


def _seen(function: Function, label: str) -> bool:
    return label in (_labels_seen(function) or ())


def _unless_seen(function: Function, label: str, position: Position, role: str) -> Iterable[Notice]:
    seen = _labels_seen(function)
    if seen and label not in seen:
        message = f"`{function.name}` never had a score for {role} {quoted(label)}"
        yield Notice(message, position, did_you_mean(label, seen, '"'))
