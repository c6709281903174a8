"""Reads numbers as spreadsheets write them."""

import re
from decimal import Decimal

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


def number_in(text: str, decimal: str | None) -> int | float | None:
    """With no decimal mark named, a point is one, and so is a comma that can be nothing else."""
    if decimal:
        return _read(text, decimal)
    by_point = _read(text, ".")
    if "," not in text:
        return by_point
    by_comma = _read(text, ",")
    if by_point is None:
        return by_comma
    return by_point if by_comma is None else None


def why_no_number(text: str, decimal: str | None) -> str | None:
    if all(_read(text, each) is None for each in MARKS):
        return None
    if decimal:
        return f"the reader's decimal mark is `{decimal}`"
    return 'say what the comma means: put `.decimal(",")` or `.decimal(".")` after the reader'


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
