"""Precision, recall, F1 and accuracy, counted as the predictions stream by."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple


class Quality(NamedTuple):
    """Counts for one label, or summed over several. A ratio with nothing to count is 0."""

    correct: int
    gold: int
    predicted: int

    @property
    def precision(self) -> float:
        return _ratio(self.correct, self.predicted)

    @property
    def recall(self) -> float:
        return _ratio(self.correct, self.gold)

    @property
    def f1(self) -> float:
        return _ratio(2 * self.correct, self.gold + self.predicted)


class Tally:
    """A null label means "nothing here", and is left out of `overall`."""

    def __init__(self, nulls: Iterable[str] = ()) -> None:
        self.nulls = frozenset(nulls)
        self._correct: Counter[str] = Counter()
        self._gold: Counter[str] = Counter()
        self._predicted: Counter[str] = Counter()

    def add(self, gold: str, predicted: str, *, times: int = 1) -> None:
        self._gold[gold] += times
        self._predicted[predicted] += times
        if gold == predicted:
            self._correct[gold] += times

    def labels(self) -> list[str]:
        """Sorted, with the null labels last."""
        seen = self._gold.keys() | self._predicted.keys()
        return sorted(seen, key=lambda label: (label in self.nulls, label))

    def quality(self, label: str) -> Quality:
        return Quality(self._correct[label], self._gold[label], self._predicted[label])

    def overall(self) -> Quality:
        """The micro-average over the labels that are not null."""
        return Quality._make(
            counts.total() - sum(counts[each] for each in self.nulls)
            for counts in (self._correct, self._gold, self._predicted)
        )

    @property
    def count(self) -> int:
        return self._gold.total()

    @property
    def accuracy(self) -> float:
        return _ratio(self._correct.total(), self.count)


def _ratio(part: int, whole: int) -> float:
    return part / whole if whole else 0.0
