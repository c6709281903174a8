"""A number for each feature and each label."""

from functools import cached_property

import numpy as np

from lbj_lang.learning.algorithms.base import State
from lbj_lang.learning.examples import Array, Example

_ONES = [np.ones(size) for size in range(256)]


class Table:
    """One that is read from a file stays sparse until its values are asked for."""

    def __init__(self, fill: float = 0.0) -> None:
        self._fill = fill
        self._saved: State = {"shape": (0, 0), "places": np.zeros(0, int), "values": np.zeros(0)}

    @cached_property
    def values(self) -> Array:
        return self.copy()

    def copy(self) -> Array:
        if "values" in vars(self):
            return self.values.copy()
        values = self._filled(*self._saved["shape"])
        values.flat[self._saved["places"]] = self._saved["values"]
        return values

    def add_to(self, total: Array) -> None:
        if "values" in vars(self) or self._fill:
            total += self.values
        else:
            total.flat[self._saved["places"]] += self._saved["values"]

    def grown(self, features: int, labels: int) -> Array:
        """Leaves room to spare when it grows again, since on-line learning does so often."""
        old = self.values
        if features > len(old) or labels > old.shape[1]:
            rows = max(features, len(old) * 3 // 2) if features > len(old) else len(old)
            self.values = self._filled(rows, max(labels, old.shape[1]))
            self.values[: len(old), : old.shape[1]] = old
        return self.values

    def state(self) -> State:
        places = np.flatnonzero(self.values != self._fill)
        return {"shape": self.values.shape, "places": places, "values": self.values.flat[places]}

    def restore(self, state: State) -> None:
        self._saved = state

    def _filled(self, rows: int, columns: int) -> Array:
        # Zeros take no memory until they are written to.
        return np.full((rows, columns), self._fill) if self._fill else np.zeros((rows, columns))


def dot(weights: Array, example: Example) -> Array:
    """The example's score for each label."""
    columns, strengths = example
    rows = weights.take(columns, 0)
    if strengths is None and len(columns) < len(_ONES):
        scores: Array = _ONES[len(columns)].dot(rows)
    else:
        scores = rows.sum(0) if strengths is None else np.array(strengths).dot(rows)
    return scores
