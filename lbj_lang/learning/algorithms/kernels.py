"""The on-line update rules, compiled by numba. Only learning imports this module.

Each kernel takes one pass over some examples, which may be just one. `weights[feature, label]` is
changed in place, and the bias is a feature like any other.
"""

import math

import numpy as np
from numba import njit

from lbj_lang.learning.algorithms.rules import Rule
from lbj_lang.learning.examples import Array

_kernel = njit(cache=True, nogil=True, error_model="numpy")


@_kernel
def _score(weights: Array, columns: Array, x: Array, scores: Array) -> None:
    scores[:] = 0.0
    for at in range(len(columns)):
        row, strength = weights[columns[at]], x[at]
        for label in range(len(scores)):
            scores[label] += row[label] * strength


@_kernel
def _add(weights: Array, columns: Array, x: Array, label: int, step: float) -> None:
    for at in range(len(columns)):
        weights[columns[at], label] += step * x[at]


@_kernel
def _weigh_by_confidence(
    weights: Array,
    variances: Array,
    columns: Array,
    x: Array,
    unit: int,
    y: float,
    margin: float,
    confidence: float,
) -> None:
    spread = 0.0
    for at in range(len(columns)):
        spread += variances[columns[at], unit] * x[at] ** 2
    t = 1 + 2 * confidence * margin
    step = (math.sqrt(t * t - 8 * confidence * (margin - confidence * spread)) - t) / (
        4 * confidence * spread
    )
    if step > 0:
        for at in range(len(columns)):
            weights[columns[at], unit] += step * y * variances[columns[at], unit] * x[at]
        for at in range(len(columns)):
            precision = 1 / variances[columns[at], unit] + 2 * step * confidence * x[at] ** 2
            variances[columns[at], unit] = 1 / precision


@_kernel
def train_units(
    starts: Array,
    all_columns: Array,
    strengths: Array,
    target_starts: Array,
    targets: Array,
    weights: Array,
    extra: Array,
    seen: Array,
    active: int,
    rule: int,
    rate: float,
    beta: float,
    floor: float,
    ceiling: float,
) -> None:
    """Trains each threshold unit, from the first example that is positive for it.

    A positive example must score at least `floor`, and a negative one less than `ceiling`.
    """
    scores, signs = np.zeros(weights.shape[1]), np.zeros(weights.shape[1])
    for example in range(len(starts) - 1):
        columns = all_columns[starts[example] : starts[example + 1]]
        x = strengths[starts[example] : starts[example + 1]]
        signs[:] = -1.0
        for unit in targets[target_starts[example] : target_starts[example + 1]]:
            if unit >= 0:
                signs[unit], active = 1.0, max(active, unit + 1)
        _score(weights, columns, x, scores)
        for unit in range(active):
            y, s = signs[unit], scores[unit]
            if rule == Rule.MIRA.value:
                share = min(max((beta / 2 - y * s) / (x * x).sum(), 0.0), 1.0)
                _add(weights, columns, x, unit, rate * y * share)
            elif rule == Rule.CONFIDENCE.value:
                _weigh_by_confidence(weights, extra, columns, x, unit, y, y * s, beta)
            elif s < floor if y > 0 else s >= ceiling:
                if rule == Rule.WINNOW.value:
                    for at in range(len(columns)):
                        weights[columns[at], unit] *= (rate if y > 0 else beta) ** x[at]
                elif rule == Rule.AGGRESSIVE.value:
                    _add(weights, columns, x, unit, y * max(0.0, (1 - y * s) / (x * x).sum()))
                else:
                    _add(weights, columns, x, unit, rate * y)
                if rule == Rule.AVERAGED.value:  # so the mean is weights - extra / seen
                    _add(extra, columns, x, unit, rate * y * seen[unit])
            seen[unit] += 1


@_kernel
def train_mira(
    starts: Array, all_columns: Array, strengths: Array, targets: Array, weights: Array, active: int
) -> None:
    scores = np.zeros(weights.shape[1])
    for example in range(len(starts) - 1):
        columns = all_columns[starts[example] : starts[example + 1]]
        x, gold = strengths[starts[example] : starts[example + 1]], targets[example]
        active = max(active, gold + 1)
        _score(weights, columns, x, scores)
        caps = np.zeros(active)
        caps[gold] = 1.0
        heights = (scores[:active] - caps) / (x * x).sum()
        # Label l steps by min(level - heights[l], caps[l]). Raise the level until they add to 0.
        level = heights.mean()
        for _ in range(active):
            is_free = level - heights <= caps
            level -= np.minimum(level - heights, caps).sum() / max(is_free.sum(), 1)
        for label in range(active):
            _add(weights, columns, x, label, min(level - heights[label], caps[label]))


@_kernel
def train_descent(
    starts: Array, all_columns: Array, strengths: Array, targets: Array, weights: Array, rate: float
) -> None:
    score = np.zeros(1)
    for example in range(len(starts) - 1):
        columns = all_columns[starts[example] : starts[example + 1]]
        x = strengths[starts[example] : starts[example + 1]]
        _score(weights, columns, x, score)
        _add(weights, columns, x, 0, rate * (targets[example] - score[0]))


@_kernel
def train_adagrad(
    starts: Array,
    all_columns: Array,
    strengths: Array,
    targets: Array,
    weights: Array,
    squares: Array,
    rate: float,
) -> None:
    score = np.zeros(1)
    for example in range(len(starts) - 1):
        columns = all_columns[starts[example] : starts[example + 1]]
        x, y = strengths[starts[example] : starts[example + 1]], targets[example]
        _score(weights, columns, x, score)
        if y * score[0] <= 1:
            for at in range(len(columns)):
                if x[at]:
                    squares[columns[at], 0] += x[at] ** 2
                    weights[columns[at], 0] += rate * y * x[at] / math.sqrt(squares[columns[at], 0])
