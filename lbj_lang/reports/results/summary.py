"""What one inference did over all its heads. Its memory does not grow with their number."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Any, TextIO

from lbj_lang.base.results import printable
from lbj_lang.base.status import Status
from lbj_lang.program.review import Grade
from lbj_lang.program.solution import Solution
from lbj_lang.reports.console.columns import aligned
from lbj_lang.reports.console.terminal import counted, styled
from lbj_lang.reports.results.changes import captioned, changes
from lbj_lang.reports.results.comparison import Comparison

_MOST_CHANGES = 20
_ENDINGS = {
    Status.OPTIMAL: "optimal",
    Status.FEASIBLE: "feasible at the time limit",
    Status.INFEASIBLE: "infeasible",
    Status.UNKNOWN: "with no answer at the time limit",
    Status.ERROR: "failed",
}


class Summary:
    def __init__(self, inference: str, nulls: Sequence[str], lists_changes: bool) -> None:
        self.statuses: Counter[Status] = Counter()
        self._inference = inference
        self._room = _MOST_CHANGES if lists_changes else 0
        self._labels = self._changes = self._changed_heads = 0
        self._listed: list[list[str]] = []
        self._comparisons: defaultdict[str, Comparison] = defaultdict(lambda: Comparison(nulls))

    def add(self, number: int, solution: Solution, grades: Sequence[Grade]) -> None:
        self.statuses[solution.status] += 1
        for grade in grades:
            self._comparisons[grade.function].add(grade)
        if solution.error or not solution.problem:
            return
        changed = list(changes(solution))
        self._labels += sum(each is not None for each in solution.problem.objects)
        self._changes += len(changed)
        self._changed_heads += bool(changed)
        self._listed += [
            [str(number), function, captioned(x, solution.head), local, final]
            for function, x, local, final, _ in changed[: self._room - len(self._listed)]
        ]

    def write(self, stream: TextIO, seconds: float) -> None:
        sections = [[self._outcome(seconds), *self._change_count()], self._change_table()]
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
            "functions": {name: each.figures() for name, each in self._comparisons.items()},
        }

    def _outcome(self, seconds: float) -> str:
        counts = self.statuses
        endings = ", ".join(
            f"{counts[each]:,} {words}" for each, words in _ENDINGS.items() if counts[each]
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
        if not self._listed:
            return []
        titles = ["head", "function", "object", "local", "constrained"]
        lines = aligned([titles, *self._listed], "><<<<")
        if more := self._changes - len(self._listed):
            lines.append(f"  … and {more:,} more; `--format jsonl` gives every label")
        return lines
