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
        return types.Range(self.position(span.start), self.position(span.end))

    def json_range(self, start: int, end: int) -> dict[str, dict[str, int]]:
        """For an answer with thousands, which lsprotocol takes too long to build and convert."""
        (line, column), (last_line, last_column) = map(self.line_and_column, (start, end))
        return {
            "start": {"line": line, "character": column},
            "end": {"line": last_line, "character": last_column},
        }

    def position(self, offset: int) -> types.Position:
        return types.Position(*self.line_and_column(offset))

    def line_and_column(self, offset: int) -> tuple[int, int]:
        line = self.source.line_at(offset) - 1
        before = self.source.text[self.source.line_starts[line] : offset].rstrip("\r")
        return line, len(before) if before.isascii() else self.codec.client_num_units(before)
