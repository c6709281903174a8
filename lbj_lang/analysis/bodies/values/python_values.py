"""Values that a host class gives. Python has one integer type and one list where Java has several.

So such a `long` may stand for an `int`, and such a `List` for an array, without a cast.
"""

from lbj_lang.analysis.bodies.conversions import INTEGERS, fits, is_library, unboxed
from lbj_lang.analysis.bodies.hierarchy import element_of, library_type
from lbj_lang.analysis.facts import Facts
from lbj_lang.analysis.scope import Scope
from lbj_lang.analysis.symbols import ArrayType, Basic, ClassType, HostMember, Type
from lbj_lang.syntax import nodes


def is_from_python(expression: nodes.Expression, facts: Facts) -> bool:
    """Whether a host class's annotation gave the expression its type."""
    pending, is_found = [expression], False
    while pending:
        match node := nodes.unparenthesized(pending.pop()):
            case nodes.Call() | nodes.Field() if isinstance(facts.members.get(node), HostMember):
                is_found = True
            case _ if unboxed(facts.types.get(node, Basic.UNKNOWN)) in (*INTEGERS[:-1], Basic.NULL):
                pass
            case nodes.Call(target=target) if target in facts.symbols:  # as in `Math.max(a, b)`
                pending += node.arguments
            case nodes.Call(target=target) | nodes.Field(target=target) if target:
                pending.append(target)
            case nodes.Index(target=inner) | nodes.Unary(operand=inner):
                pending.append(inner)
            case nodes.Binary(left=a, right=b) | nodes.Conditional(then=a, otherwise=b):
                pending += a, b
            case _:
                return False
    return is_found


def narrowed(type: Type) -> Type:
    """With `int` in the place of `long`."""
    if type is Basic.LONG:
        return Basic.INT
    if is_library(type, "Long"):
        return library_type("Integer")
    if isinstance(type, ClassType):
        return ClassType(type.symbol, tuple(map(narrowed, type.arguments)))
    return type


def fits_loosely(value: Type, target: Type, scope: Scope) -> bool:
    if isinstance(target, ArrayType) and is_library(value, "List"):
        return fits_loosely(element_of(value, scope) or Basic.UNKNOWN, target.element, scope)
    return fits(value, target, scope) or fits(narrowed(value), target, scope)
