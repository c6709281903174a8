"""Algorithms made of copies of another."""

import math
from dataclasses import dataclass, field, replace

import numpy as np

from lbj_lang.base.results import NULL_LABEL
from lbj_lang.learning.algorithms.adapters import as_algorithm
from lbj_lang.learning.algorithms.base import Algorithm, BatchAlgorithm, Scores, State
from lbj_lang.learning.algorithms.units import SparseAveragedPerceptron, SparseNetworkLearner
from lbj_lang.learning.examples import BIAS, UNSEEN, Example, Examples


class AdaBoost(BatchAlgorithm):
    @dataclass
    class Parameters(Algorithm.Parameters):
        weakLearner: object = field(default_factory=SparseAveragedPerceptron)
        rounds: int = 10

    ARGUMENTS = ("weakLearner", "rounds")
    is_binary = True

    def reset(self) -> None:
        super().reset()
        self._prototype = as_algorithm(self.parameters.weakLearner)
        self._labels: tuple[str, ...] = ()
        self._voters: list[tuple[float, Algorithm]] = []

    def fit(self, examples: Examples) -> None:
        self._labels, count = tuple(examples.labels), len(examples)
        gold = [self._labels[int(each)] for each in examples.targets]
        shares, random = np.full(count, 1 / count), np.random.RandomState(0)
        for _ in range(self.parameters.rounds):
            voter = self._prototype.fresh()
            voter.learn(examples.select(random.choice(count, count, p=shares)))
            voter.finish()
            is_right = np.array(
                [voter.predict(x) == y for x, y in zip(examples, gold, strict=True)]
            )
            # A perfect round counts as half of one example wrong, so that its say is finite.
            right, wrong = (shares[each].sum() or 0.5 / count for each in (is_right, ~is_right))
            say = math.log(right / wrong) / 2
            self._voters.append((say, voter))
            shares *= np.exp(np.where(is_right, -say, say))
            shares /= shares.sum()

    def scores(self, example: Example) -> Scores:
        totals = dict.fromkeys(self._labels, 0.0)
        for say, voter in self._voters:
            totals[voter.predict(example)] += say
        return self._labels, list(totals.values())

    def predict(self, example: Example) -> str:
        negative, positive = self.scores(example)[1]
        return self._labels[positive >= negative]

    def state(self) -> State:
        return {
            "labels": self._labels,
            "voters": [(say, each.state()) for say, each in self._voters],
        }

    def restore(self, state: State) -> None:
        self._labels = state["labels"]
        self._voters = [(say, _restored(self._prototype, each)) for say, each in state["voters"]]


_Selector = tuple[int, float]


class MuxLearner(Algorithm):
    """Each copy numbers its own features, so that memory follows what each has seen."""

    @dataclass
    class Parameters(Algorithm.Parameters):
        baseLearner: object = field(default_factory=SparseNetworkLearner)
        defaultPrediction: str | None = None

    ARGUMENTS = ("baseLearner", "defaultPrediction")

    def reset(self) -> None:
        self._prototype = base = as_algorithm(self.parameters.baseLearner)
        self.is_binary, self.is_batch = base.is_binary, base.is_batch
        default = self.parameters.defaultPrediction
        self._default = NULL_LABEL if default is None else default
        self._copies: dict[_Selector, tuple[dict[int, int], Algorithm]] = {}

    def learn(self, examples: Examples) -> None:
        firsts = examples.starts[:-1]
        groups: dict[_Selector, list[int]] = {}
        selectors = zip(
            examples.columns[firsts].tolist(), examples.strengths[firsts].tolist(), strict=True
        )
        for number, selector in enumerate(selectors):
            groups.setdefault(selector, []).append(number)
        is_kept = np.ones(len(examples.columns), bool)
        is_kept[firsts] = examples.columns[firsts] == BIAS
        rest = examples.keeping(is_kept)
        for selector, numbers in groups.items():
            if selector not in self._copies:
                self._copies[selector] = {UNSEEN: UNSEEN, BIAS: BIAS}, self._prototype.fresh()
            own, algorithm = self._copies[selector]
            part = rest.select(np.array(numbers))
            columns = np.array(
                [own.setdefault(each, len(own)) for each in part.columns.tolist()], np.int32
            )
            algorithm.learn(replace(part, columns=columns, width=len(own)))

    def finish(self) -> None:
        for _, algorithm in self._copies.values():
            algorithm.finish()

    def scores(self, example: Example) -> Scores:
        algorithm, rest = self._selected(example)
        return algorithm.scores(rest) if algorithm else ((self._default,), [1.0])

    def predict(self, example: Example) -> object:
        algorithm, rest = self._selected(example)
        return algorithm.predict(rest) if algorithm else self._default

    def state(self) -> State:
        return {
            "copies": [
                (key, np.array(list(own)), each.state())
                for key, (own, each) in self._copies.items()
            ]
        }

    def restore(self, state: State) -> None:
        for selector, columns, each in state["copies"]:
            own = {column: place for place, column in enumerate(columns.tolist())}
            self._copies[selector] = own, _restored(self._prototype, each)

    def _selected(self, example: Example) -> tuple[Algorithm | None, Example]:
        columns, strengths = example
        own, algorithm = self._copies.get(
            (columns[0], strengths[0] if strengths else 1.0), ({}, None)
        )
        start = int(columns[0] != BIAS)
        return algorithm, (
            [own.get(each, UNSEEN) for each in columns[start:]],
            strengths and strengths[start:],
        )


def _restored(prototype: Algorithm, state: State) -> Algorithm:
    algorithm = prototype.fresh()
    algorithm.restore(state)
    return algorithm
