"""The values that are known without running anything."""

from dataclasses import replace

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
