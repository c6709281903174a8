"""The runs of lines that an editor may fold away."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from lbj_lang.analysis.checked import CheckedDeclaration, CheckedFile
from lbj_lang.analysis.queries.remembering import per_declaration
from lbj_lang.analysis.sources.programs import ProgramText
from lbj_lang.base.spans import Source, Span
from lbj_lang.syntax import nodes
from lbj_lang.syntax.chunks import Chunk

_FOLDED = (
    nodes.Declaration,
    nodes.Block,
    nodes.Switch,
    nodes.SwitchCase,
    nodes.Learn,
    nodes.Using,
    nodes.ConstraintStatement,
    nodes.Quantifier,
    nodes.ArrayInitializer,
)
_CLOSER = re.compile(r"\s*(?:\}|end)")
_ONE_LINE_END = re.compile(r"(?:\r\n?|\n)[ \t]*")


class Fold(NamedTuple):
    """Lines count from 1. The first stays in view."""

    first: int
    last: int
    kind: Literal["comment", "imports"] | None = None


def folds(file: CheckedFile, program: ProgramText) -> list[Fold]:
    """In order. Of those that start on one line, the longest."""
    line_at = file.source.line_at
    found = []
    for checked in file.declarations:
        if inside := _folds(checked):
            above = line_at(checked.offset) - 1
            found += [Fold(first + above, last + above) for first, last in inside]
    for offset, chunk in program.parsed.chunks:
        for start, end in _comments(chunk) if chunk.comments else ():
            found.append(Fold(line_at(offset + start), line_at(offset + end - 1), "comment"))
    if imports := program.items.imports:
        (first_offset, first), *_ = imports
        last = [each for each in imports if each[0] == first_offset][-1][1]
        lines = line_at(first_offset + first.start), line_at(first_offset + last.end)
        found.append(Fold(*lines, "imports"))
    found.sort(key=lambda each: each[:2])
    return list({each.first: each for each in found if each.first < each.last}.values())


@per_declaration
def _folds(checked: CheckedDeclaration) -> list[tuple[int, int]]:
    """Lines of the chunk. A line that starts with the closing `}` or `end` stays in view."""
    source, lasts = Source("", checked.chunk.text), dict[int, int]()
    for node in checked.node.walk():
        if isinstance(node, _FOLDED):
            first, last = source.line_at(node.start), source.line_at(node.end)
            last -= bool(_CLOSER.fullmatch(source.text, source.line_starts[last - 1], node.end))
            if first < last:
                lasts[first] = max(last, lasts.get(first, 0))
    return list(lasts.items())


def _comments(chunk: Chunk) -> Iterator[Span]:
    """Line comments that stand alone on neighbouring lines count as one."""
    text, run = chunk.text, None
    for span in chunk.comments:
        is_line = text.startswith("//", span.start)
        if run and is_line and _ONE_LINE_END.fullmatch(text, run.end, span.start):
            run = Span(run.start, span.end)
            continue
        if run:
            yield run
        run = span if is_line and _starts_line(text, span.start) else None
        if not is_line:
            yield span
    if run:
        yield run


def _starts_line(text: str, offset: int) -> bool:
    start = max(text.rfind("\n", 0, offset), text.rfind("\r", 0, offset)) + 1
    return not text[start:offset].strip()
