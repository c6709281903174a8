"""What a training found. The model file keeps it."""

from dataclasses import dataclass
from statistics import fmean
from typing import Any

from lbj_lang.metrics.intervals import half_width


@dataclass(frozen=True)
class Trial:
    """One combination of parameters."""

    parameters: dict[str, Any]
    scores: list[float]
    """One for each fold, or one for the `testFrom` data."""
    alpha: float

    @property
    def mean(self) -> float:
        return fmean(self.scores)

    @property
    def margin(self) -> float | None:
        """The Student-t interval of level 1 - alpha is the mean, plus or minus this."""
        return half_width(self.scores, self.alpha) if len(self.scores) > 1 else None


@dataclass(frozen=True)
class Summary:
    examples: int
    features: int
    rounds: int
    metric: str
    trials: list[Trial]
    """Empty without `cval` or a parameter set."""

    @property
    def best(self) -> Trial | None:
        return max(self.trials, key=lambda each: each.mean, default=None)
