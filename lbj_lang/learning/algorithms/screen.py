"""Finds a clear winner among the labels without numpy, whose calls cost more than a small sum.

A feature's weights are rounded, and packed into one integer with a lane for each label, so one
addition serves all labels. If just one lane ends above the threshold, and by more than rounding
could explain, its label has the top score. Any other example is left to the exact sum.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from lbj_lang.learning.examples import Array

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
    """For weights that no longer change. It packs them once it has been asked `patience` times."""

    def __init__(
        self, weights: Array, threshold: float, labels: Sequence[str], patience: int
    ) -> None:
        self._given = weights, threshold, labels
        self._patience = patience
        self._longest = -1
        """The most features that it takes."""

    def __reduce__(self) -> tuple[Any, ...]:
        return Screen, (*self._given, 0)

    def winner(self, columns: list[int]) -> str | None:
        if (count := len(columns)) > self._longest:
            self._patience -= 1
            if self._patience == -1:
                self._prepare(*self._given)
            return None
        rows, total = self._rows, self._starts[count]
        for column in columns:
            total += rows[column]
        reached = total & self._tops
        return self._labels.get(reached) if (total - self._doubts[count]) & reached else None

    def _prepare(self, weights: Array, threshold: float, labels: Sequence[str]) -> None:
        if not 0 < len(labels) <= _MOST_LABELS:
            return
        largest = float(max(weights.max(), -weights.min()))
        # Beyond these, the exact sum's own rounding or overflow could decide.
        if not (1e-100 < largest < 1e100 and abs(threshold) < largest * _MOST_FEATURES):
            return
        step, counts = largest / _STEPS, range(_MOST_FEATURES + 1)
        ones, level = sum(1 << _LANE * at for at in range(len(labels))), round(threshold / step)
        self._rows = _packed(weights, step, ones * _STEPS)
        self._starts = [ones * (_TOP - level - count * _STEPS) for count in counts]
        # Rounding moves each of two scores by at most half a step for each feature.
        self._doubts = [ones * count for count in counts]
        self._tops = ones * _TOP
        self._labels = {_TOP << _LANE * at: label for at, label in enumerate(labels)}
        self._longest = _MOST_FEATURES  # last, since other threads may be asking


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
