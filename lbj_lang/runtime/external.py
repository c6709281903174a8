"""Functions written in Python."""

from typing import Any

from lbj_lang.base.results import Shape
from lbj_lang.library.functions import VALUE_METHODS
from lbj_lang.runtime.features import Producer
from lbj_lang.runtime.functions import Function, Header, Scorer


class Classifier:
    """The base of an external function. A program makes one instance, with no arguments.

    Define `scores(self, x)`, which maps each label to a number, to take part in inference.
    Otherwise define `__call__(self, x)` for a label, or one of `discreteValue`, `realValue`,
    `discreteValueArray` and `realValueArray`.
    """


def external(header: Header, instance: Any, is_scored: bool) -> Function:
    if is_scored:
        return Scorer(header, instance.scores)
    compute = next(
        (getattr(instance, each) for each in VALUE_METHODS if hasattr(instance, each)), instance
    )
    producer = Producer(header.name, header.owner, header.result)
    convert = producer.value if header.result.shape is Shape.SINGLE else producer.values
    return Function(header, lambda x: convert(compute(x)))
