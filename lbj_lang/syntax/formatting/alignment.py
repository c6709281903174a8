"""Keeps in one column the marks and comments that the author lined up."""

from itertools import groupby, zip_longest
from typing import NamedTuple

from lbj_lang.syntax.formatting.pieces import Piece

_MARKS = ("<-", "=", "<=>", "=>", "\\/", "/\\")
_MOST_COLUMNS = 6


class _Cell(NamedTuple):
    line: list[Piece]
    piece: Piece

    @property
    def column(self) -> int:
        before = self.line[: self.line.index(self.piece)]
        return sum(each.spaces + len(each.text) for each in before) + self.piece.spaces


def align_marks(pieces: list[Piece]) -> bool:
    """The first marks of neighbouring items, then their second, and so on. True if any moved."""
    rows = (
        [_Cell(line, each) for each in line[1:] if each.text in _MARKS][:_MOST_COLUMNS]
        if line and line[0].starts_item
        else []
        for line in _lines(pieces)
    )
    return sum(_align(list(column)) for column in zip_longest(*rows)) > 0


def align_comments(pieces: list[Piece]) -> None:
    _align(
        [
            _Cell(line, line[-1]) if len(line) > 1 and line[-1].text.startswith("//") else None
            for line in _lines(pieces)
        ]
    )


def _align(column: list[_Cell | None]) -> int:
    """Takes a cell or None for each line, and counts the spaces that it adds."""
    added = 0
    for _, run in groupby(column, lambda cell: cell and cell.piece.written_column):
        cells = [cell for cell in run if cell]
        if any(len(cell.piece.written_gap) > 1 for cell in cells):
            widest = max(cell.column for cell in cells)
            for cell in cells:
                missing = widest - cell.column
                cell.piece.spaces += missing
                added += missing
    return added


def _lines(pieces: list[Piece]) -> list[list[Piece]]:
    """Blank lines are empty, and so are those that a block comment breaks."""
    lines: list[list[Piece]] = []
    for piece in pieces:
        lines += ([] for _ in range(piece.breaks))
        lines[-1].append(piece)
    return [[] if any(each.is_multiline for each in line) else line for line in lines]
