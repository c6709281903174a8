"""`cached`, `cachedin` and `cachedinmap`. Scores, and so inference, ignore all three."""

import math
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import Any
from weakref import WeakKeyDictionary

from lbj_lang.base.errors import MissingField
from lbj_lang.base.results import Kind, Result, Shape
from lbj_lang.runtime.features import Keyed, Producer
from lbj_lang.runtime.functions import Body, Function, Wrapper
from lbj_lang.runtime.jdk.exceptions import ClassCastException

_MOST_STRONG_KEYS = 100_000

_Hidden = dict[tuple["CachedInField", int], tuple[Any, Any]]
_hidden: ContextVar[_Hidden | None] = ContextVar("hidden", default=None)
"""During an evaluation: each object whose field has been emptied, and what that held."""


class Cached(Wrapper):
    def __init__(self, inner: Function, fetch: Body) -> None:
        super().__init__(inner.header, fetch, inner)
        self.clear()

    def scores_truths(self, x: Any) -> bool:
        return self.scorer is not None and self.scorer.scores_truths(x)

    def clear(self) -> None:
        """Drops what it holds itself, since a model has changed."""


class CachedLast(Cached):
    """Keeps each thread's last result, by the identity of its object."""

    def __init__(self, inner: Function) -> None:
        super().__init__(inner, self._last("value", inner.apply))
        self._keyed = None
        if inner.header.result.is_label and inner.scorer:
            self._keyed = super().keyed()
        elif (keyed := inner.keyed()) and len(keyed.sources) == 1:
            label = self._last("features", keyed.sources[0])
            self._keyed = Keyed((label,), keyed.feature)
            self.features = lambda x: [keyed.feature(label(x))]  # type: ignore[method-assign]
        else:
            self.features = self._last("features", inner.features)  # type: ignore[assignment,method-assign]

    def keyed(self) -> Keyed | None:
        return self._keyed

    def clear(self) -> None:
        self._threads = threading.local()

    def _last(self, what: str, compute: Body) -> Body:
        def fetch(x: Any) -> Any:
            kept = self._threads.__dict__
            last = kept.get(what)
            if last is None or last[0] is not x:
                last = kept[what] = x, compute(x)
            return last[1]

        return fetch


class CachedInField(Cached):
    def __init__(
        self, inner: Function, read: Callable[[Any, Any], Any], write: Callable[[Any, Any], None]
    ) -> None:
        """`read` also takes what to give for a Record that lacks the field."""
        self.may_hold_gold = False
        """Whether its value comes from a learner."""
        self._read, self.write = read, write
        result = inner.header.result
        is_number = result.kind is Kind.REAL and result.shape is Shape.SINGLE
        self._empty = math.nan if is_number else None
        super().__init__(inner, self._fetcher(inner))

    def hide(self, x: Any, hidden: _Hidden) -> None:
        if (self, id(x)) not in hidden:
            held = self._empty
            with suppress(MissingField):
                held = self._read(x, held)
            hidden[self, id(x)] = x, held
            self.write(x, self._empty)

    def _fetcher(self, inner: Function) -> Body:
        """A closure is quicker than a method, and a tagger calls this several times a word."""
        read, write, compute, result = self._read, self.write, inner.apply, inner.header.result
        producer = Producer(inner.name, inner.header.owner, result)
        convert = producer.value if result.shape is Shape.SINGLE else producer.values
        takes_any_label = result == Result(Kind.DISCRETE)

        def fetch(x: Any) -> Any:
            if x is None:
                return compute(x)
            if (hidden := _hidden.get()) is not None and self.may_hold_gold:
                self.hide(x, hidden)
            try:
                value = read(x, None)
            except MissingField:
                value = None
            if type(value) is str and takes_any_label:
                return value
            if value is None or (isinstance(value, float) and math.isnan(value)):
                value = compute(x)
                write(x, value)
                return value
            return convert(value)

        return fetch


class CachedInMap(Cached):
    """Keyed by equality, and weakly."""

    def __init__(self, inner: Function) -> None:
        super().__init__(inner, self._fetch)

    def clear(self) -> None:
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


@contextmanager
def presets_hidden() -> Iterator[None]:
    """Keeps `cachedin` fields that may hold gold labels out of predictions.

    Each is emptied when it is first asked for, or by `hide_presets`, and put back afterwards.
    """
    hidden: _Hidden = {}
    token = _hidden.set(hidden)
    try:
        yield
    finally:
        _hidden.reset(token)
        for (cache, _), (x, held) in reversed(hidden.items()):
            cache.write(x, held)


def hide_presets(function: Function, objects: Iterable[Any]) -> None:
    """Empties, under `presets_hidden`, the fields where its features might read its answers."""
    if function.learner and (hidden := _hidden.get()) is not None:
        for cache in function.learner.fields:
            for x in objects:
                if x is not None:
                    with suppress(ClassCastException):  # the field is on another type of object
                        cache.hide(x, hidden)
