"""Lets a learner's features call it on other objects, to any depth and each only once."""

import threading
from typing import Any

from lbj_lang.base.errors import RunError
from lbj_lang.runtime.functions import Body
from lbj_lang.runtime.values import described

# Each level takes about eight of Python's frames, and learners may call each other.
_DEEPEST = 24


class _TooDeep(BaseException):
    """Unwinds to the outermost call. No Java `catch` can stop it."""

    def object_of(self, call: "_Call") -> Any:
        """The one that lay too deep. Another learner's signal travels on."""
        if self.args[0] is not call:
            raise self
        return self.args[1]


class _Call:
    """One thread's outermost call. Its slots are quicker than those of a `threading.local`."""

    __slots__ = ("answers", "depth")

    def __init__(self) -> None:
        self.depth = 0
        self.answers: dict[int, tuple[Any, Any]] = {}
        """Each with its object, which keeps the id its own."""


class _Threads(threading.local):
    def __init__(self) -> None:
        self.call = _Call()


def unrolled(name: str, compute: Body) -> Body:
    """A call that lies too deep is answered first, from the top, and then its caller runs again."""
    threads = _Threads()

    def guarded(x: Any) -> Any:
        call = threads.call
        if call.depth:
            return _nested(call, compute, x)
        call.depth = 1
        try:
            try:
                return compute(x)
            except _TooDeep as signal:
                deep = signal.object_of(call)
            return _resumed(name, call, compute, x, deep)
        finally:
            call.depth = 0
            if call.answers:
                call.answers.clear()

    return guarded


def _nested(call: _Call, compute: Body, x: Any) -> Any:
    if known := call.answers.get(id(x)):
        return known[1]
    if (depth := call.depth) == _DEEPEST:
        raise _TooDeep(call, x)
    call.depth = depth + 1
    try:
        answer = compute(x)
    finally:
        call.depth = depth
    call.answers[id(x)] = x, answer
    return answer


def _resumed(name: str, call: _Call, compute: Body, first: Any, x: Any) -> Any:
    """Answers `first`, which waits for `x`."""
    waiting = {id(first): first}
    while id(x) not in waiting:
        try:
            answer = compute(x)
        except _TooDeep as signal:
            waiting[id(x)], x = x, signal.object_of(call)
            continue
        if not waiting:
            return answer
        call.answers[id(x)], x = (x, answer), waiting.popitem()[1]
    raise RunError(f"`{name}` needs its own answer for {described(x)} in order to give it")
