"""Makes an algorithm of whatever a `with` clause gives."""

import copy
from typing import Any

from lbj_lang.base.errors import RunError
from lbj_lang.base.results import Kind, Result
from lbj_lang.learning.algorithms.base import Algorithm, Scores, State
from lbj_lang.learning.algorithms.estimators import Estimator
from lbj_lang.learning.examples import BIAS, Example, Examples
from lbj_lang.runtime.learners import Learner
from lbj_lang.runtime.scores import ScoreReader


def as_algorithm(given: object) -> Algorithm:
    if isinstance(given, Algorithm):
        return given
    if isinstance(given, Learner):
        return UsersLearner(given)
    if hasattr(given, "fit") and hasattr(given, "get_params"):
        return Estimator(given)
    raise RunError(
        f"`{type(given).__name__}` is not a learner",
        hint="extend `lbj_lang.Learner`, or use a scikit-learn estimator",
    )


class UsersLearner(Algorithm):
    def __init__(self, learner: Learner) -> None:
        self._prototype = learner
        self._is_real = type(learner).value is not Learner.value
        self.result = Result(Kind.REAL if self._is_real else Kind.DISCRETE)
        super().__init__()

    def reset(self) -> None:
        self._learner = copy.deepcopy(self._prototype)
        self._reader = ScoreReader(None)

    def learn(self, examples: Examples) -> None:
        for example, target in zip(examples, examples.targets.tolist(), strict=True):
            self._learner.learn(
                _features(example), target if self._is_real else examples.labels[int(target)]
            )

    def finish(self) -> None:
        self._learner.done_learning()

    def scores(self, example: Example) -> Scores:
        scores = self._reader.labelled(self._learner.scores(_features(example)))
        return tuple(scores), list(scores.values())

    def predict(self, example: Example) -> Any:
        return (
            float(self._learner.value(_features(example)))
            if self._is_real
            else super().predict(example)
        )

    def state(self) -> State:
        return self._learner.state()

    def restore(self, state: State) -> None:
        self._learner.restore(state)


def _features(example: Example) -> dict[int, float]:
    columns, strengths = example
    features: dict[int, float] = {}
    for column, strength in zip(columns, strengths or [1.0] * len(columns), strict=True):
        if column > BIAS:
            features[column] = features.get(column, 0.0) + strength
    return features
