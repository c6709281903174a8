"""A parsed file: a run of chunks, each about one declaration long."""

from dataclasses import dataclass

from lbj_lang.base.diagnostics import Diagnostic
from lbj_lang.base.spans import Span
from lbj_lang.syntax.nodes import Declaration, Import, Package


@dataclass(frozen=True, eq=False, slots=True)
class Chunk:
    """A piece of text and what it parses to. Offsets count from the start of the piece."""

    text: str
    items: list[Package | Import | Declaration]
    comments: list[Span]
    errors: list[Diagnostic]
    names: tuple[str, ...] = ()
    """Each name that it has, once."""


@dataclass(frozen=True, slots=True)
class ParsedFile:
    chunks: list[tuple[int, Chunk]]
    """Each chunk with its offset in the file. Their texts add up to the file's."""

    @property
    def errors(self) -> list[Diagnostic]:
        return [error.shifted(offset) for offset, chunk in self.chunks for error in chunk.errors]
