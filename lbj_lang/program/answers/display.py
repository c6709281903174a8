"""A solution as a notebook shows it."""

from __future__ import annotations

from html import escape
from typing import TYPE_CHECKING

from lbj_lang.base.results import printable
from lbj_lang.program.answers.captions import captioned

if TYPE_CHECKING:
    from lbj_lang.program.answers.solution import Solution

_MOST_ROWS = 25
_HEADINGS = ("function", "object", "local", "constrained")


def solution_html(solution: Solution) -> str:
    """The changed labels come first, in bold."""
    if solution.error:
        lines = "\n".join(map(_text, str(solution.error).splitlines()))
        return f"<p><b>{solution.status}</b></p>\n<pre>{lines}</pre>"
    labels = sorted(solution.labels, key=lambda each: each.value == each.local)
    changed = sum(each.value != each.local for each in labels)
    rows = ["".join(f"<th>{each}</th>" for each in _HEADINGS)]
    for function, x, value, local in labels[:_MOST_ROWS]:
        cells = [_text(each) for each in (function, captioned(x, solution.head), local)]
        cells.append(_text(value) if value == local else f"<b>{_text(value)}</b>")
        rows.append("".join(f"<td>{each}</td>" for each in cells))
    if (more := len(labels) - _MOST_ROWS) > 0:
        rows.append(f'<td colspan="{len(_HEADINGS)}">… and {more:,} more</td>')
    return "\n".join(
        [
            f"<p><b>{solution.status}</b>, objective {solution.objective:.6g}. "
            f"The constraints changed {changed:,} of {len(labels):,} labels.</p>",
            # Jupyter would typeset a label between dollar signs.
            '<table class="tex2jax_ignore mathjax_ignore">',
            *(f"<tr>{each}</tr>" for each in rows),
            "</table>",
        ]
    )


def _text(value: object) -> str:
    return escape(printable(str(value)))
