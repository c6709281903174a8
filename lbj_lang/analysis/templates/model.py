"""A template, and the steps that lead from a constraint statement to its templates."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from lbj_lang.analysis.facts import Local
from lbj_lang.logic.formulas import Formula, Hole
from lbj_lang.syntax import nodes


@dataclass(frozen=True, slots=True)
class Loop:
    source: str
    """The collection that it runs over; if there is none, its heading."""
    has_collection: bool


@dataclass(frozen=True, slots=True)
class Context:
    """What surrounds a formula."""

    lines: tuple[str, ...] = ()
    """Its loops and conditions, outermost first: `for each t in s.tokens`, `if t.index() > 0`."""
    bindings: tuple[Local, ...] = ()
    """The variables whose values tell one instance of it from another."""
    loops: tuple[Loop, ...] = ()

    def inside(self, line: str) -> Context:
        return Context((*self.lines, line), self.bindings, self.loops)

    def looping(self, line: str, *bindings: Local, collection: str | None = None) -> Context:
        loop = Loop(line, False) if collection is None else Loop(collection, True)
        return Context((*self.lines, line), self.bindings + bindings, (*self.loops, loop))


@dataclass(frozen=True, eq=False, slots=True)
class Template:
    """A formula over holes.

    Each execution gives one filling: the values of the `width` outermost holes, then those of the
    context's bindings. The holes of one depth are numbered in the order that they are evaluated.
    """

    node: nodes.Expression
    formula: Formula
    sources: dict[Hole, nodes.Expression]
    """What fills each hole: for a variable, the call; for a family, the quantifier."""
    origins: dict[Formula, nodes.Expression]
    """The source of each subformula."""
    width: int
    cost: Hole | None
    """Set if it is soft."""
    context: Context


@dataclass(frozen=True, eq=False, slots=True)
class Repeat:
    """An enforced `forall`: each element gives instances of its own."""

    quantifier: nodes.Quantifier
    steps: list[Step]


@dataclass(frozen=True, eq=False, slots=True)
class Guard:
    """The steps apply only if a Java boolean has this value; otherwise the formula holds."""

    condition: nodes.Expression
    value: bool
    steps: list[Step]


@dataclass(frozen=True, eq=False, slots=True)
class Require:
    """An enforced Java boolean. The conjuncts after it are reached only if it is true."""

    template: Template
    steps: list[Step]


@dataclass(frozen=True, eq=False, slots=True)
class Splice:
    """An enforced `@C(x)`: the statements of `C` are enforced in its place."""

    invocation: nodes.Invocation
    context: Context


Step = Template | Repeat | Guard | Require | Splice


def leaves(steps: list[Step]) -> Iterator[Template | Splice]:
    for step in steps:
        if isinstance(step, Template | Splice):
            yield step
        else:
            if isinstance(step, Require):
                yield step.template
            yield from leaves(step.steps)
