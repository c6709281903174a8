"""A lexicon and an algorithm: all that is learned."""

from itertools import islice
from typing import Any

from lbj_lang.learning.algorithms.base import Algorithm
from lbj_lang.learning.examples import Examples
from lbj_lang.learning.lexicon import Lexicon


class Model:
    def __init__(self, lexicon: Lexicon, algorithm: Algorithm, choice: tuple[Any, ...]) -> None:
        self.lexicon = lexicon
        self.algorithm = algorithm
        self.choice = choice
        """The value taken from each parameter set."""
        self.is_ready = False
        """Whether it can predict."""
        self.is_taught = False
        """Whether it has learned on-line, from examples that training would not repeat."""
        self.revision = object()
        """Replaced whenever its answers may change."""
        self.patience = 0
        """How many answers come before a screen, which is wasted if more is learned soon."""
        self._is_finished = True

    def learn(self, examples: Examples) -> None:
        try:
            self.algorithm.learn(examples)
        finally:
            self.revision = object()
        self._is_finished = False
        self.is_ready = not self.algorithm.is_batch

    def keep_features(self, count: int) -> None:
        """Drops those of a lesson that failed, for which the algorithm has no weights."""
        if count < self.lexicon.size:
            self.lexicon = Lexicon(islice(self.lexicon.columns, count), self.lexicon.labels)
            self.revision = object()

    def finish(self) -> None:
        if not self._is_finished:
            self.algorithm.finish()
            self._is_finished = self.is_ready = True
            self.patience, self.revision = self.lexicon.size // 4, object()
