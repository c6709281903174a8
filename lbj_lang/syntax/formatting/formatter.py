"""Formats a file."""

from collections.abc import Iterator
from itertools import pairwise

from lbj_lang.base.spans import LINE_END
from lbj_lang.syntax.chunks import Chunk, ParsedFile
from lbj_lang.syntax.formatting.alignment import align_comments, align_marks
from lbj_lang.syntax.formatting.blank_lines import settle_blank_lines
from lbj_lang.syntax.formatting.indentation import indent
from lbj_lang.syntax.formatting.pieces import Piece, read_pieces
from lbj_lang.syntax.formatting.spacing import is_spaced
from lbj_lang.syntax.parser import parse

BYTE_ORDER_MARK = "\ufeff"


def format_text(
    text: str, previous: ParsedFile | None = None, layouts: dict[str, str] | None = None
) -> str:
    """Text with a syntax error comes back as it is.

    `previous` saves parsing, as in `parse`. `layouts` saves laying out the paragraphs that the
    last call with it had, and is left with those of this text.
    """
    parsed = parse(text, previous)
    if parsed.errors:
        return text
    layouts = {} if layouts is None else layouts
    current: dict[str, str] = {}
    body = gap = ""
    for chunks in _paragraphs(parsed):
        written = "".join(each.text for each in chunks)
        layout = current[written] = layouts.get(written) or _formatted(written, chunks)
        body += gap + layout
        gap = _last_line_end(written) * 2 if layout else ""
    layouts.clear()
    layouts.update(current)
    mark = BYTE_ORDER_MARK if text.startswith(BYTE_ORDER_MARK) else ""
    return mark + body + (_last_line_end(text) if body else "")


def _paragraphs(parsed: ParsedFile) -> Iterator[list[Chunk]]:
    """No rule of layout reaches across a blank line above a declaration at the margin."""
    run: list[Chunk] = []
    for _, chunk in parsed.chunks:
        if run and run[-1].text.endswith(("\n\n", "\n\r\n")):
            yield run
            run = []
        run.append(chunk)
    yield run


def _formatted(text: str, chunks: list[Chunk]) -> str:
    pieces = read_pieces(text, chunks)
    _lay_out(pieces)
    return "".join(each.line_end * each.breaks + " " * each.spaces + each.text for each in pieces)


def _lay_out(pieces: list[Piece]) -> None:
    settle_blank_lines(pieces)
    for left, right in pairwise(pieces):
        right.spaces = int(is_spaced(left, right))
    indent(pieces)
    if align_marks(pieces):
        indent(pieces)  # A line may hang from a bracket that has moved.
    align_comments(pieces)


def _last_line_end(text: str) -> str:
    found = LINE_END.search(text, len(text.rstrip())) or LINE_END.search(text)
    return found[0] if found else "\n"
