"""Quantifiers whose bodies do not mean what they seem to."""

from collections.abc import Iterator

from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.analysis.facts import Facts
from lbj_lang.analysis.lints import codes
from lbj_lang.analysis.lints.operands import may_have_variable, operands_of, subformulas
from lbj_lang.base.diagnostics import Diagnostic
from lbj_lang.base.spans import Source, Span
from lbj_lang.syntax import nodes

_LONGEST_QUOTE = 80


def quantifier_warnings(
    quantifiers: list[nodes.Quantifier], checked: CheckedDeclaration, source: Source
) -> Iterator[Diagnostic]:
    """`source` is the chunk. Of several quantifiers that swallow one part, the first is named."""
    swallowed = set()
    for node in quantifiers:
        if warning := _filter(node, checked):
            yield warning
        if node.end not in swallowed and (warning := _overreach(node, source, checked.facts)):
            swallowed.add(node.end)
            yield warning


def _filter(node: nodes.Quantifier, checked: CheckedDeclaration) -> Diagnostic | None:
    body = nodes.unparenthesized(node.body)
    if node.keyword == "forall" or not isinstance(body, nodes.Connective) or body.operator != "=>":
        return None
    test = body.operands[0]
    if not _is_known(test, checked.facts) or not _uses(node, test, checked.facts):
        return None
    effect = "satisfies" if node.keyword == "exists" else "is counted by"
    message = f"`=>` holds where its test fails, so such an element {effect} `{node.keyword}`"
    conjunction = " /\\ ".join(_as_conjunct(each, checked) for each in body.operands)
    shown = conjunction if len(conjunction) <= _LONGEST_QUOTE else "test /\\ formula"
    hint = f"to leave those elements out, write `{shown}`"
    return Diagnostic(codes.IMPLICATION_FILTER, body.operator_spans[0], message, hint)


def _is_known(formula: nodes.Expression, facts: Facts) -> bool:
    return not any(
        isinstance(each, nodes.Invocation)
        or (isinstance(each, nodes.Comparison) and may_have_variable(each, facts))
        for each in subformulas(formula)
    )


def _as_conjunct(node: nodes.Expression, checked: CheckedDeclaration) -> str:
    is_looser = isinstance(node, nodes.Connective) and node.operator != "/\\"
    return f"({checked.text(node)})" if is_looser else checked.text(node)


def _overreach(node: nodes.Quantifier, source: Source, facts: Facts) -> Diagnostic | None:
    """A part that uses the variable must be meant to be inside, however it is indented."""
    line = source.line_at(node.start)
    if line == source.line_at(node.end):
        return None
    margin = _indent(source, line)
    outdented = [
        operator.start
        for operator, operand in _joints(node.body)
        if any(_starts_line(source, each.start, margin) for each in (operator, operand))
    ]
    last_use = max(_uses(node, node.body, facts), default=node.end) if outdented else node.end
    start = min((each for each in outdented if each > last_use), default=None)
    if start is None:
        return None
    message = f"this is inside the `{node.keyword}` above it, though it is not indented under it"
    hint = f"to end it earlier, put parentheses around it: `({node.keyword} ...)`; else indent this"
    return Diagnostic(codes.OVERREACHING_QUANTIFIER, Span(start, node.end), message, hint)


def _joints(body: nodes.Expression) -> Iterator[tuple[Span, Span]]:
    """Each connective outside parentheses, and the operand after it."""
    pending = [body]
    while pending:
        node = pending.pop()
        pending += operands_of(node)
        if isinstance(node, nodes.Connective):
            later = (each.span for each in node.operands[1:])
            yield from zip(node.operator_spans, later, strict=True)


def _starts_line(source: Source, offset: int, margin: int) -> bool:
    """Whether a line starts here, no further right than the margin."""
    start = source.line_starts[source.line_at(offset) - 1]
    if offset - start > margin:
        return False
    before = source.text[start:offset]
    return not before.strip() and len(before.expandtabs()) <= margin


def _indent(source: Source, line: int) -> int:
    text = source.line(line).expandtabs()
    return len(text) - len(text.lstrip())


def _uses(quantifier: nodes.Quantifier, part: nodes.Expression, facts: Facts) -> list[int]:
    """The offsets at which a part of its body uses its variable."""
    variable = facts.locals[quantifier.variable.name]
    return [each.start for each in part.walk() if facts.locals.get(each) is variable]
