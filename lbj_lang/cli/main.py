"""The `lbj` command. Each subcommand imports what it needs, so that the others start quickly."""

import sys
from pathlib import Path
from typing import Any

import click

from lbj_lang.cli.exits import FAULT, SUCCESS, ending, exit_status
from lbj_lang.cli.options import request_options
from lbj_lang.reports.commands.requests import Request

_STATUSES = """\b
Exit status:
  0  every head was solved to optimality
  1  a fault in the program or its data
  2  a mistake in the command line
  3  no fault, but a head is infeasible or ran out of time"""


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="lbj-lang", prog_name="lbj")
def main() -> None:
    """State what predictions must satisfy together, and get the best joint answer."""


@main.command()
@click.argument(
    "paths", nargs=-1, required=True, metavar="PATH...", type=click.Path(path_type=Path)
)
@click.option("--format", type=click.Choice(["text", "json"]), default="text", show_default=True)
def check(paths: tuple[Path, ...], format: str) -> None:
    """Find errors in programs, without running them.

    Each PATH is an .lbj file, or a folder to search. The exit status is 1 if there is an error.
    """
    with ending():
        from lbj_lang.reports.commands import checks

        sys.exit(SUCCESS if checks.check(paths, format == "json", sys.stdout) else FAULT)


@main.command(epilog=_STATUSES)
@request_options
@click.option(
    "--format",
    type=click.Choice(["table", "jsonl"]),
    default="table",
    show_default=True,
    help="A summary of changes and quality, or every label as a line of JSON for each head.",
)
@click.option(
    "--output",
    type=click.Path(path_type=Path, dir_okay=False, allow_dash=True, readable=False),
    help="Write the results here, once they are complete.",
)
def run(format: str, output: Path | None, **request: Any) -> None:
    """Solve the heads of each inference in FILE."""
    with ending():
        from lbj_lang.reports.commands import runs

        sys.exit(exit_status(runs.run(Request(**request), format == "jsonl", output)))


@main.command()
@request_options
@click.option(
    "--head",
    type=click.IntRange(min=0),
    metavar="N",
    help="Show this head's own rows, and why its labels changed. Heads count from 0.",
)
@click.option("--format", type=click.Choice(["text"]), default="text", expose_value=False)
def explain(head: int | None, **request: Any) -> None:
    """Show the inequalities that the constraints in FILE become."""
    if head is None and request["data"] is not None:
        raise click.UsageError("`--data` needs `--head N`")
    with ending():
        if head is None:
            from lbj_lang.reports.commands.symbolic import explain_source

            explain_source(Request(**request))
        else:
            from lbj_lang.reports.commands.concrete import explain_head

            sys.exit(exit_status([explain_head(Request(**request), head)]))
