"""Local beside constrained quality."""

from lbj_lang.base.results import NULL_LABEL, printable
from lbj_lang.metrics.tally import Quality, Tally
from lbj_lang.program.review import Grade
from lbj_lang.reports.console.columns import aligned
from lbj_lang.reports.console.terminal import counted

_MOST_LABELS = 50
_MEASURES = ("precision", "recall", "F1")


class Comparison:
    """One function's labels against the gold ones."""

    def __init__(self) -> None:
        self._local, self._final = Tally([NULL_LABEL]), Tally([NULL_LABEL])
        self._fixed = self._spoiled = self._without_gold = 0

    def add(self, grade: Grade) -> None:
        if grade.gold is None:
            self._without_gold += 1
            return
        self._local.add(grade.gold, grade.local)
        self._final.add(grade.gold, grade.final)
        if grade.local != grade.final:
            self._fixed += grade.final == grade.gold
            self._spoiled += grade.local == grade.gold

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

    def _table(self) -> list[str]:
        local, final = self._local, self._final
        labels = sorted({*local.labels(), *final.labels()}, key=lambda x: (x == NULL_LABEL, x))
        listed = set(sorted(labels, key=lambda x: -final.quality(x).gold)[:_MOST_LABELS])
        rows = [["label", "gold", *_MEASURES]]
        rows += (_row(x, local.quality(x), final.quality(x)) for x in labels if x in listed)
        if rare := len(labels) - len(listed):
            rows.append([f"({rare:,} rarer)", "", "", "", ""])
        if NULL_LABEL in labels:
            rows.append(_row("(all but null)", local.overall(), final.overall()))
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
