"""`Collection`: what lists, queues and sets share."""

from collections.abc import Iterable, MutableSet, Set
from typing import Any

from lbj_lang.runtime.jdk.exceptions import IllegalArgumentException, UnsupportedOperationException
from lbj_lang.runtime.jdk.iteration import iterate
from lbj_lang.runtime.jdk.objects import require_non_null, same_value


def changeable(collection: Any) -> Any:
    if type(collection) is list or type(collection) is dict:
        return collection
    if hasattr(type(require_non_null(collection)), "__delitem__") or isinstance(
        collection, MutableSet
    ):
        return collection
    raise UnsupportedOperationException("this collection cannot be changed")


def initial_items(items_or_capacity: Any) -> Iterable[Any]:
    """What a constructor's argument puts into a new collection."""
    if not isinstance(items_or_capacity, int):
        return iterate(items_or_capacity)
    if items_or_capacity < 0:
        raise IllegalArgumentException(f"Illegal Capacity: {items_or_capacity}")
    return ()


def is_empty(collection: Any) -> bool:
    return len(collection) == 0


def position(items: Iterable[Any], item: Any) -> int:
    return next((at for at, each in enumerate(items) if same_value(item, each)), -1)


def contains(collection: Any, item: Any) -> bool:
    if type(item) is str or isinstance(collection, Set):
        return item in collection
    return position(collection, item) >= 0


def contains_all(collection: Any, items: Any) -> bool:
    return all(contains(collection, each) for each in iterate(items))


def add(collection: Any, item: Any) -> bool:
    if type(collection) is list or not isinstance(changeable(collection), MutableSet):
        collection.append(item)
        return True
    size = len(collection)
    collection.add(item)
    return len(collection) > size


def add_all(collection: Any, items: Any) -> bool:
    size = len(changeable(collection))
    for each in list(iterate(items)):  # a copy, as the two may be one
        add(collection, each)
    return len(collection) > size


def remove(collection: Any, item: Any) -> bool:
    size = len(changeable(collection))
    if isinstance(collection, MutableSet):
        collection.discard(item)
    elif (at := position(collection, item)) >= 0:
        del collection[at]
    return len(collection) < size


def remove_all(collection: Any, items: Any) -> bool:
    return _remove_where(collection, items, is_among=True)


def retain_all(collection: Any, items: Any) -> bool:
    return _remove_where(collection, items, is_among=False)


def _remove_where(collection: Any, items: Any, is_among: bool) -> bool:
    require_non_null(items)
    listed = enumerate(changeable(collection))
    doomed = [(at, each) for at, each in listed if contains(items, each) == is_among]
    for at, each in reversed(doomed):
        remove_place(collection, at, each)
    return bool(doomed)


def remove_place(collection: Any, at: int, item: Any) -> None:
    """Removes the item that a loop over the collection gives at this place."""
    if isinstance(changeable(collection), MutableSet):
        collection.discard(item)
    else:
        del collection[at]


def clear(collection: Any) -> None:
    changeable(collection).clear()


def to_array(collection: Any, *given: list[Any]) -> list[Any]:
    """Fills the array given, if it is long enough, and marks the end with a null."""
    items = list(iterate(collection))
    if not given or len(array := given[0]) < len(items):
        return items
    filled = [*items, None][: len(array)]
    array[: len(filled)] = filled
    return array
