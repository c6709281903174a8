"""Converts between offsets and the client's lines and columns. Nothing else does."""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import accumulate

from lsprotocol import types
from pygls.workspace import PositionCodec

from lbj_lang.base.spans import Source, Span


@dataclass(frozen=True, slots=True)
class Positions:
    source: Source
    codec: PositionCodec

    def offset(self, position: types.Position) -> int:
        """A position past the end of its line, or of the file, means that end."""
        if position.line >= len(self.source.line_starts):
            return len(self.source.text)
        ends = accumulate(map(self.codec.client_num_units, self.source.line(position.line + 1)))
        return self.source.line_starts[position.line] + bisect_right(list(ends), position.character)

    def range(self, span: Span) -> types.Range:
        return types.Range(self._position(span.start), self._position(span.end))

    def _position(self, offset: int) -> types.Position:
        line = self.source.line_at(offset)
        before = self.source.line(line)[: offset - self.source.line_starts[line - 1]]
        return types.Position(line - 1, self.codec.client_num_units(before))
