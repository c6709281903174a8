"""`{{1, 5}}` and `{{first -> last : step}}`. Their parts have been typed."""

from collections.abc import Sequence
from functools import reduce

from lbj_lang.analysis.bodies import codes
from lbj_lang.analysis.bodies.constants import literal_value
from lbj_lang.analysis.bodies.context import Context
from lbj_lang.analysis.bodies.conversions import NUMBERS, promoted
from lbj_lang.analysis.symbols import Basic, Type
from lbj_lang.syntax import nodes


def set_type(context: Context, node: nodes.Expression, parts: Sequence[nodes.Expression]) -> Type:
    """The type of each value that is tried."""
    facts = context.facts
    if not context.in_learn:
        message = "a parameter set belongs in a learner's arguments, its block or its `rounds`"
        facts.report(codes.MISPLACED_SET, node, message)
        return Basic.UNKNOWN
    if not parts:
        facts.report(codes.INVALID_SET, node, "a parameter set needs a value to try")
        return Basic.UNKNOWN
    for part in parts:
        if problem := _problem(context, node, part, parts[0]):
            if not (isinstance(part, nodes.Name) and not part.text):
                facts.report(codes.INVALID_SET, part, problem)
            return Basic.UNKNOWN
    if isinstance(node, nodes.ParameterRange):
        _check_step(context, node)
    types = [facts.types[each] for each in parts]
    if isinstance(node, nodes.ParameterRange) and types[0] is types[1] is Basic.CHAR:
        return Basic.CHAR
    return reduce(lambda a, b: a if a == b else promoted(a, b), types)


def _problem(
    context: Context, whole: nodes.Expression, part: nodes.Expression, first: nodes.Expression
) -> str | None:
    type, first_type = context.facts.types[part], context.facts.types[first]
    if literal_value(part) is None or type is Basic.NULL:
        return "a parameter set holds only literals: numbers, characters, strings or booleans"
    if isinstance(whole, nodes.ParameterRange) and type not in NUMBERS:
        return f"a range runs over numbers, not `{type}`"
    if type != first_type and not (type in NUMBERS and first_type in NUMBERS):
        return f"a parameter set cannot mix `{first_type}` with `{type}`"
    return None


def _check_step(context: Context, node: nodes.ParameterRange) -> None:
    first, last, step = map(_number, (node.first, node.last, node.step))
    if step == 0:
        context.facts.report(codes.INVALID_SET, node.step, "a range's step cannot be zero")
    elif (last - first) * step < 0:
        message = "this step leads away from the range's last value"
        context.facts.report(codes.INVALID_SET, node.step, message, "change its sign")


def _number(node: nodes.Expression) -> float:
    literal = literal_value(node)
    assert literal and literal.value is not None
    return ord(literal.value) if isinstance(literal.value, str) else literal.value
