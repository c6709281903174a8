"""Tells the operands of `::` apart: variables, labels that are written out, and the rest."""

from lbj_lang.analysis.bodies.constants import literal_value
from lbj_lang.analysis.facts import Facts
from lbj_lang.analysis.symbols import signature_of
from lbj_lang.base.number_text import double_text, float_text
from lbj_lang.base.results import NULL_LABEL
from lbj_lang.syntax import nodes


def variable_of(expression: nodes.Expression, facts: Facts) -> nodes.Call | None:
    """The call, if the expression applies a scored function that gives one label."""
    call = nodes.unparenthesized(expression)
    if not isinstance(call, nodes.Call) or len(call.arguments) != 1:
        return None
    symbol = facts.applications.get(call)
    signature = symbol and signature_of(symbol)
    if not signature or not signature.is_scored:
        return None
    return call if signature.result is None or signature.result.is_label else None


def literal_label(expression: nodes.Expression) -> str | None:
    """A literal, perhaps signed, as Java's `+` would write it."""
    literal = literal_value(expression)
    if literal is None:
        return None
    match literal.value:
        case None:
            return NULL_LABEL
        case bool(truth):
            return "true" if truth else "false"
        case float(number):
            return float_text(number) if literal.kind == "float" else double_text(number)
        case other:
            return str(other)
