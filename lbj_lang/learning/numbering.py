"""Turns one object's features into an example, with the numbers of a lexicon."""

import math
from collections.abc import Callable, Hashable, Sequence

from lbj_lang.base.errors import RunError
from lbj_lang.learning.examples import BIAS, UNSEEN, Example
from lbj_lang.learning.lexicon import Lexicon
from lbj_lang.runtime.encoding import Finders, Weighted
from lbj_lang.runtime.features import Keyed, Triple, TwoValued
from lbj_lang.runtime.values import shown


class Numberer:
    """Only learning may grow the lexicon, so predictions can run side by side."""

    BIAS = BIAS

    def __init__(self, lexicon: Lexicon, may_grow: bool) -> None:
        self._known = lexicon.columns.get
        self._find: Callable[[Hashable], int | None] = lexicon.added if may_grow else self._known

    def finders(self, part: Keyed, rows: Sequence[int] | None = None) -> Finders:
        """A feature keeps its number for good. An unseen one may yet get one, and is not kept."""
        kept: dict[Hashable, int] = {}
        feature, find_column = part.feature, self._find

        def find(key: Hashable) -> int:
            column = find_column(feature(key)) or UNSEEN
            found = rows[column] if rows else column
            if column != UNSEEN:
                kept[key] = found
            return found

        return kept.get, find

    def number(self, features: list[Triple], columns: list[int], weighted: Weighted) -> None:
        known = self._known
        for feature in features:
            if (column := known(feature)) is None:
                key: Hashable = feature
                if type(value := feature[2]) is float or type(value) is TwoValued:
                    key = feature[:2]
                    weighted.append((len(columns), _strength(feature)))
                column = self._find(key) or UNSEEN
            columns.append(column)

    def example(self, columns: list[int], weighted: Weighted) -> Example:
        columns.append(BIAS)
        if not weighted:
            return columns, None
        strengths = [1.0] * len(columns)
        for place, strength in weighted:
            strengths[place] = strength
        return columns, strengths


def _strength(feature: Triple) -> float:
    owner, name, value = feature
    if type(value) is TwoValued:
        return value.strength
    if not math.isfinite(number := float(value)):
        named = f" {shown(name)}" if isinstance(name, str | int) else ""
        raise RunError(
            f"the feature{named} of `{owner}` is {shown(value)}",
            hint="a feature must be a finite number",
        )
    return number
