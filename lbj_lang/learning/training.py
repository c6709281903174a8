"""Trains one learner from its `from` clause: tuning and cross-validation, then all the data."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from lbj_lang.base.errors import RunError
from lbj_lang.base.opened_files import reads_examples
from lbj_lang.base.progress import Watcher
from lbj_lang.data.parsers import FoldSeparator, Parser
from lbj_lang.data.reader import Reader
from lbj_lang.learning.evaluation import evaluate
from lbj_lang.learning.examples import Array, Examples
from lbj_lang.learning.folds import folds
from lbj_lang.learning.learned import Learned
from lbj_lang.learning.lexicon import Lexicon
from lbj_lang.learning.model import Model
from lbj_lang.learning.pruning import compacted, pruned
from lbj_lang.learning.recipe import Choice
from lbj_lang.learning.summary import Summary, Trial

_PROGRESS_STEP = 2000


class Attempt(NamedTuple):
    choice: Choice
    fold: int
    stage: str


@dataclass(slots=True)
class Material:
    """All that an attempt needs of the data."""

    held: list[Any] | None = None
    """Cross-validation needs the objects themselves, to predict on."""
    extracted: tuple[Examples, Lexicon] | None = None
    folds: list[Array] = field(default_factory=list)
    tests: list[Any] = field(default_factory=list)


Marks = tuple[float, str]
"""A score, and the name of its metric."""
Spread = Callable[["Trainer", list[Attempt]], Generator[Marks, None, None]]
"""Makes attempts elsewhere, and gives their marks in order."""


class Trainer:
    def __init__(self, learned: Learned, watcher: Watcher, spread: Spread | None = None) -> None:
        self.learned, self._recipe, self.watcher = learned, learned.recipe, watcher
        self._spread = spread
        self.material = Material()
        self._separators: list[int] = []
        self._count = 0
        self._metric = ""

    def run(self) -> tuple[Model, Summary]:
        recipe = self._recipe
        if recipe.folds is not None:
            self.material.held = list(self._read())
        if recipe.extracts_once:
            self._extract()
        choices = list(product(*(each.values for each in recipe.sets)))
        trials = self._trials(choices) if recipe.sets or self.material.held is not None else []
        means = [each.mean for each in trials] or [0]
        model = self._fit(choices[means.index(max(means))], None, "training")
        return model, Summary(
            self._count, model.lexicon.size, self._rounds(model), self._metric, trials
        )

    def _extract(self) -> None:
        untrained = self.learned.untrained(self._recipe.first_choice)
        with self._training(untrained):
            objects = self._read() if self.material.held is None else self.material.held
            self.material.extracted = (
                self.learned.extractor.examples(objects, untrained.lexicon),
                untrained.lexicon,
            )

    def _trials(self, choices: list[Choice]) -> list[Trial]:
        recipe, name = self._recipe, self.learned.name
        count = self._split()
        attempts = [
            Attempt(choice, fold, _stage(number, len(choices), fold, count))
            for number, choice in enumerate(choices)
            for fold in range(count)
        ]
        scores: list[float] = []
        with closing(self._marks(attempts)) as marks:
            for score, self._metric in marks:
                scores.append(score)
                if self._spread:
                    self.watcher.advance(name, "trials", len(scores) / len(attempts))
        names = [each.name for each in recipe.sets]
        return [
            Trial(dict(zip(names, choice, strict=True)), scores[at : at + count], recipe.alpha)
            for choice, at in zip(choices, range(0, len(scores), count), strict=True)
        ]

    def _marks(self, attempts: list[Attempt]) -> Generator[Marks]:
        if self._spread and len(attempts) > 1:
            return self._spread(self, attempts)
        return (self.attempt(each) for each in attempts)

    def _split(self) -> int:
        """Gives the number of folds. Without `cval`, the `testFrom` data is the only one."""
        recipe, material = self._recipe, self.material
        if material.held is None:
            assert recipe.test_source
            material.tests = list(map(self.learned.header.adapted, recipe.test_source(None)))
            return 1
        count = len(material.held)
        material.folds = list(folds(count, recipe.folds or 0, recipe.policy, self._separators))
        return len(material.folds)

    def attempt(self, attempt: Attempt) -> Marks:
        """Trains on all but one fold, and scores on that."""
        material, learned, chosen = self.material, self.learned, None
        objects = held_out = material.tests
        if material.held is not None:
            objects, part = material.held, material.folds[attempt.fold]
            chosen = np.setdiff1d(np.arange(len(objects)), part)
            held_out = [objects[at] for at in part]
        self._fit(attempt.choice, chosen, attempt.stage)
        evaluation = evaluate(
            learned.outermost, learned.extractor, self._recipe.metric, held_out, objects
        )
        return evaluation.score, evaluation.metric

    @property
    def rereads(self) -> bool:
        """Whether each round reads the `from` data again."""
        return self.material.held is None and self.material.extracted is None

    def all_objects(self) -> list[Any]:
        assert self._recipe.source
        return list(self._recipe.source())

    def _fit(self, choice: Choice, chosen: Array | None, stage: str) -> Model:
        """Trains a new model on the chosen examples, or on all, and leaves it installed."""
        model, examples = self.learned.untrained(choice), None
        if self.material.extracted:
            examples, model.lexicon = self.material.extracted
            examples = pruned(
                examples if chosen is None else examples.select(chosen), self._recipe.prunings
            )
            if self._recipe.prunings:
                examples, model.lexicon = compacted(examples, model.lexicon)
        rounds = self._rounds(model)
        with self._training(model):
            for done in range(rounds):
                self.watcher.advance(self.learned.name, stage, done / rounds)
                for batch in self._afresh(model, chosen) if examples is None else [examples]:
                    model.learn(batch)
                    self.learned.on_change()
                if self._recipe.progress_every:
                    self.watcher.say(f"{self.learned.name}: {stage}, round {done + 1} of {rounds}")
            model.finish()
        return model

    def _afresh(self, model: Model, chosen: Array | None) -> Iterator[Examples]:
        objects: Iterable[Any] = self._read() if self.material.held is None else self.material.held
        if self.material.held is not None and chosen is not None:
            objects = [self.material.held[at] for at in chosen]
        return self.learned.extractor.batches(objects, model.lexicon, self._recipe.is_recursive)

    def _rounds(self, model: Model) -> int:
        if model.algorithm.is_batch:
            return 1
        rounds = self._recipe.rounds
        count: int = rounds(model.choice) if rounds else model.algorithm.parameters.rounds
        if count < 1:
            raise RunError(
                f"`{self.learned.name}` must train for at least 1 round, but has {count}"
            )
        return count

    @reads_examples
    def _read(self) -> Iterator[Any]:
        assert self._recipe.source
        source, name, every = self._recipe.source(), self.learned.name, self._recipe.progress_every
        adapted, count = self.learned.header.adapted, 0
        self._separators = []
        for x in source.with_separators() if isinstance(source, Parser) else source:
            if isinstance(x, FoldSeparator):
                self._separators.append(count)
                continue
            if not count % _PROGRESS_STEP:
                fraction = source.fraction_read() if isinstance(source, Reader) else None
                self.watcher.advance(name, f"reading, {count:,} examples", fraction)
            yield adapted(x)
            count += 1
            if every and not count % every:
                self.watcher.say(f"{name}: {count:,} examples read")
        if not count:
            raise RunError(f"the `from` clause of `{name}` gives no examples")
        self._count = count

    @contextmanager
    def _training(self, model: Model) -> Iterator[None]:
        learned = self.learned
        learned.isTraining = True
        learned.install(model)
        try:
            yield
        finally:
            learned.isTraining = False
            learned.on_change()


def _stage(trial: int, trials: int, fold: int, folds: int) -> str:
    parts = ("trial", trial, trials), ("fold", fold, folds)
    return ", ".join(f"{noun} {at + 1}/{count}" for noun, at, count in parts if count > 1)
