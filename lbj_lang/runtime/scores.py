"""Reads what a scorer returns."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from operator import itemgetter
from typing import Any

from lbj_lang.base.errors import RunError
from lbj_lang.base.results import NULL_LABEL, quoted
from lbj_lang.base.suggestions import did_you_mean
from lbj_lang.data.record import Record, raw
from lbj_lang.runtime.jdk.text import to_text
from lbj_lang.runtime.values import as_float, shown

_MOST_REMEMBERED = 10_000


class Domain(dict[str, int]):
    """The labels that a variable can take, as declared or else sorted, each with its place."""

    __slots__ = ("_is_sorted", "is_boolean", "labels")

    def __init__(self, labels: tuple[str, ...], is_boolean: bool = False) -> None:
        super().__init__((label, place) for place, label in enumerate(labels))
        self.labels = labels
        self._is_sorted = list(labels) == sorted(labels)
        self.is_boolean = is_boolean
        """Whether the scores named just `false` and `true`."""

    def top(self, scores: Sequence[float]) -> str:
        """The label with the highest score. A tie goes to the alphabetically first."""
        if not scores:
            return NULL_LABEL
        best = max(scores)
        if self._is_sorted or scores.count(best) == 1:
            return self.labels[scores.index(best)]
        return min(label for label, score in zip(self.labels, scores, strict=True) if score == best)


Scoring = tuple[Domain, Sequence[float]]
"""Finite scores, in the domain's order. The domain is empty if every label is forbidden."""

UNSCORED: Scoring = Domain((NULL_LABEL,)), (0.0,)

_Layout = tuple[Domain, Callable[[dict[str, Any]], Sequence[Any]]]
"""A domain, and what takes its scores out of a map."""


class ScoreReader:
    """Checks one function's scores. Objects with the same labels share one `Domain`."""

    def __init__(self, declared: tuple[str, ...] | None) -> None:
        self.labels_seen: set[str] | None = set()
        """None once there are too many to keep."""
        self._declared = declared
        self._layouts: dict[frozenset[Any], _Layout] = {}
        self._latest: _Layout = Domain(()), lambda _: ()

    def read(self, result: Any) -> Scoring:
        if type(result) is not dict:
            result = self._as_mapping(result)
        if not result:
            self._note(UNSCORED[0].labels)
            return UNSCORED
        domain, pick = self._latest
        try:
            scores = pick(result) if len(result) == len(domain) else ()
        except KeyError:
            scores = ()
        if not scores:
            domain, scores = self._arranged(result)
        try:
            total = sum(scores)
            if type(total) is float and total - total == 0:  # so all are plain and finite
                return domain, scores
        except (TypeError, ArithmeticError):
            pass
        return finite(domain, scores)

    def labelled(self, result: Any) -> dict[str, float]:
        """In the scorer's own order."""
        if type(result) is not dict:
            result = self._as_mapping(result)
        domain, scores = self.read(result)
        labels = (each if type(each) is str else to_text(each) for each in result)
        return {each: float(scores[domain[each]]) for each in labels if each in domain}

    def _as_mapping(self, result: Any) -> dict[Any, Any]:
        if type(result) is Record:
            return dict(raw(result))
        if result is None:
            return {}
        if hasattr(result, "items"):
            return pair_up(result.keys(), [score for _, score in result.items()])
        if isinstance(result, str) or not isinstance(result, Iterable):
            raise RunError(f"scores must map labels to numbers, but this is {shown(result)}")
        if not (vector := _listed(result)):
            return {}
        if self._declared is None:
            raise RunError(
                "these scores are a vector, but the function declares no labels",
                hint='declare them, as in discrete{"a", "b"}, or return Scores.of(labels, vector)',
            )
        return pair_up(self._declared, vector)

    def _arranged(self, result: dict[Any, Any]) -> Scoring:
        """For keys that are not text, or are not those of the object before."""
        if (layout := self._layouts.get(frozenset(result))) is None:
            # Only text is remembered, since True, 1 and 1.0 are equal but read differently.
            result = pair_up(result, result.values())
            layout = self._layouts.get(frozenset(result)) or self._layout(tuple(sorted(result)))
        domain, pick = self._latest = layout
        return domain, pick(result)

    def _layout(self, labels: tuple[str, ...]) -> _Layout:
        if self._declared is not None:
            _compare(labels, self._declared)
            labels = self._declared
        if len(self._layouts) >= _MOST_REMEMBERED:
            self._layouts.clear()
        self._note(labels)
        pick = itemgetter(*labels) if labels[1:] else lambda result: (result[labels[0]],)
        domain = Domain(labels, are_truths(labels))
        layout = self._layouts[frozenset(labels)] = domain, pick
        return layout

    def _note(self, labels: tuple[str, ...]) -> None:
        if (seen := self.labels_seen) is not None:
            seen.update(labels)
            if len(seen) > _MOST_REMEMBERED:
                self.labels_seen = None


def are_truths(labels: Iterable[str]) -> bool:
    """Whether a function with these labels is boolean."""
    return set(labels) == {"false", "true"}


def finite(domain: Domain, scores: Iterable[Any], source: str = "the score") -> Scoring:
    """Makes floats of scores, and drops each label that -infinity forbids."""
    allowed = {}
    for label, score in zip(domain.labels, scores, strict=True):
        number = as_float(score)
        if number is None or not number < math.inf:
            raise RunError(
                f"{source} of {quoted(label)} is {shown(score)}",
                hint="a score is a finite number, or -Infinity to forbid the label",
            )
        if number > -math.inf:
            allowed[label] = number
    if len(allowed) < len(domain):
        domain = Domain(tuple(allowed), domain.is_boolean)
    return domain, list(allowed.values())


def pair_up(labels: Iterable[Any], vector: Iterable[Any]) -> dict[str, Any]:
    """`Scores.of`."""
    names, scores = _distinct(_listed(labels)), _listed(vector)
    if len(names) != len(scores):
        raise RunError(f"there are {len(names)} labels, but {len(scores)} scores")
    return dict(zip(names, scores, strict=True))


def high_score_value(scores: Mapping[str, float]) -> str:
    return max(sorted(scores), key=scores.__getitem__, default=NULL_LABEL)


def _listed(values: Any) -> list[Any]:
    listed: list[Any] = values.tolist() if hasattr(values, "tolist") else list(values)
    return listed


def _distinct(keys: Iterable[Any]) -> tuple[str, ...]:
    labels = tuple(map(to_text, keys))
    if len(set(labels)) < len(labels):
        repeated = next(label for label in labels if labels.count(label) > 1)
        raise RunError(f"the label {quoted(repeated)} has two scores")
    return labels


def _compare(labels: tuple[str, ...], declared: tuple[str, ...]) -> None:
    if extra := sorted(set(labels).difference(declared)):
        raise RunError(
            f"there is a score for {quoted(extra[0])}, which is not a declared label",
            hint=did_you_mean(extra[0], declared, '"'),
        )
    if missing := sorted(set(declared).difference(labels)):
        raise RunError(f"there is no score for the declared label {quoted(missing[0])}")
