"""Features, and what `sense` makes of a value."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple

from lbj_lang.base.errors import RunError
from lbj_lang.base.results import Kind, Result, joined_label, quoted
from lbj_lang.base.suggestions import did_you_mean
from lbj_lang.data.record import Record, raw
from lbj_lang.data.rows import Cell
from lbj_lang.runtime.jdk.iteration import iterate
from lbj_lang.runtime.jdk.text import to_text
from lbj_lang.runtime.values import as_float, shown


class Feature(NamedTuple):
    owner: str
    """The function that made it, with its package."""
    name: Hashable
    """None for a single value, a position in an array, or what `sense` named it."""
    value: str | float


Triple = tuple[str, Hashable, str | float]
"""A `Feature` as a plain tuple, which is several times cheaper to make."""


class Keyed(NamedTuple):
    """A discrete feature that some labels settle, so that they can stand for it in a lookup."""

    sources: tuple[Callable[[Any], str], ...]
    feature: Callable[[Any], Triple]
    """Takes the key: the label of the only source, or else a tuple with that of each."""


class TwoValued(str):
    """A label of a type that lists two. Both share one weight, and the first has strength 0."""

    strength: float

    @staticmethod
    def table(labels: tuple[str, ...] | None) -> "dict[Any, TwoValued]":
        if labels is None or len(labels) != 2:
            return {}
        first, second = map(TwoValued, labels)
        first.strength, second.strength = 0.0, 1.0
        return {first: first, second: second}


def identity(feature: Triple) -> Hashable:
    """What tells a feature from the others: a discrete value is part of it, a real one is not."""
    return feature if isinstance(feature[2], str) else feature[:2]


def conjoined(owner: str, left: Triple, right: Triple) -> Triple:
    return owner, (identity(left), identity(right)), conjoined_value(left[2], right[2])


def conjoined_value(left: str | float, right: str | float) -> str | float:
    """In a product, a discrete value counts 1."""
    if isinstance(left, str):
        return joined_label(left, right) if isinstance(right, str) else right
    return left if isinstance(right, str) else left * right


def renamed(owner: str, name: str, features: Iterable[Triple]) -> list[Triple]:
    """`sense name : G(x)`."""
    return [(owner, (name, *each[:2]), each[2]) for each in features]


class Producer:
    """Makes a function's results from values of any type."""

    def __init__(self, name: str, owner: str, result: Result) -> None:
        self._name = name
        self._owner = owner
        self._result = result
        self._labels = None if result.labels is None else frozenset(result.labels)

    def declared(self, label: str) -> str:
        if self._labels is not None and label not in self._labels:
            raise RunError(
                f"`{self._name}` gave {quoted(label)}, which is not one of its declared labels",
                hint=did_you_mean(label, self._labels, '"'),
            )
        return label

    def value(self, value: Any) -> str | float:
        if self._result.kind is Kind.DISCRETE:
            if type(value) is Cell and self._labels == frozenset(("false", "true")):
                value = value.as_boolean()
            return self.declared(to_text(value))
        if (number := as_float(value)) is None:
            raise RunError(f"`{self._name}` must give a number, but gave {shown(value)}")
        return number

    def values(self, collection: Any) -> list[str | float]:
        """`senseall` in an array."""
        return [self.value(each) for each in iterate(collection)]

    def features(self, collection: Any) -> list[Triple]:
        """`senseall` in a generator."""
        if isinstance(collection, Record):
            collection = raw(collection)
        if hasattr(collection, "items"):
            pairs = collection.items()
            return [(self._owner, to_text(name), self.value(value)) for name, value in pairs]
        present = self.value(True)
        return [(self._owner, to_text(name), present) for name in iterate(collection)]
