"""`Collections`."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any

from lbj_lang.runtime.jdk import containers, lists
from lbj_lang.runtime.jdk.exceptions import IllegalArgumentException, NoSuchElementException
from lbj_lang.runtime.jdk.iteration import iterate
from lbj_lang.runtime.jdk.objects import same_value
from lbj_lang.runtime.jdk.ordering import Comparator, compare, sort_key
from lbj_lang.runtime.jdk.random import Random
from lbj_lang.runtime.jdk.views import ReadOnlySet


def singleton_list(item: Any) -> tuple[Any]:
    return (item,)


def singleton(item: Any) -> ReadOnlySet:
    return ReadOnlySet({item})


def singleton_map(key: Any, value: Any) -> Mapping[Any, Any]:
    return MappingProxyType({key: value})


def n_copies(count: int, item: Any) -> tuple[Any, ...]:
    if count < 0:
        raise IllegalArgumentException(f"List length = {count}")
    return (item,) * count


def add_all(collection: Any, *items: Any) -> bool:
    return containers.add_all(collection, items)


def reverse(items: Any) -> None:
    containers.changeable(items).reverse()


def swap(items: Any, i: int, j: int) -> None:
    lists.replace(items, i, lists.replace(items, j, lists.get(items, i)))


def shuffle(items: Any, random: Random | None = None) -> None:
    random = random or Random()
    for size in range(len(items), 1, -1):
        swap(items, size - 1, random.next_int(size))


def binary_search(items: Any, key: Any) -> int:
    """Not `bisect`, which would find another of several equal items."""
    low, high = 0, len(items) - 1
    while low <= high:
        middle = (low + high) // 2
        if (order := compare(items[middle], key)) == 0:
            return middle
        low, high = (middle + 1, high) if order < 0 else (low, middle - 1)
    return -low - 1


def greatest(items: Any, order: Comparator | None = None) -> Any:
    return max(_some(items), key=sort_key(order))


def least(items: Any, order: Comparator | None = None) -> Any:
    return min(_some(items), key=sort_key(order))


def _some(items: Any) -> list[Any]:
    if listed := list(iterate(items)):
        return listed
    raise NoSuchElementException


def frequency(items: Any, item: Any) -> int:
    return sum(same_value(item, each) for each in iterate(items))


def disjoint(a: Any, b: Any) -> bool:
    return not any(containers.contains(a, each) for each in iterate(b))
