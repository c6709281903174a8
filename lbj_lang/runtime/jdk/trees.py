"""`TreeMap` and `TreeSet`, on sorted lists."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Mapping, MutableMapping
from typing import Any

from lbj_lang.runtime.jdk.exceptions import ConcurrentModificationException, NoSuchElementException
from lbj_lang.runtime.jdk.iteration import iterate
from lbj_lang.runtime.jdk.kinds import AnyComparator
from lbj_lang.runtime.jdk.objects import require_non_null
from lbj_lang.runtime.jdk.ordering import sort_key
from lbj_lang.runtime.jdk.views import Entry, HashSet


class TreeMap(MutableMapping[Any, Any]):
    def __init__(self, map_or_order: Any = None) -> None:
        is_map = isinstance(map_or_order, Mapping)
        inherited = map_or_order.order if isinstance(map_or_order, TreeMap) else None
        self.order: Any = inherited if is_map else map_or_order
        self._rank = sort_key(self.order)
        self._keys: list[Any] = []
        self._ranks: list[Any] = []
        self._values: list[Any] = []
        self.update(map_or_order if is_map else ())

    def __len__(self) -> int:
        return len(self._keys)

    def __iter__(self) -> Iterator[Any]:
        size = len(self)
        for at, key in enumerate(self._keys.copy()):
            if at and len(self) != size:
                raise ConcurrentModificationException
            yield key

    def __getitem__(self, key: Any) -> Any:
        return self._values[self._place_of(key)]

    def __setitem__(self, key: Any, value: Any) -> None:
        at, is_there = self._search(key)
        if is_there:
            self._values[at] = value
        else:
            self._keys.insert(at, key)
            self._ranks.insert(at, self._rank(key))
            self._values.insert(at, value)

    def __delitem__(self, key: Any) -> None:
        at = self._place_of(key)
        del self._keys[at], self._ranks[at], self._values[at]

    def clear(self) -> None:
        self._keys, self._ranks, self._values = [], [], []

    def key_at(self, at: int) -> Any:
        """None outside the map."""
        return self._keys[at] if 0 <= at < len(self) else None

    def count_below(self, key: Any, inclusive: bool = False) -> int:
        rank = self._rank(key if self.order else require_non_null(key))
        return (bisect_right if inclusive else bisect_left)(self._ranks, rank)

    def _search(self, key: Any) -> tuple[int, bool]:
        at = self.count_below(key)
        return at, at < len(self) and self._ranks[at] == self._rank(key)

    def _place_of(self, key: Any) -> int:
        at, is_there = self._search(key)
        if not is_there:
            raise KeyError(key)
        return at


class TreeSet(HashSet):
    def __init__(self, items_or_order: Any = ()) -> None:
        if isinstance(items_or_order, TreeSet):
            super().__init__(TreeMap(items_or_order.whole))
        elif isinstance(items_or_order, AnyComparator):
            super().__init__(TreeMap(items_or_order))
        else:
            super().__init__(TreeMap())
            self.whole.update((each, None) for each in iterate(items_or_order))


_Tree = TreeMap | TreeSet


def _map(tree: _Tree) -> TreeMap:
    return tree.whole if isinstance(tree, TreeSet) else tree


def first_key(tree: _Tree) -> Any:
    return _filled(tree).key_at(0)


def last_key(tree: _Tree) -> Any:
    return _filled(tree).key_at(len(tree) - 1)


def _filled(tree: _Tree) -> TreeMap:
    if not len(tree):
        raise NoSuchElementException
    return _map(tree)


def lower_key(tree: _Tree, key: Any) -> Any:
    return _map(tree).key_at(_map(tree).count_below(key) - 1)


def floor_key(tree: _Tree, key: Any) -> Any:
    return _map(tree).key_at(_map(tree).count_below(key, inclusive=True) - 1)


def ceiling_key(tree: _Tree, key: Any) -> Any:
    return _map(tree).key_at(_map(tree).count_below(key))


def higher_key(tree: _Tree, key: Any) -> Any:
    return _map(tree).key_at(_map(tree).count_below(key, inclusive=True))


def first_entry(map: TreeMap) -> Entry | None:
    return Entry(key := first_key(map), map[key]) if len(map) else None


def last_entry(map: TreeMap) -> Entry | None:
    return Entry(key := last_key(map), map[key]) if len(map) else None


def poll_first(items: TreeSet) -> Any:
    return _taken(items, first_key(items)) if len(items) else None


def poll_last(items: TreeSet) -> Any:
    return _taken(items, last_key(items)) if len(items) else None


def _taken(items: TreeSet, item: Any) -> Any:
    items.discard(item)
    return item
