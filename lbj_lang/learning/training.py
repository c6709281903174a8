"""Trains one learner from its `from` clause: tuning and cross-validation, then all the data."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import product
from typing import Any

import numpy as np

from lbj_lang.base.errors import RunError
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


class Trainer:
    def __init__(self, learned: Learned, watcher: Watcher) -> None:
        self._learned, self._recipe, self._watcher = learned, learned.recipe, watcher
        self._held: list[Any] | None = None
        """Cross-validation needs the objects themselves, to predict on."""
        self._extracted: tuple[Examples, Lexicon] | None = None
        self._separators: list[int] = []
        self._count = 0
        self._metric = ""

    def run(self) -> tuple[Model, Summary]:
        recipe = self._recipe
        if recipe.folds is not None:
            self._held = list(self._read())
        if recipe.extracts_once:
            self._extract()
        choices = list(product(*(each.values for each in recipe.sets)))
        trials = list(self._trials(choices)) if recipe.sets or self._held is not None else []
        means = [each.mean for each in trials] or [0]
        model = self._fit(choices[means.index(max(means))], None, "training")
        return model, Summary(
            self._count, model.lexicon.size, self._rounds(model), self._metric, trials
        )

    def _extract(self) -> None:
        untrained = self._learned.untrained(self._recipe.first_choice)
        with self._training(untrained):
            objects = self._read() if self._held is None else self._held
            self._extracted = (
                self._learned.extractor.examples(objects, untrained.lexicon),
                untrained.lexicon,
            )

    def _trials(self, choices: list[Choice]) -> Iterator[Trial]:
        recipe, learned = self._recipe, self._learned
        splits: list[tuple[Array | None, list[Any]]]
        if (objects := self._held) is not None:
            parts = folds(len(objects), recipe.folds or 0, recipe.policy, self._separators)
            everything = np.arange(len(objects))
            splits = [
                (np.setdiff1d(everything, each), [objects[at] for at in each]) for each in parts
            ]
        else:
            assert recipe.test_source
            objects = list(map(learned.header.adapted, recipe.test_source(None)))
            splits = [(None, objects)]
        for number, choice in enumerate(choices, 1):
            scores = []
            for fold, (chosen, held_out) in enumerate(splits, 1):
                stage = [f"trial {number}/{len(choices)}"] * (len(choices) > 1) + [
                    f"fold {fold}/{len(splits)}"
                ] * (len(splits) > 1)
                self._fit(choice, chosen, ", ".join(stage))
                evaluation = evaluate(
                    learned.outermost, learned.extractor, recipe.metric, held_out, objects
                )
                self._metric = evaluation.metric
                scores.append(evaluation.score)
            names = (each.name for each in recipe.sets)
            yield Trial(dict(zip(names, choice, strict=True)), scores, recipe.alpha)

    def _fit(self, choice: Choice, chosen: Array | None, stage: str) -> Model:
        """Trains a new model on the chosen examples, or on all, and leaves it installed."""
        model, examples = self._learned.untrained(choice), None
        if self._extracted:
            examples, model.lexicon = self._extracted
            examples = pruned(
                examples if chosen is None else examples.select(chosen), self._recipe.prunings
            )
            if self._recipe.prunings:
                examples, model.lexicon = compacted(examples, model.lexicon)
        rounds = self._rounds(model)
        with self._training(model):
            for done in range(rounds):
                self._watcher.advance(self._learned.name, stage, done / rounds)
                for batch in self._afresh(model, chosen) if examples is None else [examples]:
                    model.learn(batch)
                    self._learned.on_change()
                if self._recipe.progress_every:
                    self._watcher.say(
                        f"{self._learned.name}: {stage}, round {done + 1} of {rounds}"
                    )
            model.finish()
        return model

    def _afresh(self, model: Model, chosen: Array | None) -> Iterator[Examples]:
        objects: Iterable[Any] = self._read() if self._held is None else self._held
        if self._held is not None and chosen is not None:
            objects = [self._held[at] for at in chosen]
        return self._learned.extractor.batches(objects, model.lexicon, self._recipe.is_recursive)

    def _rounds(self, model: Model) -> int:
        if model.algorithm.is_batch:
            return 1
        rounds = self._recipe.rounds
        count: int = rounds(model.choice) if rounds else model.algorithm.parameters.rounds
        if count < 1:
            raise RunError(
                f"`{self._learned.name}` must train for at least 1 round, but has {count}"
            )
        return count

    def _read(self) -> Iterator[Any]:
        assert self._recipe.source
        source, name, every = self._recipe.source(), self._learned.name, self._recipe.progress_every
        adapted, count = self._learned.header.adapted, 0
        self._separators = []
        for x in source.with_separators() if isinstance(source, Parser) else source:
            if isinstance(x, FoldSeparator):
                self._separators.append(count)
                continue
            if not count % _PROGRESS_STEP:
                fraction = source.fraction_read() if isinstance(source, Reader) else None
                self._watcher.advance(name, f"reading, {count:,} examples", fraction)
            yield adapted(x)
            count += 1
            if every and not count % every:
                self._watcher.say(f"{name}: {count:,} examples read")
        if not count:
            raise RunError(f"the `from` clause of `{name}` gives no examples")
        self._count = count

    @contextmanager
    def _training(self, model: Model) -> Iterator[None]:
        learned = self._learned
        learned.isTraining = True
        learned.install(model)
        try:
            yield
        finally:
            learned.isTraining = False
            learned.on_change()
