"""Reads users' values, and shows them in messages."""

from typing import Any

from lbj_lang.base.results import printable, quoted
from lbj_lang.data.record import Record, origin, pointer, raw
from lbj_lang.data.rows import Cell
from lbj_lang.runtime.jdk.text import to_text

_LONGEST_SHOWN = 60
_GROUP = ["key", "rows"]


def as_float(value: Any) -> float | None:
    """None unless the value is a number. A cell that holds none is a fault in its row."""
    if type(value) is Cell:
        value = value.as_number()
    try:
        return None if isinstance(value, str | bytes) else float(value)
    except (TypeError, ValueError, OverflowError):
        return None


def name_of(x: object, head: object = None) -> str:
    """How results name an object: a Record by its JSON Pointer within the head."""
    if isinstance(x, Record):
        return pointer(x, head if isinstance(head, Record) else None)
    return str(x)


def shown(value: object, head: object = None) -> str:
    """A value in a message: short, and safe for a terminal."""
    if isinstance(value, str):
        return quoted(_clipped(value))
    if isinstance(value, Record):
        name = printable(name_of(value, head))
        if not name and head is not None and value is not head and list(raw(value)) == _GROUP:
            return f"the group {shown(value.key)}"
        return name or "the head"
    if isinstance(value, list | tuple):
        return _clipped(f"[{', '.join(shown(each, head) for each in value[:_LONGEST_SHOWN])}]")
    if type(value).__repr__ is object.__repr__ and to_text(value) == repr(value):
        return f"a {type(value).__name__}"  # its address would differ from run to run
    return printable(_clipped(to_text(value)))


def described(x: object) -> str:
    """An object that the program was working on, with its place in the data if that is known."""
    if not isinstance(x, Record):
        return shown(x)
    inner, place = printable(pointer(x)), origin(x)
    if place is None:
        return inner or printable(_clipped(repr(x)))
    return f"{inner} at {place}" if inner else str(place)


def _clipped(text: str) -> str:
    return text if len(text) <= _LONGEST_SHOWN else text[: _LONGEST_SHOWN - 1] + "…"
