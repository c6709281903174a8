"""The checker's results."""

import re
from bisect import bisect_left
from dataclasses import dataclass
from pathlib import Path

from lbj_lang.analysis.facts import Facts
from lbj_lang.analysis.symbols import Declared
from lbj_lang.base.diagnostics import Diagnostic
from lbj_lang.base.errors import ProgramError
from lbj_lang.base.spans import Position, Source
from lbj_lang.syntax import nodes
from lbj_lang.syntax.chunks import Chunk


@dataclass(eq=False, slots=True)  # not frozen, which would slow every keystroke
class CheckedDeclaration:
    symbol: Declared
    node: nodes.Declaration
    facts: Facts
    chunk: Chunk
    source: Source
    offset: int
    """Where the chunk starts in the source."""

    @property
    def has_errors(self) -> bool:
        return bool(self.chunk.errors) or any(each.is_error for each in self.facts.diagnostics)

    def position(self, node: nodes.Node) -> Position:
        return self.source.position(self.offset + node.start)

    def text(self, node: nodes.Node) -> str:
        """A node's source on one line, without its comments."""
        comments, text = self.chunk.comments, self.chunk.text
        first, last = (bisect_left(comments, (edge,)) for edge in node.span)
        edges = [node.start, *(edge for each in comments[first:last] for edge in each), node.end]
        pieces = (text[start:end] for start, end in zip(edges[::2], edges[1::2], strict=True))
        return " ".join(
            line.strip() for line in re.split(r"[\r\n]", "\n".join(pieces)) if line.strip()
        )


@dataclass(frozen=True, eq=False, slots=True)
class CheckedFile:
    path: Path
    source: Source
    declarations: list[CheckedDeclaration]
    diagnostics: list[Diagnostic]
    """Syntax errors too, in order, with spans that count from the start of the file."""

    def require_no_errors(self) -> None:
        if errors := [(self.source, each) for each in self.diagnostics if each.is_error]:
            raise ProgramError(errors)
