"""Turns the tables that Python callers hold into Records."""

import weakref
from collections.abc import Iterable
from typing import Any

from lbj_lang.base.results import printable
from lbj_lang.base.spans import Position
from lbj_lang.data.frames import frame_rows, is_frame, is_grouped_frame, is_series, series_row
from lbj_lang.data.record import Record

_LISTS: dict[int, tuple[Any, list[Record]]] = {}
"""By a frame's id: a copy of it, and its Records."""


def as_record(value: Any) -> Any:
    """A DataFrame becomes what `all()` gives. What no Record can stand for stays as it is."""
    if isinstance(value, dict):
        return Record(value)
    if is_frame(value):
        return Record({"key": None, "rows": value}, Position("the DataFrame"))
    return Record(series_row(value)) if is_series(value) else value


def as_stream(objects: Iterable[Any]) -> Iterable[Any]:
    """Heads or examples: a DataFrame gives its rows, and its `groupby` what `groupBy` would."""
    if is_frame(objects):
        return [Record(row) for row in frame_rows(objects)]
    if is_grouped_frame(objects):
        return (
            Record({"key": key, "rows": rows}, Position(f"DataFrame group {printable(str(key))}"))
            for key, rows in objects
        )
    return objects


def as_list(frame: Any) -> list[Record]:
    """The same Records until the frame changes, so that two loops reach the same variables."""
    known = _LISTS.get(id(frame))
    if known is None or not known[0].equals(frame):
        if known is None:
            weakref.finalize(frame, _LISTS.pop, id(frame), None)
        copy = frame.copy()
        known = _LISTS[id(frame)] = copy, as_record(copy).rows
    return known[1].copy()
