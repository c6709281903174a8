"""What every algorithm offers."""

from __future__ import annotations

import copy
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from lbj_lang.base.errors import RunError
from lbj_lang.base.results import NULL_LABEL, Kind, Result
from lbj_lang.learning.algorithms.screen import Screen
from lbj_lang.learning.examples import Example, Examples

State = dict[str, Any]
"""Plain data, arrays and bytes."""
Scores = tuple[tuple[str, ...], list[float]]


class Algorithm(ABC):
    """`new X(...)` in a program gives an untrained one, which training copies."""

    @dataclass
    class Parameters:
        rounds: int = 1
        featurePruningThreshold: float = 1e-6
        """Unused: no weight is dropped."""

    ARGUMENTS: ClassVar[tuple[str, ...]] = ()
    """The parameters that a constructor takes, in order."""

    result = Result(Kind.DISCRETE)
    is_binary = False
    """Whether it needs exactly two labels, of which the second is positive."""
    is_batch = False
    """Whether it needs all examples at once, and so takes no rounds and no later example."""

    def __init__(self, *arguments: Any) -> None:
        self.parameters: Any
        if arguments and isinstance(arguments[0], Algorithm.Parameters):
            self.parameters = copy.copy(arguments[0])
        else:
            given = dict(zip(self.ARGUMENTS, arguments, strict=False))
            if "positiveThickness" in given:
                given.setdefault("negativeThickness", given["positiveThickness"])
            self.parameters = self.Parameters(**given)
        self.reset()

    def fresh(self) -> Self:
        twin = copy.copy(self)
        twin.reset()
        return twin

    @abstractmethod
    def reset(self) -> None:
        """Sets up the untrained state, sharing nothing with the former one."""

    @abstractmethod
    def learn(self, examples: Examples) -> None:
        """Takes one pass, in order."""

    def finish(self) -> None:  # noqa: B027
        """Follows the last pass. An algorithm that is not a batch one may learn on afterwards."""

    @abstractmethod
    def state(self) -> State: ...

    @abstractmethod
    def restore(self, state: State) -> None: ...

    def scores(self, example: Example) -> Scores:
        raise RunError(f"{type(self).__name__} gives no scores")

    def predict(self, example: Example) -> Any:
        """A label, a number, or a list of labels. Of tied labels, the earliest wins."""
        labels, scores = self.scores(example)
        return labels[scores.index(max(scores))] if labels else NULL_LABEL

    def screen(self) -> Screen | None:
        """What gives most of `predict`'s answers sooner, until it learns again."""
        return None


class BatchAlgorithm(Algorithm):
    is_batch = True

    def reset(self) -> None:
        self._waiting: list[Examples] = []

    def learn(self, examples: Examples) -> None:
        self._waiting.append(examples)

    def finish(self) -> None:
        if self._waiting:
            self.fit(Examples.joined(self._waiting))
            self._waiting = []

    @abstractmethod
    def fit(self, examples: Examples) -> None: ...


def opposed(labels: Sequence[str], score: float) -> Scores:
    """The scores of two labels, from that of the positive one."""
    return (labels[0], labels[1]), [-score, score]
