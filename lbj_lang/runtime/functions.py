"""A function as an object: what a program's attribute is, and the `F` of `F.m()` in a body."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, NoReturn

from lbj_lang.base.errors import RunError
from lbj_lang.base.results import Kind, Result, Shape
from lbj_lang.base.spans import Position
from lbj_lang.data.adapters import as_record
from lbj_lang.data.frames import is_frame
from lbj_lang.data.record import Record
from lbj_lang.runtime.faults import reraise
from lbj_lang.runtime.features import Feature, Keyed, Triple, TwoValued
from lbj_lang.runtime.scores import Domain, ScoreReader, Scoring, are_truths
from lbj_lang.runtime.values import described

Body = Callable[[Any], Any]
_TRUTHS = {"false": False, "true": True}


@dataclass(frozen=True, slots=True)
class Header:
    name: str
    package: str
    result: Result
    position: Position
    takes_records: bool
    takes_list: bool = False
    """Whether a list or a DataFrame is one object to it, and not several."""

    @property
    def owner(self) -> str:
        return f"{self.package}.{self.name}" if self.package else self.name

    def giving(self, result: Result) -> Header:
        return replace(self, result=result)

    def adapted(self, x: Any) -> Any:
        """Lets a Python caller pass a dict for a Record, and a DataFrame for a table or a list."""
        if type(x) is Record:
            return x
        if self.takes_records:
            return as_record(x)
        return as_record(x).rows if self.takes_list and is_frame(x) else x


class Function:
    """`apply` and `features` serve compiled code. The other methods serve users."""

    scorer: Scorer | None = None
    """The function whose variables this one makes, if it is scored: itself, unless an alias."""

    labeler: Function | None = None
    """What gives a learner its gold labels."""

    learner: Any = None
    """The `learn` expression that it is, or stands for."""

    def __init__(self, header: Header, apply: Body) -> None:
        self.header = header
        self.name = header.name
        self.apply = apply
        """Gives a label, a number, a list of either, or a generator's features."""
        self._owner = header.owner
        self._shape = header.result.shape
        self._is_single = self._shape is Shape.SINGLE  # an enum's member is slow to fetch
        self._adapts = header.takes_records or header.takes_list
        self._two_valued: dict[Any, Any] = TwoValued.table(header.result.labels)
        self.is_boolean = are_truths(header.result.labels or ())

    @property
    def is_plain(self) -> bool:
        """Whether its one feature is just its owner and what `apply` gives."""
        is_own = getattr(self.features, "__func__", None) is Function.features
        return is_own and self._is_single and not self._two_valued

    def parts(self) -> list[Function]:
        """The functions whose features, one after another, are its own."""
        return [self]

    def keyed(self) -> Keyed | None:
        """Its feature, if it has just one, and that counts 1."""
        if self.is_plain and self.header.result.is_label:
            return Keyed((self.apply,), self._feature)
        return None

    def _feature(self, value: Any) -> Triple:
        return self._owner, None, value

    def features(self, x: Any) -> list[Triple]:
        value = self.apply(x)
        if self._is_single:
            return [self._feature(self._two_valued.get(value, value))]
        features: list[Triple] = value
        if self._shape is Shape.ARRAY:
            features = [(self._owner, place, each) for place, each in enumerate(value)]
        if marked := self._two_valued:
            return [(owner, name, marked.get(each, each)) for owner, name, each in features]
        return features

    def answer(self, x: Any) -> Any:
        """The result as Python wants it."""
        if self._is_single:
            value = self.apply(x)
            if self.is_boolean or (value in _TRUTHS and self.scores_truths(x)):
                return for_python(value, True)
            return value
        if self._shape is Shape.GENERATOR:
            return list(map(Feature._make, self.features(x)))
        return [for_python(each, self.is_boolean) for each in self.apply(x)]

    def scores_truths(self, x: Any) -> bool:
        """Whether it chose between `false` and `true` alone, whatever labels it declares."""
        return False

    def __call__(self, x: Any) -> Any:
        try:
            return self.answer(self.header.adapted(x) if self._adapts else x)
        except Exception as error:
            reraise(error, self.header.position)

    def __repr__(self) -> str:
        return f"<{self.header.result} {self.name}>"

    def guarded(self, call: Body, x: Any) -> Any:
        try:
            return call(self.header.adapted(x))
        except Exception as error:
            reraise(error, self.header.position)

    def scores(self, x: Any) -> dict[str, float]:
        """The raw score of each label that is not forbidden."""
        if (scorer := self.scorer or self.learner) is None:
            raise RunError(f"`{self.name}` gives no scores", self.header.position)
        scores: dict[str, float] = self.guarded(scorer.labelled_scores, x)
        return scores

    def classify(self, x: Any) -> list[Feature]:
        return list(map(Feature._make, self.guarded(self.features, x)))

    def getInstance(self) -> Function:
        return self

    def allowableValues(self) -> list[str]:
        return list(self.header.result.labels or ())

    def featureValue(self, x: Any) -> Feature:
        self._expect(self.header.result.kind, Shape.SINGLE)
        return self.classify(x)[0]

    def discreteValue(self, x: Any) -> Any:
        self._expect(Kind.DISCRETE, Shape.SINGLE)
        return self.guarded(self.apply, x)

    def realValue(self, x: Any) -> Any:
        self._expect(Kind.REAL, Shape.SINGLE)
        return self.guarded(self.apply, x)

    def discreteValueArray(self, x: Any) -> Any:
        self._expect(Kind.DISCRETE, Shape.ARRAY)
        return self.guarded(self.apply, x)

    def realValueArray(self, x: Any) -> Any:
        self._expect(Kind.REAL, Shape.ARRAY)
        return self.guarded(self.apply, x)

    def _expect(self, kind: Kind, shape: Shape) -> None:
        result = self.header.result
        if (result.kind, result.shape) != (kind, shape):
            raise RunError(f"`{self.name}` is {result}, not {Result(kind, shape)}")


class Wrapper(Function):
    """Stands for another function, and so can be taught and tested if that one can."""

    def __init__(self, header: Header, apply: Body, inner: Function) -> None:
        super().__init__(header, apply)
        self.inner = inner
        self.scorer = inner.scorer if header.result.is_label else None
        self.labeler, self.learner = inner.labeler, inner.learner
        for name in inner.learner.METHODS if inner.learner else ():
            setattr(self, name, getattr(inner, name))

    @property
    def isTraining(self) -> bool:
        return bool(self.learner and self.learner.isTraining)


class Scorer(Function):
    """A function whose value is the label with the top score."""

    def __init__(self, header: Header, scores: Body) -> None:
        super().__init__(header, self._top)
        self.scorer = self
        self.reader = ScoreReader(header.result.labels)
        self._scores = scores
        self._truths_scored: set[bool] = set()
        """What `scores_truths` was, wherever `apply` has given `false` or `true`."""

    def score(self, x: Any) -> Scoring:
        try:
            return self.reader.read(None if x is None else self._scores(x))
        except Exception as error:
            self._fail(error, x)

    def labelled_scores(self, x: Any) -> dict[str, float]:
        try:
            return self.reader.labelled(None if x is None else self._scores(x))
        except Exception as error:
            self._fail(error, x)

    def score_all(
        self, objects: list[Any]
    ) -> tuple[list[Domain], list[Sequence[float]], list[str]]:
        """The domain, the scores and the top label of each. None of them is null."""
        domains, rows, read, result_of = [], [], self.reader.read, self._source(objects)
        try:
            for x in objects:  # each is read at once, since a scorer may reuse one map or vector
                domain, scores = read(result_of(x))
                domains.append(domain)
                rows.append(scores)
        except Exception as error:
            self._fail(error, x)
        return domains, rows, list(map(Domain.top, domains, rows))

    def _source(self, objects: list[Any]) -> Body:
        """What gives the scores of each of them in turn."""
        return self._scores

    def _fail(self, error: Exception, x: Any) -> NoReturn:
        reraise(error, self.header.position, f"while `{self.name}` scored {described(x)}")

    def answer(self, x: Any) -> Any:
        domain, scores = self.score(x)
        return for_python(domain.top(scores), domain.is_boolean)

    def _top(self, x: Any) -> str:
        domain, scores = self.score(x)
        if (label := domain.top(scores)) in _TRUTHS:
            self._truths_scored.add(domain.is_boolean)
        return label

    def scores_truths(self, x: Any) -> bool:
        """A cache keeps only the label. Unless objects have differed, the others tell."""
        if len(self._truths_scored) == 1:
            return True in self._truths_scored
        return self.score(x)[0].is_boolean


def for_python(value: Any, is_boolean: bool) -> Any:
    """A boolean function gives Python a `bool`, since "false" is truthy. Its null is None."""
    return _TRUTHS.get(value) if is_boolean else value
