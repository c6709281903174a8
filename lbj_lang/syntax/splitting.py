"""Cuts a file at its declarations' headers, without parsing it or counting its braces."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import takewhile

from lbj_lang.syntax.chunks import Chunk, ParsedFile
from lbj_lang.syntax.comments import block_comment_end, is_doc_comment
from lbj_lang.syntax.tokens import QUOTED

_LABELS = rf"""\{{ (?: [^{{}}"';] | {QUOTED} )*+ \}}"""
_RESULT = rf"""
    (?: discrete (?:\s*{_LABELS})? | real | mixed ) (?: \s*\[\s*\] | \s*% )?
"""
_NAME = r"[^\s!-#%-/:-@\[-^`{-~]++"

# `real % f(x)` is Java too, so a header shows either a whole parameter or that it starts a line.
_WHOLE_HEADER = re.compile(
    rf"""(?: {_RESULT} | constraint\s ) \s*+ {_NAME} \s*+
         \( \s*+ {_NAME} (?: \.{_NAME} | <[\w$\s.,<>?\[\]]*> | \[\] )*+ \s*+ {_NAME} \s*+ \)
       | inference \s++ {_NAME} \s++ head \s++ {_NAME}""",
    re.VERBOSE,
)
_HEADER_START = re.compile(
    rf"""(?<![^\r\n]) (?: (?: {_RESULT} | constraint[ \t] ) [ \t]*+ {_NAME} [ \t]*+ [(<{{]
                        | inference [ \t]++ {_NAME} [ \t]++ (?: head\b | \{{ ) )""",
    re.VERBOSE,
)
# Each match skips all that cannot hide or start a header, and stops at what can.
_LANDMARK = re.compile(
    rf"""(?: [^"'/\\cdimr]++ | {QUOTED} | /\\ | \\/? | //[^\r\n]*+ | /(?!\*)
           | (?! (?<![\w$.]) (?:discrete|real|mixed|constraint|inference)\b ) \w++
         )*+ (/\*|\w++)""",
    re.VERBOSE,
)
_BLANK = re.compile(r"(?:\s|//[^\r\n]*+)*+")


def chunk_starts(text: str, previous: ParsedFile | None = None) -> list[int]:
    """A chunk starts at a header, or at the doc comment above it. The first starts at 0."""
    old = previous.chunks if previous else []
    starts, tail = _leading_starts(text, old) or [0], _trailing_starts(text, old)
    for start in _declaration_starts(text, starts[-1]):
        if start > starts[-1]:
            place = bisect_left(tail, start)
            if tail[place : place + 1] == [start]:
                return starts + tail[place:]
            starts.append(start)
    return starts


def _leading_starts(text: str, old: list[tuple[int, Chunk]]) -> list[int]:
    """Of the chunks before an edit. One with an error may open a comment that the edit closes."""
    same = takewhile(
        lambda each: not each[1].errors and text.startswith(each[1].text, each[0]), old
    )
    return [start for start, _ in same]


def _trailing_starts(text: str, old: list[tuple[int, Chunk]]) -> list[int]:
    """Of the chunks after an edit. If one of them still starts there, so do the later ones."""
    starts, end = [], len(text)
    for _, chunk in reversed(old[1:]):
        if not text.endswith(chunk.text, 0, end):
            break
        starts.append(end := end - len(chunk.text))
    return starts[::-1]


def _declaration_starts(text: str, position: int) -> Iterator[int]:
    doc_start = doc_end = None
    while landmark := _LANDMARK.match(text, position):
        start, position = landmark.span(1)
        if doc_end is not None and not _BLANK.fullmatch(text, doc_end, start):
            doc_start = doc_end = None
        if landmark[1] != "/*":
            if _WHOLE_HEADER.match(text, start) or _HEADER_START.match(text, start):
                yield start if doc_start is None else doc_start
        elif end := block_comment_end(text, start):  # An unclosed one hides no later declaration.
            position = end
            if is_doc_comment(text, start):
                doc_start = start
            doc_end = None if doc_start is None else end
