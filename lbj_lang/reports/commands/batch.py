"""Solves a stream of heads, and reports on them as they go by."""

import itertools
import sys
import time
from collections.abc import Generator, Iterable, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from typing import Any, TextIO

from lbj_lang.base.errors import LbjError
from lbj_lang.base.status import Status
from lbj_lang.parallel.jobs import Workers
from lbj_lang.program.inferences import Inference
from lbj_lang.reports.console.messages import Messages
from lbj_lang.reports.console.progress import Bar, fraction_done
from lbj_lang.reports.console.terminal import counted, say
from lbj_lang.reports.results.outcomes import Outcome, Wanted, outcome_of
from lbj_lang.reports.results.sheet import Sheet, sheet_for
from lbj_lang.reports.results.summary import Summary

_MOST_FAULTS = 10


class Batch:
    def __init__(
        self, results: TextIO, wanted: Wanted, nulls: Sequence[str], most_details: int
    ) -> None:
        self.statuses: set[Status] = set()
        """All that have occurred. A fault in a gold function counts as an error."""
        self._results, self._wanted, self._nulls = results, wanted, nulls
        self._most_details = most_details
        self._is_table = wanted.format == "table"
        self._faults = 0
        self._has_reported = False

    def solve(self, inference: Inference, heads: Iterable[Any], workers: Workers) -> Summary:
        summary = Summary(inference.name, self._nulls, self._most_details)
        self._faults, start = 0, time.perf_counter()
        with (
            self._sheet(inference) as sheet,
            Bar(self._wanted.format != "jsonl" or not self._results.isatty()) as bar,
            closing(self._outcomes(inference, heads, summary, workers)) as outcomes,
        ):
            bar.advance(inference.name, "starting", None)
            for count, outcome in enumerate(outcomes, 1):
                self._take(outcome)
                if sheet:
                    sheet.add(outcome.rows)
                summary.add(outcome)
                if bar.is_due:
                    bar.advance(inference.name, counted(count, "head"), fraction_done(heads, count))
        if (hidden := self._faults - _MOST_FAULTS) > 0:
            say(f"… and {counted(hidden, 'more problem')}; `--format jsonl` gives each head's own")
        stream = self._results if self._is_table else sys.stderr
        if self._has_reported:
            print(file=stream)
        summary.write(stream, time.perf_counter() - start, self._is_table)
        self._has_reported = True
        return summary

    def _sheet(self, inference: Inference) -> AbstractContextManager[Sheet | None]:
        if self._wanted.format != "csv":
            return nullcontext()
        return sheet_for(self._results, (each.function.name for each in inference.predictions))

    def _outcomes(
        self, inference: Inference, heads: Iterable[Any], summary: Summary, workers: Workers
    ) -> Generator[Outcome]:
        if not workers.is_serial:
            from lbj_lang.program.workers.heads import spread
            from lbj_lang.reports.results.distant_outcomes import Reporting

            tags = ((number, summary.wants_details) for number in itertools.count())
            yield from spread(inference, heads, Reporting(self._wanted), workers, tags)
            return
        for number, solution in enumerate(inference.evaluate_all(heads)):
            yield outcome_of(inference, solution, number, self._wanted, summary.wants_details)

    def _take(self, outcome: Outcome) -> None:
        self.statuses.update(outcome.statuses)
        for error in outcome.errors:
            self._report(error, outcome.number)
        if outcome.text:
            self._results.write(outcome.text)
            self._results.flush()  # whoever feeds standard input may be waiting
            self._has_reported |= self._is_table

    def _report(self, error: LbjError, number: int) -> None:
        if isinstance(error.__cause__, BrokenPipeError):  # from the program's own printing
            raise error.__cause__
        self._faults += 1
        if self._faults <= _MOST_FAULTS:
            Messages(sys.stderr).fault(error, number)
