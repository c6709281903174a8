"""Arrays and fields."""

from collections.abc import Mapping
from typing import Any, NoReturn

from lbj_lang.data.record import Record
from lbj_lang.data.record_maps import as_map
from lbj_lang.runtime.java.casts import as_integer, mismatch
from lbj_lang.runtime.jdk import dispatch
from lbj_lang.runtime.jdk.exceptions import (
    ArrayIndexOutOfBoundsException,
    NegativeArraySizeException,
)
from lbj_lang.runtime.jdk.views import EntrySet


def new_array(default: Any, size: int, *inner_sizes: int) -> list[Any]:
    if (least := min((size, *inner_sizes))) < 0:
        raise NegativeArraySizeException(str(least))
    if inner_sizes:
        return [new_array(default, *inner_sizes) for _ in range(size)]
    return [default] * size


def negative_index(index: int) -> NoReturn:
    raise ArrayIndexOutOfBoundsException(f"Index {index} is negative")


def element(target: Any, key: Any) -> Any:
    """`target[key]`, where the target may also be a Record or a map."""
    if isinstance(target, Record | Mapping):
        return target.get(key)
    return target[_place(target, key)]


def set_element(target: Any, key: Any, value: Any) -> Any:
    if type(target) is list and type(key) is int and 0 <= key < len(target):
        target[key] = value
    else:
        target[key if isinstance(target, Mapping) else _place(target, key)] = value
    return value


def field(target: Any, name: str) -> Any:
    if isinstance(target, Record):
        return target.get(name)
    return dispatch.field(name)(target)


def lacks(target: Any, name: str) -> bool:
    return type(target) is Record and not target.has(name)


def entries(record: Record) -> EntrySet:
    return EntrySet(as_map(record))


def set_field(target: Any, name: str, value: Any) -> Any:
    setattr(target, name, value)
    return value


def _place(target: Any, key: Any) -> int:
    if isinstance(target, str) or not hasattr(target, "__len__"):
        raise mismatch(target, "an array")
    index = as_integer(key, 32)
    if not 0 <= index < len(target):
        raise ArrayIndexOutOfBoundsException(
            f"Index {index} out of bounds for length {len(target)}"
        )
    return index
