"""One head's problem: what its constraints stated, and the scores of its variables."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from operator import getitem
from typing import Any

from lbj_lang.base.results import NULL_LABEL
from lbj_lang.logic.formulas import Filling
from lbj_lang.runtime.faults import reraise
from lbj_lang.runtime.functions import Function, Header, Scorer
from lbj_lang.runtime.normalizers import Normalizer
from lbj_lang.runtime.scores import UNSCORED, finite
from lbj_lang.runtime.tape import ConstraintBody, Statement, Tape
from lbj_lang.runtime.values import described
from lbj_lang.runtime.variables import Variables

Instances = Mapping[Statement, Sequence[Filling]]


class Problem:
    """Its lists are indexed by variable number."""

    def __init__(
        self, tape: Tape, variables: Variables, normalizers: Mapping[Scorer | None, Normalizer]
    ) -> None:
        """Scores the variables. The normalizer under None serves the functions without one."""
        self.tape = tape
        self.variables = variables
        size = sum(len(each.by_key) for each in variables.values()) + 1
        self.domains = domains = [UNSCORED[0]] * size
        self.scores = scores = [UNSCORED[1]] * size
        """Normalised."""
        self.local = local = [NULL_LABEL] * size
        """The labels with the top raw scores."""
        self.objects: list[Any] = [None] * size
        for scorer, table in variables.items():
            numbers, objects = table.scored()
            scored = objects, *scorer.score_all(objects)
            if numbers and numbers[-1] - numbers[0] == len(numbers) - 1:
                run = slice(numbers[0], numbers[-1] + 1)
                self.objects[run], domains[run], scores[run], local[run] = scored
                continue
            for at, x, domain, own, label in zip(numbers, *scored, strict=True):
                self.objects[at], domains[at], scores[at], local[at] = x, domain, own, label
        self.best = local[:] if normalizers else local
        """The labels with the top normalised scores."""
        for scorer in variables if normalizers else ():
            if normalizer := normalizers.get(scorer, normalizers.get(None)):
                self._normalize(scorer, normalizer)

    def total(self, labels: Sequence[str]) -> float:
        places = map(dict.__getitem__, self.domains, labels)
        return float(sum(map(getitem, self.scores, places)))

    def _normalize(self, scorer: Scorer, normalizer: Normalizer) -> None:
        for x, number in self.variables[scorer].objects():
            domain = self.domains[number]
            if domain is UNSCORED[0] or not domain:
                continue
            try:
                normalised = normalizer.normalize(list(self.scores[number]))
                domain, scores = finite(domain, normalised, "the normalised score")
            except Exception as error:
                doing = f"while normalising the scores of `{scorer.name}` for {described(x)}"
                reraise(error, scorer.header.position, doing)
            self.domains[number], self.scores[number] = domain, scores
            # Distinct raw scores may round to a tie, which the raw winner should still win.
            place = domain.get(self.local[number])
            if place is None or scores[place] < max(scores):
                self.best[number] = domain.top(scores)


def broken(instances: Instances, labels: Sequence[str]) -> dict[Statement, list[Filling]]:
    found = {}
    for statement, fillings in instances.items():
        if some := statement.broken(fillings, labels):
            found[statement] = some
    return found


class Constraint(Function):
    """As a function, it tells whether the unconstrained labels satisfy its hard statements."""

    def __init__(self, header: Header, body: ConstraintBody) -> None:
        super().__init__(header, self._check)
        self.body = body

    def _check(self, x: Any) -> str:
        tape: Tape = defaultdict(list)
        variables = Variables()
        self.body(x, tape, variables)
        failed = broken(tape, Problem(tape, variables, {}).local)
        return "true" if all(statement.is_soft for statement in failed) else "false"
