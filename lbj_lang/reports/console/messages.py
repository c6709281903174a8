"""Diagnostics, faults and notices as text: the place, the cause, and the line with carets."""

import re
from collections.abc import Iterable
from itertools import islice
from pathlib import Path
from typing import TextIO

from lbj_lang.base.diagnostics import Diagnostic
from lbj_lang.base.errors import Infeasible, LbjError, Notice, ProgramError
from lbj_lang.base.files import ENCODING
from lbj_lang.base.results import printable
from lbj_lang.base.spans import Position, Source
from lbj_lang.reports.console.terminal import counted, styled, width

_COLOURS = {"error": "red", "warning": "yellow", "infeasible": "magenta", "note": "cyan"}
_MOST_BEFORE, _MOST_MARKED, _MOST_AFTER = 72, 80, 40
_MOST_DETAILS = 20
_LONGEST_MESSAGE = 500
_WORD = re.compile(r"[\w.]*")


class Messages:
    """Prints to one stream. Whatever came from a user is escaped."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def diagnostic(self, source: Source, diagnostic: Diagnostic) -> None:
        start, end = diagnostic.span
        position, kind = source.position(start), diagnostic.code.severity.value
        assert position.line
        self._print(
            self._heading(position, kind, diagnostic.message) + f" [{diagnostic.code.name}]",
            self._excerpt(source.line(position.line), position, end - start, kind),
            _hint(diagnostic.hint),
        )

    def fault(self, error: LbjError, head: int | None = None) -> None:
        if isinstance(error, ProgramError):
            for source, diagnostic in error.diagnostics:
                self.diagnostic(source, diagnostic)
            return
        kind = "infeasible" if isinstance(error, Infeasible) else "error"
        message = error.message if head is None else f"head {head}: {error.message}"
        excerpt = [] if kind == "infeasible" else self._from_disk(error.position, kind)
        details = error.details()
        if (hidden := len(details) - _MOST_DETAILS) > 1:
            details[_MOST_DETAILS:] = [f"… and {counted(hidden, 'more line')}"]
        self._print(self._heading(error.position, kind, message), excerpt, details)

    def notice(self, notice: Notice) -> None:
        kind = "warning" if notice.is_warning else "note"
        self._print(
            self._heading(notice.position, kind, notice.message),
            self._from_disk(notice.position, kind) if notice.is_warning else [],
            _hint(notice.hint),
        )

    def _print(self, heading: str, excerpt: Iterable[str], details: Iterable[str]) -> None:
        lines = [heading, *excerpt, *(f"  {_safe(each)}" for each in details)]
        print("\n".join(lines), file=self._stream, flush=True)

    def _heading(self, position: Position | None, kind: str, message: str) -> str:
        place = styled(printable(f"{position}: "), self._stream) if position else ""
        return f"{place}{styled(f'{kind}:', self._stream, _COLOURS[kind])} {_safe(message)}"

    def _from_disk(self, position: Position | None, kind: str) -> list[str]:
        if not (position and position.column and (line := _read_line(position))):
            return []
        word = _WORD.match(line, position.column - 1)
        return self._excerpt(line, position, len(word[0]) if word else 1, kind)

    def _excerpt(self, line: str, position: Position, length: int, kind: str) -> list[str]:
        start = (position.column or 1) - 1
        end = start + min(length, _MOST_MARKED)
        before, marked, after = line[:start], line[start:end], line[end:]
        if len(before) > _MOST_BEFORE:
            before = "…" + before[-_MOST_BEFORE:]
        if len(after) > (room := _MOST_AFTER + _MOST_BEFORE - len(before)):
            after = after[:room] + "…"
        before, marked, after = (
            printable(each.replace("\t", "    ")) for each in (before, marked, after)
        )
        number = f"  {position.line}"
        carets = styled("^" * max(width(marked), 1), self._stream, _COLOURS[kind])
        return [
            f"{number} | {before}{marked}{after}".rstrip(),
            f"{' ' * len(number)} | {' ' * width(before)}{carets}",
        ]


def _read_line(position: Position) -> str | None:
    path = Path(position.file)
    try:
        if not (position.line and path.is_file()):  # reading a pipe again would steal its data
            return None
        with path.open(encoding=ENCODING) as file:
            return next(islice(file, position.line - 1, None), "").removesuffix("\n")
    except (OSError, UnicodeError):
        return None


def _hint(hint: str | None) -> list[str]:
    return [f"hint: {hint}"] if hint else []


def _safe(text: str) -> str:
    return printable(text if len(text) <= _LONGEST_MESSAGE else text[:_LONGEST_MESSAGE] + "…")
