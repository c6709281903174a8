"""How far each line is indented."""

from typing import NamedTuple

from lbj_lang.syntax import nodes
from lbj_lang.syntax.formatting.comments import reindent
from lbj_lang.syntax.formatting.pieces import Piece, column_after
from lbj_lang.syntax.formatting.spacing import is_list_brace

_STEP = 2
_OPENERS, _CLOSERS = ("(", "[", "{"), (")", "]", "}")
_RUNS = (nodes.Binary, nodes.Composite, nodes.Conjunction)


class _Place(NamedTuple):
    """Where a token stands."""

    number: int
    indent: int
    """That of its line, or of the line that opened a bracket which has closed since."""
    margin: int
    """The indent, or the column of the list that it is in, if that starts on the same line."""
    column: int
    leads: bool
    """Whether a run of operands that starts here lines up under it."""


class _Bracket(NamedTuple):
    opener: _Place
    content: int


def indent(pieces: list[Piece]) -> None:
    """Sets the spaces of each piece that starts a line. The others' must be known."""
    layout = _Layout(pieces)
    for number in range(len(pieces)):
        layout.place(number)


class _Layout:
    def __init__(self, pieces: list[Piece]) -> None:
        self._pieces = pieces
        self._starts: dict[nodes.Node, _Place] = {}
        self._brackets: list[_Bracket] = []
        self._indent = self._margin = self._column = 0
        self._leads = False
        self._next_token = 0

    def place(self, number: int) -> None:
        piece = self._pieces[number]
        if piece.breaks:
            piece.spaces = self._indent = self._margin = self._line_indent(number)
            self._column = 0
            self._leads = True
            if piece.is_comment:
                reindent(piece)
        column = self._column + piece.spaces
        self._column = column_after(piece.text, column)
        if piece.is_comment:
            return
        leads = self._leads and not piece.starts_item
        place = _Place(number, self._indent, self._margin, column, leads)
        for node in piece.opens:
            self._starts[node] = place
        self._leads = piece.text == "using" and isinstance(piece.owner, nodes.Using)
        if piece.text in _OPENERS:
            self._open(piece, place)
        elif piece.text in _CLOSERS:
            opener = self._brackets.pop().opener
            self._indent, self._margin = opener.indent, opener.margin

    def _open(self, piece: Piece, place: _Place) -> None:
        following = self._pieces[place.number + 1]
        is_block = piece.text == "{" and not is_list_brace(piece)
        if is_block or following.breaks or following.text.startswith("//"):
            self._brackets.append(_Bracket(place, place.indent + _STEP))
        else:
            self._margin, self._leads = self._column + following.spaces, True
            self._brackets.append(_Bracket(place, self._margin))

    def _line_indent(self, number: int) -> int:
        """A comment goes with the token after it, but stays inside what that token ends."""
        pieces = self._pieces
        self._next_token = max(self._next_token, number)
        while self._next_token < len(pieces) and pieces[self._next_token].is_comment:
            self._next_token += 1
        if self._next_token == len(pieces):
            return 0
        token = pieces[self._next_token]
        if token is not pieces[number] and token.breaks:
            if token.text in _CLOSERS:
                return self._brackets[-1].content
            if token.text == "end" and isinstance(token.owner, nodes.Learn):
                return self._token_indent(token) + _STEP
        return self._token_indent(token)

    def _token_indent(self, token: Piece) -> int:
        parent = token.continues
        if parent is None:
            return 0
        if token.text in _CLOSERS:
            return self._brackets[-1].opener.indent
        start = self._starts[parent]
        if self._brackets and self._brackets[-1].opener.number >= start.number:
            return self._brackets[-1].content
        if start.leads and _is_run(parent):
            return start.column
        return start.margin if _stays_level(token, parent) else start.margin + _STEP


def _is_run(node: nodes.Node) -> bool:
    if isinstance(node, nodes.Connective):
        return node.operator in ("/\\", "\\/")
    return isinstance(node, _RUNS)


def _stays_level(token: Piece, parent: nodes.Node) -> bool:
    if not token.opens:
        return token.text in ("else", "finally", "while", "end", "{")
    child = token.opens[0]
    if isinstance(parent, nodes.FunctionDeclaration):
        return isinstance(child, nodes.Learn | nodes.Coded)
    if isinstance(child, nodes.Block):
        return token.text == "{" and not isinstance(parent, nodes.SwitchCase)
    return isinstance(child, nodes.Catch) or isinstance(parent, nodes.Labelled)
