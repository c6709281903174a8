"""Finds a clear winner among the labels without numpy, whose calls cost more than a small sum.

A feature's weights are rounded, and packed into one integer with a lane for each label, so one
addition serves all labels. If just one lane ends above the threshold, and by more than rounding
could explain, its label has the top score. Any other example is left to the exact sum.
"""

from collections.abc import Callable, Sequence

import numpy as np

from lbj_lang.learning.examples import BIAS, Array, Example

_LANE = 24
_TOP = 1 << _LANE - 1
"""The bit that a lane has when it reaches the threshold."""
_STEPS = 1 << 13
"""Weights are rounded to this many steps on each side of zero."""
_MOST_FEATURES = 256
"""These and the threshold keep a lane within its bits."""
_MOST_LABELS = 128
"""With more, numpy adds faster."""
_ROWS_AT_ONCE = 2048


class Screen:
    """For weights that no longer change."""

    def __init__(
        self, weights: Array, largest: float, threshold: float, labels: Sequence[str]
    ) -> None:
        step = largest / _STEPS
        self._ones = sum(1 << _LANE * at for at in range(len(labels)))
        self._level = round(threshold / step)
        self._labels = {_TOP << _LANE * at: label for at, label in enumerate(labels)}
        self.rows = _packed(weights, step, self._ones * _STEPS)
        self._adders = list(map(self.adder, range(_MOST_FEATURES)))

    @staticmethod
    def of(weights: Array, threshold: float, labels: Sequence[str]) -> "Screen | None":
        if not 0 < len(labels) <= _MOST_LABELS:
            return None
        largest = float(max(weights.max(), -weights.min()))
        # Beyond these a lane could overflow, or the exact sum's own rounding could decide.
        if 1e-100 < largest < 1e100 and abs(threshold) < largest * _MOST_FEATURES:
            return Screen(weights, largest, threshold, labels)
        return None

    def adder(self, count: int) -> tuple[int, Callable[[int], str | None]]:
        """For `count` features beside the bias: what to add their rows to, and the sum's judge."""
        ones, label_of = self._ones, self._labels.get
        start = ones * (_TOP - self._level - (count + 1) * _STEPS) + self.rows[BIAS]
        # Rounding moves each of two scores by at most half a step for each row.
        tops, doubt = ones * _TOP, ones * (count + 1)

        def judge(total: int) -> str | None:
            reached = total & tops
            return label_of(reached) if (total - doubt) & reached else None

        return start, judge

    def winner(self, example: Example) -> str | None:
        columns, strengths = example
        if strengths or len(columns) > _MOST_FEATURES:
            return None
        rows, (total, judge) = self.rows, self._adders[len(columns) - 1]
        for column in columns[:-1]:
            total += rows[column]
        return judge(total)


def _packed(weights: Array, step: float, zero: int) -> list[int]:
    """Each lane is raised by `_STEPS`, so that none borrows from the next."""
    packed = np.full(len(weights), zero, object)
    size = _LANE // 8
    for start in range(0, len(weights), _ROWS_AT_ONCE):
        some = weights[start : start + _ROWS_AT_ONCE]
        used = np.flatnonzero(some.any(1))
        steps = np.rint(some[used] / step + _STEPS)
        lanes = np.zeros(steps.shape, {"names": ["low"], "formats": ["<u2"], "itemsize": size})
        lanes["low"] = steps
        texts = lanes.view(f"V{size * weights.shape[1]}").ravel().tolist()
        packed[start + used] = [int.from_bytes(each, "little") for each in texts]
    rows: list[int] = packed.tolist()
    return rows
