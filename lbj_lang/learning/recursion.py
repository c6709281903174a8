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


class _Call(threading.local):
    depth = 0
    answers: dict[int, tuple[Any, Any]]
    """Each with its object, which keeps the id its own."""


def unrolled(name: str, compute: Body) -> Body:
    """A call that lies too deep is answered first, from the top, and then its caller runs again."""
    call = _Call()

    def inner(x: Any) -> Any:
        depth = call.depth
        if not depth:
            return outermost(x)
        if known := call.answers.get(id(x)):
            return known[1]
        if depth == _DEEPEST:
            raise _TooDeep(call, x)
        call.depth = depth + 1
        try:
            answer = compute(x)
        finally:
            call.depth = depth
        call.answers[id(x)] = x, answer
        return answer

    def outermost(x: Any) -> Any:
        call.depth, call.answers = 1, (answers := {})
        waiting: dict[int, Any] = {}
        try:
            while True:
                try:
                    answer = compute(x)
                except _TooDeep as signal:
                    if signal.args[0] is not call:
                        raise
                    waiting[id(x)], x = x, signal.args[1]
                    if id(x) in waiting:
                        raise RunError(
                            f"`{name}` needs its own answer for {described(x)} in order to give it"
                        ) from None
                    continue
                if not waiting:
                    return answer
                answers[id(x)], x = (x, answer), waiting.popitem()[1]
        finally:
            call.depth = 0
            answers.clear()

    return inner
