"""Maps a variable's scores to those that the objective adds up."""

import math
from dataclasses import dataclass

from lbj_lang.base.errors import RunError


class Normalizer:
    def normalize(self, scores: list[float]) -> list[float]:
        """New scores in the same order. The list is never empty, and must not be changed."""
        raise RunError(f"`{type(self).__name__}` must define `normalize(self, scores)`")

    def logarithms(self, scores: list[float]) -> list[float]:
        """Of the normalised scores. An override keeps tiny ones from rounding to zero first."""
        return list(map(_logarithm, self.normalize(scores)))


class IdentityNormalizer(Normalizer):
    def normalize(self, scores: list[float]) -> list[float]:
        return scores


@dataclass
class Softmax(Normalizer):
    alpha: float = 1.0

    def normalize(self, scores: list[float]) -> list[float]:
        powers = list(map(math.exp, self._exponents(scores)))
        total = sum(powers)
        return [each / total for each in powers]

    def logarithms(self, scores: list[float]) -> list[float]:
        exponents = self._exponents(scores)
        total = math.log(sum(map(math.exp, exponents)))
        return [each - total for each in exponents]

    def _exponents(self, scores: list[float]) -> list[float]:
        """Shifted so that the greatest is 0, and nothing overflows."""
        pivot = max(scores) if self.alpha >= 0 else min(scores)
        return [self.alpha * (each - pivot) for each in scores]


@dataclass
class Sigmoid(Normalizer):
    alpha: float = 1.0

    def normalize(self, scores: list[float]) -> list[float]:
        return list(map(math.exp, self.logarithms(scores)))

    def logarithms(self, scores: list[float]) -> list[float]:
        scaled = (self.alpha * each for each in scores)
        return [min(each, 0.0) - math.log1p(math.exp(-abs(each))) for each in scaled]


class Log(Normalizer):
    def __init__(self, first: Normalizer | None = None) -> None:
        self.first = first or IdentityNormalizer()

    def normalize(self, scores: list[float]) -> list[float]:
        return self.first.logarithms(scores)


def _logarithm(score: float) -> float:
    if score > 0:
        return math.log(score)
    return -math.inf if score == 0 else math.nan
