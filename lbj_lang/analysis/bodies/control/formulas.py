"""Constraint statements, and the formulas in them."""

from lbj_lang.analysis.bodies import codes
from lbj_lang.analysis.bodies.constants import literal_value
from lbj_lang.analysis.bodies.control.bare_labels import bare_word, report_bare_label
from lbj_lang.analysis.bodies.control.labels import check_labels
from lbj_lang.analysis.bodies.conversions import PRIMITIVES, is_dynamic, is_library, unboxed
from lbj_lang.analysis.bodies.hierarchy import supertype
from lbj_lang.analysis.bodies.values.applications import (
    applied,
    applied_result,
    invocation,
    is_constraint,
)
from lbj_lang.analysis.bodies.values.expectations import expect, variable_type
from lbj_lang.analysis.bodies.values.expressions import Expressions
from lbj_lang.analysis.bodies.variables import literal_label, variable_of
from lbj_lang.analysis.symbols import ArrayType, Basic, ClassType, HostClass, Type
from lbj_lang.base.results import NULL_LABEL
from lbj_lang.syntax import nodes


class Formulas:
    def __init__(self, expressions: Expressions) -> None:
        self._expressions = expressions
        self._context = expressions.context
        self._facts = expressions.context.facts

    def statement(self, node: nodes.ConstraintStatement) -> None:
        if node.cost:
            self._expressions.expect(node.cost, Basic.DOUBLE)
            literal = literal_value(node.cost)
            if literal and isinstance(literal.value, int | float) and literal.value < 0:
                hint = "to reward a formula, put a cost on its negation"
                self._facts.report(codes.NEGATIVE_COST, node.cost, "a cost is at least 0", hint)
        self._context.in_formula = True
        self._formula(node.formula)
        self._context.in_formula = False

    def _formula(self, node: nodes.Expression) -> None:
        match formula := nodes.unparenthesized(node):
            case nodes.Comparison():
                self._comparison(formula)
            case nodes.Connective():
                for operand in formula.operands:
                    self._formula(operand)
            case nodes.Negation():
                self._formula(formula.operand)
            case nodes.Quantifier():
                self._quantifier(formula)
            case nodes.Invocation():
                for argument in formula.arguments:
                    self._expressions.value(argument)
                invocation(self._context, formula)
            case _:
                self._boolean(node)

    def _boolean(self, node: nodes.Expression) -> None:
        self._expressions.value(node)
        hint = None
        if symbol := applied(node, self._facts):
            hint = f"compare its label: `{symbol.name}(...) :: true`"
            if is_constraint(symbol):
                hint = f"write `@{symbol.name}(...)`"
        expect(self._context, node, Basic.BOOLEAN, hint)

    def _comparison(self, node: nodes.Comparison) -> None:
        facts = self._facts
        words = {side: bare_word(self._context, side) for side in (node.left, node.right)}
        for side, word in words.items():
            if not word:
                self._operand(side, node.operator)
        for side, other in (node.left, node.right), (node.right, node.left):
            symbol, result = applied(side, facts), applied_result(side, facts)
            labels = (result.labels if result else None) or ()
            word = words[other]
            if word and not report_bare_label(self._context, other, word, labels):
                self._operand(other, node.operator)
            # Any scored function gives `null` for `null`.
            if symbol and labels and literal_label(other) != NULL_LABEL:
                check_labels(facts, other, labels, f"`{symbol.name}`")

    def _operand(self, side: nodes.Expression, operator: str) -> None:
        type = self._expressions.value(side)
        if isinstance(type, ArrayType):
            message = f"`{operator}` compares single labels, but this is `{type}`"
            self._facts.report(codes.TYPE_MISMATCH, side, message)
        elif call := variable_of(side, self._facts):
            self._check_identity(call)

    def _check_identity(self, call: nodes.Call) -> None:
        argument = nodes.unparenthesized(call.arguments[0])
        type = self._facts.types[argument]
        if isinstance(argument, nodes.New | nodes.NewArray) and not self._may_go_by_value(type):
            message = (
                f"each new `{type}` is another object, so nothing else can mention this variable"
            )
            hint = "keep the objects in the head, or use `List.of(...)`, which goes by value"
            self._facts.report(codes.FRESH_VARIABLE, argument, message, hint)

    def _may_go_by_value(self, type: Type) -> bool:
        if isinstance(type, ClassType) and isinstance(type.symbol, HostClass):
            scope = self._context.scope
            bases = (supertype(type, each, scope) for each in ("String", "Number", "List"))
            host = scope.members(type.symbol)
            is_named_tuple = "_fields" in host.members
            return any(bases) or is_named_tuple or not host.is_complete
        return is_dynamic(type) or unboxed(type) in PRIMITIVES or is_library(type, "String")

    def _quantifier(self, node: nodes.Quantifier) -> None:
        context, name = self._context, node.variable.name
        if node.bound:
            self._expressions.expect(node.bound, Basic.DOUBLE if node.weight else Basic.LONG)
        self._expressions.value(node.collection)
        type = variable_type(context, node.variable, node.collection, is_cast=True)
        with context.nested():
            reported = len(self._facts.diagnostics)
            local = context.declare(name, type, clash=codes.SHADOWED_VARIABLE)
            if node.weight:
                self._expressions.expect(node.weight, Basic.DOUBLE)
            self._formula(node.body)
        is_sound = not any(each.is_error for each in self._facts.diagnostics[reported:])
        if local not in context.used and is_sound and not is_recovered(node):
            message = f"the formula never uses `{name.text}`, so it is the same for each element"
            self._facts.report(codes.UNUSED_VARIABLE, name, message)


def is_recovered(node: nodes.Node) -> bool:
    """Whether error recovery supplied a part of it."""
    return any(
        isinstance(each, nodes.Name | nodes.Identifier) and not each.text for each in node.walk()
    )
