"""`Map`, `HashMap` and `Hashtable`."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from lbj_lang.data.record import Record
from lbj_lang.data.record_maps import as_map
from lbj_lang.runtime.jdk import lists
from lbj_lang.runtime.jdk.containers import changeable, initial_items, position
from lbj_lang.runtime.jdk.exceptions import IllegalArgumentException
from lbj_lang.runtime.jdk.iterators import Cursor
from lbj_lang.runtime.jdk.ordering import Comparator, compare
from lbj_lang.runtime.jdk.views import Entry, KeySet, Values


def new_map(map_or_capacity: Any) -> dict[Any, Any]:
    if isinstance(map_or_capacity, Record):
        return as_map(map_or_capacity)
    is_map = isinstance(map_or_capacity, Mapping)
    return dict(map_or_capacity if is_map else initial_items(map_or_capacity))


def of(*keys_and_values: Any) -> Mapping[Any, Any]:
    parts = iter(lists.of(*keys_and_values))
    made = dict(zip(parts, parts, strict=True))
    if 2 * len(made) < len(keys_and_values):
        raise IllegalArgumentException("duplicate key")
    return MappingProxyType(made)


def of_entries(*entries: Entry) -> Mapping[Any, Any]:
    return of(*(part for each in entries for part in (each.key, each.value)))


def copy_of(map: Any) -> Mapping[Any, Any]:
    return of(*(part for pair in map.items() for part in pair))


def contains_value(map: Any, value: Any) -> bool:
    return position(map.values(), value) >= 0


def put(map: Any, key: Any, value: Any) -> Any:
    former = changeable(map).get(key)
    map[key] = value
    return former


def put_if_absent(map: Any, key: Any, value: Any) -> Any:
    former = changeable(map).get(key)
    return put(map, key, value) if former is None else former


def put_all(map: Any, other: Any) -> None:
    for key, value in other.items():  # not `update`, which in a Counter adds
        put(map, key, value)


def replace(map: Any, key: Any, value: Any) -> Any:
    return put(map, key, value) if key in changeable(map) else None


def remove(map: Any, key: Any) -> Any:
    return changeable(map).pop(key, None)


def keys(map: Any) -> Cursor:
    return Cursor(KeySet(map))


def elements(map: Any) -> Cursor:
    return Cursor(Values(map))


def comparing_by_key() -> Comparator:
    return Comparator(lambda a, b: compare(a.key, b.key))


def comparing_by_value() -> Comparator:
    return Comparator(lambda a, b: compare(a.value, b.value))
