"""Java's expressions. Each becomes one Python expression, so the order of evaluation is kept."""

import ast

from lbj_lang.analysis.bodies.conversions import PRIMITIVES, REALS
from lbj_lang.analysis.symbols import ArrayType, Basic, Type
from lbj_lang.compiler import python as py
from lbj_lang.compiler.bodies.assignments import Assignments
from lbj_lang.compiler.bodies.conversions import BITS, DYNAMIC, Conversions
from lbj_lang.compiler.bodies.frame import SETTINGS, Frame, Typed, local_name
from lbj_lang.compiler.bodies.members import Members
from lbj_lang.compiler.bodies.operators import Operators
from lbj_lang.runtime.java import places
from lbj_lang.runtime.java.casts import is_instance
from lbj_lang.runtime.java.dynamic import beside_real
from lbj_lang.runtime.jdk.iteration import iterate
from lbj_lang.syntax import nodes

# Python's compiler recurses over a tree, so a longer run of operators is cut into pieces.
_LONGEST_RUN = 16

_DEFAULTS: dict[Type, object] = {
    Basic.BOOLEAN: False,
    Basic.CHAR: "\0",
    **dict.fromkeys(BITS, 0),
    **dict.fromkeys(REALS, 0.0),
}


class Expressions:
    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        self.conversions = Conversions(frame)
        self.operators = Operators(frame, self.conversions)
        self.members = Members(self)
        self.assignments = Assignments(self)
        self.replacements: dict[nodes.Expression, Typed] = {}

    def typed(self, node: nodes.Expression) -> Typed:
        inner = nodes.unparenthesized(node)
        value = self.replacements.get(node) or self.replacements.get(inner) or self._typed(inner)
        self.frame.located(value.code, node)
        return value

    def converted(self, node: nodes.Expression, target: Type) -> ast.expr:
        return self.conversions.convert(self.typed(node), target, node)

    def condition(self, node: nodes.Expression) -> ast.expr:
        return self.converted(node, Basic.BOOLEAN)

    def text(self, node: nodes.Expression) -> ast.expr:
        return self.conversions.text(self.typed(node))

    def elements(self, node: nodes.Expression) -> ast.expr:
        """Something that Python can loop over."""
        return self.frame.located(self.frame.call(iterate, self.typed(node).code), node)

    def indexed(self, target: Typed, index: Typed, node: nodes.Node) -> Typed:
        if not isinstance(target.type, ArrayType):
            return Typed(self.frame.call(places.element, target.code, index.code), Basic.UNKNOWN)
        first, again = py.reused(self.conversions.convert(index, Basic.INT, node))
        is_natural = py.compare(first, ast.GtE(), py.literal(0))
        place = ast.IfExp(is_natural, again, self.frame.call(places.negative_index, again))
        return Typed(py.item(target.code, place), target.type.element)

    def _typed(self, node: nodes.Expression) -> Typed:
        frame, type = self.frame, self.frame.type_of(node)
        match node:
            case nodes.Literal():
                return Typed(py.literal(node.value), type)
            case nodes.Name() if node not in frame.facts.locals:
                return Typed(py.attribute(py.load(SETTINGS), node.text), type)
            case nodes.Name():
                local = frame.facts.locals[node]
                return Typed(py.load(local_name(local)), local.type)
            case nodes.Field():
                return self.members.field(node)
            case nodes.Call():
                return self.members.call(node)
            case nodes.New():
                return self.members.new(node)
            case nodes.Index():
                return self.indexed(self.typed(node.target), self.typed(node.index), node)
            case nodes.NewArray() | nodes.ArrayInitializer():
                return Typed(self._array(node, type), type)
            case nodes.Unary():
                return self.operators.unary(node.operator, self.typed(node.operand), node)
            case nodes.Binary():
                return self._binary(node)
            case nodes.Assign() | nodes.Step():
                return self.assignments.expression(node)
            case nodes.InstanceOf():
                classes = self.conversions.classes(frame.type_of(node.type), node.type)
                arguments = self.typed(node.operand).code, frame.namespace.constant(classes)
                return Typed(frame.call(is_instance, *arguments), Basic.BOOLEAN)
            case nodes.Cast():
                code = self.conversions.convert(self.typed(node.operand), type, node, is_cast=True)
                return Typed(code, type)
        assert isinstance(node, nodes.Conditional), "the checker refuses any other"
        then, otherwise = self.typed(node.then), self.typed(node.otherwise)
        if then.type in DYNAMIC or otherwise.type in DYNAMIC:
            if then.type in REALS or otherwise.type in REALS:
                then, otherwise = (
                    Typed(frame.call(beside_real, each.code), each.type)
                    for each in (then, otherwise)
                )
            type = Basic.UNKNOWN if type in PRIMITIVES else type
        branches = [self.conversions.convert(each, type, node) for each in (then, otherwise)]
        return Typed(ast.IfExp(self.condition(node.condition), branches[0], branches[1]), type)

    def _binary(self, node: nodes.Expression) -> Typed:
        run: list[nodes.Binary] = []
        while isinstance(node, nodes.Binary):
            run.append(node)
            node = node.left
        value, pieces = self.typed(node), []
        for count, each in enumerate(reversed(run), 1):
            value = self.operators.binary(value, each.operator, self.typed(each.right), each)
            self.frame.located(value.code, each)
            if count % _LONGEST_RUN == 0:
                so_far = self.frame.temporary()
                pieces.append(py.walrus(so_far, value.code))
                value = Typed(py.load(so_far), value.type)
        return Typed(py.last_of(*pieces, value.code), value.type)

    def _array(self, node: nodes.NewArray | nodes.ArrayInitializer, type: Type) -> ast.expr:
        initializer = node.initializer if isinstance(node, nodes.NewArray) else node
        if initializer:
            element = type.element if isinstance(type, ArrayType) else Basic.UNKNOWN
            values = [self.converted(each, element) for each in initializer.elements]
            return ast.List(values, ast.Load())
        assert isinstance(node, nodes.NewArray)
        for _ in node.sizes:
            assert isinstance(type, ArrayType)
            type = type.element
        sizes = [self.converted(each, Basic.INT) for each in node.sizes]
        return self.frame.call(places.new_array, py.literal(_DEFAULTS.get(type)), *sizes)
