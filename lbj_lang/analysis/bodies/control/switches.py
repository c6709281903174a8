"""The subject and the case labels of a `switch`."""

from lbj_lang.analysis.bodies import codes
from lbj_lang.analysis.bodies.constants import is_constant, literal_value
from lbj_lang.analysis.bodies.conversions import INTEGERS, is_dynamic, is_host, is_library, unboxed
from lbj_lang.analysis.bodies.values.expressions import Expressions
from lbj_lang.analysis.bodies.values.member_lookup import host_member, report_missing
from lbj_lang.analysis.symbols import Basic, Type
from lbj_lang.base.spans import Span
from lbj_lang.syntax import nodes


def check_cases(expressions: Expressions, node: nodes.Switch) -> None:
    facts, type = expressions.context.facts, expressions.value(node.subject)
    if not (_may_be_enum(type) or unboxed(type) in INTEGERS or is_library(type, "String")):
        message = f"`switch` takes an integer, a character, a string or an enum, not `{type}`"
        facts.report(codes.TYPE_MISMATCH, node.subject, message)
        type = Basic.UNKNOWN
    seen: set[object] = set()
    has_default = False
    for case in node.cases:
        if not case.labels:
            if has_default:
                keyword = Span(case.start, case.start + len("default"))
                facts.report(codes.DUPLICATE_CASE, keyword, "this `switch` already has a `default`")
            has_default = True
        for label in case.labels:
            key = _key(expressions, label, type)
            if key in seen:
                facts.report(codes.DUPLICATE_CASE, label, "this `switch` already has this case")
            seen.add(key)


def _may_be_enum(type: Type) -> bool:
    return is_dynamic(type) or is_host(type)


def _key(expressions: Expressions, label: nodes.Expression, subject: Type) -> object:
    """Checks a label, and gives something that is equal for labels that are surely the same."""
    context = expressions.context
    is_name = isinstance(label, nodes.Name) and label.text not in context.visible
    if is_name and _may_be_enum(subject) and subject is not Basic.FIELD:
        assert isinstance(label, nodes.Name)
        context.facts.types[label] = subject
        if label.text and not (
            is_dynamic(subject) or host_member(subject, label.text, context.scope)
        ):
            name = nodes.Identifier(label.start, label.end, label.text)
            report_missing(context, subject, name, is_method=False)
        return ("member", label.text) if label.text else label
    expressions.expect(label, Basic.UNKNOWN if _may_be_enum(subject) else unboxed(subject))
    if not is_constant(label, context.facts):
        hint = "use a literal, a `final` variable, or `if`"
        context.facts.report(codes.INVALID_CASE, label, "a case must be a constant", hint)
    literal = literal_value(label)
    if literal is None:
        return context.facts.locals.get(label, label)
    return ord(str(literal.value)) if literal.kind == "char" else literal.value
