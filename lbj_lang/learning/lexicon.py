"""Numbers the features and the labels."""

import math
from collections.abc import Hashable, Iterable
from typing import Any

from lbj_lang.base.errors import RunError
from lbj_lang.learning.examples import BIAS, UNSEEN, Array, Example
from lbj_lang.runtime.features import Triple, TwoValued
from lbj_lang.runtime.values import shown


class Lexicon:
    def __init__(self, features: Iterable[Hashable] = (), labels: Iterable[str] = ()) -> None:
        self.labels = list(labels)
        self._places = {label: place for place, label in enumerate(self.labels)}
        self._columns = {key: column for column, key in enumerate(features, BIAS + 1)}

    @property
    def width(self) -> int:
        return self.size + BIAS + 1

    @property
    def size(self) -> int:
        return len(self._columns)

    def label(self, label: str) -> int:
        place = self._places.get(label)
        if place is None:
            place = self._places[label] = len(self.labels)
            self.labels.append(label)
        return place

    def encode(self, features: list[Triple], may_grow: bool = False) -> Example:
        """Only learning may grow the lexicon, so predictions can run side by side."""
        columns: list[Any] = [*map(self._columns.get, features), BIAS]
        if None not in columns:
            return columns, None
        strengths = None
        for place, column in enumerate(columns):
            if column is not None:
                continue
            feature = features[place]
            key: Hashable = feature
            if type(value := feature[2]) is float or type(value) is TwoValued:
                strengths = strengths or [1.0] * len(columns)
                key, strengths[place] = feature[:2], _strength(feature)
            if may_grow:
                columns[place] = self._columns.setdefault(key, self.width)
            else:
                columns[place] = self._columns.get(key, UNSEEN)
        return columns, strengths

    def keeping(self, is_kept: Array) -> "Lexicon":
        """With only the features whose columns are marked."""
        return Lexicon(
            (key for key, column in self._columns.items() if is_kept[column]), self.labels
        )

    def state(self) -> dict[str, Any]:
        return {"labels": self.labels, "features": list(self._columns)}

    @staticmethod
    def restored(state: dict[str, Any]) -> "Lexicon":
        return Lexicon(map(_as_tuple, state["features"]), state["labels"])


def _strength(feature: Triple) -> float:
    owner, name, value = feature
    if isinstance(value, TwoValued):
        return value.strength
    if not math.isfinite(number := float(value)):
        named = f" {shown(name)}" if isinstance(name, str | int) else ""
        raise RunError(
            f"the feature{named} of `{owner}` is {shown(value)}",
            hint="a feature must be a finite number",
        )
    return number


def _as_tuple(key: list[Any]) -> Hashable:
    """JSON has only lists."""
    if list in map(type, key):
        return tuple([_as_tuple(each) if type(each) is list else each for each in key])
    return tuple(key)
