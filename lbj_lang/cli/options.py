"""The arguments that the commands which load a program share."""

from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import Any

import click

_Command = Callable[..., Any]
_DATA_SUFFIXES = (".json", ".jsonl", ".ndjson", ".conllu", ".csv", ".tsv")


def _properties(_: click.Context, __: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    parts = [each.partition("=") for each in pairs]
    if not all(key and equals for key, equals, _ in parts):
        raise click.BadParameter("write it as KEY=VALUE")
    return {key: value for key, _, value in parts}


def _program(_: click.Context, __: click.Parameter, path: Path) -> Path:
    if path.suffix.lower() in _DATA_SUFFIXES:
        raise click.BadParameter("it must be an .lbj program; data goes after `--data`")
    return path


def _positive(_: click.Context, __: click.Parameter, seconds: float | None) -> float | None:
    if seconds is not None and not seconds > 0:
        raise click.BadParameter("it must be above 0")
    return seconds


def report_file(_: click.Context, __: click.Parameter, path: Path | None) -> Path | None:
    if path is not None and path.suffix.lower() not in (".html", ".json"):
        raise click.BadParameter("its name must end in .html or .json")
    return path


_PROGRAM = (
    click.argument("file", type=click.Path(path_type=Path, readable=False), callback=_program),
    click.option(
        "--models",
        type=click.Path(path_type=Path, file_okay=False),
        help="The folder of model files.  [default: FILE with the suffix .models]",
    ),
    click.option(
        "-D",
        "properties",
        multiple=True,
        callback=_properties,
        metavar="KEY=VALUE",
        help="Set a property for System.getProperty. May be repeated.",
    ),
)
_SOLVING = (
    click.option(
        "--data",
        type=click.Path(allow_dash=True, readable=False),
        help="Take the heads from here, in place of the path in `testFrom`. `-` is standard input.",
    ),
    click.option("--inference", metavar="NAME", help="Only this inference."),
    click.option(
        "--solver",
        metavar="NAME",
        default="highs",
        show_default=True,
        help="What solves the 0-1 programs: any solver that PuLP finds installed.",
    ),
    click.option(
        "--translation",
        type=click.Choice(["tight", "paper"], case_sensitive=False),
        default="tight",
        show_default=True,
        help="The rules that turn formulas into rows. Both give the same optimum.",
    ),
    click.option(
        "--time-limit",
        type=float,
        callback=_positive,
        metavar="SECONDS",
        help="The most time to spend on solving each head.",
    ),
)
_WORKERS = (
    click.option(
        "--jobs",
        "-j",
        type=click.IntRange(min=1),
        default=1,
        metavar="N",
        help="Spread heads, folds and parameter sets over N processes. The output is the same.",
    ),
    click.option(
        "--cluster",
        metavar="ADDRESS",
        help="Spread them over the workers of the Dask scheduler at this address.",
    ),
)


def _with(*options: Callable[[_Command], _Command]) -> Callable[[_Command], _Command]:
    return lambda command: reduce(lambda inner, option: option(inner), reversed(options), command)


worker_options = _with(*_WORKERS)
program_options = _with(*_PROGRAM)
request_options = _with(*_SOLVING, *_PROGRAM)
"""They are the fields of `Request`."""
