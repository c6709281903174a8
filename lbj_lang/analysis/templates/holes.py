"""Turns a formula's syntax into logic, leaving a hole for each Java expression in it."""

from collections import Counter

from lbj_lang.analysis.bodies.variables import literal_label, variable_of
from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.analysis.templates.model import Context, Template
from lbj_lang.analysis.templates.subjects import Subjects
from lbj_lang.logic import formulas as f
from lbj_lang.syntax import nodes


def is_plain(node: nodes.Expression, checked: CheckedDeclaration) -> bool:
    """Whether one Java boolean can stand for a formula: no variable, quantifier or `@` is in it."""
    match nodes.unparenthesized(node):
        case nodes.Comparison(left=left, right=right):
            return not (variable_of(left, checked.facts) or variable_of(right, checked.facts))
        case nodes.Negation(operand=operand):
            return is_plain(operand, checked)
        case nodes.Connective(operands=operands):
            return all(is_plain(each, checked) for each in operands)
        case other:
            return not isinstance(other, nodes.Formula)


def template_of(
    node: nodes.Expression,
    cost: nodes.Expression | None,
    context: Context,
    checked: CheckedDeclaration,
    subjects: Subjects,
) -> Template:
    cutter = _HoleCutter(checked, subjects)
    cost_hole = cutter.hole(cost) if cost else None
    formula = cutter.formula(node)
    return Template(
        node, formula, cutter.sources, cutter.origins, cutter.widths[0], cost_hole, context
    )


class _HoleCutter:
    def __init__(self, checked: CheckedDeclaration, subjects: Subjects) -> None:
        self.sources: dict[f.Hole, nodes.Expression] = {}
        self.origins: dict[f.Formula, nodes.Expression] = {}
        self.widths: Counter[int] = Counter()
        self._checked = checked
        self._subjects = subjects
        self._around: list[nodes.Quantifier] = []

    def hole(
        self,
        source: nodes.Expression,
        shown: nodes.Expression | None = None,
        subject: f.Subject | None = None,
    ) -> f.Hole:
        depth = len(self._around)
        hole = f.Hole(depth, self.widths[depth], self._checked.text(shown or source), subject)
        self.widths[depth] += 1
        self.sources[hole] = source
        return hole

    def formula(self, node: nodes.Expression) -> f.Formula:
        node = nodes.unparenthesized(node)
        formula = f.Known(self.hole(node)) if is_plain(node, self._checked) else self._open(node)
        self.origins[formula] = node
        return formula

    def _open(self, node: nodes.Expression) -> f.Formula:
        match node:
            case nodes.Comparison():
                return (
                    self._comparison(node)
                    if node.operator == "::"
                    else f.Not(self._comparison(node))
                )
            case nodes.Negation():
                return f.Not(self.formula(node.operand))
            case nodes.Connective():
                return _connected(f.Operator(node.operator), list(map(self.formula, node.operands)))
            case nodes.Quantifier():
                return self._quantifier(node)
            case _:
                return f.Invoked(self.hole(node))

    def _comparison(self, node: nodes.Comparison) -> f.Formula:
        left, right = (variable_of(side, self._checked.facts) for side in (node.left, node.right))
        formula: f.Formula
        if left and right:
            formula = f.Agree(self._variable(left), self._variable(right))
        elif left:
            formula = f.Takes(self._variable(left), self._label(node.right))
        else:
            assert right
            label = self._label(node.left)
            formula = f.Takes(self._variable(right), label)
        self.origins[formula] = node
        return formula

    def _variable(self, call: nodes.Call) -> f.Hole:
        return self.hole(call, subject=self._subjects.of(call, self._around))

    def _label(self, node: nodes.Expression) -> f.Hole | str:
        label = literal_label(node)
        return self.hole(node) if label is None else label

    def _quantifier(self, node: nodes.Quantifier) -> f.Formula:
        bound: f.Hole | int = 0
        if isinstance(node.bound, nodes.Literal) and type(node.bound.value) is int:
            bound = node.bound.value
        elif node.bound:
            bound = self.hole(node.bound)
        family = f.Members(node.variable.name.text, self.hole(node, node.collection))
        self._around.append(node)
        self.widths[len(self._around)] = 0
        weight = self.hole(node.weight) if node.weight else None
        body = self.formula(node.body)
        self._around.pop()
        return f.Quantified(f.Quantity(node.keyword), bound, family, body, weight)


def _connected(operator: f.Operator, operands: list[f.Formula]) -> f.Formula:
    if len(operands) == 1:
        return operands[0]
    if len(operands) > 2 and operator is f.Operator.IFF:
        # Equivalence is associative, and a balanced tree keeps a long run shallow.
        middle = (len(operands) + 1) // 2
        operands = [_connected(operator, half) for half in (operands[:middle], operands[middle:])]
    elif len(operands) > 2 and operator is f.Operator.IMPLIES:  # a syntax error, still shown
        operands = [_connected(f.Operator.AND, operands[:-1]), operands[-1]]
    return f.Connected(operator, tuple(operands))
