"""Solves a stream of heads, and reports on them as they go by."""

import sys
import time
from collections.abc import Iterable
from typing import Any, TextIO

from lbj_lang.base.errors import LbjError
from lbj_lang.base.status import Status
from lbj_lang.program.inferences import Inference
from lbj_lang.program.review import Grade
from lbj_lang.program.solution import Solution
from lbj_lang.reports.commands.heads import guarded
from lbj_lang.reports.console.messages import Messages
from lbj_lang.reports.console.progress import progress
from lbj_lang.reports.console.terminal import counted, say
from lbj_lang.reports.results.json_lines import json_line
from lbj_lang.reports.results.summary import Summary

_MOST_FAULTS = 10


class Batch:
    def __init__(self, results: TextIO, as_json: bool) -> None:
        self.statuses: set[Status] = set()
        """All that have occurred. A fault in a gold function counts as an error."""
        self._results = results
        self._as_json = as_json
        self._faults = 0
        self._has_reported = False

    def solve(self, inference: Inference, heads: Iterable[Any]) -> None:
        summary = Summary(inference.name, lists_changes=not self._as_json)
        self._faults, start = 0, time.perf_counter()
        lines_show_progress = self._as_json and self._results.isatty()
        with progress(inference.name, heads, not lines_show_progress) as update:
            for number, solution in enumerate(guarded(inference.solve_all(heads), inference)):
                if solution.error:
                    self._report(solution.error, number)
                summary.add(number, solution, self._grades(inference, solution, number))
                if self._as_json:
                    self._results.write(json_line(number, inference.name, solution) + "\n")
                    self._results.flush()  # whoever feeds standard input may be waiting
                update(number + 1)
        if (hidden := self._faults - _MOST_FAULTS) > 0:
            where = "the results hold" if self._as_json else "`--format jsonl` gives"
            say(f"… and {counted(hidden, 'more problem')}; {where} each head's own")
        stream = sys.stderr if self._as_json else self._results
        if self._has_reported:
            print(file=stream)
        summary.write(stream, time.perf_counter() - start)
        self._has_reported = True
        self.statuses.update(summary.statuses)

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
