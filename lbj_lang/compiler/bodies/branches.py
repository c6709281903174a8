"""`if`, `switch` and `try`."""

from __future__ import annotations

import ast
from typing import TYPE_CHECKING

from lbj_lang.analysis.bodies.conversions import NUMBERS, unboxed
from lbj_lang.analysis.symbols import Basic, ClassType, HostClass
from lbj_lang.compiler import python as py
from lbj_lang.compiler.bodies.frame import local_name
from lbj_lang.compiler.bodies.jumps import Target
from lbj_lang.library.model import LibraryClass
from lbj_lang.runtime.java.control import chosen_case
from lbj_lang.runtime.jdk.exceptions import is_caught
from lbj_lang.syntax import nodes

if TYPE_CHECKING:
    from lbj_lang.compiler.bodies.statements import Statements

# Python's compiler recurses over `elif`, so a longer chain is cut into pieces.
_LONGEST_CHAIN = 32


class Branches:
    def __init__(self, statements: Statements) -> None:
        self._statements = statements
        self._expressions = statements.expressions
        self._frame = statements.frame

    def chain(self, first: nodes.If) -> list[ast.stmt]:
        arms = []
        rest: nodes.Statement | None = first
        while isinstance(rest, nodes.If):
            test = self._expressions.condition(rest.condition)
            arms.append((test, self._statements.statement(rest.then)))
            rest = rest.otherwise
        last = self._statements.statement(rest) if rest else []
        if len(arms) <= _LONGEST_CHAIN:
            return _nested(arms, last)
        is_open = self._frame.temporary()
        code = [py.assign(is_open, py.literal(True))]
        for test, body in arms:
            reached = ast.BoolOp(ast.And(), [py.load(is_open), test])
            code.append(py.when(reached, [py.assign(is_open, py.literal(False)), *body]))
        return [*code, py.when(py.load(is_open), last)]

    def switch(self, node: nodes.Switch, labels: set[str]) -> list[ast.stmt]:
        """Finds the number of the first case to run. Each case runs if it is not before that."""
        frame, jumps, start = self._frame, self._statements.jumps, self._frame.temporary()
        keys: list[ast.expr | None] = []
        numbers, default, cases = [], len(node.cases), []
        target = Target(labels, is_loop=False, is_switch=True)
        with jumps.inside(target):
            for number, case in enumerate(node.cases):
                keys += (self._key(each, node.subject) for each in case.labels)
                numbers += [py.literal(number)] * len(case.labels)
                default = default if case.labels else number
                is_reached = py.compare(py.load(start), ast.LtE(), py.literal(number))
                cases.append(py.when(is_reached, self._statements.sequence(case.statements)))
        subject = self._key(node.subject, node.subject)
        choice = frame.call(chosen_case, subject, ast.Dict(keys, numbers), py.literal(default))
        return [py.assign(start, choice), once(cases), *jumps.after(target)]

    def attempt(self, node: nodes.Try) -> ast.stmt:
        statements, error = self._statements, self._frame.temporary()
        body = py.block(statements.statement(node.body))
        arms = []
        for catch in node.catches:
            name = local_name(self._frame.facts.locals[catch.name])
            tests = [self._catches(each, py.load(error)) for each in catch.types]
            test = ast.BoolOp(ast.Or(), tests) if len(tests) > 1 else tests[0]
            arms.append(
                (test, [py.assign(name, py.load(error)), *statements.statement(catch.body)])
            )
        handlers = [ast.ExceptHandler(py.load("Exception"), error, _nested(arms, [ast.Raise()]))]
        final = statements.statement(node.final) if node.final else []
        if final:
            final = statements.jumps.final(final, self._frame.temporary())
        return ast.Try(body, handlers, [], final)

    def _key(self, node: nodes.Expression, subject: nodes.Expression) -> ast.expr:
        type = self._frame.type_of(subject)
        match type, node:
            case ClassType(HostClass() as enumeration), nodes.Name() if node is not subject:
                host = self._frame.namespace.constant(self._frame.host(enumeration, node))
                return py.attribute(host, node.text)
        if unboxed(type) in NUMBERS:
            return self._expressions.converted(node, Basic.LONG)
        return self._expressions.typed(node).code

    def _catches(self, name: nodes.TypeName, error: ast.expr) -> ast.expr:
        match type := self._frame.type_of(name):
            case ClassType(LibraryClass() as library):
                return self._frame.call(is_caught, error, py.literal((library.name,)))
        classes = self._expressions.conversions.classes(type, name)
        return py.builtin("isinstance", error, self._frame.namespace.constant(classes))


def once(body: list[ast.stmt]) -> ast.stmt:
    """A block that `break` can leave."""
    return ast.While(py.literal(True), [*body, ast.Break()], [])


def _nested(arms: list[tuple[ast.expr, list[ast.stmt]]], last: list[ast.stmt]) -> list[ast.stmt]:
    for test, body in reversed(arms):
        last = [py.when(test, body, last)]
    return last
