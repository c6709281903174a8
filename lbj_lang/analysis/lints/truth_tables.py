"""Evaluates a formula in all cases at once. A table is an integer with one bit for each case."""

from collections.abc import Hashable, Sequence
from functools import reduce
from math import prod
from operator import and_, or_

Term = Hashable
"""Something that takes one of a few values, whatever the other terms take."""

_MOST_CASES = 1 << 12


class Cases:
    """Every combination of the terms' values."""

    def __init__(self, domains: dict[Term, Sequence[Hashable]]) -> None:
        self.always = (1 << prod(map(len, domains.values()))) - 1
        self._tables: dict[tuple[Term, Hashable], int] = {}
        run = 1
        for term, values in domains.items():
            period = run * len(values)
            first = self.always // ((1 << period) - 1) * ((1 << run) - 1)
            for number, value in enumerate(values):
                self._tables[term, value] = first << number * run
            run = period

    @staticmethod
    def are_few(domains: dict[Term, Sequence[Hashable]]) -> bool:
        return prod(map(len, domains.values())) <= _MOST_CASES

    def where(self, term: Term, value: Hashable) -> int:
        return self._tables[term, value]

    def negated(self, table: int) -> int:
        return self.always ^ table

    def connected(self, operator: str, tables: list[int]) -> int:
        if operator == "=>":
            return self.negated(tables[0]) | tables[1]
        if operator == "<=>":
            return reduce(lambda left, right: self.negated(left ^ right), tables)
        return reduce(and_ if operator == "/\\" else or_, tables)
