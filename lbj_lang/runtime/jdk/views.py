"""Collections that show, and may change, the contents of another."""

from __future__ import annotations

from collections.abc import (
    Collection,
    Iterator,
    Mapping,
    MutableSequence,
    MutableSet,
    Sequence,
    Set,
)
from itertools import islice
from typing import Any

from lbj_lang.runtime.jdk.containers import changeable
from lbj_lang.runtime.jdk.exceptions import (
    ConcurrentModificationException,
    UnsupportedOperationException,
)
from lbj_lang.runtime.jdk.iteration import iterate
from lbj_lang.runtime.jdk.objects import hash_entry, require_non_null, same_value
from lbj_lang.runtime.jdk.text import to_text


def _refusal(what: str) -> Exception:
    return UnsupportedOperationException(f"nothing can be {what}")


class ReadOnlyList(Sequence[Any]):
    def __init__(self, whole: Any) -> None:
        self._whole: Any = require_non_null(whole)

    def __len__(self) -> int:
        return len(self._whole)

    def __getitem__(self, index: Any) -> Any:
        return self._whole[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and same_value(list(self), other)

    def __hash__(self) -> int:
        return hash(tuple(self))


class FixedList(ReadOnlyList, MutableSequence[Any]):
    """`Arrays.asList`."""

    def __setitem__(self, index: Any, item: Any) -> None:
        self._whole[index] = item

    def __delitem__(self, index: Any) -> None:
        raise _refusal("removed from a list of fixed size")

    def insert(self, index: int, item: Any) -> None:
        raise _refusal("added to a list of fixed size")


class SubList(ReadOnlyList, MutableSequence[Any]):
    def __init__(self, whole: Any, start: int, end: int) -> None:
        super().__init__(whole)
        self._start, self._end, self._whole_size = start, end, len(whole)

    def __len__(self) -> int:
        return len(self._places())

    def __getitem__(self, index: Any) -> Any:
        return self._whole[self._places()[index]]

    def __setitem__(self, index: Any, item: Any) -> None:
        changeable(self._whole)[self._places()[index]] = item

    def __delitem__(self, index: Any) -> None:
        del changeable(self._whole)[self._places()[index]]
        self._grow(-1)

    def insert(self, index: int, item: Any) -> None:
        changeable(self._whole).insert(self._places().start + index, item)
        self._grow(1)

    def _places(self) -> range:
        if len(self._whole) != self._whole_size:
            raise ConcurrentModificationException("the list changed after subList was called")
        return range(self._start, self._end)

    def _grow(self, count: int) -> None:
        self._end += count
        self._whole_size += count


class ReadOnlySet(Set[Any]):
    def __init__(self, whole: Any) -> None:
        self.whole: Any = require_non_null(whole)

    def __len__(self) -> int:
        return len(self.whole)

    def __iter__(self) -> Iterator[Any]:
        return iter(iterate(self.whole))

    def __contains__(self, item: object) -> bool:
        return item in self.whole

    def __hash__(self) -> int:
        return hash(frozenset(self))

    @classmethod
    def _from_iterable(cls, items: Any) -> Any:
        """What Python's set operators give."""
        return HashSet(dict.fromkeys(items))


class KeySet(ReadOnlySet, MutableSet[Any]):
    def __iter__(self) -> Iterator[Any]:
        keys: Iterator[Any] = iter(self.whole)
        return keys

    def add(self, item: Any) -> None:
        raise _refusal("added to a view of a map")

    def discard(self, item: Any) -> None:
        changeable(self.whole).pop(item, None)

    def clear(self) -> None:
        changeable(self.whole).clear()


class HashSet(KeySet):
    """The keys of a map of its own, so it keeps the order of insertion."""

    def add(self, item: Any) -> None:
        self.whole[item] = None


class EntrySet(KeySet):
    def __iter__(self) -> Iterator[Entry]:
        return (Entry(key, value, self.whole) for key, value in self.whole.items())

    def __contains__(self, item: object) -> bool:
        if not isinstance(item, Entry) or item.key not in self.whole:
            return False
        return same_value(self.whole[item.key], item.value)

    def discard(self, item: Any) -> None:
        if item in self:
            super().discard(item.key)


class Values(Collection[Any]):
    """Removes by place, as a list does, since two values may be equal."""

    def __init__(self, whole: Mapping[Any, Any]) -> None:
        self._whole = require_non_null(whole)

    def __len__(self) -> int:
        return len(self._whole)

    def __iter__(self) -> Iterator[Any]:
        return iter(self._whole.values())

    def __contains__(self, item: object) -> bool:
        return item in self._whole.values()

    def __delitem__(self, index: Any) -> None:
        del changeable(self._whole)[next(islice(self._whole, index, None))]

    def append(self, item: Any) -> None:
        raise _refusal("added to a view of a map")

    def clear(self) -> None:
        changeable(self._whole).clear()


class Entry:
    __slots__ = ("_map", "key", "value")

    def __init__(self, key: Any, value: Any, map: Any = ()) -> None:
        self.key, self.value, self._map = key, value, map

    def __str__(self) -> str:
        return f"{to_text(self.key)}={to_text(self.value)}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Entry) and same_value(
            (self.key, self.value), (other.key, other.value)
        )

    def __hash__(self) -> int:
        return hash((self.key, self.value))

    def hashCode(self) -> int:
        return hash_entry(self.key, self.value)

    def get_key(self) -> Any:
        return self.key

    def get_value(self) -> Any:
        return self.value

    def set_value(self, value: Any) -> Any:
        changeable(self._map)[self.key] = value
        former, self.value = self.value, value
        return former
