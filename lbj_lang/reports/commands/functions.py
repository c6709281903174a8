"""Reports on learners, and applies one function to every object of some data."""

import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from itertools import islice
from typing import Any, TextIO

from lbj_lang.base.errors import LbjError, UsageError
from lbj_lang.base.results import printable
from lbj_lang.base.status import Status
from lbj_lang.data.formats import reader_for
from lbj_lang.program.answers.captions import captioned
from lbj_lang.program.sources import streamed
from lbj_lang.reports.commands.requests import Request
from lbj_lang.reports.console.messages import Messages
from lbj_lang.reports.console.progress import Bar, fraction_done
from lbj_lang.reports.console.terminal import counted, styled
from lbj_lang.reports.results import learners
from lbj_lang.reports.results.labelled_rows import labelled_row
from lbj_lang.reports.results.sheet import sheet_for
from lbj_lang.runtime.caches import presets_hidden
from lbj_lang.runtime.functions import Function
from lbj_lang.runtime.values import name_of, shown

_STRETCH = 10_000


def report_learner(
    learned: Any, data: str | None, nulls: Iterable[str], stream: TextIO
) -> dict[str, Any]:
    """Prints how it was trained, and how it does on its test data. Gives the same as figures."""
    figures: dict[str, Any] = {"training": None, "test": None}
    if learned.recipe.source:
        figures["training"] = report_training(learned, stream)
    if (objects := objects_of(learned, data)) is not None:
        evaluation = learned.test(objects, nulls)
        _section(learners.test_lines(learned.name, evaluation), stream)
        figures["test"] = learners.test_figures(evaluation)
    return figures


def report_training(learned: Any, stream: TextIO) -> dict[str, Any] | None:
    summary = learned.training()
    if summary is None:
        return None
    _section(learners.training_lines(learned.name, summary), stream)
    return learners.training_figures(summary)


def objects_of(function: Function, data: str | None) -> Iterable[Any] | None:
    """None if there is neither a `testFrom` clause nor a path."""
    if function.learner and (source := function.learner.recipe.test_source):
        objects: Iterable[Any] = source(data)
        return objects
    return None if data is None else reader_for(data)


def apply(function: Function, request: Request, results: TextIO, format: str) -> set[Status]:
    """Writes a line for each object. One that fails is reported, and the rest go on."""
    objects = objects_of(function, request.data)
    if objects is None:
        raise UsageError(f"`{function.name}` has no objects to label", hint="pass `--data FILE`")
    statuses = set()
    as_json = format == "jsonl"
    with (
        sheet_for(results, [function.name]) if format == "csv" else nullcontext() as sheet,
        Bar(not results.isatty()) as bar,
    ):
        for number, x in enumerate(_blind(streamed(objects, function.header.position))):
            line: dict[str, Any] = {"head": number, "function": function.name}
            try:
                if isinstance(x, LbjError):
                    raise x
                line |= {"object": name_of(x), "value": function(x)}
            except LbjError as error:
                if Status.ERROR not in statuses or not as_json:
                    Messages(sys.stderr).fault(error, number)
                statuses.add(Status.ERROR)
                line["error"] = str(error)
            if as_json:
                print(json.dumps(line), file=results)
            elif sheet and not isinstance(x, LbjError):
                labels = {function.name: line.get("value")}
                sheet.add([labelled_row(function.header.adapted(x), number, labels)])
            elif "value" in line:
                print(number, captioned(x, None), shown(line["value"]), sep="\t", file=results)
            if bar.is_due:
                bar.advance(
                    function.name, counted(number + 1, "object"), fraction_done(objects, number + 1)
                )
    return statuses


def _blind(objects: Iterator[Any]) -> Iterator[Any]:
    """Hides gold labels preset in `cachedin` fields, a stretch at a time to spare memory."""
    for first in objects:
        with presets_hidden():
            yield first
            yield from islice(objects, _STRETCH)


def _section(lines: list[str], stream: TextIO) -> None:
    print(
        styled(lines[0], stream), *map(printable, lines[1:]), "", sep="\n", file=stream, flush=True
    )
