"""Java's statements. Each kind of body adds its own: `return`, `sense`, a constraint."""

import ast
from collections.abc import Callable, Sequence
from typing import Any

from lbj_lang.analysis.symbols import Basic
from lbj_lang.compiler import python as py
from lbj_lang.compiler.bodies.branches import Branches, once
from lbj_lang.compiler.bodies.expressions import Expressions
from lbj_lang.compiler.bodies.frame import Frame, Typed, local_name
from lbj_lang.compiler.bodies.jumps import Jumps, Target
from lbj_lang.compiler.bodies.loops import Loops
from lbj_lang.runtime.java.control import monitor, thrown
from lbj_lang.syntax import nodes

OwnStatement = Callable[[nodes.Statement], list[ast.stmt]]


class Statements:
    def __init__(self, frame: Frame, own: OwnStatement) -> None:
        self.frame = frame
        self.expressions = Expressions(frame)
        self.jumps = Jumps()
        self.loops = Loops(self)
        self._branches = Branches(self)
        self._own = own

    def define(
        self, parameter: nodes.Parameter, body: list[ast.stmt], *others: str
    ) -> Callable[..., Any]:
        """A Python function, which casts its argument on entry."""
        local = self.frame.facts.locals[parameter.name]
        argument = Typed(py.load(local_name(local)), Basic.UNKNOWN)
        cast = self.expressions.conversions.convert(argument, local.type, parameter)
        entry = [py.reassign(local_name(local), cast), *self.jumps.prologue()]
        return self.frame.define([local_name(local), *others], entry + body, parameter)

    def sequence(self, statements: Sequence[nodes.Statement]) -> list[ast.stmt]:
        return [code for each in statements for code in self.statement(each)]

    def statement(self, node: nodes.Statement) -> list[ast.stmt]:
        return [self.frame.located(each, node) for each in self._statement(node)]

    def _statement(self, node: nodes.Statement) -> list[ast.stmt]:
        expressions, labels = self.expressions, set()
        while isinstance(node, nodes.Labelled):
            labels.add(node.label.text)
            node = node.body
        if isinstance(node, nodes.Loop):
            return self.loops.loop(node, labels)
        if isinstance(node, nodes.Switch):
            return self._branches.switch(node, labels)
        if labels:
            with self.jumps.inside(target := Target(labels, is_loop=False)):
                body = self.statement(node)
            return [once(body), *self.jumps.after(target)]
        match node:
            case nodes.Block():
                return self.sequence(node.statements)
            case nodes.LocalDeclaration():
                return [self._declare(each, each.value) for each in node.declarators if each.value]
            case nodes.ExpressionStatement(expression=nodes.Assign() | nodes.Step() as change):
                return [expressions.assignments.statement(change)]
            case nodes.ExpressionStatement():
                return [ast.Expr(expressions.typed(node.expression).code)]
            case nodes.If():
                return self._branches.chain(node)
            case nodes.Break() | nodes.Continue():
                return self.jumps.jump(node)
            case nodes.Throw():
                return [ast.Raise(self.frame.call(thrown, expressions.typed(node.value).code))]
            case nodes.Assert():
                message = [expressions.text(node.message)] if node.message else []
                failure = ast.Raise(py.builtin("AssertionError", *message))
                return [py.when(py.negation(expressions.condition(node.condition)), [failure])]
            case nodes.Synchronized():
                return [self._synchronized(node)]
            case nodes.Try():
                return [self._branches.attempt(node)]
        return self._own(node)

    def _declare(self, declarator: nodes.Declarator, value: nodes.Expression) -> ast.stmt:
        local = self.frame.facts.locals[declarator.name]
        return py.assign(local_name(local), self.expressions.converted(value, local.type))

    def _synchronized(self, node: nodes.Synchronized) -> ast.stmt:
        lock = self.frame.call(monitor, self.expressions.typed(node.lock).code)
        return ast.With([ast.withitem(lock)], py.block(self.statement(node.body)))
