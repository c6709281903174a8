"""Code that evaluates a template's holes, from left to right.

A left side that settles a connective, and applies no scored function, skips the right side. So each
subformula has an outcome: True or False if Java booleans have settled it, and otherwise None.
"""

import ast
from collections.abc import Iterator

from lbj_lang.analysis.symbols import Basic
from lbj_lang.analysis.templates.model import Template
from lbj_lang.base.results import NULL_LABEL
from lbj_lang.compiler import python as py
from lbj_lang.compiler.bodies.statements import Statements
from lbj_lang.compiler.constraints.operands import VARIABLES, Operands
from lbj_lang.compiler.constraints.reuse import Reuse
from lbj_lang.compiler.constraints.verdicts import constant_truth
from lbj_lang.logic import formulas as f
from lbj_lang.logic.formulas import SKIPPED
from lbj_lang.runtime.tape import invoke, settled
from lbj_lang.syntax import nodes

_Code = list[ast.stmt]
_Outcome = ast.expr | None
"""None where the outcome is always None."""


def hole_name(hole: f.Hole) -> str:
    return f"_hole{hole.depth}_{hole.index}"


class Filler:
    def __init__(
        self, template: Template, statements: Statements, operands: Operands, reuse: Reuse
    ) -> None:
        self._reuse = reuse
        self._template = template
        self._sources = template.sources
        self._statements = statements
        self._expressions = statements.expressions
        self._frame = statements.frame
        self._operands = operands

    def filling(self, code: _Code) -> list[ast.expr]:
        """Adds the code, and gives the values of the formula's outermost holes."""
        self._fill(self._template.formula, code, is_asked=False)
        return _values(self._template.formula)

    def _fill(self, formula: f.Formula, code: _Code, is_asked: bool) -> _Outcome:
        """The outcome is right only if it is asked for."""
        match formula:
            case f.Takes() | f.Agree():
                for hole, default in _holes(formula):
                    evaluate = (
                        self._operands.variable if default is SKIPPED else self._expressions.text
                    )
                    source = self._sources[hole]
                    code.append(
                        py.assign(hole_name(hole), self._reuse.hole(source, evaluate(source)))
                    )
                return None
            case f.Known(hole):
                code.append(py.assign(hole_name(hole), self._operands.boolean(self._sources[hole])))
                return py.load(hole_name(hole))
            case f.Invoked(hole):
                arguments = *self._operands.invoked(self._sources[hole]), py.load(VARIABLES)
                code.append(py.assign(hole_name(hole), self._frame.call(invoke, *arguments)))
                return self._frame.call(settled, py.load(hole_name(hole)))
            case f.Not(operand):
                return _negated(self._fill(operand, code, is_asked))
            case f.Connected(f.Operator.IFF, operands):
                left, right = (
                    self._kept(self._fill(each, code, is_asked), code, is_asked)
                    for each in operands
                )
                return (
                    left
                    and right
                    and _unless_open([left, right], py.compare(left, ast.Eq(), right))
                )
            case f.Connected():
                return self._run(formula, code, is_asked)
        return self._family(formula, code)

    def _kept(self, outcome: _Outcome, code: _Code, is_asked: bool) -> _Outcome:
        if not (outcome and is_asked):
            return None
        code.append(py.assign(name := self._frame.temporary(), outcome))
        return py.load(name)

    def _run(self, formula: f.Connected, code: _Code, is_asked: bool) -> _Outcome:
        settling = formula.operator is not f.Operator.AND
        first, *others = formula.operands
        outcome = self._fill(first, code, is_asked=True)
        if outcome is None:
            for each in others:
                self._fill(each, code, is_asked=False)
            return None
        name = self._frame.temporary()
        state = py.load(name)
        if formula.operator is f.Operator.IMPLIES:
            outcome = _negated(outcome)
        code.append(py.assign(name, outcome or py.literal(None)))
        for each in others:
            reached: _Code = []
            is_needed = is_asked or each is not others[-1]
            outcome = self._fill(each, reached, is_needed)
            if is_needed:
                reached.append(py.assign(name, _unless_open([state], outcome or py.literal(None))))
            skipped = [
                py.assign(hole_name(hole), py.literal(value)) for hole, value in _holes(each)
            ]
            code.append(py.when(py.is_(state, settling), skipped, reached))
        return state

    def _family(self, formula: f.Quantified, code: _Code) -> _Outcome:
        hole, bound = formula.family.hole, formula.bound
        node, name = self._sources[hole], hole_name(hole)
        assert isinstance(node, nodes.Quantifier)
        if isinstance(bound, f.Hole):
            if formula.weight:
                value = self._operands.amount(self._sources[bound], "bound")
            else:
                value = self._expressions.converted(self._sources[bound], Basic.LONG)
            code.append(py.assign(hole_name(bound), value))
        body: _Code = []
        element = _values(formula.body)
        if weight := formula.weight:
            body.append(
                py.assign(hole_name(weight), self._operands.amount(self._sources[weight], "weight"))
            )
            element.insert(0, py.load(hole_name(weight)))
        self._fill(formula.body, body, is_asked=False)
        body += self._operands.appended(py.load(name), element)
        code += [
            py.assign(name, ast.List([], ast.Load())),
            self._statements.loops.each(
                node.variable, node.collection, self._reuse.resets(node) + body
            ),
            py.assign(name, py.builtin("tuple", py.load(name))),
        ]
        if not f.is_constant(formula):
            return None
        limit = py.load(hole_name(bound)) if isinstance(bound, f.Hole) else py.literal(bound)
        return constant_truth(formula, py.load(name), limit, self._frame)


def _holes(formula: f.Formula) -> Iterator[tuple[f.Hole, object]]:
    """Its outermost holes in order, each with the value that it has when it is skipped."""
    match formula:
        case f.Takes(variable, str()):
            yield variable, SKIPPED
        case f.Takes(variable, f.Hole() as label):
            yield from sorted(
                [(variable, SKIPPED), (label, NULL_LABEL)], key=lambda pair: pair[0].index
            )
        case f.Agree(left, right):
            yield from ((left, SKIPPED), (right, SKIPPED))
        case f.Known(hole):
            yield hole, False
        case f.Invoked(hole):
            yield hole, ()
        case f.Not(operand):
            yield from _holes(operand)
        case f.Connected(operands=operands):
            for each in operands:
                yield from _holes(each)
        case f.Quantified(bound=bound, family=family):
            if isinstance(bound, f.Hole):
                yield bound, 0
            yield family.hole, ()


def _values(formula: f.Formula) -> list[ast.expr]:
    return [py.load(hole_name(hole)) for hole, _ in _holes(formula)]


def _negated(outcome: _Outcome) -> _Outcome:
    if outcome is None:
        return None
    first, again = py.reused(outcome)
    return _unless_open([first], py.negation(again))


def _unless_open(outcomes: list[ast.expr], value: ast.expr) -> ast.expr:
    for each in outcomes:
        value = ast.IfExp(py.is_(each, None), py.literal(None), value)
    return value
