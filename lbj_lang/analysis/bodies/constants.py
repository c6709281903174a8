"""The values that are known without running anything."""

from collections.abc import Iterator
from dataclasses import replace

from lbj_lang.analysis.facts import Facts
from lbj_lang.syntax import nodes

_SIGNED = ("int", "long", "float", "double")


def literal_value(expression: nodes.Expression) -> nodes.Literal | None:
    """A literal, with its sign folded in."""
    node = nodes.unparenthesized(expression)
    if isinstance(node, nodes.Literal):
        return node
    if isinstance(node, nodes.Unary) and node.operator in "+-":
        inner = nodes.unparenthesized(node.operand)
        if isinstance(inner, nodes.Literal) and inner.kind in _SIGNED:
            assert isinstance(inner.value, int | float)
            return replace(inner, value=-inner.value) if node.operator == "-" else inner
    return None


def is_constant(expression: nodes.Expression, facts: Facts) -> bool:
    """Whether it is made of literals, `final` variables and classes' fields alone."""
    for node in expression.walk():
        if isinstance(node, nodes.Call | nodes.New | nodes.Index | nodes.Assign | nodes.Step):
            return False
        if node in facts.locals and not facts.locals[node].is_final:
            return False
    return True


def outcomes(expression: nodes.Expression) -> Iterator[nodes.Expression]:
    """The expressions whose value it may take, through any `?:`."""
    pending = [expression]
    while pending:
        node = nodes.unparenthesized(pending.pop())
        if isinstance(node, nodes.Conditional):
            pending += node.otherwise, node.then
        else:
            yield node
