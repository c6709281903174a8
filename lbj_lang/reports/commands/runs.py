"""What `lbj run` does."""

import json
import sys
from contextlib import redirect_stdout
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TextIO

from lbj_lang.base.errors import UsageError
from lbj_lang.base.results import NULL_LABEL, printable
from lbj_lang.base.status import Status
from lbj_lang.data.file_reader import STANDARD_INPUT, FileReader
from lbj_lang.program.program import Program
from lbj_lang.reports.commands import functions
from lbj_lang.reports.commands.batch import Batch
from lbj_lang.reports.commands.heads import heads_of, no_heads
from lbj_lang.reports.commands.requests import Request, chosen
from lbj_lang.reports.console.messages import Messages
from lbj_lang.reports.console.output import Output
from lbj_lang.reports.console.terminal import say
from lbj_lang.reports.results.outcomes import Wanted
from lbj_lang.reports.results.summary import MOST_CHANGES, Summary
from lbj_lang.runtime.functions import Function

_MOST_HEADS_ON_PAGE = 500


@dataclass(frozen=True, slots=True)
class Presentation:
    """What a user asks `lbj run` to write."""

    format: str
    output: Path | None
    report: Path | None
    top: int
    nulls: tuple[str, ...]

    @property
    def has_page(self) -> bool:
        return self.report is not None and self.report.suffix.lower() == ".html"


def run(request: Request, presentation: Presentation) -> set[Status]:
    """Gives the statuses that occurred."""
    files = [each.resolve() for each in (presentation.output, presentation.report) if each]
    if len(set(files)) < len(files):
        raise UsageError("`--output` and `--report` name the same file")
    if request.function is not None and (request.inference or presentation.top > 1):
        raise UsageError("`--inference` and `--top` cannot go with `--function`")
    if presentation.format == "csv" and presentation.top > 1:
        raise UsageError("`--format csv` has room for one answer", hint="use `jsonl` with `--top`")
    output, report = Output(presentation.output), Output(presentation.report)
    is_table = presentation.format == "table"
    # What the program itself prints must not spoil the results.
    with (
        output.opened() as results,
        report.opened() as page,
        redirect_stdout(sys.stdout if is_table else sys.stderr),
    ):
        for each in (output, report):
            each.protect([request.file, request.data])
        program = request.load()
        job = _Run(program, request, presentation, results)
        job.run(output)
        for warning in program.warnings():
            Messages(sys.stderr).notice(warning)
        figures = {"program": str(request.file), **job.figures}
        if presentation.has_page:
            from lbj_lang.reports.page.rendering import write_page  # Jinja is slow to import

            write_page(figures, job.summaries, page)
        elif presentation.report:
            json.dump(figures, page, indent=1)
    return job.statuses


class _Run:
    def __init__(
        self, program: Program, request: Request, presentation: Presentation, results: TextIO
    ) -> None:
        self.statuses: set[Status] = set()
        self.figures: dict[str, dict[str, Any]] = {"learners": {}, "inferences": {}}
        self.summaries: dict[str, Summary] = {}
        self._program, self._request, self._presentation = program, request, presentation
        self._results = results
        self._is_table = presentation.format == "table"
        self._nulls = (NULL_LABEL, *presentation.nulls)

    def run(self, output: Output) -> None:
        program, request = self._program, self._request
        if request.function is not None:
            self._run_function(chosen(program.functions, request.function, "function")[0])
        elif program.inferences or request.inference:
            if request.inference is None and request.data is None:
                for learned in program.learners.values():
                    self._report_learner(learned, None)
            self._solve(output)
        elif len(program.learners) > 1 and (request.data or not self._is_table):
            raise UsageError(
                "the program has several learners: choose one with `--function`",
                hint=f"it has {', '.join(program.learners)}",
            )
        elif program.learners:
            for name, learned in program.learners.items():
                self._run_function(program.functions.get(name, learned))
        else:
            say(printable(f"{request.file} has no inference or learner to run."))

    def _run_function(self, function: Function) -> None:
        if self._is_table and function.learner and function.learner.name == function.name:
            self._report_learner(function.learner, self._request.data)
        else:
            self.statuses |= functions.apply(
                function, self._request, self._results, self._presentation.format
            )

    def _report_learner(self, learned: Any, data: str | None) -> None:
        stream = self._results if self._is_table else sys.stderr
        self.figures["learners"][learned.name] = functions.report_learner(
            learned, data, self._nulls, stream
        )

    def _solve(self, output: Output) -> None:
        request = self._request
        inferences = chosen(self._program.inferences, request.inference)
        if request.data == STANDARD_INPUT and len(inferences) > 1:
            raise UsageError("standard input can be read only once: choose one `--inference`")
        sources = [(each, heads_of(each, request.data)) for each in inferences]
        if all(heads is None for _, heads in sources) and not self.figures["learners"]:
            raise no_heads(inferences[0])
        if self._presentation.format == "csv" and sum(each is not None for _, each in sources) > 1:
            raise UsageError("`--format csv` writes one table: choose one `--inference`")
        output.protect(heads.file() for _, heads in sources if isinstance(heads, FileReader))
        batch = Batch(
            self._results,
            Wanted(self._presentation.format, self._presentation.top),
            self._nulls,
            _MOST_HEADS_ON_PAGE if self._presentation.has_page else MOST_CHANGES,
        )
        for inference, heads in sources:
            if heads is None:
                say(f"Skipped {printable(inference.name)}, which has no `testFrom` clause.")
            else:
                summary = self.summaries[inference.name] = batch.solve(
                    inference, heads, request.workers
                )
                self.figures["inferences"][inference.name] = summary.figures()
        self.statuses |= batch.statuses
