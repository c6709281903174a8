"""Compiles a constraint's body to a function that writes its statements' tapes."""

import ast
from collections.abc import Iterator
from functools import partial

from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.analysis.symbols import Basic
from lbj_lang.analysis.templates.lowering import lower
from lbj_lang.analysis.templates.model import Guard, Repeat, Require, Splice, Step, Template
from lbj_lang.compiler import python as py
from lbj_lang.compiler.bodies.frame import Frame, local_name
from lbj_lang.compiler.bodies.statements import Statements
from lbj_lang.compiler.constraints.fillings import Filler
from lbj_lang.compiler.constraints.operands import VARIABLES, Operands
from lbj_lang.compiler.constraints.reuse import Reuse
from lbj_lang.compiler.constraints.verdicts import FILLINGS, LABELS, broken_body
from lbj_lang.compiler.namespace import Namespace
from lbj_lang.logic import formulas as f
from lbj_lang.logic.translations import Schemas
from lbj_lang.runtime.tape import ConstraintBody, Statement, WrittenLabel, cost
from lbj_lang.syntax import nodes

_TAPE, _COST = "_tape", "_cost"


class ConstraintCompiler:
    def __init__(self, checked: CheckedDeclaration, namespace: Namespace) -> None:
        self._checked = checked
        self._namespace = namespace
        self._frame = Frame(checked, namespace)
        self._statements = Statements(self._frame, self._stated)
        self._operands = Operands(self._statements.expressions)
        self._lowered = lower(checked)

    def body(self, block: nodes.Block) -> ConstraintBody:
        body = self._statements.statement(block)
        parameter = self._checked.node.parameter
        return self._statements.define(parameter, self._operands.prologue + body, _TAPE, VARIABLES)

    def _stated(self, node: nodes.Statement) -> list[ast.stmt]:
        assert isinstance(node, nodes.ConstraintStatement), "the checker refuses any other"
        self._reuse = Reuse(node, self._frame)
        code = self._steps(self._lowered[node])
        code[:0] = self._reuse.resets(None)
        if node.cost:
            value = self._statements.expressions.converted(node.cost, Basic.DOUBLE)
            code.insert(
                0, py.assign(_COST, self._frame.located(self._frame.call(cost, value), node.cost))
            )
        return code

    def _steps(self, steps: list[Step]) -> list[ast.stmt]:
        code: list[ast.stmt] = []
        for step in steps:
            match step:
                case Template():
                    filling = Filler(step, self._statements, self._operands, self._reuse).filling(
                        code
                    )
                    code += self._recorded(step, filling)
                case Repeat(quantifier):
                    body = self._steps(step.steps)
                    body[:0] = self._reuse.resets(quantifier)
                    code.append(
                        self._statements.loops.each(
                            quantifier.variable, quantifier.collection, body
                        )
                    )
                case Guard(condition, value):
                    test = self._operands.boolean(condition)
                    code.append(
                        py.when(test if value else py.negation(test), self._steps(step.steps))
                    )
                case Require(template):
                    failure = self._recorded(template, [py.literal(False)])
                    code.append(
                        py.when(
                            self._operands.boolean(template.node),
                            self._steps(step.steps),
                            failure,
                        )
                    )
                case Splice(invocation):
                    call = py.call(
                        *self._operands.invoked(invocation), py.load(_TAPE), py.load(VARIABLES)
                    )
                    code.append(ast.Expr(self._frame.located(call, invocation)))
        return code

    def _recorded(self, template: Template, holes: list[ast.expr]) -> list[ast.stmt]:
        paid = [py.load(_COST)] if template.cost else []
        bindings = [py.load(local_name(each)) for each in template.context.bindings]
        fillings = py.item(py.load(_TAPE), self._namespace.constant(self._compiled(template)))
        return self._operands.appended(fillings, paid + holes + bindings)

    def _compiled(self, template: Template) -> Statement:
        formula, node = template.formula, template.node
        return Statement(
            schemas=Schemas(formula),
            broken=self._frame.define([FILLINGS, LABELS], broken_body(formula, self._frame), node),
            is_constant=f.is_constant(formula),
            is_soft=template.cost is not None,
            width=template.width,
            bindings=tuple(each.name.text for each in template.context.bindings),
            written_labels=tuple(self._written_labels(template)),
            constraint=self._checked.symbol.name,
            position=self._checked.position(node),
            text=self._checked.text(node),
        )

    def _written_labels(self, template: Template) -> Iterator[WrittenLabel]:
        for atom in f.atoms(template.formula):
            if isinstance(atom, f.Takes) and isinstance(atom.label, str):
                call, comparison = template.sources[atom.variable], template.origins[atom]
                assert isinstance(call, nodes.Call) and isinstance(comparison, nodes.Comparison)
                written = (
                    comparison.right if call.start < comparison.right.start else comparison.left
                )
                function = partial(self._namespace.resolve, self._checked.facts.applications[call])
                yield WrittenLabel(function, atom.label, self._checked.position(written))
