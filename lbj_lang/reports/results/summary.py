"""What one inference did over all its heads. Its memory does not grow with their number."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TextIO

from lbj_lang.base.results import printable
from lbj_lang.base.status import Status
from lbj_lang.reports.console.columns import aligned
from lbj_lang.reports.console.terminal import counted, styled
from lbj_lang.reports.results.comparison import Comparison
from lbj_lang.reports.results.outcomes import Outcome
from lbj_lang.reports.results.statements import StatementTotals

MOST_CHANGES = 20
ENDINGS = {
    Status.OPTIMAL: "optimal",
    Status.FEASIBLE: "feasible, not proved optimal",
    Status.INFEASIBLE: "infeasible",
    Status.UNKNOWN: "with no answer found",
    Status.ERROR: "failed",
}


class Summary:
    def __init__(self, inference: str, nulls: Sequence[str], most_details: int) -> None:
        self.statuses: Counter[Status] = Counter()
        self.details: list[Outcome] = []
        """The first few heads that changed."""
        self.failures: list[Outcome] = []
        """The first few with no answer or a fault, which the changed ones must not crowd out."""
        self.failed_heads = 0
        self._inference = inference
        self._most_details = most_details
        self._labels = self._changes = self._changed_heads = 0
        self._statements = StatementTotals()
        self._comparisons: defaultdict[str, Comparison] = defaultdict(lambda: Comparison(nulls))

    @property
    def wants_details(self) -> bool:
        return len(self.details) < self._most_details

    def add(self, outcome: Outcome) -> None:
        self.statuses[outcome.statuses[0]] += 1
        for grade, times in outcome.grades.items():
            self._comparisons[grade.function].add(grade, times)
        for usage in outcome.statements:
            self._statements.add(outcome.number, usage)
        self._labels += outcome.labels
        self._changes += outcome.changed
        self._changed_heads += bool(outcome.changed)
        self.failed_heads += bool(outcome.errors)
        if outcome.changed and self.wants_details:
            self.details.append(_lightened(outcome))
        if outcome.errors and len(self.failures) < self._most_details:
            self.failures.append(_lightened(outcome))

    def write(self, stream: TextIO, seconds: float, lists_changes: bool) -> None:
        sections = [
            [self._outcome(seconds), *self._change_count()],
            self._change_table() if lists_changes else [],
            self._statements.lines(has_gold=bool(self._comparisons)),
        ]
        sections += (each.lines(name) for name, each in self._comparisons.items())
        texts = (
            "\n".join([title if title.startswith(" ") else styled(title, stream), *rest])
            for title, *rest in filter(None, sections)
        )
        print("\n\n".join(texts), file=stream, flush=True)

    def figures(self) -> dict[str, Any]:
        return {
            "heads": dict(self.statuses),
            "labels": self._labels,
            "changed_labels": self._changes,
            "changed_heads": self._changed_heads,
            "statements": self._statements.figures(),
            "functions": {name: each.figures() for name, each in self._comparisons.items()},
        }

    def _outcome(self, seconds: float) -> str:
        counts = self.statuses
        endings = ", ".join(
            f"{counts[each]:,} {words}" for each, words in ENDINGS.items() if counts[each]
        )
        heads = f"{printable(self._inference)}: {counted(counts.total(), 'head')}"
        return f"{heads} in {seconds:.2f} s: {endings}" if endings else heads

    def _change_count(self) -> list[str]:
        labels = counted(self._labels, "label")
        if not self._changes:
            return [f"The constraints changed none of the {labels}."] if self._labels else []
        heads = counted(self._changed_heads, "head")
        return [f"The constraints changed {self._changes:,} of {labels}, in {heads}."]

    def _change_table(self) -> list[str]:
        listed = [
            [str(outcome.number), each.function, each.object, each.local, each.final]
            for outcome in self.details
            for each in outcome.changes[:MOST_CHANGES]
        ][:MOST_CHANGES]
        if not listed:
            return []
        lines = aligned([["head", "function", "object", "local", "constrained"], *listed], "><<<<")
        if more := self._changes - len(listed):
            lines.append(f"  … and {more:,} more; `--format jsonl` gives every label")
        return lines


def _lightened(outcome: Outcome) -> Outcome:
    return replace(outcome, text="", rows=[], grades={}, statements=[])
