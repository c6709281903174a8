"""Algorithms that give a number."""

from dataclasses import dataclass

import numpy as np

from lbj_lang.base.errors import RunError
from lbj_lang.base.results import Kind, Result
from lbj_lang.learning.algorithms.base import Algorithm
from lbj_lang.learning.algorithms.linear import Linear
from lbj_lang.learning.algorithms.table import dot
from lbj_lang.learning.examples import Example, Examples


class _Regression(Linear):
    result = Result(Kind.REAL)

    def predict(self, example: Example) -> float:
        return float(dot(self.weights.values, example)[0])


class StochasticGradientDescent(_Regression):
    @dataclass
    class Parameters(Algorithm.Parameters):
        learningRate: float = 0.1

    ARGUMENTS = ("learningRate",)

    def learn(self, examples: Examples) -> None:
        from lbj_lang.learning.algorithms.kernels import train_descent

        weights, rate = self.weights.grown(examples.width, 1), float(self.parameters.learningRate)
        train_descent(
            examples.starts, examples.columns, examples.strengths, examples.targets, weights, rate
        )


class AdaGrad(_Regression):
    @dataclass
    class Parameters(Algorithm.Parameters):
        learningRateP: float = 0.1
        lossFunctionP: str = "hinge"

    ARGUMENTS = ("learningRateP",)

    def learn(self, examples: Examples) -> None:
        from lbj_lang.learning.algorithms.kernels import train_adagrad

        if self.parameters.lossFunctionP != "hinge":
            raise RunError('AdaGrad has only the loss "hinge"')
        if len(others := examples.targets[np.abs(examples.targets) != 1]):
            raise RunError(f"AdaGrad learns the labels -1 and 1, but one is {others[0]}")
        weights, squares = (each.grown(examples.width, 1) for each in (self.weights, self.extra))
        rate = float(self.parameters.learningRateP)
        train_adagrad(
            examples.starts,
            examples.columns,
            examples.strengths,
            examples.targets,
            weights,
            squares,
            rate,
        )
