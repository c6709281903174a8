"""The 0-1 program for some of a problem's instances.

It minimises the loss: how far the objective falls short of every variable's top score. A variable
has a column for each label that a row mentions. Of its other labels only the best can matter, and
it takes that one when all its columns are 0.
"""

import math
from collections.abc import Sequence

from lbj_lang.logic.formulas import Filling
from lbj_lang.logic.grounding import FALSE, Grounding, Value, negated
from lbj_lang.logic.schemas import Translation
from lbj_lang.runtime.problem import Instances, Problem
from lbj_lang.runtime.tape import Statement


class Model:
    def __init__(self, problem: Problem, translation: Translation) -> None:
        self.problem = problem
        self.grounding = Grounding(problem.domains, translation)
        self.size = 0
        """How many instances it holds."""
        self._added: dict[Statement, dict[int, Filling]] = {}
        self._penalties: list[tuple[float, Value]] = []
        self._measures: dict[tuple[Statement, int], Value] = {}
        self._fallbacks: dict[int, tuple[int, str | None]] = {}

    @property
    def instances(self) -> Instances:
        return {statement: list(added.values()) for statement, added in self._added.items()}

    def add(self, instances: Instances) -> bool:
        """Whether any was new."""
        before = self.size
        for statement, fillings in instances.items():
            # By identity, since equal fillings of a soft statement each pay.
            added = self._added.setdefault(statement, {})
            new = [each for each in fillings if id(each) not in added]
            added.update(zip(map(id, new), new, strict=True))
            self.size += len(new)
            if not statement.is_soft:
                self.grounding.enforce(statement, new)
                continue
            for filling in new:
                value = self._measures[statement, id(filling)] = self.grounding.measure(
                    statement, filling
                )
                self._penalties.append((filling[0], value))
        return self.size > before

    def rule_out(self, broken: Instances, labels: Sequence[str], values: Sequence[float]) -> bool:
        """Cuts off each broken instance that the solver took to hold. Whether there was one."""
        is_misjudged = False
        for statement, fillings in broken.items():
            for filling in fillings:
                unless = FALSE
                if statement.is_soft:
                    constant, sign, column = unless = negated(
                        self._measures[statement, id(filling)]
                    )
                    if constant + (sign * values[column] if sign else 0) > 0.5:
                        continue
                self.grounding.rule_out(statement, filling, labels, unless)
                is_misjudged = True
        return is_misjudged

    def choices(self) -> list[tuple[list[int], bool]]:
        """Groups of columns of which at most one is 1, and whether exactly one is."""
        domains, grounding = self.problem.domains, self.grounding
        choices = [
            (list(columns.values()), len(columns) == len(domains[variable]))
            for variable, columns in grounding.indicators.items()
        ]
        auxiliary = (at for at, each in enumerate(grounding.columns) if type(each) is not tuple)
        return choices + [([column], False) for column in auxiliary]

    def costs(self, ceiling: float = math.inf) -> list[float]:
        """No label or soft instance is charged more than `ceiling`."""
        costs = [0.0] * len(self.grounding.columns)
        for variable, columns in self.grounding.indicators.items():
            domain, scores = self.problem.domains[variable], self.problem.scores[variable]
            top = max(scores)
            fallback = self._fallback(variable)
            base = 0.0 if fallback is None else min(top - scores[domain[fallback]], ceiling)
            for label, column in columns.items():
                costs[column] = min(top - scores[domain[label]], ceiling) - base
        for cost, (_, sign, column) in self._penalties:
            if sign:
                costs[column] -= sign * min(cost, ceiling)
        return costs

    def labels(self, values: Sequence[float]) -> list[str]:
        """Rounds the columns' values: each variable takes the label that has the greatest share."""
        labels = self.problem.best[:]
        for variable, columns in self.grounding.indicators.items():
            rest, most = 1.0, -1.0
            for label, column in columns.items():
                share = values[column]
                rest -= share
                if share > most:
                    labels[variable], most = label, share
            if rest > most and (fallback := self._fallback(variable)) is not None:
                labels[variable] = fallback
        return labels

    def regret(self, labels: Sequence[str]) -> float:
        """The part of the loss that comes from labels."""
        domains, scores = self.problem.domains, self.problem.scores
        return sum(
            max(scores[variable]) - scores[variable][domains[variable][labels[variable]]]
            for variable in self.grounding.indicators
        )

    def _fallback(self, variable: int) -> str | None:
        """The best label that has no column."""
        columns, best = self.grounding.indicators[variable], self.problem.best[variable]
        if best not in columns:
            return best
        known = self._fallbacks.get(variable)
        if known is None or known[0] != len(columns):
            scored = zip(self.problem.scores[variable], self.problem.domains[variable], strict=True)
            others = [(-score, label) for score, label in scored if label not in columns]
            known = self._fallbacks[variable] = len(columns), min(others)[1] if others else None
        return known[1]
