"""The types of Java's operators. The operands have been typed."""

from lbj_lang.analysis.bodies import codes
from lbj_lang.analysis.bodies.context import Context
from lbj_lang.analysis.bodies.conversions import (
    INTEGERS,
    NUMBERS,
    REALS,
    boxed,
    is_castable,
    is_dynamic,
    is_library,
    promoted,
    unboxed,
)
from lbj_lang.analysis.bodies.hierarchy import common_type, library_type
from lbj_lang.analysis.bodies.values.expectations import expect, is_small_constant
from lbj_lang.analysis.bodies.variables import variable_of
from lbj_lang.analysis.symbols import Basic, ClassType, HostClass, Type
from lbj_lang.syntax import nodes

_ORDERS = ("<", "<=", ">", ">=")
_SHIFTS = ("<<", ">>", ">>>")
_BITWISE = ("&", "|", "^")


def unary(context: Context, node: nodes.Unary | nodes.Step) -> Type:
    type = context.facts.types[node.operand]
    if node.operator == "!":
        expect(context, node.operand, Basic.BOOLEAN)
        return Basic.BOOLEAN
    if is_dynamic(type):
        return _dynamic(type, type)
    if unboxed(type) in (INTEGERS if node.operator == "~" else NUMBERS):
        return type if isinstance(node, nodes.Step) else promoted(type, Basic.INT)
    context.facts.report(
        codes.INVALID_OPERANDS, node, f"`{node.operator}` does not apply to `{type}`"
    )
    return Basic.UNKNOWN


def binary(
    context: Context,
    node: nodes.Expression,
    first: nodes.Expression,
    operator: str,
    second: nodes.Expression,
) -> Type:
    facts = context.facts
    left, right = facts.types[first], facts.types[second]
    if operator in ("&&", "||"):
        expect(context, first, Basic.BOOLEAN)
        expect(context, second, Basic.BOOLEAN)
        return Basic.BOOLEAN
    if operator in ("==", "!="):
        _equality(context, node, first, operator, second)
        return Basic.BOOLEAN
    type = _arithmetic(unboxed(left), operator, unboxed(right))
    if type is None:
        hint = None
        if operator in _ORDERS and is_library(left, "String") and is_library(right, "String"):
            hint = f"write `a.compareTo(b) {operator} 0`"
        message = f"`{operator}` does not apply to `{left}` and `{right}`"
        facts.report(codes.INVALID_OPERANDS, node, message, hint)
    elif operator == "/" and type is Basic.FIELD:
        message = "a field may hold `1` or `1.0`, and `/` gives different answers for them"
        hint = "cast an operand: `(double)` keeps the fraction; `(long)` on each field drops it"
        facts.report(codes.FIELD_DIVISION, node, message, hint)
        return Basic.UNKNOWN
    return Basic.BOOLEAN if operator in _ORDERS else type or Basic.UNKNOWN


def conditional(context: Context, node: nodes.Conditional) -> Type:
    left, right = context.facts.types[node.then], context.facts.types[node.otherwise]
    if left == right:
        return left
    if is_dynamic(left) or is_dynamic(right):
        return _dynamic(left, right)
    first, second = unboxed(left), unboxed(right)
    if first == second:
        return first
    if first not in NUMBERS or second not in NUMBERS:
        return common_type(boxed(left), boxed(right), context.scope)
    if {first, second} == {Basic.BYTE, Basic.SHORT}:
        return Basic.SHORT
    if right is Basic.INT and is_small_constant(context, node.otherwise, first):
        return first
    if left is Basic.INT and is_small_constant(context, node.then, second):
        return second
    return promoted(first, second)


def _dynamic(left: Type, right: Type) -> Basic:
    is_lost = any(is_dynamic(each) and each is not Basic.FIELD for each in (left, right))
    return Basic.UNKNOWN if is_lost else Basic.FIELD


def _arithmetic(left: Type, operator: str, right: Type) -> Type | None:
    """None if the operator does not apply."""
    if operator == "+" and (is_library(left, "String") or is_library(right, "String")):
        return library_type("String")
    known = [each for each in (left, right) if not is_dynamic(each)]
    if operator in _BITWISE and known and all(each is Basic.BOOLEAN for each in known):
        return Basic.BOOLEAN
    allowed = INTEGERS if operator in _BITWISE or operator in _SHIFTS else NUMBERS
    if not all(each in allowed for each in known):
        # The other operand may be a string.
        return _dynamic(left, right) if operator == "+" and len(known) == 1 else None
    if operator in _SHIFTS and not is_dynamic(left):
        return promoted(left, Basic.INT)
    if len(known) == 2:
        return promoted(left, right)
    return Basic.DOUBLE if any(each in REALS for each in known) else _dynamic(left, right)


def _is_plain_value(type: Type, context: Context) -> bool:
    host = type.symbol if isinstance(type, ClassType) else None
    return isinstance(host, HostClass) and context.scope.members(host).is_plain_value


def _equality(
    context: Context,
    node: nodes.Expression,
    first: nodes.Expression,
    operator: str,
    second: nodes.Expression,
) -> None:
    facts, scope = context.facts, context.scope
    left, right = facts.types[first], facts.types[second]
    if context.in_formula and (call := variable_of(first, facts) or variable_of(second, facts)):
        message = f"`{operator}` reads the local label of `{call.name.text}`, not the joint one"
        hint = f"write `{'::' if operator == '==' else '!:'}`"
        facts.report(codes.LOCAL_COMPARISON, node, message, hint)
    elif any(_is_plain_value(each, context) for each in (left, right)):
        return
    elif not (is_castable(left, right, scope) or is_castable(right, left, scope)):
        hint = None
        if is_library(left, "String") or is_library(right, "String"):
            hint = "text compares only with text, in double quotes"
        message = f"`{operator}` cannot compare `{left}` with `{right}`"
        facts.report(codes.INVALID_OPERANDS, node, message, hint)
