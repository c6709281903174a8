"""Compares a run's labels with the gold ones, and with those that the program spells out."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from lbj_lang.base.errors import Instance, MissingField, Notice
from lbj_lang.base.results import NULL_LABEL, quoted
from lbj_lang.base.spans import Position
from lbj_lang.base.suggestions import did_you_mean
from lbj_lang.program.answers.solution import Solution
from lbj_lang.runtime.faults import reraise
from lbj_lang.runtime.functions import Function
from lbj_lang.runtime.problem import broken
from lbj_lang.runtime.tape import Statement

_MOST_GOLD_LABELS = 1000

Gold = Mapping[int, str | None]
"""By variable; None for an object without a gold label."""


class Grade(NamedTuple):
    function: str
    gold: str | None
    local: str
    final: str


class Usage(NamedTuple):
    """How one statement fared in one head."""

    position: Position
    text: str
    instances: int
    broken_locally: int
    broken_by_gold: int
    """Of the instances whose every variable has a gold label."""
    example: Instance | None
    """One that the gold labels break."""


@dataclass(slots=True)
class LabelCensus:
    """Plain data, so that those of several processes can be merged."""

    seen: dict[str, set[str] | None] = field(default_factory=dict)
    """By function. None where there were too many to keep."""
    named: set[tuple[str, str, str, Position]] = field(default_factory=set)
    """A function, a label, its role and its place."""

    def merge(self, other: "LabelCensus") -> None:
        self.named |= other.named
        for function, labels in other.seen.items():
            own = self.seen.get(function, set())
            self.seen[function] = None if own is None or labels is None else own | labels

    def warnings(self) -> Iterator[Notice]:
        """For labels that no variable could take."""
        for function, label, role, position in self.named:
            if (seen := self.seen[function]) and label not in seen:
                message = f"`{function}` never had a score for {role} {quoted(label)}"
                yield Notice(message, position, did_you_mean(label, seen, '"'))


class Review:
    """Of one inference, over all the heads that it has solved."""

    def __init__(self) -> None:
        self.statements: set[Statement] = set()
        self._gold: dict[tuple[Function, str], Position] = {}

    def gold(self, solution: Solution) -> dict[int, str | None]:
        """Runs the gold function of each `predict` clause that has one."""
        labels: dict[int, str | None] = {}
        for function, gold, variables in solution.predicted:
            assert solution.problem
            if not gold:
                continue
            objects, domains = solution.problem.objects, solution.problem.domains
            own = [each for each in variables if objects[each] is not None]
            # By this head alone, so that the order of heads, and their process, cannot matter.
            has_null = any(NULL_LABEL in domains[each] for each in own)
            found = _gold_labels(gold, [objects[each] for each in own])
            if not has_null:
                found = [None if each == NULL_LABEL else each for each in found]
            labels.update(zip(own, found, strict=True))
            for label in dict.fromkeys(found):
                if label is not None and len(self._gold) < _MOST_GOLD_LABELS:
                    self._gold[function, label] = gold.header.position
        return labels

    def grades(self, solution: Solution, gold: Gold) -> list[Grade]:
        assert solution.problem
        local, final = solution.problem.local, solution.answer.labels
        functions, new = solution.functions(), tuple.__new__  # `Grade()` takes twice as long
        return [
            new(Grade, (functions[at].name, label, local[at], final[at]))
            for at, label in gold.items()
        ]

    def usages(self, solution: Solution, gold: Gold) -> list[Usage]:
        problem, usages = solution.problem, []
        assert problem
        labels = [gold.get(at) or label for at, label in enumerate(problem.local)]
        by_gold = (
            broken(problem.tape, labels) if labels != problem.local else solution.broken_locally
        )
        for statement, fillings in problem.tape.items():
            refuted = [
                each
                for each in (by_gold.get(statement, ()) if gold and not statement.is_soft else ())
                if all(
                    gold.get(at) is not None or problem.objects[at] is None
                    for at in statement.variables(each)
                )
            ]
            counts = len(fillings), len(solution.broken_locally.get(statement, ())), len(refuted)
            example = statement.instance(refuted[0], solution.head) if refuted else None
            usages.append(Usage(statement.position, statement.text, *counts, example))
        return usages

    def census(self) -> LabelCensus:
        named = [
            (function, label, "the gold label", place)
            for (function, label), place in self._gold.items()
        ]
        named += (
            (resolve(), label, "the label", place)
            for statement in self.statements
            for resolve, label, place in statement.written_labels
            if label != NULL_LABEL  # which stands for an absent object too
        )
        return LabelCensus(
            {function.name: _labels_seen(function) for function, *_ in named},
            {(function.name, label, role, place) for function, label, role, place in named},
        )


def _gold_labels(gold: Function, objects: list[object]) -> list[str | None]:
    labels: list[str | None] = []
    apply, adapted = gold.apply, gold.header.adapted
    for x in objects:
        try:
            labels.append(apply(adapted(x)))
        except MissingField:
            labels.append(None)
        except Exception as error:
            reraise(error, gold.header.position)
    return labels


def _labels_seen(function: Function) -> set[str] | None:
    assert function.scorer
    return function.scorer.reader.labels_seen
