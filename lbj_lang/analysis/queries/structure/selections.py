"""The ever larger pieces of a file around an offset."""

from bisect import bisect_right

from lbj_lang.analysis.checked import CheckedFile
from lbj_lang.analysis.queries.cursor import cursor_at
from lbj_lang.analysis.sources.programs import ProgramText
from lbj_lang.base.spans import Span


def selections(file: CheckedFile, program: ProgramText, offset: int) -> list[Span]:
    """From the whole file inwards. Each lies within the one before it, and touches the offset."""
    chunks = program.parsed.chunks
    start, chunk = chunks[bisect_right(chunks, offset, key=lambda each: each[0]) - 1]
    if cursor := cursor_at(file, offset):
        spans = [each.span.shifted(cursor.checked.offset) for each in cursor.path]
    else:
        items = (each for each in chunk.items if each.span.covers(offset - start))
        spans = [node.span.shifted(start) for item in items for node in item.walk()]
    spans += (each.shifted(start) for each in chunk.comments)
    nested = [Span(0, len(file.source.text))]
    for span in spans:
        outer = nested[-1]
        is_inside = outer.start <= span.start < span.end <= outer.end
        if is_inside and span != outer and span.covers(offset):
            nested.append(span)
    return nested
