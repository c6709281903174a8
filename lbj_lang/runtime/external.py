"""Functions written in Python."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from lbj_lang.base.errors import RunError
from lbj_lang.base.results import Shape
from lbj_lang.data.frames import is_frame
from lbj_lang.library.functions import VALUE_METHODS
from lbj_lang.runtime.faults import reraise
from lbj_lang.runtime.features import Producer
from lbj_lang.runtime.functions import Body, Function, Header, Scorer
from lbj_lang.runtime.jdk.iteration import iterate
from lbj_lang.runtime.jdk.text import to_text
from lbj_lang.runtime.values import described, shown


class Classifier:
    """The base of an external function. A program makes one instance, with no arguments.

    Define `scores(self, x)`, which maps each label to a number, to take part in inference.
    `scores_many(self, xs)` gives those of a list, and is then called once for each head.
    Scores may be vectors if `allowableValues(self)` lists the labels.
    Otherwise define `__call__(self, x)` for a label, or one of `discreteValue`, `realValue`,
    `discreteValueArray` and `realValueArray`.
    """


class _BatchScorer(Scorer):
    """Has `scores_many`, and perhaps `scores` for a single object."""

    def __init__(self, header: Header, instance: Any) -> None:
        super().__init__(header, getattr(instance, "scores", lambda x: self._many([x])[0]))
        self._scores_many = instance.scores_many

    def _source(self, objects: list[Any]) -> Body:
        try:
            return partial(next, iter(self._many(objects) if objects else ()))
        except Exception as error:
            more = f" and {len(objects) - 1:,} more" * (len(objects) > 1)
            doing = f"while `{self.name}` scored {described(objects[0])}{more}"
            reraise(error, self.header.position, doing)

    def _many(self, objects: list[Any]) -> list[Any]:
        given = self._scores_many(objects.copy())
        if is_frame(given):
            given = [row for _, row in given.iterrows()]
        if isinstance(given, str | Mapping) or not isinstance(given, Iterable):
            raise RunError(f"`scores_many` must give a list of scores, but gave {shown(given)}")
        results = given.tolist() if hasattr(given, "tolist") else list(given)
        if len(results) != len(objects):
            raise RunError(
                f"`scores_many` was given {len(objects)} objects, but gave {len(results)} results"
            )
        return results


def external(header: Header, instance: Any, is_scored: bool) -> Function:
    if is_scored:
        if labels := _labels(instance):
            header = header.giving(replace(header.result, labels=labels))
        if hasattr(instance, "scores_many"):
            return _BatchScorer(header, instance)
        return Scorer(header, instance.scores)
    compute = next(
        (getattr(instance, each) for each in VALUE_METHODS if hasattr(instance, each)), instance
    )
    producer = Producer(header.name, header.owner, header.result)
    convert = producer.value if header.result.shape is Shape.SINGLE else producer.values
    return Function(header, lambda x: convert(compute(x)))


def _labels(instance: Any) -> tuple[str, ...]:
    if not hasattr(instance, "allowableValues"):
        return ()
    return tuple(map(to_text, iterate(instance.allowableValues())))
