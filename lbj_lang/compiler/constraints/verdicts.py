"""A formula's truth under given labels, as a Python expression.

It reads the formula alone, never the rows, and so it is an independent check of every answer.
"""

import ast
from collections.abc import Callable

from lbj_lang.compiler import python as py
from lbj_lang.compiler.bodies.frame import Frame
from lbj_lang.logic import formulas as f
from lbj_lang.runtime.tape import holds

FILLINGS, LABELS = "_fillings", "_labels"


def broken_body(formula: f.Formula, frame: Frame) -> list[ast.stmt]:
    """Returns those of `FILLINGS` that `LABELS` break."""
    is_broken = py.negation(Verdicts(frame, _from_filling).truth(formula))
    return [ast.Return(_listed(py.load(_element(0)), 0, py.load(FILLINGS), is_broken))]


def constant_truth(
    formula: f.Quantified, family: ast.expr, bound: ast.expr, frame: Frame
) -> ast.expr:
    """Of a quantifier over Java booleans, given the code for its own holes."""
    own = {formula.family.hole: family, formula.bound: bound}
    return Verdicts(frame, lambda hole: own.get(hole) or _from_filling(hole)).truth(formula)


class Verdicts:
    def __init__(self, frame: Frame, value: Callable[[f.Hole], ast.expr]) -> None:
        self._frame = frame
        self._value = value

    def truth(self, formula: f.Formula) -> ast.expr:
        match formula:
            case f.Takes(variable, label):
                wanted = py.literal(label) if isinstance(label, str) else self._value(label)
                return py.compare(self._label(variable), ast.Eq(), wanted)
            case f.Agree(left, right):
                return py.compare(self._label(left), ast.Eq(), self._label(right))
            case f.Known(hole):
                return self._value(hole)
            case f.Invoked(hole):
                return self._frame.call(holds, self._value(hole), py.load(LABELS))
            case f.Not(operand):
                return py.negation(self.truth(operand))
            case f.Connected(operator, operands):
                return connected(operator, list(map(self.truth, operands)))
        return self._quantified(formula)

    def _label(self, variable: f.Hole) -> ast.expr:
        return py.item(py.load(LABELS), self._value(variable))

    def _quantified(self, formula: f.Quantified) -> ast.expr:
        hole, body = formula.family.hole, self.truth(formula.body)
        if formula.quantity is f.Quantity.FORALL:
            body = py.negation(body)
        each = self._value(formula.weight) if formula.weight else py.literal(1)
        counted = _listed(each, hole.depth + 1, self._value(hole), body)
        total = py.builtin("sum" if formula.weight else "len", counted)
        if formula.quantity in (f.Quantity.FORALL, f.Quantity.EXISTS):
            is_forall = formula.quantity is f.Quantity.FORALL
            return py.compare(total, ast.Eq() if is_forall else ast.Gt(), py.literal(0))
        bound = formula.bound
        limit = py.literal(bound) if isinstance(bound, int) else self._value(bound)
        return py.compare(
            total, ast.GtE() if formula.quantity is f.Quantity.ATLEAST else ast.LtE(), limit
        )


def connected(operator: f.Operator, truths: list[ast.expr]) -> ast.expr:
    if operator is f.Operator.IFF:
        return py.compare(truths[0], ast.Eq(), truths[1])
    if operator is f.Operator.IMPLIES:
        truths = [py.negation(truths[0]), truths[1]]
    return ast.BoolOp(ast.And() if operator is f.Operator.AND else ast.Or(), truths)


def _element(depth: int) -> str:
    return f"_filling{depth}"


def _from_filling(hole: f.Hole) -> ast.expr:
    return py.item(py.load(_element(hole.depth)), py.literal(hole.index))


def _listed(each: ast.expr, depth: int, fillings: ast.expr, test: ast.expr) -> ast.expr:
    return ast.ListComp(
        each, [ast.comprehension(ast.Name(_element(depth), ast.Store()), fillings, [test], 0)]
    )
