"""Functions made from other functions."""

from collections.abc import Sequence
from itertools import combinations, product
from typing import Any

from lbj_lang.base.results import NULL_LABEL, Shape
from lbj_lang.runtime.features import Producer, Triple, conjoined
from lbj_lang.runtime.functions import Function, Header, Wrapper


class Alias(Wrapper):
    """Another function under a new name, or a wider type. Its features are the other's own."""

    def __init__(self, header: Header, inner: Function) -> None:
        self._producer = Producer(header.name, header.owner, header.result)
        self._narrows = header.result.labels not in (None, inner.header.result.labels)
        is_same = header.result.shape is inner.header.result.shape and not self._narrows
        super().__init__(header, inner.apply if is_same else self._reshaped, inner)

    def features(self, x: Any) -> list[Triple]:
        features = self.inner.features(x)
        if self._narrows:
            for _, _, value in features:
                if value != NULL_LABEL or self.scorer is None:
                    self._producer.declared(str(value))
        return features

    def answer(self, x: Any) -> Any:
        if self.header.result.is_label and not self._narrows:
            return self.inner.answer(x)
        return super().answer(x)

    def _reshaped(self, x: Any) -> Any:
        return _shaped(self.features(x), self.header.result.shape)


class Composite(Function):
    """`A, B`."""

    def __init__(self, header: Header, parts: Sequence[Function]) -> None:
        super().__init__(header, self._all)
        self._parts = parts

    def features(self, x: Any) -> list[Triple]:
        features = []
        for part in self._parts:
            features += part.features(x)
        return features

    def _all(self, x: Any) -> Any:
        return _shaped(self.features(x), self.header.result.shape)


class Conjunction(Composite):
    """`A && B`."""

    def features(self, x: Any) -> list[Triple]:
        left, right = self._parts
        if left is right:
            pairs: Any = combinations(left.features(x), 2)
        else:
            pairs = product(left.features(x), right.features(x))
        return [conjoined(self._owner, *pair) for pair in pairs]


def _shaped(features: list[Triple], shape: Shape) -> Any:
    if shape is Shape.GENERATOR:
        return features
    return features[0][2] if shape is Shape.SINGLE else [each[2] for each in features]
