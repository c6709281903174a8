"""Java's `Map` methods on a Record. They are functions, so that they hide no key."""

from typing import Any

from lbj_lang.data.record import Record, raw


def size(record: Record) -> int:
    return len(raw(record))


def is_empty(record: Record) -> bool:
    return not raw(record)


def keys(record: Record) -> list[Any]:
    return list(raw(record))


def values(record: Record) -> list[Any]:
    return list(map(record.get, raw(record)))


def get_or_default(record: Record, key: Any, default: Any) -> Any:
    return record.get(key) if record.has(key) else default


def as_map(record: Record) -> dict[Any, Any]:
    return {key: record.get(key) for key in raw(record)}
