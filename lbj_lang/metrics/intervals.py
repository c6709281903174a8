"""Student's confidence interval for a mean."""

import math
import statistics
from collections.abc import Sequence


def half_width(values: Sequence[float], alpha: float) -> float:
    """The interval of level 1 - alpha reaches this far from the mean."""
    freedom, low, high = len(values) - 1, 0.0, math.pi / 2
    for _ in range(60):
        angle = (low + high) / 2
        low, high = (angle, high) if _within(angle, freedom) < 1 - alpha else (low, angle)
    return math.tan(low) * math.sqrt(freedom / len(values)) * statistics.stdev(values)


def _within(angle: float, freedom: int) -> float:
    """The chance that |t| is under tan(angle) times the root of `freedom`, as a finite series."""
    is_odd = freedom % 2
    term, total = math.cos(angle) if is_odd else 1.0, 0.0
    for power in range(is_odd, freedom - 1, 2):
        total += term
        term *= math.cos(angle) ** 2 * (power + 1) / (power + 2)
    total *= math.sin(angle)
    return (angle + total) * 2 / math.pi if is_odd else total
