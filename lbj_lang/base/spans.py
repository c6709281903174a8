"""Places in text."""

import re
from bisect import bisect_right
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

# Not `str.splitlines`: editors do not end a line at a form feed or U+2028.
LINE_END = re.compile(r"\r\n?|\n")


class Span(NamedTuple):
    """Offsets in code points; the end is excluded."""

    start: int
    end: int

    def shifted(self, offset: int) -> "Span":
        return Span(self.start + offset, self.end + offset)

    def covers(self, offset: int) -> bool:
        """Whether a cursor touches the span, at either end too."""
        return self.start <= offset <= self.end


@dataclass(frozen=True, slots=True)
class Position:
    """A place as people cite it, counted from 1."""

    file: str
    line: int | None = None
    column: int | None = None

    def __str__(self) -> str:
        return ":".join(str(part) for part in (self.file, self.line, self.column) if part)


@dataclass(frozen=True)
class Source:
    """A file's text, and the name that messages give it."""

    name: str
    text: str

    @cached_property
    def line_starts(self) -> list[int]:
        """Each keystroke needs them, and splitting is quicker than a search for `LINE_END`."""
        lines = self.text.replace("\r\n", " \n").replace("\r", "\n").split("\n")
        return list(accumulate([len(each) + 1 for each in lines[:-1]], initial=0))

    def position(self, offset: int) -> Position:
        line = self.line_at(offset)
        return Position(self.name, line, offset - self.line_starts[line - 1] + 1)

    def line_at(self, offset: int) -> int:
        """The number of the line that holds an offset, counted from 1."""
        return bisect_right(self.line_starts, offset)

    def line(self, number: int) -> str:
        """The text of a line, counted from 1, without its ending."""
        starts = self.line_starts
        end = starts[number] if number < len(starts) else len(self.text)
        return self.text[starts[number - 1] : end].rstrip("\r\n")
