"""Gathers Records into Records of `key` and `rows`."""

from collections.abc import Iterable, Iterator
from typing import Any

from lbj_lang.base.errors import DataError
from lbj_lang.base.results import quoted
from lbj_lang.data.record import Record, origin, raw
from lbj_lang.data.rows import MovedRow, Row


def group_list(records: Iterable[Any], key: str) -> list[Record]:
    """The rows are the very Records of the list, and so the same variables."""
    groups: dict[Any, dict[str, Any]] = {}
    for record in records:
        _group_of(record, key, groups)["rows"].append(record)
    return list(map(Record, groups.values()))


def group_stream(records: Iterable[Any], key: str | None) -> Iterator[Record]:
    """Each group is the parent of its rows. With no key there is one, even of no rows."""
    groups: dict[Any, dict[str, Any]] = {None: {"key": None, "rows": []}} if key is None else {}
    for number, record in enumerate(records):
        group, row = _group_of(record, key, groups), raw(record)
        group["rows"].append(row if isinstance(row, Row) else MovedRow(row, number, origin(record)))
    for group in groups.values():
        yield Record(group, group["rows"][0].position() if group["rows"] else None)


def _group_of(record: object, key: str | None, groups: dict[Any, dict[str, Any]]) -> dict[str, Any]:
    if not isinstance(record, Record):
        found = "null" if record is None else f"a {type(record).__name__}"
        raise DataError(f"only Records can be grouped, but this is {found}")
    if key is None:
        return groups[None]
    value = record.get(key)
    if isinstance(value, Record) or not getattr(value, "__hash__", None):
        message = f"{quoted(key)} holds a list or an object, so it cannot be the key of a group"
        raise DataError(message, origin(record))
    identity = value.item() if getattr(value, "ndim", None) == 0 else value
    if isinstance(identity, bool):  # which Python takes for 0 or 1
        identity = (identity,)
    if identity not in groups:
        groups[identity] = {"key": value, "rows": []}
    return groups[identity]
