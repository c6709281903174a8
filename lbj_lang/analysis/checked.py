"""The checker's results."""

from dataclasses import dataclass
from pathlib import Path

from lbj_lang.analysis.facts import Facts
from lbj_lang.analysis.symbols import Declared
from lbj_lang.base.diagnostics import Diagnostic
from lbj_lang.base.spans import Source
from lbj_lang.syntax import nodes
from lbj_lang.syntax.chunks import Chunk


@dataclass(frozen=True, eq=False, slots=True)
class CheckedDeclaration:
    symbol: Declared
    node: nodes.Declaration
    facts: Facts
    chunk: Chunk
    source: Source
    offset: int
    """Where the chunk starts in the source."""


@dataclass(frozen=True, eq=False, slots=True)
class CheckedFile:
    path: Path
    source: Source
    declarations: list[CheckedDeclaration]
    diagnostics: list[Diagnostic]
    """Syntax errors too, in order, with spans that count from the start of the file."""
