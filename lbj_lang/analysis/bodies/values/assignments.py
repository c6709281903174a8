"""What `=`, `+=` and `++` may change. Targets and values have been typed."""

from lbj_lang.analysis.bodies import codes
from lbj_lang.analysis.bodies.context import Context
from lbj_lang.analysis.bodies.conversions import NUMBERS
from lbj_lang.analysis.bodies.values import operators
from lbj_lang.analysis.bodies.values.expectations import accepts
from lbj_lang.analysis.symbols import Basic
from lbj_lang.library.model import Member
from lbj_lang.syntax import nodes


def check_target(context: Context, target: nodes.Expression) -> None:
    node, facts = nodes.unparenthesized(target), context.facts
    if isinstance(node, nodes.Name):
        local = facts.locals.get(node)
        if local and local.is_final and local not in context.blanks:
            facts.report(codes.FINAL_ASSIGNED, node, f"`{node.text}` is final")
    elif isinstance(node, nodes.Field):
        member = facts.members.get(node)
        is_length = member is None and facts.types[node] is Basic.INT
        if is_length or (isinstance(member, Member) and member.heading.is_static):
            facts.report(codes.FINAL_ASSIGNED, node.name, f"`{node.name.text}` is final")
    elif not isinstance(node, nodes.Index):
        message = "only a variable, a field or an element can be assigned"
        facts.report(codes.NOT_ASSIGNABLE, target, message)


def check_update(context: Context, node: nodes.Assign) -> None:
    """`a += b` casts a number back to the type of `a`, unless that is a box."""
    type = context.facts.types[node.target]
    result = operators.binary(context, node, node.target, node.operator[:-1], node.value)
    is_cast = type in NUMBERS and result in NUMBERS
    if not (is_cast or accepts(context, node.value, result, type)):
        message = f"`{node.operator}` gives `{result}` here, which `{type}` cannot hold"
        context.facts.report(codes.TYPE_MISMATCH, node, message)
