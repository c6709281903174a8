"""Colours and widths."""

import os
import sys
from typing import TextIO

import click


def styled(text: str, stream: TextIO, colour: str | None = None) -> str:
    """Bold, and perhaps coloured, if the stream is a terminal that wants it."""
    is_plain = not stream.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return text if is_plain else click.style(text, fg=colour, bold=True)


def width(text: str) -> int:
    """In a terminal's cells."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len  # slow to import, and seldom needed

    return cell_len(text)


def say(text: str) -> None:
    """Writes a line that is not a result."""
    print(text, file=sys.stderr, flush=True)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
