"""Compares predictions with gold labels, which the predictions must not see."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from lbj_lang.base.errors import RunError
from lbj_lang.base.results import NULL_LABEL, Kind, Shape
from lbj_lang.data.parsers import ArrayParser
from lbj_lang.learning.extraction import Extractor, labels_in
from lbj_lang.metrics.tally import Tally
from lbj_lang.runtime.caches import hide_presets, presets_hidden
from lbj_lang.runtime.faults import reraise
from lbj_lang.runtime.functions import Body, Function
from lbj_lang.runtime.values import described


@dataclass(frozen=True)
class Evaluation:
    count: int
    metric: str
    score: float
    """Higher is better."""
    tally: Tally | None
    """Precision, recall and F1 by label, for a discrete function."""


class Accuracy:
    def __init__(self, unused_print: bool = False) -> None:
        pass

    def test(self, classifier: Function, oracle: Function, data: Iterable[Any]) -> float:
        tally = Tally()
        for x in data:
            tally.add(oracle.apply(x), classifier.apply(x))
        return tally.accuracy


def evaluate(
    function: Function,
    extractor: Extractor,
    make_metric: Callable[[], Any] | None,
    objects: Sequence[Any],
    neighbours: Iterable[Any],
    nulls: Iterable[str] = (NULL_LABEL,),
) -> Evaluation:
    """`neighbours` are all the objects whose `cachedin` field a feature might read."""
    if not objects:
        raise RunError(f"there are no examples to test `{function.name}` on")
    labeler, result = extractor.needed_labeler(), function.header.result
    given = _each(function, labeler.apply, objects)
    gold = _each(function, extractor.gold(), objects, given)
    with presets_hidden():
        hide_presets(function, neighbours)
        predicted = map(labels_in(result.shape), _each(function, function.apply, objects))
        pairs = list(zip(gold, predicted, strict=True))
        tally = None if result.kind is Kind.REAL else _tally(pairs, nulls, result.shape)
        if make_metric:
            metric = make_metric()
            name = type(metric).__name__
            if type(metric) is Accuracy and tally and result.shape is Shape.SINGLE:
                return Evaluation(len(objects), name, tally.accuracy, tally)
            answers = dict(zip(map(id, objects), given, strict=True))
            oracle = Function(labeler.header, lambda x: answers[id(x)])
            score = float(metric.test(function, oracle, ArrayParser(list(objects))))
            if math.isnan(score):
                raise RunError(f"the metric `{name}` gave NaN")
            return Evaluation(len(objects), name, score, tally)
    if tally is None:
        error = math.sqrt(math.fsum((a - b) ** 2 for [a], [b] in pairs) / len(pairs))
        return Evaluation(len(objects), "minus the root mean square error", -error, None)
    if result.shape is Shape.SINGLE:
        return Evaluation(len(objects), "accuracy", tally.accuracy, tally)
    return Evaluation(len(objects), "F1", tally.overall().f1, tally)


def _each(
    function: Function, compute: Body, objects: Sequence[Any], given: Sequence[Any] | None = None
) -> list[Any]:
    """Applies `compute` to each object, or to what is `given` for it."""
    values = []
    for x, argument in zip(objects, given or objects, strict=True):
        try:
            values.append(compute(argument))
        except Exception as error:
            reraise(
                error,
                function.header.position,
                f"while `{function.name}` was tested on {described(x)}",
            )
    return values


def _tally(pairs: list[tuple[list[Any], list[Any]]], nulls: Iterable[str], shape: Shape) -> Tally:
    tally = Tally(nulls if shape is Shape.SINGLE else {*nulls, NULL_LABEL})
    for gold, predicted in pairs:
        if shape is Shape.SINGLE:
            tally.add(gold[0], predicted[0])
            continue
        for label in {*gold, *predicted}:
            tally.add(*(label if label in each else NULL_LABEL for each in (gold, predicted)))
    return tally
