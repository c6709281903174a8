"""What the operands of formulas hold."""

from lbj_lang.analysis.bodies.values.applications import applied
from lbj_lang.analysis.bodies.variables import variable_of
from lbj_lang.analysis.facts import Facts
from lbj_lang.analysis.symbols import signature_of
from lbj_lang.syntax import nodes


def may_have_variable(node: nodes.Comparison, facts: Facts) -> bool:
    """A function whose source cannot be read may be scored."""
    for side in node.left, node.right:
        symbol = applied(side, facts)
        if symbol and (not signature_of(symbol) or variable_of(nodes.unparenthesized(side), facts)):
            return True
    return False


def subformulas(node: nodes.Expression) -> list[nodes.Expression]:
    """A formula and its parts, parents first. They include Java booleans, but no parentheses."""
    found, pending = [], [node]
    while pending:
        found.append(part := nodes.unparenthesized(pending.pop()))
        pending += reversed(operands_of(part))
    return found


def operands_of(node: nodes.Expression) -> list[nodes.Expression]:
    match node:
        case nodes.Connective():
            return node.operands
        case nodes.Negation() | nodes.Unary(operator="!"):
            return [node.operand]
        case nodes.Quantifier():
            return [node.body]
    return []
