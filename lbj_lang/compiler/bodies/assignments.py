"""`=`, `+=`, `++` and their kin, on locals, elements and fields."""

from __future__ import annotations

import ast
from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from lbj_lang.analysis.bodies.conversions import NUMBERS
from lbj_lang.analysis.symbols import Basic, Type
from lbj_lang.compiler import python as py
from lbj_lang.compiler.bodies.conversions import DYNAMIC
from lbj_lang.compiler.bodies.frame import SETTINGS, Typed, local_name
from lbj_lang.runtime.java import places
from lbj_lang.syntax import nodes

if TYPE_CHECKING:
    from lbj_lang.compiler.bodies.expressions import Expressions


class Place(NamedTuple):
    type: Type
    store: Callable[[ast.expr], ast.expr]
    """Evaluates the place, then the value, and gives the value."""
    load: Callable[[], Typed]
    """For use inside the value that is stored."""


class Assignments:
    def __init__(self, expressions: Expressions) -> None:
        self._expressions = expressions
        self._frame = expressions.frame

    def statement(self, node: nodes.Assign | nodes.Step) -> ast.stmt:
        code = self.expression(node, is_used=False).code
        if isinstance(code, ast.NamedExpr):
            return py.assign(code.target.id, code.value)
        return ast.Expr(code)

    def expression(self, node: nodes.Assign | nodes.Step, is_used: bool = True) -> Typed:
        expressions = self._expressions
        if isinstance(node, nodes.Assign):
            place = self.place(node.target)
            if node.operator == "=":
                return Typed(place.store(expressions.converted(node.value, place.type)), place.type)
            operand = expressions.typed(node.value)
            return self._update(place, place.load(), node.operator[:-1], operand, node)
        place, one = self.place(node.operand), Typed(py.literal(1), Basic.INT)
        old = place.load()
        if node.is_prefix or not is_used:
            return self._update(place, old, node.operator[0], one, node)
        kept = self._frame.temporary()
        old = Typed(py.walrus(kept, old.code), old.type)
        update = self._update(place, old, node.operator[0], one, node)
        return Typed(py.last_of(update.code, py.load(kept)), old.type)

    def place(self, node: nodes.Expression) -> Place:
        node = nodes.unparenthesized(node)
        frame, expressions, type = self._frame, self._expressions, self._frame.type_of(node)
        if isinstance(node, nodes.Name) and node not in frame.facts.locals:
            owner_and_name = py.load(SETTINGS), py.literal(node.text)
            return Place(
                type,
                lambda x: frame.call(places.set_field, *owner_and_name, x),
                lambda: expressions.typed(node),
            )
        if isinstance(node, nodes.Name):
            local = frame.facts.locals[node]
            name = local_name(local)
            return Place(local.type, lambda x: py.walrus(name, x), lambda: expressions.typed(node))
        if isinstance(node, nodes.Index):
            (target, held), (index, at) = map(self._held, (node.target, node.index))
            if at.type is Basic.CHAR:
                index = py.builtin("ord", index)
            return Place(
                type,
                lambda x: frame.call(places.set_element, target, index, x),
                lambda: expressions.indexed(held, at, node),
            )
        assert isinstance(node, nodes.Field), "the checker refuses any other"
        owner, held = self._held(node.target)
        return Place(
            type,
            lambda x: frame.call(places.set_field, owner, py.literal(node.name.text), x),
            lambda: expressions.members.field(node, held),
        )

    def _held(self, node: nodes.Expression) -> tuple[ast.expr, Typed]:
        """Code that evaluates a part of a place once, and code that gives it again."""
        value, name = self._expressions.members.receiver(node), self._frame.temporary()
        return py.walrus(name, value.code), Typed(py.load(name), value.type)

    def _update(
        self, place: Place, old: Typed, operator: str, operand: Typed, node: nodes.Node
    ) -> Typed:
        if operator == "+" and operand.type in DYNAMIC and place.type in NUMBERS:
            operand = self._expressions.conversions.increment(operand, place.type, node)
        new = self._expressions.operators.binary(old, operator, operand, node)
        code = self._expressions.conversions.convert(new, place.type, node, is_cast=True)
        return Typed(place.store(code), place.type)
