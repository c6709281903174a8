"""Linear threshold units: alone for two labels, or as a network with one for each label."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, ClassVar

import numpy as np

from lbj_lang.base.results import Kind, Result, Shape
from lbj_lang.learning.algorithms.base import Algorithm, Scores, State, opposed
from lbj_lang.learning.algorithms.linear import Linear
from lbj_lang.learning.algorithms.rules import Rule
from lbj_lang.learning.algorithms.screen import Screen
from lbj_lang.learning.algorithms.table import Table, dot
from lbj_lang.learning.examples import Array, Example, Examples

_MARGINS = ("threshold", "positiveThickness", "negativeThickness")


class Units(Linear):
    """Some units of one kind, side by side in one table."""

    @property
    def unit(self) -> LinearThresholdUnit:
        """The one whose rule and parameters they have."""
        raise NotImplementedError

    def reset(self) -> None:
        super().reset()
        settings = self.unit.parameters
        self.weights = Table(settings.initialWeight)
        self.extra = Table(getattr(settings, "initialVariance", 0.0))
        self._threshold = settings.threshold
        self._seen = np.zeros(0)
        self._settled: Array | None = None
        """The weights that predict, while no learning is under way."""

    def train(self, examples: Examples, targets: Array, active: int, count: int) -> None:
        from lbj_lang.learning.algorithms.kernels import train_units

        unit, settings = self.unit, self.unit.parameters
        has_extra = unit.RULE in (Rule.AVERAGED, Rule.CONFIDENCE)
        self._settled = None
        if count > len(self._seen):
            self._seen = np.pad(self._seen, (0, count - len(self._seen)))
        train_units(
            examples.starts,
            examples.columns,
            examples.strengths,
            examples.target_starts,
            targets,
            self.weights.grown(examples.width, count),
            self.extra.grown(examples.width, count) if has_extra else self.extra.values,
            self._seen,
            active,
            int(unit.RULE),
            float(settings.learningRate),
            float(unit.beta),
            float(settings.threshold + settings.positiveThickness + settings.thickness),
            float(settings.threshold - settings.negativeThickness - settings.thickness),
        )

    def finish(self) -> None:
        super().finish()
        self._settle()

    def _settle(self) -> None:
        if self.unit.RULE is Rule.AVERAGED:
            mean = self.extra.copy()
            mean /= -self._seen
            self.weights.add_to(mean)
            self._settled = mean
        else:
            self._settled = self.weights.values

    def margins(self, example: Example) -> Array:
        """How far each unit's score is above the threshold."""
        if self._settled is not None:
            scores = dot(self._settled, example)
        else:
            scores = dot(self.weights.values, example)
            if self.unit.RULE is Rule.AVERAGED:
                scores -= dot(self.extra.values, example) / self._seen
        return scores - self._threshold if self._threshold else scores

    def state(self) -> State:
        return {**super().state(), "seen": self._seen}

    def restore(self, state: State) -> None:
        super().restore(state)
        self._seen = state["seen"]
        self._settle()


class LinearThresholdUnit(Units):
    @dataclass
    class Parameters(Algorithm.Parameters):
        learningRate: float = 0.1
        threshold: float = 0.0
        positiveThickness: float = 0.0
        negativeThickness: float = 0.0
        thickness: float = 0.0
        initialWeight: float = 0.0

    RULE: ClassVar[Rule]
    is_binary = True

    @property
    def unit(self) -> LinearThresholdUnit:
        return self

    @property
    def beta(self) -> Any:
        """The rule's second constant, if it has one."""
        return getattr(self.parameters, "beta", 0.0)

    def learn(self, examples: Examples) -> None:
        self.labels = tuple(examples.labels)
        self.train(examples, examples.targets.astype(np.int64) - 1, active=1, count=1)

    def scores(self, example: Example) -> Scores:
        return opposed(self.labels, self.margins(example).item())

    def predict(self, example: Example) -> str:
        return self.labels[1 if self.margins(example).item() >= 0 else 0]


class SparsePerceptron(LinearThresholdUnit):
    RULE = Rule.PERCEPTRON
    ARGUMENTS = ("learningRate", *_MARGINS)


class SparseAveragedPerceptron(SparsePerceptron):
    RULE = Rule.AVERAGED


class SparseWinnow(LinearThresholdUnit):
    @dataclass
    class Parameters(LinearThresholdUnit.Parameters):
        learningRate: float = 2.0
        beta: float | None = None
        threshold: float = 16.0
        initialWeight: float = 1.0

    RULE = Rule.WINNOW
    ARGUMENTS = ("learningRate", "beta", *_MARGINS)

    @property
    def beta(self) -> Any:
        settings = self.parameters
        return 1 / settings.learningRate if settings.beta is None else settings.beta


class PassiveAggressive(LinearThresholdUnit):
    RULE = Rule.AGGRESSIVE
    ARGUMENTS = _MARGINS


class BinaryMIRA(LinearThresholdUnit):
    @dataclass
    class Parameters(LinearThresholdUnit.Parameters):
        learningRate: float = 1.0
        beta: float = 2.0

    RULE = Rule.MIRA
    ARGUMENTS = ("learningRate", "beta")


class SparseConfidenceWeighted(LinearThresholdUnit):
    @dataclass
    class Parameters(LinearThresholdUnit.Parameters):
        confidence: float = 2.0
        initialVariance: float = 1.0

    RULE = Rule.CONFIDENCE
    ARGUMENTS = ("confidence", "initialVariance")

    @property
    def beta(self) -> Any:
        return self.parameters.confidence


class SparseNetworkLearner(Units):
    @dataclass
    class Parameters(Algorithm.Parameters):
        baseLTU: LinearThresholdUnit = field(default_factory=SparseAveragedPerceptron)

    ARGUMENTS = ("baseLTU",)

    @property
    def unit(self) -> LinearThresholdUnit:
        unit: LinearThresholdUnit = self.parameters.baseLTU
        return unit

    def learn(self, examples: Examples) -> None:
        active = len(self.labels)
        targets = self.numbered(examples)
        self.train(examples, targets, active, len(self.labels))

    def scores(self, example: Example) -> Scores:
        return self.labels, self.margins(example).tolist()

    def predict(self, example: Example) -> Any:
        return self.labels[self.margins(example).argmax()]

    def screen(self) -> Screen | None:
        if self._settled is None or self.result.shape is not Shape.SINGLE:
            return None
        return Screen.of(self._settled, self._threshold, self.labels)


class MultiLabelLearner(SparseNetworkLearner):
    result = Result(Kind.DISCRETE, Shape.GENERATOR)

    def predict(self, example: Example) -> list[str]:
        return [self.labels[each] for each in np.flatnonzero(self.margins(example) >= 0)]
