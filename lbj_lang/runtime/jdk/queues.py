"""`Stack`, `Queue` and `Deque`.

A stack's top is its end and a deque's is its start, so a stack needs a class of its own for a call
on a receiver of unknown type.
"""

from collections import deque
from typing import Any

from lbj_lang.runtime.jdk.containers import initial_items, position
from lbj_lang.runtime.jdk.exceptions import EmptyStackException, NoSuchElementException


class Stack(list[Any]):
    __slots__ = ()

    def push(self, item: Any) -> Any:
        self.append(item)
        return item

    def peek(self) -> Any:
        if not self:
            raise EmptyStackException
        return self[-1]

    def take(self) -> Any:
        self.peek()
        return self.pop()

    def search(self, item: Any) -> int:
        return position(reversed(self), item) + 1 or -1


def new_deque(items_or_capacity: Any) -> deque[Any]:
    return deque(initial_items(items_or_capacity))


def add_first(queue: Any, item: Any) -> bool:
    queue.insert(0, item)
    return True


def get_first(queue: Any) -> Any:
    return _filled(queue)[0]


def get_last(queue: Any) -> Any:
    return _filled(queue)[-1]


def remove_first(queue: Any) -> Any:
    first = get_first(queue)
    del queue[0]
    return first


def remove_last(queue: Any) -> Any:
    return _filled(queue).pop()


def peek_first(queue: Any) -> Any:
    return queue[0] if len(queue) else None


def peek_last(queue: Any) -> Any:
    return queue[-1] if len(queue) else None


def poll_first(queue: Any) -> Any:
    return remove_first(queue) if len(queue) else None


def poll_last(queue: Any) -> Any:
    return queue.pop() if len(queue) else None


def _filled(queue: Any) -> Any:
    if not len(queue):
        raise NoSuchElementException
    return queue
