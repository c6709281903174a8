"""What for-each loops and quantifiers range over."""

from collections.abc import Iterable, Mapping
from typing import Any, cast

from lbj_lang.base.errors import RunError
from lbj_lang.data.adapters import as_list
from lbj_lang.data.frames import is_frame
from lbj_lang.runtime.jdk.exceptions import NullPointerException
from lbj_lang.runtime.jdk.kinds import AnyIterable
from lbj_lang.runtime.jdk.text import in_stable_order


def iterate(value: Any) -> Iterable[Any]:
    if type(value) is list:
        return value
    if isinstance(value, tuple):
        return value
    if isinstance(value, set | frozenset):
        return in_stable_order(value)
    if is_frame(value):
        return as_list(value)
    if getattr(type(value), "tolist", None):  # numpy and torch, whose items are not plain numbers
        value = value.tolist()
    if isinstance(value, AnyIterable) or _is_indexed(value):
        return cast(Iterable[Any], value)
    raise _not_iterable(value)


def _is_indexed(value: Any) -> bool:
    """Python also loops over an object that has only a length and indexes."""
    kind = type(value)
    return (
        hasattr(kind, "__len__") and hasattr(kind, "__getitem__") and not hasattr(kind, "__iter__")
    )


def _not_iterable(value: Any) -> RunError:
    start = "expected a collection or an array, but this is"
    if value is None:
        error = RunError(f"{start} null")
        error.__cause__ = NullPointerException(error.message)  # so that a body can catch it
        return error
    if isinstance(value, str):
        return RunError(f"{start} a string", hint="for its characters, use toCharArray()")
    if isinstance(value, Mapping):
        return RunError(f"{start} a map", hint="use keySet(), values() or entrySet()")
    return RunError(f"{start} a value of type {type(value).__name__}")
