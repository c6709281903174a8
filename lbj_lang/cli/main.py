"""The `lbj` command. Each subcommand imports what it needs, so that the others start quickly."""

import atexit
import gc
import sys
from pathlib import Path
from typing import Any

import click

from lbj_lang.cli.exits import FAULT, SUCCESS, ending, exit_status
from lbj_lang.cli.options import program_options, report_file, request_options, worker_options
from lbj_lang.reports.commands.requests import Request

_STATUSES = """\b
Exit status:
  0  every head was solved to optimality
  1  a fault in the program or its data
  2  a mistake in the command line
  3  no fault, but a head is infeasible or ran out of time"""

_paths = click.argument(
    "paths", nargs=-1, required=True, metavar="PATH...", type=click.Path(path_type=Path)
)


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="lbj-lang", prog_name="lbj")
def main() -> None:
    """State what predictions must satisfy together, and get the best joint answer."""
    gc.set_threshold(50_000)  # imports and training make many objects that live on
    atexit.register(gc.freeze)  # and the last collections would only walk them again


@main.command()
@_paths
@click.option("--format", type=click.Choice(["text", "json"]), default="text", show_default=True)
def check(paths: tuple[Path, ...], format: str) -> None:
    """Find errors in programs, without running them.

    Each PATH is an .lbj file, or a folder to search. The exit status is 1 if there is an error.
    """
    with ending():
        from lbj_lang.reports.commands import checks

        sys.exit(SUCCESS if checks.check(paths, format == "json", sys.stdout) else FAULT)


@main.command()
@_paths
@click.option("--check", is_flag=True, help="Change nothing, and fail if a file would change.")
def fmt(paths: tuple[Path, ...], check: bool) -> None:
    """Set the indentation, spacing and blank lines of programs.

    Each PATH is an .lbj file, or a folder to search. A file with a syntax error is left alone, and
    makes the exit status 1.
    """
    with ending():
        from lbj_lang.reports.commands.formats import format_files

        sys.exit(SUCCESS if format_files(paths, check) else FAULT)


@main.command(epilog=_STATUSES)
@request_options
@worker_options
@click.option(
    "--format",
    type=click.Choice(["table", "jsonl", "csv"]),
    default="table",
    show_default=True,
    help="A summary, a line of JSON for each head, or your own rows with the labels added.",
)
@click.option(
    "--output",
    type=click.Path(path_type=Path, dir_okay=False, allow_dash=True, readable=False),
    help="Write the results here, once they are complete.",
)
@click.option(
    "--report",
    type=click.Path(path_type=Path, dir_okay=False, readable=False),
    callback=report_file,
    help="Also write a page to browse (FILE.html), or the figures (FILE.json).",
)
@click.option(
    "--function",
    metavar="NAME",
    help="Test this learner, or apply this function to each object, and solve nothing else.",
)
@click.option(
    "--top",
    type=click.IntRange(min=1),
    default=1,
    metavar="K",
    help="Give each head's K best answers.",
)
@click.option(
    "--null",
    "nulls",
    multiple=True,
    metavar="LABEL",
    help="Leave this label out of the overall precision and recall, like `null`. May be repeated.",
)
def run(
    format: str,
    output: Path | None,
    report: Path | None,
    top: int,
    nulls: tuple[str, ...],
    **request: Any,
) -> None:
    """Train what is stale in FILE, test its learners, and solve the heads of its inferences."""
    with ending():
        from lbj_lang.reports.commands import runs

        presentation = runs.Presentation(format, output, report, top, nulls)
        sys.exit(exit_status(runs.run(Request(**request), presentation)))


@main.command()
@program_options
@worker_options
@click.option("--force", is_flag=True, help="Train even what is up to date.")
@click.option(
    "--function", metavar="NAME", help="Only this learner, and any stale one that it uses."
)
def train(force: bool, **request: Any) -> None:
    """Train the stale learners in FILE, and save their models."""
    with ending():
        from lbj_lang.reports.commands import trains

        trains.train(Request(**request), force)


@main.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--example",
    metavar="NAME",
    default="entities_and_relations",
    show_default=True,
    help="What to copy.",
)
def new(folder: Path, example: str) -> None:
    """Start a project in DIR, from a packaged example."""
    with ending():
        from lbj_lang.reports.commands import projects

        projects.start(folder, example)


@main.command()
@request_options
@click.option(
    "--head",
    type=click.IntRange(min=0),
    metavar="N",
    help="Show this head's own rows, and why its labels changed. Heads count from 0.",
)
@click.option(
    "--format",
    type=click.Choice(["text", "latex", "lp", "mps"]),
    default="text",
    show_default=True,
    help="For a terminal, a paper, or another solver. `lp` and `mps` need `--head`.",
)
def explain(head: int | None, format: str, **request: Any) -> None:
    """Show the inequalities that the constraints in FILE become."""
    if head is None and request["data"] is not None:
        raise click.UsageError("`--data` needs `--head N`")
    if head is None and format in ("lp", "mps"):
        raise click.UsageError(f"`--format {format}` needs `--head N`")
    with ending():
        if head is None:
            from lbj_lang.reports.commands.symbolic import explain_source

            explain_source(Request(**request), format == "latex")
        elif format != "text":
            from lbj_lang.reports.commands.concrete import export_head

            export_head(Request(**request), head, format)
        else:
            from lbj_lang.reports.commands.concrete import explain_head

            sys.exit(exit_status([explain_head(Request(**request), head)]))
