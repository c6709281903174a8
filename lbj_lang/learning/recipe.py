"""A `learn` expression's clauses, ready to run."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from lbj_lang.learning.algorithms.base import Algorithm

Choice = tuple[Any, ...]
"""One value of each parameter set."""
Source = Callable[[], Iterable[Any]]


class ParameterSet(NamedTuple):
    name: str
    values: tuple[Any, ...]


class Pruning(NamedTuple):
    is_per_class: bool
    is_percent: bool
    limit: float


@dataclass
class Recipe:
    algorithm: Callable[[Choice], Algorithm]
    rounds: Callable[[Choice], int] | None = None
    sets: list[ParameterSet] = field(default_factory=list)
    source: Source | None = None
    test_source: Callable[[str | None], Iterable[Any]] | None = None
    folds: int | None = None
    policy: str = "sequential"
    alpha: float = 0.05
    metric: Callable[[], Any] | None = None
    extracts_once: bool = True
    prunings: list[Pruning] = field(default_factory=list)
    progress_every: int = 0
    is_recursive: bool = False
    """Whether one of its features may call it."""

    @property
    def first_choice(self) -> Choice:
        return tuple(each.values[0] for each in self.sets)
