"""A file as a run of tokens and comments, each with its place in the tree and on the page."""

from collections.abc import Iterator
from dataclasses import dataclass

from lbj_lang.base.spans import LINE_END, Span
from lbj_lang.syntax import nodes
from lbj_lang.syntax.chunks import Chunk
from lbj_lang.syntax.tokens import tokenize


@dataclass(slots=True, eq=False)
class Piece:
    text: str
    owner: nodes.Node | None = None
    """The smallest node that holds it. None for a comment."""
    continues: nodes.Node | None = None
    """The smallest node that holds it and started earlier."""
    opens: tuple[nodes.Node, ...] = ()
    """The nodes that start with it, the largest first."""
    written_gap: str = ""
    """The white space that the author put before it on its line."""
    written_column: int = 0
    breaks: int = 0
    """The line ends before it."""
    line_end: str = ""
    spaces: int = 0
    """Before it on its line."""

    @property
    def is_comment(self) -> bool:
        return self.owner is None

    @property
    def is_multiline(self) -> bool:
        return "\n" in self.text or "\r" in self.text

    @property
    def starts_item(self) -> bool:
        """Whether an import, a declaration or a statement starts with it."""
        return bool(self.opens) and (
            self.continues is None or isinstance(self.opens[0], nodes.Statement)
        )


def read_pieces(text: str, chunks: list[Chunk]) -> list[Piece]:
    """The chunks add up to the text, and have no errors. The first piece starts a line."""
    pieces = []
    position = column = offset = 0
    for chunk in chunks:
        for start, piece in sorted(_placed(chunk), key=lambda placed: placed[0]):
            gap = text[position : offset + start].replace("\ufeff", "")
            line_ends = LINE_END.findall(gap)
            piece.breaks = len(line_ends) if position else 1
            piece.line_end = line_ends[0] if line_ends and position else ""
            piece.written_gap = _last_line(gap) if line_ends else gap
            piece.written_column = column_after(gap, column)
            column = column_after(piece.text, piece.written_column)
            position = offset + start + len(piece.text)
            pieces.append(piece)
        offset += len(chunk.text)
    return pieces


def column_after(text: str, column: int) -> int:
    return len(_last_line(text)) if "\n" in text or "\r" in text else column + len(text)


def _last_line(text: str) -> str:
    return text[max(text.rfind("\n"), text.rfind("\r")) + 1 :]


def _placed(chunk: Chunk) -> Iterator[tuple[int, Piece]]:
    for start, end in chunk.comments:
        yield start, Piece(chunk.text[start:end].rstrip())
    # The sort is stable, so a parent stays ahead of a child that is as wide.
    everything = [node for item in chunk.items for node in item.walk()]
    waiting = sorted(everything, key=lambda node: (node.start, -node.end))[::-1]
    around: list[nodes.Node] = []
    for start, end in _token_spans(chunk.text, everything):
        while around and around[-1].end <= start:
            around.pop()
        depth = len(around)
        while waiting and waiting[-1].start <= start:
            around.append(waiting.pop())
        continues = around[depth - 1] if depth else None
        yield start, Piece(chunk.text[start:end], around[-1], continues, tuple(around[depth:]))


def _token_spans(text: str, everything: list[nodes.Node]) -> Iterator[Span]:
    """`a<-1` holds two operators, and only the tree shows it."""
    signs = {node.start for node in everything if type(node) is nodes.Unary}
    for token in tokenize(text).tokens[:-1]:
        if token.text == "<-" and token.start + 1 in signs:
            yield Span(token.start, token.start + 1)
            yield Span(token.start + 1, token.end)
        else:
            yield token.span
