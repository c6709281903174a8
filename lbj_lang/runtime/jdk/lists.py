"""`List`, `ArrayList` and `Vector`."""

from typing import Any

from lbj_lang.runtime.jdk.containers import changeable, initial_items, position
from lbj_lang.runtime.jdk.exceptions import (
    ArrayIndexOutOfBoundsException,
    IllegalArgumentException,
    IndexOutOfBoundsException,
    NullPointerException,
)
from lbj_lang.runtime.jdk.iteration import iterate
from lbj_lang.runtime.jdk.ordering import Comparator, in_order
from lbj_lang.runtime.jdk.views import SubList


def new_list(items_or_capacity: Any) -> list[Any]:
    return list(initial_items(items_or_capacity))


def of(*items: Any) -> tuple[Any, ...]:
    for each in items:
        if each is None:
            raise NullPointerException("an unmodifiable collection cannot hold null")
    return items


def copy_of(items: Any) -> tuple[Any, ...]:
    return of(*iterate(items))


def get(items: Any, index: int) -> Any:
    if 0 <= index < len(items):
        return items[index]
    raise IndexOutOfBoundsException(_outside(items, index))


def element_at(items: Any, index: int) -> Any:
    if 0 <= index < len(items):
        return items[index]
    raise ArrayIndexOutOfBoundsException(_outside(items, index))


def _outside(items: Any, index: int) -> str:
    return f"Index {index} out of bounds for length {len(items)}"


def replace(items: Any, index: int, item: Any) -> Any:
    former = get(changeable(items), index)
    items[index] = item
    return former


def set_element_at(items: Any, item: Any, index: int) -> None:
    replace(items, index, item)


def insert(items: Any, index: int, item: Any) -> None:
    insert_all(items, index, (item,))


def insert_element_at(items: Any, item: Any, index: int) -> None:
    insert(items, index, item)


def insert_all(items: Any, index: int, new: Any) -> bool:
    size = len(changeable(items))
    if not 0 <= index <= size:
        raise IndexOutOfBoundsException(f"Index: {index}, Size: {size}")
    for at, each in enumerate(list(iterate(new)), index):
        items.insert(at, each)
    return len(items) > size


def remove_at(items: Any, index: int) -> Any:
    removed = get(changeable(items), index)
    del items[index]
    return removed


def last_index_of(items: Any, item: Any) -> int:
    from_end = position(reversed(items), item)
    return -1 if from_end < 0 else len(items) - 1 - from_end


def sub_list(items: Any, start: int, end: int) -> SubList:
    check_range(items, start, end)
    return SubList(items, start, end)


def check_range(items: Any, start: int, end: int) -> None:
    if start < 0 or end > len(items):
        raise ArrayIndexOutOfBoundsException(_outside(items, start if start < 0 else end))
    if start > end:
        raise IllegalArgumentException(f"fromIndex({start}) > toIndex({end})")


def sort(items: Any, order: Comparator | None = None) -> None:
    for at, each in enumerate(in_order(changeable(items), order)):
        items[at] = each
