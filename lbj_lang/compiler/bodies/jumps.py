"""`break` and `continue`, with labels, on Python's, which reach only the innermost loop."""

import ast
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from lbj_lang.compiler import python as py
from lbj_lang.syntax import nodes

_PENDING = "_jump"
"""The number of the jump that is leaving several loops, or 0."""


@dataclass(eq=False)
class Target:
    """A Python loop. A `switch` or a labelled block is one that runs once."""

    labels: set[str]
    is_loop: bool
    is_switch: bool = False
    is_continued: bool = False
    is_broken: bool = False
    passing: dict[int, "tuple[Target, bool]"] = field(default_factory=dict)
    """The jumps that leave it for an outer target, and whether each is a `continue`."""


class Jumps:
    def __init__(self) -> None:
        self._targets: list[Target] = []
        self._count = 0

    @contextmanager
    def inside(self, target: Target) -> Iterator[None]:
        self._targets.append(target)
        yield
        self._targets.pop()

    def jump(self, node: nodes.Break | nodes.Continue) -> list[ast.stmt]:
        continues = isinstance(node, nodes.Continue)
        target = next(each for each in reversed(self._targets) if _reaches(node, each))
        target.is_continued |= continues
        target.is_broken |= not continues
        if target is self._targets[-1]:
            return [ast.Continue() if continues else ast.Break()]
        self._count += 1
        for left in self._targets[self._targets.index(target) + 1 :]:
            left.passing[self._count] = target, continues
        return [py.assign(_PENDING, py.literal(self._count)), ast.Break()]

    def after(self, ended: Target) -> list[ast.stmt]:
        """Carries on with the jumps that have just left a loop."""
        checks = []
        for number, (target, continues) in ended.passing.items():
            steps: list[ast.stmt] = [ast.Break()]
            if target is self._targets[-1]:
                steps = [_cleared(), ast.Continue() if continues else ast.Break()]
            checks.append(
                py.when(py.compare(py.load(_PENDING), ast.Eq(), py.literal(number)), steps)
            )
        return checks

    def final(self, body: list[ast.stmt], kept: str) -> list[ast.stmt]:
        """A `finally` block, which cancels a pending jump unless it ends normally."""
        if not self._count:
            return body
        resumed = py.assign(_PENDING, py.load(kept))
        return [py.assign(kept, py.load(_PENDING)), _cleared(), *body, resumed]

    def prologue(self) -> list[ast.stmt]:
        return [_cleared()] if self._count else []


def _reaches(node: nodes.Break | nodes.Continue, target: Target) -> bool:
    if node.label:
        return node.label.text in target.labels
    return target.is_loop or (target.is_switch and isinstance(node, nodes.Break))


def _cleared() -> ast.stmt:
    return py.assign(_PENDING, py.literal(0))
