"""What one run of a constraint leaves behind: for each statement, the values of its holes."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from lbj_lang.base.errors import Instance, RunError
from lbj_lang.base.spans import Position
from lbj_lang.logic import formulas as f
from lbj_lang.logic.formulas import SKIPPED, Filling
from lbj_lang.logic.ground_rows import Exact
from lbj_lang.logic.translations import Schemas
from lbj_lang.runtime.functions import Function
from lbj_lang.runtime.values import as_float, shown
from lbj_lang.runtime.variables import Variables


class WrittenLabel(NamedTuple):
    function: Callable[[], Function]
    label: str
    position: Position


@dataclass(frozen=True, eq=False, slots=True)
class Statement:
    """A template, compiled."""

    schemas: Schemas
    broken: Callable[[Iterable[Filling], Sequence[str]], list[Filling]]
    """The fillings that given labels break. It does not use the schemas."""
    is_constant: bool
    is_soft: bool
    """If so, each filling starts with its cost."""
    width: int
    """How many values of a filling are holes. The bindings follow them."""
    bindings: tuple[str, ...]
    written_labels: tuple[WrittenLabel, ...]
    constraint: str
    position: Position
    text: str

    def variables(self, filling: Filling) -> set[int]:
        return set(_variables(self.schemas.formula, filling)) - {SKIPPED}

    def instance(self, filling: Filling, head: object) -> Instance:
        values = (shown(each, head) for each in filling[self.width :])
        bindings = dict(zip(self.bindings, values, strict=True))
        place = self.position
        return Instance(self.constraint, place.file, place.line or 0, self.text, bindings)


Tape = defaultdict[Statement, list[Filling]]
ConstraintBody = Callable[[Any, Tape, Variables], None]
Invocation = tuple[tuple[Statement, Filling], ...]


def _variables(formula: f.Formula, filling: Filling) -> Iterator[int]:
    match formula:
        case f.Takes(variable):
            yield filling[variable.index]
        case f.Agree(left, right):
            yield from (filling[left.index], filling[right.index])
        case f.Invoked(hole):
            for statement, inner in filling[hole.index]:
                yield from statement.variables(inner)
        case f.Not(operand):
            yield from _variables(operand, filling)
        case f.Connected(operands=operands):
            for operand in operands:
                yield from _variables(operand, filling)
        case f.Quantified(family=family, body=body):
            for element in filling[family.hole.index]:
                yield from _variables(body, element)


def invoke(body: ConstraintBody, x: Any, variables: Variables) -> Invocation:
    """Runs an `@C(x)` that is an operand, and so is not enforced by itself."""
    tape: Tape = defaultdict(list)
    body(x, tape, variables)
    for statement in tape:
        if statement.is_soft:
            raise RunError("a soft statement must always be enforced", statement.position)
    return tuple(
        (statement, filling[: statement.width])
        for statement, fillings in tape.items()
        for filling in fillings
    )


def holds(invocation: Invocation, labels: Sequence[str]) -> bool:
    return not any(statement.broken((filling,), labels) for statement, filling in invocation)


def settled(invocation: Invocation) -> bool | None:
    """Its truth, if it stated something and no variable is in that."""
    if invocation and all(statement.is_constant for statement, _ in invocation):
        return holds(invocation, ())
    return None


def exact(value: Any, role: str) -> Exact:
    """A weight or its bound, as the decimal that it prints as, so that 0.1 + 0.2 is 0.3."""
    if type(value) is int:
        return value
    number = as_float(value)
    if number is None or not math.isfinite(number):
        raise RunError(f"a {role} must be a finite number, but this is {shown(value)}")
    return int(number) if number.is_integer() else Fraction(repr(number))


def cost(value: Any) -> float:
    number = as_float(value)
    if number is None or not 0 <= number < math.inf:
        raise RunError(
            f"a soft cost must be a finite number, at least 0, but this is {shown(value)}"
        )
    return number
