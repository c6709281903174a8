"""`Iterator` and `Enumeration`."""

from collections.abc import Sized
from typing import Any, Self

from lbj_lang.runtime.jdk.containers import remove_place
from lbj_lang.runtime.jdk.exceptions import (
    ConcurrentModificationException,
    IllegalStateException,
    NoSuchElementException,
)
from lbj_lang.runtime.jdk.iteration import iterate

_NOTHING = object()


class Cursor:
    def __init__(self, source: Any) -> None:
        items = iterate(source)
        self._source = source
        self._size = len(source) if isinstance(source, Sized) else None
        self._is_list = isinstance(source, list)
        # Python cannot go on through a set or a dict after a removal. A stream is not copied.
        self._rest = iter(items if self._size is None or self._is_list else list(items))
        self._upcoming = self._last = _NOTHING
        self._place = 0

    def __iter__(self) -> Self:
        return self

    def __next__(self) -> Any:
        if not self.has_next():
            raise StopIteration
        return self.next()

    def has_next(self) -> bool:
        if self._is_list:
            return self._place != len(self._source)
        if self._upcoming is _NOTHING:
            self._upcoming = next(self._rest, _NOTHING)
        return self._upcoming is not _NOTHING

    def next(self) -> Any:
        self._check_size()
        if not self.has_next():
            raise NoSuchElementException
        self._last = self._source[self._place] if self._is_list else self._upcoming
        self._upcoming = _NOTHING
        self._place += 1
        return self._last

    def remove(self) -> None:
        if self._last is _NOTHING:
            raise IllegalStateException
        self._check_size()
        remove_place(self._source, self._place - 1, self._last)
        self._place -= 1
        self._size, self._last = len(self._source), _NOTHING

    def _check_size(self) -> None:
        if self._size is not None and len(self._source) != self._size:
            raise ConcurrentModificationException
