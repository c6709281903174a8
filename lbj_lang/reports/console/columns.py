"""Lines of aligned columns. They never wrap, so that `grep` and `diff` work on them."""

from collections.abc import Sequence

from lbj_lang.base.results import printable
from lbj_lang.reports.console.terminal import width


def aligned(rows: Sequence[Sequence[str]], sides: str) -> list[str]:
    """`sides` has `<` or `>` for each column. A column that is empty throughout is left out."""
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [max(map(width, column)) for column in zip(*cells, strict=True)]
    return ["  " + "  ".join(_padded(row, widths, sides)).rstrip() for row in cells]


def _padded(row: list[str], widths: list[int], sides: str) -> list[str]:
    return [
        cell + gap if side == "<" else gap + cell
        for cell, room, side in zip(row, widths, sides, strict=True)
        if room
        for gap in [" " * (room - width(cell))]
    ]
