"""`cached`, `cachedin` and `cachedinmap`. Scores, and so inference, ignore all three."""

import math
import threading
from collections.abc import Callable
from typing import Any
from weakref import WeakKeyDictionary

from lbj_lang.base.results import Shape
from lbj_lang.runtime.features import Producer, Triple
from lbj_lang.runtime.functions import Body, Function

_MOST_STRONG_KEYS = 100_000


class Cached(Function):
    def __init__(self, inner: Function, apply: Body) -> None:
        super().__init__(inner.header, apply)
        self.inner = inner
        self.scorer, self.labeler = inner.scorer, inner.labeler

    def answer(self, x: Any) -> Any:
        value = super().answer(x)
        # Without declared labels, only the scores tell whether the function is boolean.
        if self.scorer and value in ("false", "true") and self.scorer.score(x)[0].is_boolean:
            return value == "true"
        return value


class CachedLast(Cached):
    """Keeps each thread's last result, by the identity of its object."""

    def __init__(self, inner: Function) -> None:
        super().__init__(inner, _keeping_last(inner.apply))
        self._features = _keeping_last(inner.features)

    def features(self, x: Any) -> list[Triple]:
        if self._shape is Shape.GENERATOR or self.scorer:
            return super().features(x)
        features: list[Triple] = self._features(x)
        return features


class CachedInField(Cached):
    def __init__(self, inner: Function, read: Body, write: Callable[[Any, Any], None]) -> None:
        super().__init__(inner, self._fetch)
        self._read, self._write = read, write
        self._producer = Producer(inner.name, inner.header.owner, inner.header.result)

    def _fetch(self, x: Any) -> Any:
        if x is None:
            return self.inner.apply(x)
        value = self._read(x)
        if value is None or (isinstance(value, float) and math.isnan(value)):
            value = self.inner.apply(x)
            self._write(x, value)
            return value
        convert = self._producer.value if self._shape is Shape.SINGLE else self._producer.values
        return convert(value)


class CachedInMap(Cached):
    """Keyed by equality, and weakly."""

    def __init__(self, inner: Function) -> None:
        super().__init__(inner, self._fetch)
        self._weak: WeakKeyDictionary[Any, Any] = WeakKeyDictionary()
        self._strong: dict[Any, tuple[Any, Any]] = {}

    def _fetch(self, x: Any) -> Any:
        kind = type(x)
        if kind.__weakrefoffset__ and kind.__hash__ is not None:
            if x not in self._weak:
                self._weak[x] = self.inner.apply(x)
            return self._weak[x]
        # Strings and the like cannot be held weakly, so their number is bounded.
        key = (kind, x if isinstance(x, str | int | float) else id(x))
        if (entry := self._strong.get(key)) is None:
            if len(self._strong) >= _MOST_STRONG_KEYS:
                self._strong.clear()
            entry = self._strong[key] = x, self.inner.apply(x)
        return entry[1]


def _keeping_last(compute: Body) -> Body:
    state = threading.local()

    def fetch(x: Any) -> Any:
        last = getattr(state, "last", None)
        if last is None or last[0] is not x:
            last = state.last = x, compute(x)
        return last[1]

    return fetch
