"""Reads numbers as spreadsheets write them."""

import re
from decimal import Decimal
from typing import NamedTuple

_INTEGER = re.compile(r"[-+]?[0-9]{1,19}")
_REAL = re.compile(
    r"[-+]?(?:(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:e[-+]?[0-9]{1,4})?|inf|infinity)", re.I | re.A
)
_GROUPED = {
    mark: re.compile(
        rf"[-+]?[1-9][0-9]{{0,2}}(?:[{group}'’ \xa0\u202f][0-9]{{3}})+(?:[{mark}][0-9]*)?"
    )
    for mark, group in ((".", ","), (",", "."))
}
_NOT_A_DIGIT = {mark: re.compile(f"[^-0-9{mark}]") for mark in _GROUPED}
MARKS = tuple(_GROUPED)


class Notation(NamedTuple):
    """How a file writes its numbers."""

    decimal: str | None
    doubtful: str = ","
    """With no decimal mark named: the marks that might part thousands."""

    def read(self, text: str) -> int | float | None:
        """None unless the text is a number, and can be only one."""
        if self.decimal:
            return _read(text, self.decimal)
        if not any(map(text.__contains__, self.doubtful)):
            return _read(text, ".")
        numbers = readings(text)
        return numbers.pop() if len(numbers) == 1 else None

    def hint(self, text: str) -> str | None:
        if not readings(text):
            return None
        if self.decimal:
            return f"the reader's decimal mark is `{self.decimal}`"
        return 'it can be read two ways: put `.decimal(",")` or `.decimal(".")` after the reader'


def readings(text: str) -> set[int | float]:
    return {number for mark in MARKS if (number := _read(text, mark)) is not None}


def _read(text: str, mark: str) -> int | float | None:
    text = text.strip().replace("−", "-")
    if is_percentage := text.endswith("%"):
        text = text[:-1].rstrip()
    if _GROUPED[mark].fullmatch(text):
        text = _NOT_A_DIGIT[mark].sub("", text)
    if mark != ".":
        if "." in text:
            return None
        text = text.replace(mark, ".")
    if not _REAL.fullmatch(text):
        return None
    if is_percentage:
        return float(Decimal(text).scaleb(-2))
    return int(text) if _INTEGER.fullmatch(text) else float(text)
