"""Fills in the templates. They escape every value, so a user's text cannot become markup."""

from collections.abc import Mapping
from pathlib import PurePath
from typing import Any, TextIO

import jinja2

from lbj_lang.base.results import printable
from lbj_lang.reports.console.terminal import counted
from lbj_lang.reports.results.learners import score_text
from lbj_lang.reports.results.summary import ENDINGS, Summary
from lbj_lang.runtime.jdk.text import to_text


def write_page(figures: Mapping[str, Any], summaries: Mapping[str, Summary], page: TextIO) -> None:
    """`figures` are those of the JSON report. The summaries add the heads to browse."""
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=_visible,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(counted=counted, endings=ENDINGS)
    environment.filters.update(
        grouped="{:,}".format,
        short="{:.6g}".format,
        percent=lambda share: f"{100 * share:.2f}",
        score=score_text,
        text=to_text,
        file_name=lambda path: PurePath(path).name,
    )
    page.writelines(environment.get_template("page.html").generate(figures, summaries=summaries))


def _visible(value: object) -> object:
    """Shows control characters as escapes. What a macro has built is left alone."""
    return value if hasattr(value, "__html__") else printable(str(value))
