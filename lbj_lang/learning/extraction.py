"""From a program's objects to examples."""

import math
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import Any

from lbj_lang.base.errors import RunError
from lbj_lang.base.results import Kind, Shape
from lbj_lang.base.suggestions import did_you_mean
from lbj_lang.learning.algorithms.base import Algorithm
from lbj_lang.learning.examples import Collector, Example, Examples
from lbj_lang.learning.lexicon import Lexicon
from lbj_lang.learning.model import Model
from lbj_lang.learning.numbering import Numberer
from lbj_lang.runtime.encoding import Fused
from lbj_lang.runtime.faults import reraise
from lbj_lang.runtime.functions import Body, Function, Header
from lbj_lang.runtime.values import described, shown

_BATCH = 4096

Encoder = Callable[[Any], Example]


class Extractor:
    def __init__(
        self, header: Header, labeler: Function | None, features: Function, fused: Fused
    ) -> None:
        self.header = header
        self.labeler = labeler
        self.features = features
        self._fused = fused
        self._encoders: dict[bool, tuple[Lexicon, Encoder]] = {}

    def encoder(self, lexicon: Lexicon, may_grow: bool = False) -> Encoder:
        """The latest is kept, with all that it has looked up."""
        kept = self._encoders.get(may_grow)
        if kept is None or kept[0] is not lexicon:
            kept = self._encoders[may_grow] = (
                lexicon,
                self._fused.encoder(Numberer(lexicon, may_grow)),
            )
        return kept[1]

    def predictor(self, model: Model, is_screened: bool) -> Body:
        """From an object to the algorithm's answer, until the model learns again."""
        encode, predict = self.encoder(model.lexicon), model.algorithm.predict
        if not (is_screened and (screen := model.algorithm.screen())):
            return lambda x: predict(encode(x))
        if self._fused.can_sum:
            return self._fused.predictor(Numberer(model.lexicon, may_grow=False), screen, predict)
        return lambda x: screen.winner(example := encode(x)) or predict(example)

    def new_lexicon(self, algorithm: Algorithm) -> Lexicon:
        if not algorithm.is_binary:
            return Lexicon()
        labels = self.header.result.labels or self.needed_labeler().header.result.labels
        if labels is None or len(labels) != 2:
            raise RunError(
                f"{type(algorithm).__name__} tells two labels apart, so they must be declared",
                hint='write `discrete{"no", "yes"}`, with the positive label second',
            )
        return Lexicon(labels=labels)

    def needed_labeler(self) -> Function:
        if self.labeler is None:
            raise RunError(
                f"`{self.header.name}` names no function for its gold labels",
                hint="write `learn Gold using ...`",
            )
        return self.labeler

    def gold(self) -> Callable[[Any], list[Any]]:
        """From what the labeler gives an object to its labels, or its number."""
        labels = labels_in(shape := self.needed_labeler().header.result.shape)
        if self.header.result.shape is Shape.SINGLE and shape is not Shape.SINGLE:
            return lambda given: self._only(labels(given))
        return labels

    def examples(self, objects: Iterable[Any], lexicon: Lexicon) -> Examples:
        collector, gold, label = Collector(), self.gold(), self.needed_labeler().apply
        add, encode = collector.add, self.encoder(lexicon, may_grow=True)
        target = (
            _finite if self.header.result.kind is Kind.REAL else _Targets(lexicon, self).__getitem__
        )
        for x in objects:
            try:
                add(encode(x), [*map(target, gold(label(x)))])
            except Exception as error:
                reraise(
                    error,
                    self.header.position,
                    f"while `{self.header.name}` learned from {described(x)}",
                )
        return collector.examples(lexicon.labels, lexicon.width)

    def batches(
        self, objects: Iterable[Any], lexicon: Lexicon, may_ask: bool
    ) -> Iterator[Examples]:
        """A feature or an iterator that may ask the learner must see what each example taught."""
        remaining = iter(objects)
        while len(batch := self.examples(islice(remaining, 1 if may_ask else _BATCH), lexicon)):
            yield batch

    def check_label(self, label: str) -> None:
        if self.header.result.shape is Shape.SINGLE:
            labels = self.header.result.labels
            if labels is not None and label not in labels:
                raise RunError(
                    f"the gold label {shown(label)} is not one of the labels that "
                    f"`{self.header.name}` declares",
                    hint=did_you_mean(label, labels, '"'),
                )

    def _only(self, labels: list[Any]) -> list[Any]:
        if len(labels) != 1:
            raise RunError(
                f"`{self.header.name}` learns one label for an object, but this has {len(labels)}"
            )
        return labels


class _Targets(dict[str, int]):
    def __init__(self, lexicon: Lexicon, extractor: Extractor) -> None:
        self._lexicon, self._extractor = lexicon, extractor

    def __missing__(self, label: str) -> int:
        self._extractor.check_label(label)
        place = self[label] = self._lexicon.label(label)
        return place


def labels_in(shape: Shape) -> Callable[[Any], list[Any]]:
    """From what a function of this shape gives to its labels."""
    if shape is Shape.GENERATOR:
        # `sense label;` gives a feature that is named by the label.
        return lambda features: [
            name if isinstance(name, str) and value == "true" else value
            for _, name, value in features
        ]
    return list if shape is Shape.ARRAY else lambda label: [label]


def _finite(value: Any) -> float:
    if not isinstance(value, float) or not math.isfinite(value):
        raise RunError(f"the gold value is {shown(value)}", hint="it must be a finite number")
    return value
