"""`Record`: parsed JSON, read as objects."""

from __future__ import annotations

import reprlib
from collections.abc import Mapping, Sequence
from itertools import repeat
from operator import attrgetter, is_
from typing import Any

from lbj_lang.base.errors import DataError, MissingField
from lbj_lang.base.results import printable, quoted
from lbj_lang.base.spans import Position
from lbj_lang.base.suggestions import did_you_mean
from lbj_lang.data.frames import frame_rows, is_frame
from lbj_lang.data.rows import Cell, Row, TableRow

_SCALARS = frozenset({str, int, float, bool, type(None), Cell})
_MOST_LISTED = 12
_new = object.__new__

_Steps = tuple[Any, ...]


class _MissingAttribute(MissingField, AttributeError):
    """An `AttributeError` too, so that `hasattr` works."""


class Record:
    """A view of a mapping, which it never changes. Keys are attributes, and go through `get`.

    Nested mappings become Records when they are first read, and stay the same objects after that.
    """

    # `_place` is (parent, the steps from it to this record or its list, that list, index).
    # A root has no parent, and has its origin in place of the steps.
    __slots__ = ("__dict__", "_place", "_row")
    _place: tuple[Any, ...]
    _row: Mapping[Any, Any]

    def __init__(self, row: Mapping[Any, Any], origin: Position | None = None) -> None:
        if type(row) is not dict:
            if isinstance(row, Record):
                row = row._row
            elif not isinstance(row, Mapping):
                raise DataError(f"a Record wraps a dict, but this is a {type(row).__name__}")
        self._row = row
        self._place = (None, origin, None, None)

    def get(self, key: Any) -> Any:
        """Any field, even one named like a method."""
        read = self.__dict__
        if type(key) is not str or key in _METHODS or key.startswith("_"):
            read = read.setdefault("_hidden", {})
        if key not in read:
            if key not in self._row:
                raise _missing(self, key, MissingField)
            read[key] = _wrapped(self._row[key], self, (key,))
        return read[key]

    def has(self, key: Any) -> bool:
        return key in self._row or (key != "_hidden" and key in self.__dict__)

    def parent(self) -> Record | None:
        parent: Record | None = self._place[0]
        return parent

    def root(self) -> Record:
        while (parent := self._place[0]) is not None:
            self = parent
        return self

    def index(self) -> int:
        index: int | None = self._place[3]
        if index is None:
            raise _outside_list(self, "index")
        return index

    def previous(self) -> Any:
        _, _, siblings, index = self._place
        if index is None:
            raise _outside_list(self, "previous")
        return siblings[index - 1] if index else None

    def next(self) -> Any:
        _, _, siblings, index = self._place
        if index is None:
            raise _outside_list(self, "next")
        return siblings[index + 1] if index + 1 < len(siblings) else None

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        if name not in self._row:
            raise _missing(self, name, _MissingAttribute)
        setattr(Record, name, _Field(name))
        return self.get(name)

    def __repr__(self) -> str:
        return f"Record({reprlib.repr(self._row)})"


_METHODS = frozenset(name for name in vars(Record) if not name.startswith("_"))


class _Field:
    """Serves the first read of a name that has been read before on any record.

    Python reaches `__getattr__` only by raising an exception, which costs several times as much.
    """

    __slots__ = ("name", "steps")

    def __init__(self, name: str) -> None:
        self.name = name
        self.steps = (name,)

    def __get__(self, record: Record | None, owner: type) -> Any:
        name = self.name
        if record is None or name not in (row := record._row):
            raise AttributeError(name)
        value = row[name]
        if type(value) is dict:
            value = _new(Record)
            value._row = row[name]
            value._place = (record, self.steps, None, None)
        elif type(value) not in _SCALARS:
            value = _wrapped(value, record, self.steps)
        setattr(record, name, value)
        return value


def raw(record: Record) -> Any:
    """The mapping that a record wraps."""
    return record._row


def unwrapped(record: Record, key: str) -> Any:
    """A field, left as it is in the mapping if nothing has read or set it."""
    value = record._row.get(key)
    return value if type(value) is dict and key not in record.__dict__ else record.get(key)


def pointer(record: Record, head: Record | None = None) -> str:
    """The JSON Pointer from `head`, or from the root if `head` does not enclose the record."""
    text = ""
    while record is not head:
        parent, steps, _, index = record._place
        if parent is None:
            break
        if index is not None:
            text = f"/{index}{text}"
        for step in reversed(steps):
            text = f"/{str(step).replace('~', '~0').replace('/', '~1')}{text}"
        record = parent
    return text


def route(record: Record) -> tuple[_Steps, int | None]:
    """The way to a record from its parent."""
    return record._place[1], record._place[3]


def shared_route(objects: list[Any]) -> tuple[Record, _Steps, list[int | None]] | None:
    """The parent, the steps and the indexes, if all are Records of one list."""
    if set(map(type, objects)) != {Record}:
        return None
    parents, steps, lists, indexes = zip(*map(attrgetter("_place"), objects), strict=True)
    is_shared = lists[0] is not None and all(map(is_, lists, repeat(lists[0])))
    return (parents[0], steps[0], list(indexes)) if is_shared else None


def followed(parent: Record, route: tuple[_Steps, int | None]) -> Any:
    """The record at the end of a route, even if its list has been sorted since."""
    (key, *places), index = route
    value = parent.get(key)
    for place in places:
        value = value[place]
    if index is None:
        return value
    return next(each for each in value if type(each) is Record)._place[2][index]


def origin(record: Record) -> Position | None:
    """Where the record's row, or else its root, starts in a file."""
    if (row := enclosing_row(record)) is not None:
        return row.position()
    position: Position | None = record.root()._place[1]
    return position


def enclosing_row(record: Record | None) -> Row | None:
    while record is not None:
        if isinstance(record._row, Row):
            return record._row
        record = record._place[0]
    return None


def _wrapped(value: Any, parent: Record, steps: _Steps) -> Any:
    if type(value) in _SCALARS:
        return value
    if isinstance(value, list | tuple):
        return _wrapped_list(value, parent, steps)
    if not isinstance(value, Mapping):
        return _wrapped_list([*frame_rows(value)], parent, steps) if is_frame(value) else value
    record = _new(Record)
    record._row = value
    record._place = (parent, steps, None, None)
    return record


def _wrapped_list(values: Sequence[Any], parent: Record, steps: _Steps) -> list[Any]:
    siblings = list(values)
    for index, value in enumerate(values):
        if type(value) is dict or (type(value) not in _SCALARS and isinstance(value, Mapping)):
            record = siblings[index] = _new(Record)
            record._row = value
            record._place = (parent, steps, siblings, index)
        elif type(value) not in _SCALARS:
            siblings[index] = _wrapped(value, parent, (*steps, index))
    return siblings.copy()  # so that sorting it leaves `previous` and `next` as they were


def _missing(record: Record, key: object, error: type[MissingField]) -> MissingField:
    keys = [each for each in record._row if isinstance(each, str)]
    hint = did_you_mean(str(key), keys)
    is_tabular = isinstance(record._row, TableRow)
    noun = "column" if is_tabular else "key"
    if hint is None and keys:
        more = ", …" if len(keys) > _MOST_LISTED else ""
        hint = f"its {noun}s are {', '.join(keys[:_MOST_LISTED])}{more}"
    name = quoted(key) if isinstance(key, str) else repr(key)
    message = f"{'this row' if is_tabular else _subject(record)} has no {noun} {name}"
    return error(message, origin(record), hint and printable(hint))


def _outside_list(record: Record, method: str) -> DataError:
    hint = f'for the key, write `.{method}` or `.get("{method}")`' if record.has(method) else None
    message = f"{_subject(record)} is not an element of a list, so it has no `{method}()`"
    return DataError(message, origin(record), hint)


def _subject(record: Record) -> str:
    path = printable(pointer(record))
    return f"the record at {path}" if path else "the record"
