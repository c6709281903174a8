"""Compiles the bodies of coded functions, `scores`, head finders and clauses."""

import ast
from collections.abc import Callable
from typing import Any

from lbj_lang.analysis.bodies.conversions import is_library
from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.analysis.symbols import Basic, Symbol, Type, signature_of
from lbj_lang.base.results import Kind, Shape
from lbj_lang.compiler import python as py
from lbj_lang.compiler.bodies.frame import Frame, Typed
from lbj_lang.compiler.bodies.statements import Statements
from lbj_lang.compiler.namespace import Namespace
from lbj_lang.data.record import unwrapped
from lbj_lang.runtime.features import Producer, renamed
from lbj_lang.runtime.functions import Body, Function, Header
from lbj_lang.runtime.java import places
from lbj_lang.syntax import nodes

_SENSED = "_sensed"
_VALUE = "_value"


class ValueCompiler:
    """Compiles one function that gives a Java value, of the type `returns`."""

    def __init__(
        self, checked: CheckedDeclaration, namespace: Namespace, returns: Type = Basic.UNKNOWN
    ) -> None:
        self._frame = Frame(checked, namespace)
        self._statements = Statements(self._frame, self._own)
        self._expressions = self._statements.expressions
        self._parameter = checked.node.parameter
        self._returns = returns

    def body(self, block: nodes.Block, parameter: nodes.Parameter | None = None) -> Body:
        return self._statements.define(
            parameter or self._parameter, self._statements.statement(block)
        )

    def evaluation(self, node: nodes.Expression, learner: Function) -> Body:
        """An `evaluate` clause, whose unqualified calls are the learner's methods."""
        self._expressions.members.implied = self._frame.namespace.constant(learner)
        is_label = learner.header.result.is_label
        value = (
            self._expressions.text(node)
            if is_label
            else self._expressions.converted(node, Basic.DOUBLE)
        )
        return self._statements.define(self._parameter, [ast.Return(value)])

    def elements(self, node: nodes.Expression) -> Body:
        return self._statements.define(
            self._parameter, [ast.Return(self._expressions.elements(node))]
        )

    def reader(self, field: nodes.Field) -> Callable[[Any, Any], Any]:
        """Gives its second argument for a Record without the field, since a fault is slow."""
        members = self._expressions.members
        if field in self._frame.facts.members:
            body: list[ast.stmt] = [ast.Return(self._expressions.typed(field).code)]
        else:
            owner = members.receiver(field.target)
            held = Typed(py.load(name := self._frame.temporary()), owner.type)
            lacks = self._frame.call(places.lacks, held.code, py.literal(field.name.text))
            value = self._frame.located(members.field(field, held).code, field)
            body = [
                py.assign(name, owner.code),
                ast.Return(ast.IfExp(lacks, py.load(_VALUE), value)),
            ]
        return self._statements.define(self._parameter, body, _VALUE)

    def writer(self, field: nodes.Field) -> Callable[[Any, Any], None]:
        """Stores its second argument in a field of the first."""
        owner = self._expressions.members.receiver(field.target).code
        store = py.set_attribute(owner, field.name.text, py.load(_VALUE))
        return self._statements.define(self._parameter, [store], _VALUE)

    def constant(self, node: nodes.Expression) -> Callable[[], Any]:
        """An expression of a clause, which has no argument."""
        return self._frame.define([], [ast.Return(self._expressions.typed(node).code)], node)

    def replacing(self, node: nodes.Expression, part: nodes.Expression) -> Body:
        """Like `constant`, with the function's argument in the place of one part."""
        self._expressions.replacements[part] = Typed(py.load(_VALUE), Basic.UNKNOWN)
        return self._frame.define([_VALUE], [ast.Return(self._expressions.typed(node).code)], node)

    def _own(self, node: nodes.Statement) -> list[ast.stmt]:
        assert isinstance(node, nodes.Return) and node.value, "the checker refuses any other"
        return [ast.Return(self._expressions.converted(node.value, self._returns))]


class ScoresCompiler(ValueCompiler):
    def _own(self, node: nodes.Statement) -> list[ast.stmt]:
        """`return r.scores;` is the usual body, and a Record for the scores would be wasted."""
        match node:
            case nodes.Return(value=nodes.Field(target=target, name=name)) if is_library(
                self._frame.type_of(target), "Record"
            ):
                record = self._expressions.typed(target).code
                return [
                    ast.Return(
                        self._frame.located(
                            self._frame.call(unwrapped, record, py.literal(name.text)), node
                        )
                    )
                ]
        return super()._own(node)


class CodedCompiler(ValueCompiler):
    """Compiles a block that returns or senses."""

    def __init__(self, checked: CheckedDeclaration, namespace: Namespace, header: Header) -> None:
        super().__init__(checked, namespace)
        self._result = header.result
        self._owner = py.literal(header.owner)
        self._producer = Producer(header.name, header.owner, header.result)

    def coded(self, block: nodes.Block) -> Body:
        body = self._statements.statement(block)
        if self._result.shape is not Shape.SINGLE:
            start = py.assign(_SENSED, ast.List([], ast.Load()))
            body = [start, *body, ast.Return(py.load(_SENSED))]
        return self._statements.define(self._parameter, body)

    def _own(self, node: nodes.Statement) -> list[ast.stmt]:
        if isinstance(node, nodes.Return):
            assert node.value
            return [ast.Return(self._value(node.value))]
        is_array = self._result.shape is Shape.ARRAY
        if isinstance(node, nodes.SenseAll):
            produce = self._producer.values if is_array else self._producer.features
            return _extend(self._frame.call(produce, self._expressions.typed(node.value).code))
        assert isinstance(node, nodes.Sense), "the checker refuses any other"
        several = self._several(node.value)
        if is_array and several:
            return _extend(
                self._frame.call(self._producer.values, self._expressions.typed(node.value).code)
            )
        if is_array:
            return _append(self._value(node.value))
        name = self._expressions.text(node.name or node.value)
        if several and node.name:
            symbol, argument = several
            features = self._expressions.members.of_function(symbol, "features", node.value)
            given = py.call(features, self._expressions.typed(argument).code)
            return _extend(self._frame.call(renamed, self._owner, name, given))
        present = py.literal("true" if self._result.kind is Kind.DISCRETE else 1.0)
        value = self._value(node.value) if node.name else self._declared(present)
        return _append(py.pack([self._owner, name, value]))

    def _several(self, node: nodes.Expression) -> tuple[Symbol, nodes.Expression] | None:
        """The function and its argument, if this applies an array or a generator."""
        node = nodes.unparenthesized(node)
        if isinstance(node, nodes.Call) and (symbol := self._frame.facts.applications.get(node)):
            signature = signature_of(symbol)
            if signature and signature.result and signature.result.shape is not Shape.SINGLE:
                return symbol, node.arguments[0]
        return None

    def _value(self, node: nodes.Expression) -> ast.expr:
        if self._result.kind is Kind.REAL:
            return self._expressions.converted(node, Basic.DOUBLE)
        if self._frame.type_of(node) is Basic.BOOLEAN and {"false", "true"} <= set(
            self._result.labels or ()
        ):
            return self._expressions.text(node)
        if set(self._result.labels or ()) == {"false", "true"}:  # a cell may hold `TRUE`
            return self._frame.call(self._producer.value, self._expressions.typed(node).code)
        return self._declared(self._expressions.text(node))

    def _declared(self, label: ast.expr) -> ast.expr:
        labels = self._result.labels
        if labels is None or (isinstance(label, ast.Constant) and label.value in labels):
            return label
        return self._frame.call(self._producer.declared, label)


def _append(value: ast.expr) -> list[ast.stmt]:
    return [ast.Expr(py.method(py.load(_SENSED), "append", value))]


def _extend(values: ast.expr) -> list[ast.stmt]:
    return [ast.Expr(py.method(py.load(_SENSED), "extend", values))]
