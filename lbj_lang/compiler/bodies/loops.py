"""Java's loops."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from lbj_lang.analysis.facts import Local
from lbj_lang.analysis.symbols import ArrayType, Basic, ClassType
from lbj_lang.compiler import python as py
from lbj_lang.compiler.bodies.frame import Typed, local_name
from lbj_lang.compiler.bodies.jumps import Target
from lbj_lang.library.model import LibraryClass
from lbj_lang.syntax import nodes

if TYPE_CHECKING:
    from lbj_lang.compiler.bodies.statements import Statements


class Loops:
    def __init__(self, statements: Statements) -> None:
        self._statements = statements
        self._expressions = statements.expressions
        self._frame = statements.frame

    def loop(self, node: nodes.Loop, labels: set[str]) -> list[ast.stmt]:
        statements, condition = self._statements, self._expressions.condition
        target = Target(labels, is_loop=True)
        with statements.jumps.inside(target):
            body = statements.statement(node.body)
        code: list[ast.stmt]
        if isinstance(node, nodes.ForEach):
            code = [self.each(node.variable, node.collection, body)]
        elif isinstance(node, nodes.While):
            code = [ast.While(condition(node.condition), py.block(body), [])]
        elif isinstance(node, nodes.DoWhile):
            leave = py.when(py.negation(condition(node.condition)), [ast.Break()])
            code = self._stepping(py.literal(True), body, [leave], target)
        elif counted := self._counted(node, body):
            code = [counted]
        else:
            test = condition(node.condition) if node.condition else py.literal(True)
            start, step = map(statements.sequence, (node.initializers, node.updates))
            code = start + self._stepping(test, body, step, target)
        return code + statements.jumps.after(target)

    def each(
        self, variable: nodes.Parameter, collection: nodes.Expression, body: list[ast.stmt]
    ) -> ast.stmt:
        """Runs a body for each element, which is cast to the variable's type."""
        local, expressions = self._frame.facts.locals[variable.name], self._expressions
        element = Typed(py.load(local_name(local)), Basic.UNKNOWN)
        match self._frame.type_of(collection):
            case ArrayType(known) | ClassType(LibraryClass(), (known,)):
                element = element._replace(type=known)
        code = expressions.conversions.convert(element, local.type, variable)
        if code is not element.code:
            body = [self._frame.located(py.reassign(local_name(local), code), variable), *body]
        loop = py.loop(local_name(local), expressions.elements(collection), body)
        return self._frame.located(loop, collection)

    def _stepping(
        self, test: ast.expr, body: list[ast.stmt], step: list[ast.stmt], target: Target
    ) -> list[ast.stmt]:
        """A loop that takes a step after each pass, even one that ends in `continue`."""
        if not (target.is_continued and step):
            return [ast.While(test, py.block(body + step), [])]
        started = self._frame.temporary()
        entry = [
            py.when(py.load(started), step),
            py.assign(started, py.literal(True)),
            py.when(py.negation(test), [ast.Break()]),
        ]
        return [
            py.assign(started, py.literal(False)),
            ast.While(py.literal(True), entry + body, []),
        ]

    def _counted(self, node: nodes.For, body: list[ast.stmt]) -> ast.stmt | None:
        """`for (int i = a; i < n; i++)` as a loop over a range, if the body leaves i and n be."""
        known = self._frame.facts.locals
        match node.initializers, node.condition, node.updates:
            case (
                [nodes.LocalDeclaration(declarators=[nodes.Declarator(name=name, value=first)])],
                nodes.Binary(left=tested, operator="<", right=limit),
                [nodes.ExpressionStatement(expression=nodes.Step(operator="++", operand=stepped))],
            ) if first and known[name] is known.get(tested) is known.get(stepped):
                counter = known[name]
            case _:
                return None
        changed = self._assigned(node.body)
        is_fixed = isinstance(limit, nodes.Literal) or (
            limit in known and known[limit] not in (counter, *changed)
        )
        are_ints = counter.type is self._frame.type_of(limit) is Basic.INT
        if counter in changed or not (is_fixed and are_ints):
            return None
        ends = (self._expressions.converted(each, Basic.INT) for each in (first, limit))
        return py.loop(local_name(counter), py.builtin("range", *ends), body)

    def _assigned(self, body: nodes.Statement) -> set[Local | None]:
        changes = (each for each in body.walk() if isinstance(each, nodes.Assign | nodes.Step))
        return {self._frame.facts.locals.get(nodes.changed_by(each)) for each in changes}
