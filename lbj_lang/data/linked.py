"""LBJava's doubly linked words and sentences. A user's Python class may extend them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property


class LinkedChild:
    """The defaults are the class's, so a subclass need not call any constructor."""

    parent: LinkedVector | None = None
    previous: LinkedChild | None = None
    next: LinkedChild | None = None
    start: int = -1
    end: int = -1
    label: str | None = None


class LinkedVector(LinkedChild):
    def __init__(self, children: Iterable[LinkedChild] = ()) -> None:
        for child in children:
            self.add(child)

    @cached_property
    def _children(self) -> list[LinkedChild]:
        return []

    def size(self) -> int:
        return len(self._children)

    def get(self, index: int) -> LinkedChild | None:
        return self._children[index] if 0 <= index < len(self._children) else None

    def add(self, child: LinkedChild) -> bool:
        return self.insert(child, len(self._children))

    def insert(self, child: LinkedChild, index: int) -> bool:
        """Whether the index was in range."""
        if not 0 <= index <= len(self._children):
            return False
        self._children.insert(index, child)
        child.parent = self
        self._link(index)
        self._link(index + 1)
        return True

    def remove(self, index: int) -> LinkedChild | None:
        if (child := self.get(index)) is not None:
            del self._children[index]
            child.parent = child.previous = child.next = None
            self._link(index)
        return child

    def __iter__(self) -> Iterator[LinkedChild]:
        return iter(self._children)

    def _link(self, index: int) -> None:
        """Joins the child at an index to the one before it."""
        left, right = self.get(index - 1), self.get(index)
        if left is not None:
            left.next = right
        if right is not None:
            right.previous = left
