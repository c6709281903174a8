"""Functions made from other functions."""

from collections.abc import Hashable, Sequence
from itertools import combinations, product
from typing import Any

from lbj_lang.base.results import NULL_LABEL, Shape
from lbj_lang.runtime.features import Keyed, Producer, Triple, conjoined
from lbj_lang.runtime.functions import Body, Function, Header, Wrapper


class Alias(Wrapper):
    """Another function under a new name, or a wider type. Its features are the other's own."""

    def __init__(self, header: Header, inner: Function) -> None:
        self._producer = Producer(header.name, header.owner, header.result)
        self._narrows = header.result.labels not in (None, inner.header.result.labels)
        is_same = header.result.shape is inner.header.result.shape and not self._narrows
        super().__init__(header, inner.apply if is_same else self._reshaped, inner)

    def parts(self) -> list[Function]:
        return [self] if self._narrows else self.inner.parts()

    def keyed(self) -> Keyed | None:
        return None if self._narrows else self.inner.keyed()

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


class _Combination(Function):
    def __init__(self, header: Header) -> None:
        super().__init__(header, self._all)

    def _all(self, x: Any) -> Any:
        return _shaped(self.features(x), self.header.result.shape)


class Composite(_Combination):
    """`A, B`."""

    def __init__(self, header: Header, parts: Sequence[Function]) -> None:
        super().__init__(header)
        self._parts = [each for part in parts for each in part.parts()]
        self._steps: list[tuple[str | None, Body]] = [
            (each.header.owner, each.apply) if each.is_plain else (None, each.features)
            for each in self._parts
        ]

    def parts(self) -> list[Function]:
        return self._parts

    def features(self, x: Any) -> list[Triple]:
        features: list[Triple] = []
        for owner, compute in self._steps:
            if owner:
                features.append((owner, None, compute(x)))
            else:
                features += compute(x)
        return features


class Conjunction(_Combination):
    """`A && B`."""

    def __init__(self, header: Header, left: Function, right: Function) -> None:
        super().__init__(header)
        self._left, self._right = left, right

    def keyed(self) -> Keyed | None:
        left, right = self._left.keyed(), self._right.keyed()
        if self._left is self._right or not (left and right):
            return None
        middle = len(left.sources)

        def feature(labels: tuple[str, ...]) -> Triple:
            first, second = _key(labels[:middle]), _key(labels[middle:])
            return conjoined(self._owner, left.feature(first), right.feature(second))

        return Keyed(left.sources + right.sources, feature)

    def features(self, x: Any) -> list[Triple]:
        left, right, owner = self._left, self._right, self._owner
        if left is right:
            pairs: Any = combinations(left.features(x), 2)
        else:
            pairs = product(left.features(x), right.features(x))
        return [conjoined(owner, a, b) for a, b in pairs]


def _key(labels: tuple[str, ...]) -> Hashable:
    return labels if len(labels) > 1 else labels[0]


def _shaped(features: list[Triple], shape: Shape) -> Any:
    if shape is Shape.GENERATOR:
        return features
    return features[0][2] if shape is Shape.SINGLE else [each[2] for each in features]
