"""Solves a stream of heads, and reports on them as they go by."""

import sys
import time
from collections.abc import Iterable, Sequence
from typing import Any, TextIO

from lbj_lang.base.errors import LbjError
from lbj_lang.base.status import Status
from lbj_lang.program.inferences import Inference
from lbj_lang.program.review import Grade
from lbj_lang.program.solution import Solution
from lbj_lang.reports.commands.heads import guarded
from lbj_lang.reports.console.messages import Messages
from lbj_lang.reports.console.progress import Bar, fraction_done
from lbj_lang.reports.console.terminal import counted, say
from lbj_lang.reports.results.json_lines import json_line
from lbj_lang.reports.results.ranking import ranking_lines
from lbj_lang.reports.results.summary import Summary

_MOST_FAULTS = 10


class Batch:
    def __init__(self, results: TextIO, as_json: bool, top: int, nulls: Sequence[str]) -> None:
        self.statuses: set[Status] = set()
        """All that have occurred. A fault in a gold function counts as an error."""
        self._results = results
        self._as_json = as_json
        self._top, self._nulls = top, nulls
        self._faults = 0
        self._has_reported = False

    def solve(self, inference: Inference, heads: Iterable[Any]) -> Summary:
        summary = Summary(inference.name, self._nulls, lists_changes=not self._as_json)
        self._faults, start = 0, time.perf_counter()
        lines_show_progress = self._as_json and self._results.isatty()
        with Bar(not lines_show_progress) as bar:
            bar.advance(inference.name, "solving", None)
            for number, solution in enumerate(guarded(inference.evaluate_all(heads), inference)):
                if solution.error:
                    self._report(solution.error, number)
                summary.add(number, solution, self._grades(inference, solution, number))
                others = inference.runners_up(solution, self._top - 1) if self._top > 1 else []
                self.statuses.update(each.status for each in others)
                if self._top > 1 and not self._as_json:
                    print(*ranking_lines(number, [solution, *others]), sep="\n", file=self._results)
                    self._has_reported = True
                if self._as_json:
                    for rank, each in enumerate([solution, *others], 1):
                        line = json_line(
                            number, inference.name, each, rank if self._top > 1 else None
                        )
                        self._results.write(line + "\n")
                    self._results.flush()  # whoever feeds standard input may be waiting
                if bar.is_due:
                    bar.advance(
                        inference.name,
                        counted(number + 1, "head"),
                        fraction_done(heads, number + 1),
                    )
        if (hidden := self._faults - _MOST_FAULTS) > 0:
            where = "the results hold" if self._as_json else "`--format jsonl` gives"
            say(f"… and {counted(hidden, 'more problem')}; {where} each head's own")
        stream = sys.stderr if self._as_json else self._results
        if self._has_reported:
            print(file=stream)
        summary.write(stream, time.perf_counter() - start)
        self._has_reported = True
        self.statuses.update(summary.statuses)
        return summary

    def _grades(self, inference: Inference, solution: Solution, number: int) -> list[Grade]:
        try:
            return list(inference.grades(solution))
        except LbjError as error:
            self.statuses.add(Status.ERROR)
            self._report(error, number)
            return []

    def _report(self, error: LbjError, number: int) -> None:
        if isinstance(error.__cause__, BrokenPipeError):  # from the program's own printing
            raise error.__cause__
        self._faults += 1
        if self._faults <= _MOST_FAULTS:
            Messages(sys.stderr).fault(error, number)
