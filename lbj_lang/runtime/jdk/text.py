"""Java's string conversion, and the order in which it lists a Python set."""

from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from types import MappingProxyType
from typing import Any

from lbj_lang.base.number_text import double_text, float_text
from lbj_lang.data.record import Record, raw
from lbj_lang.runtime.jdk.exceptions import exception_text
from lbj_lang.runtime.jdk.kinds import AnyCollection

_SCALARS: dict[type, Callable[[Any], str]] = {
    str: str,
    int: str,
    float: double_text,
    bool: ("false", "true").__getitem__,
    type(None): lambda _: "null",
}


def to_text(value: Any) -> str:
    if type(value) is str:
        return value
    write = _SCALARS.get(type(value))
    return write(value) if write else _object_text(value)


def in_stable_order(items: Iterable[Any]) -> list[Any]:
    """A Python set's items, in an order that the hash seed does not change."""
    return sorted(items, key=_rank)


def _rank(item: Any) -> tuple[int, Any]:
    return (0, item) if isinstance(item, int | float) else (1, to_text(item))


def _object_text(value: Any) -> str:
    kind: Any = type(value)
    if isinstance(value, Record):
        return to_text(raw(value))
    if hasattr(kind, "toString"):
        return to_text(value.toString())
    if isinstance(value, Enum):
        return to_text(value.value) if isinstance(value, str | int | float) else value.name
    if hasattr(kind, "tolist"):  # numpy and torch
        plain = value.tolist()
        is_single = isinstance(plain, float) and str(getattr(value, "dtype", "")).endswith("32")
        return float_text(plain) if is_single else to_text(plain)
    if isinstance(value, Exception):
        return exception_text(value)
    if kind.__str__ is not object.__str__ and kind is not MappingProxyType:
        return str(value)
    if isinstance(value, float):
        return double_text(value)
    if isinstance(value, Mapping):
        pairs = ("=".join(_parts(pair, value, "Map")) for pair in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, AnyCollection):
        items: Any = in_stable_order(value) if isinstance(value, set | frozenset) else value
        return f"[{', '.join(_parts(items, value, 'Collection'))}]"
    return str(value)


def _parts(items: Iterable[Any], whole: object, kind: str) -> list[str]:
    return [f"(this {kind})" if each is whole else to_text(each) for each in items]
