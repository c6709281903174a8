"""Numbers the features and the labels."""

from collections.abc import Hashable, Iterable
from typing import Any

from lbj_lang.learning.examples import BIAS, Array


class Lexicon:
    def __init__(self, features: Iterable[Hashable] = (), labels: Iterable[str] = ()) -> None:
        self.labels = list(labels)
        self._places = {label: place for place, label in enumerate(self.labels)}
        self.columns = {key: column for column, key in enumerate(features, BIAS + 1)}

    @property
    def width(self) -> int:
        return self.size + BIAS + 1

    @property
    def size(self) -> int:
        return len(self.columns)

    def label(self, label: str) -> int:
        place = self._places.get(label)
        if place is None:
            place = self._places[label] = len(self.labels)
            self.labels.append(label)
        return place

    def added(self, key: Hashable) -> int:
        return self.columns.setdefault(key, len(self.columns) + BIAS + 1)

    def keeping(self, is_kept: Array) -> "Lexicon":
        """With only the features whose columns are marked."""
        return Lexicon(
            (key for key, column in self.columns.items() if is_kept[column]), self.labels
        )

    def state(self) -> dict[str, Any]:
        return {"labels": self.labels, "features": list(self.columns)}

    @staticmethod
    def restored(state: dict[str, Any]) -> "Lexicon":
        # Only a name can hold lists.
        keys = [_as_tuple(key) if type(key[1]) is list else tuple(key) for key in state["features"]]
        return Lexicon(keys, state["labels"])


def _as_tuple(key: list[Any]) -> Hashable:
    """JSON has only lists."""
    if list in map(type, key):
        return tuple([_as_tuple(each) if type(each) is list else each for each in key])
    return tuple(key)
