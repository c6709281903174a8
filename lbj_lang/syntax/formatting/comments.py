"""Moves the later lines of a block comment along with its first."""

import re

from lbj_lang.syntax.formatting.pieces import Piece

_INDENT = re.compile(r"(?<=[\r\n])[ \t]*+(?=[^\r\n])")


def reindent(comment: Piece) -> None:
    """For a comment that starts its line. Its lines stay put unless all of them can move."""
    text, old, new = comment.text, comment.written_gap, " " * comment.spaces
    indents = list(_INDENT.finditer(text))
    if all(text[each.end()] == "*" for each in indents):
        comment.text = _INDENT.sub(new + " ", text)
    elif all(each[0].startswith(old) for each in indents):
        comment.text = _INDENT.sub(lambda each: new + each[0].removeprefix(old), text)
    comment.written_gap = new
