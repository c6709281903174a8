"""Keeps in one column the marks and comments that the author lined up."""

from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from lbj_lang.syntax.formatting.pieces import Piece


class _Cell(NamedTuple):
    piece: Piece
    column: int


def align_marks(pieces: list[Piece]) -> bool:
    """The first `<-`, `=>`, `<=>` or `=` of neighbouring items. True if any has moved."""
    return _align(
        pieces, lambda first, piece: first.starts_item and piece.text in ("<-", "=>", "<=>", "=")
    )


def align_comments(pieces: list[Piece]) -> None:
    _align(pieces, lambda _, piece: piece.text.startswith("//"))


def _align(pieces: list[Piece], is_wanted: Callable[[Piece, Piece], bool]) -> bool:
    has_moved = False
    for _, run in groupby(
        _cells(pieces, is_wanted), lambda cell: cell and cell.piece.written_column
    ):
        cells = [cell for cell in run if cell]
        if any(len(cell.piece.written_gap) > 1 for cell in cells):
            widest = max(cell.column for cell in cells)
            for piece, column in cells:
                piece.spaces += widest - column
                has_moved |= column < widest
    return has_moved


def _cells(
    pieces: list[Piece], is_wanted: Callable[[Piece, Piece], bool]
) -> Iterator[_Cell | None]:
    """For each line, its first wanted piece other than the one that it starts with."""
    for line in _lines(pieces):
        if line[0].breaks > 1:
            yield None
        yield _cell(line, is_wanted)


def _cell(line: list[Piece], is_wanted: Callable[[Piece, Piece], bool]) -> _Cell | None:
    if any(piece.is_multiline for piece in line):
        return None
    column = 0
    for piece in line:
        column += piece.spaces
        if piece is not line[0] and is_wanted(line[0], piece):
            return _Cell(piece, column)
        column += len(piece.text)
    return None


def _lines(pieces: list[Piece]) -> list[list[Piece]]:
    lines: list[list[Piece]] = []
    for piece in pieces:
        if piece.breaks:
            lines.append([])
        lines[-1].append(piece)
    return lines
