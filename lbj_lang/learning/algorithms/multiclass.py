"""Algorithms that weigh all labels against each other."""

from dataclasses import dataclass

import numpy as np

from lbj_lang.learning.algorithms.base import Algorithm, Scores
from lbj_lang.learning.algorithms.linear import Linear
from lbj_lang.learning.algorithms.table import dot
from lbj_lang.learning.examples import BIAS, Example, Examples
from lbj_lang.runtime.normalizers import Softmax


class SparseMIRA(Linear):
    def learn(self, examples: Examples) -> None:
        from lbj_lang.learning.algorithms.kernels import train_mira

        active = len(self.labels)
        targets = self.numbered(examples)
        weights = self.weights.grown(examples.width, len(self.labels))
        train_mira(examples.starts, examples.columns, examples.strengths, targets, weights, active)

    def scores(self, example: Example) -> Scores:
        return self.labels, dot(self.weights.values, example).tolist()


class NaiveBayes(Linear):
    """Its weights are counts, so the bias counts the labels."""

    @dataclass
    class Parameters(Algorithm.Parameters):
        smoothing: float = -15.0

    ARGUMENTS = ("smoothing",)

    def learn(self, examples: Examples) -> None:
        targets = self.numbered(examples)
        counts = self.weights.grown(examples.width, len(self.labels))
        np.add.at(counts, (examples.columns, targets[examples.owners()]), 1)

    def scores(self, example: Example) -> Scores:
        totals = self.weights.values[BIAS]
        shares = self.weights.values.take(example[0], 0) / totals
        unseen = np.full(shares.shape, float(self.parameters.smoothing))
        logs = np.log(totals) + np.log(shares, out=unseen, where=shares > 0).sum(0)
        return self.labels, Softmax().normalize(logs.tolist())
