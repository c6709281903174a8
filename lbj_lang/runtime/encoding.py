"""What the compiler and the learners ask of each other, to turn objects into examples."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol

from lbj_lang.runtime.features import Keyed, Triple
from lbj_lang.runtime.functions import Body

Finders = tuple[Callable[[Any], int | None], Callable[[Any], int]]
"""Two ways to look up a key: a quick one that may not know, and a sure one."""

Weighted = list[tuple[int, float]]
"""The place and the strength of each of an example's features that has its own."""


class Numbering(Protocol):
    BIAS: int

    def finders(self, part: Keyed, rows: Sequence[int] | None = None) -> Finders:
        """They give the feature's number, or else its item of `rows`."""

    def number(self, features: list[Triple], columns: list[int], weighted: Weighted) -> None:
        """Appends to the two lists."""

    def example(self, columns: list[int], weighted: Weighted) -> Any: ...


class Summing(Protocol):
    rows: list[int]
    """A term for each feature."""

    def adder(self, count: int) -> tuple[int, Callable[[int], str | None]]:
        """What to add that many terms to, and what gives the label if the sum settles it."""


class Fused(Protocol):
    can_sum: bool
    """Whether it has a `predictor`."""

    def encoder(self, numbering: Numbering) -> Body: ...

    def predictor(self, numbering: Numbering, summing: Summing, exactly: Body) -> Body: ...
