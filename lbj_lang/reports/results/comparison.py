"""Local beside constrained quality."""

from collections.abc import Sequence
from typing import Any

from lbj_lang.base.results import printable
from lbj_lang.metrics.tally import Quality, Tally
from lbj_lang.program.answers.review import Grade
from lbj_lang.reports.console.columns import aligned
from lbj_lang.reports.console.terminal import counted
from lbj_lang.reports.results.learners import tally_figures

_MOST_LABELS = 50
_MEASURES = ("precision", "recall", "F1")


class Comparison:
    """One function's labels against the gold ones."""

    def __init__(self, nulls: Sequence[str]) -> None:
        self._local, self._final = Tally(nulls), Tally(nulls)
        self._fixed = self._spoiled = self._without_gold = 0

    def add(self, grade: Grade, times: int) -> None:
        if grade.gold is None:
            self._without_gold += times
            return
        self._local.add(grade.gold, grade.local, times=times)
        self._final.add(grade.gold, grade.final, times=times)
        if grade.local != grade.final:
            self._fixed += times * (grade.final == grade.gold)
            self._spoiled += times * (grade.local == grade.gold)

    def lines(self, function: str) -> list[str]:
        name, ungraded = printable(function), counted(self._without_gold, "object")
        if not self._final.count:
            return [f"{name}: no gold labels on its {ungraded}"]
        heading = (
            f"{name}: of {counted(self._final.count, 'label')}, "
            f"the constraints fixed {self._fixed:,} and spoiled {self._spoiled:,}"
        )
        left_out = f" ({ungraded} without gold left out)" if self._without_gold else ""
        return [heading + left_out, *self._table()]

    def figures(self) -> dict[str, Any]:
        return {
            "fixed": self._fixed,
            "spoiled": self._spoiled,
            "without_gold": self._without_gold,
            "local": tally_figures(self._local),
            "constrained": tally_figures(self._final),
        }

    def _table(self) -> list[str]:
        local, final = self._local, self._final
        labels = sorted({*local.labels(), *final.labels()}, key=lambda x: (x in final.nulls, x))
        listed = set(sorted(labels, key=lambda x: -final.quality(x).gold)[:_MOST_LABELS])
        rows = [["label", "gold", *_MEASURES]]
        rows += (_row(x, local.quality(x), final.quality(x)) for x in labels if x in listed)
        if rare := len(labels) - len(listed):
            rows.append([f"({rare:,} rarer)", "", "", "", ""])
        if nulls := [each for each in labels if each in final.nulls]:
            rows.append(_row(f"(all but {', '.join(nulls)})", local.overall(), final.overall()))
        accuracy = _pair(local.accuracy, final.accuracy)
        return [
            *aligned(rows, "<>>>>"),
            f"  accuracy {' '.join(accuracy.split())}   (each pair is local → constrained, in %)",
        ]


def _row(label: str, local: Quality, final: Quality) -> list[str]:
    return [
        label,
        f"{final.gold:,}",
        _pair(local.precision, final.precision),
        _pair(local.recall, final.recall),
        _pair(local.f1, final.f1),
    ]


def _pair(local: float, final: float) -> str:
    return f"{100 * local:7.2f} → {100 * final:6.2f}"
