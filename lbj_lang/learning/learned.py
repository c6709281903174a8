"""A `learn` expression as a function."""

from __future__ import annotations

import math
import threading
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from lbj_lang.base.errors import RunError
from lbj_lang.base.results import NULL_LABEL, Kind, Shape
from lbj_lang.data.adapters import as_stream
from lbj_lang.data.reader import Reader
from lbj_lang.learning.evaluation import Evaluation, evaluate
from lbj_lang.learning.extraction import Extractor
from lbj_lang.learning.model import Model
from lbj_lang.learning.recipe import Recipe
from lbj_lang.learning.recursion import unrolled
from lbj_lang.learning.storage.store import Store
from lbj_lang.learning.summary import Summary
from lbj_lang.runtime.caches import CachedInField
from lbj_lang.runtime.faults import reraise
from lbj_lang.runtime.features import Producer
from lbj_lang.runtime.functions import Body, Function, Header, Scorer
from lbj_lang.runtime.jdk.iteration import iterate
from lbj_lang.runtime.jdk.text import to_text
from lbj_lang.runtime.scores import ScoreReader, are_truths


class Learned(Scorer):
    """Its model is read from its file at the first use."""

    METHODS = (
        "learn",
        "doneLearning",
        "forget",
        "save",
        "valueOf",
        "test",
        "training",
        "getLabeler",
        "getExtractor",
    )

    def __init__(
        self,
        header: Header,
        extractor: Extractor,
        recipe: Recipe,
        store: Store,
        on_change: Callable[[], None],
    ) -> None:
        super().__init__(header, self._raw_scores)
        self.reader = ScoreReader(None)
        self.extractor, self.recipe, self.store = extractor, recipe, store
        self.labeler = extractor.labeler
        self.learner = self
        self.outermost: Function = self
        """It, with its caches."""
        self.fields: list[CachedInField] = []
        """The `cachedin` functions whose values depend on it."""
        self.isTraining = False
        self.model: Model | None = None
        self.on_change = on_change
        self._predictor = _NO_PREDICTOR
        self._is_learning = False
        self._lock = threading.RLock()
        self._producer = Producer(header.name, header.owner, header.result)
        self.predict_by(self._predict)
        if not header.result.is_label:
            self.scorer = None

    def predict_by(self, predict: Body) -> None:
        self.apply = unrolled(self.name, predict) if self.recipe.is_recursive else predict

    answer = Function.answer  # the algorithm picks the label, and breaks ties its own way

    def scores_truths(self, x: Any) -> bool:
        model = self.model or self._ready()
        return model is not None and are_truths(model.lexicon.labels)

    def learn(self, x: Any) -> None:
        """Learns on-line from one example, or from each of a list and then `doneLearning`."""
        may_ask = self.recipe.is_recursive or isinstance(x, Iterator)
        if not self.header.takes_list:
            x = as_stream(x)
        is_many = isinstance(x, list | Reader | Iterator) and not self.header.takes_list
        with self._lock:
            self.guarded(partial(self._teach, may_ask), x if is_many else [x])
            if is_many:
                self.doneLearning()

    def doneLearning(self) -> None:
        with self._lock:
            if self.model:
                self.guarded(Model.finish, self.model)
                self.on_change()

    def forget(self) -> None:
        """Starts afresh. The file stays as it is until `save`."""
        with self._lock:
            self.install(self.guarded(self.untrained, self.recipe.first_choice))

    def save(self) -> None:
        with self._lock:
            self.doneLearning()
            if model := self._ready():
                self.store.save(model)

    def valueOf(self, x: Any, candidates: Any) -> str:
        """The best known label among the candidates. With no candidates, the best of all."""
        scores = self.scores(x)
        allowed = set(map(to_text, () if candidates is None else iterate(candidates)))
        known = [label for label in scores if label in allowed or not allowed]
        return max(known, key=scores.__getitem__, default=NULL_LABEL)

    def test(
        self, objects: Iterable[Any] | None = None, nulls: Iterable[str] = (NULL_LABEL,)
    ) -> Evaluation:
        """Compares its predictions with the gold labels, by default on the `testFrom` data."""
        try:
            if objects is None:
                if self.recipe.test_source is None:
                    raise RunError(
                        f"`{self.name}` has no `testFrom` clause, so `test` needs some objects"
                    )
                objects = self.recipe.test_source(None)
            listed = list(map(self.header.adapted, as_stream(objects)))
            return evaluate(
                self.outermost, self.extractor, self.recipe.metric, listed, listed, nulls
            )
        except Exception as error:
            reraise(error, self.header.position)

    def training(self) -> Summary | None:
        """What the training of the current model found, if a `from` clause made it."""
        self._ready()
        return self.store.summary

    def getLabeler(self) -> Function | None:
        return self.labeler

    def getExtractor(self) -> Function:
        return self.extractor.features

    def untrained(self, choice: tuple[Any, ...]) -> Model:
        algorithm = self.recipe.algorithm(choice)
        return Model(self.extractor.new_lexicon(algorithm), algorithm, choice)

    def install(self, model: Model | None) -> None:
        self.model, self._predictor = model, _NO_PREDICTOR
        self.on_change()

    def _teach(self, may_ask: bool, objects: Iterable[Any]) -> None:
        if self.model is None:
            self.model = (
                self.store.load(self.recipe.algorithm)
                if self.store.exists()
                else self.untrained(self.recipe.first_choice)
            )
        model = self.model
        if model.algorithm.is_batch and model.is_ready:
            raise RunError(
                f"`{self.name}` learns from all its examples at once, so it cannot add to them",
                hint="call `forget()`, and then `learn` with all the examples",
            )
        self._is_learning, size = True, model.lexicon.size
        try:
            for examples in self.extractor.batches(
                map(self.header.adapted, objects), model.lexicon, may_ask
            ):
                model.is_taught, size = True, model.lexicon.size
                model.learn(examples)
                self.on_change()
        finally:
            self._is_learning = False
            model.keep_features(size)

    def _ready(self) -> Model | None:
        """None while it extracts its first examples, whose features may ask for its answers."""
        with self._lock:
            if self.model is None:
                self.model = self.store.load(self.recipe.algorithm)
        if self.model.is_ready:
            return self.model
        if self.isTraining or self._is_learning:
            return None
        step = "`doneLearning()`, after `learn`" if self.model.algorithm.is_batch else "`learn`"
        raise RunError(f"`{self.name}` is untrained", self.header.position, f"call {step}")

    def _predict(self, x: Any) -> Any:
        model = self.model
        revision, predict = self._predictor
        if model is None or model.revision is not revision or x is None:
            if model is None or not model.is_ready:
                model = self._ready()
            if model is None or x is None:
                return _BLANKS[self.header.result.kind, self._shape]
            predict = self._predictor_of(model)
        return predict(x) if self._is_single else self._producer.features(predict(x))

    def _predictor_of(self, model: Model) -> Body:
        revision = model.revision
        if model.patience > 0:
            model.patience -= 1
            return self.extractor.predictor(model, is_screened=False)
        self._predictor = revision, (predict := self.extractor.predictor(model, is_screened=True))
        return predict

    def _raw_scores(self, x: Any) -> dict[str, float] | None:
        model = self.model
        if model is None or not model.is_ready:
            model = self._ready()
        if model is None:
            return None
        labels, scores = model.algorithm.scores(self.extractor.encoder(model.lexicon)(x))
        by_label = dict(zip(labels, scores, strict=True))
        if self.is_boolean and len(by_label) < 2:  # so that Python gets a bool all the same
            return {"false": -math.inf, "true": -math.inf} | by_label
        return by_label


_NO_PREDICTOR: tuple[object, Any] = None, None
"""A model's revision, and what predicts with it."""
_BLANKS = {
    (Kind.DISCRETE, Shape.SINGLE): NULL_LABEL,
    (Kind.REAL, Shape.SINGLE): 0.0,
    (Kind.DISCRETE, Shape.GENERATOR): (),
}
