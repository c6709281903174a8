"""Formats a file."""

from itertools import pairwise

from lbj_lang.base.spans import LINE_END
from lbj_lang.syntax.chunks import ParsedFile
from lbj_lang.syntax.formatting.alignment import align_comments, align_marks
from lbj_lang.syntax.formatting.blank_lines import settle_blank_lines
from lbj_lang.syntax.formatting.indentation import indent
from lbj_lang.syntax.formatting.pieces import Piece, read_pieces
from lbj_lang.syntax.formatting.spacing import is_spaced
from lbj_lang.syntax.parser import parse

BYTE_ORDER_MARK = "\ufeff"


def format_text(text: str, previous: ParsedFile | None = None) -> str:
    """Text with a syntax error comes back as it is. `previous` saves parsing, as in `parse`."""
    parsed = parse(text, previous)
    if parsed.errors:
        return text
    pieces = read_pieces(text, parsed)
    _lay_out(pieces)
    mark = BYTE_ORDER_MARK if text.startswith(BYTE_ORDER_MARK) else ""
    body = "".join(each.line_end * each.breaks + " " * each.spaces + each.text for each in pieces)
    return mark + body + (_last_line_end(text) if pieces else "")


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
