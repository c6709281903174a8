"""Walks an expression, parts first, and records the type of each part."""

from lbj_lang.analysis.bodies import codes
from lbj_lang.analysis.bodies.context import Context
from lbj_lang.analysis.bodies.conversions import (
    PRIMITIVES,
    is_castable,
    is_dynamic,
    is_host,
    is_library,
)
from lbj_lang.analysis.bodies.hierarchy import element_of, library_type, supertype
from lbj_lang.analysis.bodies.type_names import resolve_type
from lbj_lang.analysis.bodies.values import assignments, members, names, operators
from lbj_lang.analysis.bodies.values.applications import application
from lbj_lang.analysis.bodies.values.expectations import expect
from lbj_lang.analysis.bodies.values.member_lookup import library_members
from lbj_lang.analysis.bodies.values.members import Receiver
from lbj_lang.analysis.bodies.values.parameter_sets import set_type
from lbj_lang.analysis.scope import Clash
from lbj_lang.analysis.symbols import ArrayType, Basic, ClassType, Type, signature_of
from lbj_lang.syntax import nodes


class Expressions:
    def __init__(self, context: Context) -> None:
        self.context = context
        self._facts = context.facts
        self._types = context.facts.types

    def value(self, node: nodes.Expression) -> Type:
        type = self._types[node] = self._type(node)
        if type is Basic.VOID:
            self._facts.report(codes.NOT_A_VALUE, node, "this call gives no value")
            type = self._types[node] = Basic.UNKNOWN
        return type

    def effect(self, node: nodes.Expression) -> None:
        """An expression whose value, if it has one, is dropped."""
        self._types[node] = self._type(node)

    def expect(self, node: nodes.Expression, target: Type) -> None:
        if isinstance(node, nodes.ArrayInitializer):
            self._initializer(node, target)
        else:
            self.value(node)
        expect(self.context, node, target)

    def _type(self, node: nodes.Expression) -> Type:
        context = self.context
        match node:
            case nodes.Name():
                return names.variable(context, node)
            case nodes.Literal():
                return library_type("String") if node.kind == "String" else Basic(node.kind)
            case nodes.Field():
                return self._field(node)
            case nodes.Call():
                return self._call(node)
            case nodes.Binary():
                return self._binary(node)
            case nodes.Parenthesized():
                return self.value(node.inner)
            case nodes.Index():
                return self._index(node)
            case nodes.Assign():
                return self._assign(node)
            case nodes.Unary() | nodes.Step():
                self.value(node.operand)
                if isinstance(node, nodes.Step):
                    assignments.check_target(context, node.operand)
                return operators.unary(context, node)
            case nodes.Conditional():
                self.expect(node.condition, Basic.BOOLEAN)
                self._values([node.then, node.otherwise])
                return operators.conditional(context, node)
            case nodes.Cast() | nodes.InstanceOf():
                return self._cast(node)
            case nodes.New():
                self._values(node.arguments)
                return members.construction(context, node)
            case nodes.NewArray():
                return self._new_array(node)
            case nodes.ArrayInitializer():
                self._initializer(node, None)
                return self._types[node]
            case nodes.ParameterSet() | nodes.ParameterRange():
                parts = [each for each in node.children() if isinstance(each, nodes.Expression)]
                self._values(parts)
                return set_type(context, node, parts)
        message = "a formula is not a Java value"
        hint = "state it in a constraint, and join formulas with `/\\`, `\\/` and `=>`"
        self._facts.report(codes.MISPLACED_FORMULA, node, message, hint)
        context.used.update(context.visible.values())
        return Basic.UNKNOWN

    def _values(self, expressions: list[nodes.Expression]) -> None:
        for each in expressions:
            self.value(each)

    def _binary(self, node: nodes.Expression) -> Type:
        """A long run of operators leans left, and is read without recursion."""
        run: list[nodes.Binary] = []
        while isinstance(node, nodes.Binary):
            run.append(node)
            node = node.left
        self.value(node)
        for each in reversed(run):
            self.value(each.right)
            self._types[each] = operators.binary(
                self.context, each, each.left, each.operator, each.right
            )
        return self._types[run[0]]

    def _receiver(self, node: nodes.Expression) -> Receiver:
        """What stands before a dot: a value, a class or a function."""
        chain = names.chain_of(self.context, node)
        if not chain:
            return Receiver(self.value(node))
        match names.leading_symbol(self.context, chain):
            case None:
                assert isinstance(chain[0], nodes.Name)
                names.report_unknown(self.context, chain[0], may_be_class=True)
                length, receiver = 0, Receiver(Basic.UNKNOWN)
            case length, Clash():
                receiver = Receiver(Basic.UNKNOWN)
            case length, symbol:
                receiver = Receiver(ClassType(symbol), is_class=True)
        for link in chain[length:]:
            if isinstance(link, nodes.Field):
                receiver = Receiver(members.field(self.context, link, receiver))
            self._types[link] = receiver.type
        return receiver

    def _field(self, node: nodes.Field) -> Type:
        if not names.chain_of(self.context, node):
            return members.field(self.context, node, Receiver(self.value(node.target)))
        receiver = self._receiver(node)
        if receiver.is_class and not is_dynamic(receiver.type):
            names.report_not_a_value(self.context, node, self._facts.symbols[node])
        return Basic.UNKNOWN if receiver.is_class else receiver.type

    def _call(self, node: nodes.Call) -> Type:
        context, name = self.context, node.name.text
        chain = names.chain_of(context, node.target) if node.target else []
        parts = [*names.parts_of(chain), name]
        if node.target and not (chain and self._is_function(parts)):
            receiver = self._receiver(node.target)
            self._values(node.arguments)
            return members.method(context, node, receiver)
        self._values(node.arguments)
        if context.in_evaluate and not self._is_function(parts):
            learner = library_type("Learner")
            # Any other method may belong to the learner's own class.
            is_known = library_members(learner, name, True, context.scope)
            return members.method(context, node, Receiver(learner if is_known else Basic.UNKNOWN))
        return application(context, node, parts)

    def _is_function(self, parts: list[str]) -> bool:
        found = self.context.scope.lookup(parts) if all(parts) else None
        return bool(found and not isinstance(found, Clash) and signature_of(found))

    def _index(self, node: nodes.Index) -> Type:
        context, type = self.context, self.value(node.target)
        if isinstance(type, ArrayType) or members.is_python_list(context, node.target):
            self.expect(node.index, Basic.INT)
            return element_of(type, context.scope) or Basic.UNKNOWN
        self.value(node.index)
        if not (is_dynamic(type) or is_host(type)):
            hint = "write `.charAt(i)`" if is_library(type, "String") else None
            if any(supertype(type, each, context.scope) for each in ("List", "Map", "Record")):
                hint = "write `.get(...)`"
            message = f"expected an array, found `{type}`"
            self._facts.report(codes.TYPE_MISMATCH, node.target, message, hint)
        return Basic.FIELD if type is Basic.FIELD else Basic.UNKNOWN

    def _assign(self, node: nodes.Assign) -> Type:
        type = self.value(node.target)
        assignments.check_target(self.context, node.target)
        if node.operator == "=":
            self.expect(node.value, type)
        else:
            self.value(node.value)
            assignments.check_update(self.context, node)
        return type

    def _cast(self, node: nodes.Cast | nodes.InstanceOf) -> Type:
        scope, found = self.context.scope, self.value(node.operand)
        is_test = isinstance(node, nodes.InstanceOf)
        type = resolve_type(node.type, scope, self._facts, wants_object=is_test)
        if is_test and (type in PRIMITIVES or found in PRIMITIVES):
            message = "`instanceof` tests an object against a class, and takes no primitive"
            self._facts.report(codes.INVALID_OPERANDS, node, message)
        elif not (
            is_castable(found, type, scope) or members.is_python_list(self.context, node.operand)
        ):
            self._facts.report(codes.IMPOSSIBLE_CAST, node, f"`{found}` can never be `{type}`")
        return Basic.BOOLEAN if is_test else type

    def _new_array(self, node: nodes.NewArray) -> Type:
        type = resolve_type(node.type, self.context.scope, self._facts)
        for size in node.sizes:
            self.expect(size, Basic.INT)
        if node.initializer:
            self._initializer(node.initializer, type)
        return type

    def _initializer(self, node: nodes.ArrayInitializer, target: Type | None) -> None:
        type: Type = Basic.UNKNOWN
        match target, node.elements:
            case ArrayType(element), _:
                type = ArrayType(element)
                for each in node.elements:
                    self.expect(each, element)
            case _, [nodes.ArrayInitializer(elements=parts) as inner] if self.context.in_learn:
                self._values(parts)  # `double r = {{1, 2}}` reads as two arrays
                type = self._types[inner] = set_type(self.context, node, parts)
            case _:
                for each in node.elements:
                    self.expect(each, Basic.UNKNOWN)
                if target is None or not is_dynamic(target):
                    message = "braces give the elements of an array, but no array is declared here"
                    hint = "write the type, as in `new int[] {1, 2}`"
                    self._facts.report(codes.TYPE_MISMATCH, node, message, hint)
        self._types[node] = type
