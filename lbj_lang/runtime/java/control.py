"""What `switch`, `throw` and `synchronized` need."""

import threading
from collections.abc import Mapping
from typing import Any

from lbj_lang.data.rows import Cell
from lbj_lang.runtime.java.casts import mismatch

_MONITOR = threading.RLock()


def chosen_case(subject: Any, cases: Mapping[Any, int], default: int) -> int:
    if subject is None:
        raise mismatch(subject, "a value to switch on")
    if type(subject) is Cell and any(type(each) is int for each in cases):
        subject = subject.as_number()
    return cases.get(subject, default)


def thrown(value: Any) -> BaseException:
    return value if isinstance(value, Exception) else mismatch(value, "an exception")


def monitor(owner: Any) -> "threading.RLock":
    """One lock serves every object, which excludes at least as much as a lock for each."""
    if owner is None:
        raise mismatch(owner, "an object to lock")
    return _MONITOR
