"""Splits each constraint statement into templates.

What is always enforced (`forall`, `/\\` and `@`) splits, so that the search can take up one small
instance at a time. A Java boolean that decides whether the rest matters becomes a guard.
"""

from itertools import takewhile

from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.analysis.templates.contexts import ContextFinder
from lbj_lang.analysis.templates.holes import is_plain, template_of
from lbj_lang.analysis.templates.model import Context, Guard, Repeat, Require, Splice, Step
from lbj_lang.analysis.templates.subjects import Subjects
from lbj_lang.logic.formulas import Operator
from lbj_lang.syntax import nodes


def lower(checked: CheckedDeclaration) -> dict[nodes.ConstraintStatement, list[Step]]:
    """The steps of each constraint statement in a constraint or an inference, in source order."""
    node, finder = checked.node, ContextFinder(checked)
    context, bodies = Context(), []
    if isinstance(node, nodes.ConstraintDeclaration):
        context, bodies = Context((), tuple(finder.locals([node.parameter.name]))), [node.body]
    elif isinstance(node, nodes.InferenceDeclaration):
        bodies = [each.body for each in node.clauses if isinstance(each, nodes.SubjectTo)]
    return {
        statement: _Lowering(statement, checked, finder).steps(around)
        for body in bodies
        for statement, around in finder.statements(body, context)
    }


class _Lowering:
    def __init__(
        self,
        statement: nodes.ConstraintStatement,
        checked: CheckedDeclaration,
        finder: ContextFinder,
    ) -> None:
        self._statement = statement
        self._subjects = Subjects(statement, checked)
        self._checked = checked
        self._finder = finder

    def steps(self, context: Context) -> list[Step]:
        return self._steps(self._statement.formula, self._statement.cost, context, may_split=True)

    def _steps(
        self,
        node: nodes.Expression,
        cost: nodes.Expression | None,
        context: Context,
        may_split: bool,
    ) -> list[Step]:
        """A soft statement splits only at its leading `forall`s, since each instance pays."""
        node = nodes.unparenthesized(node)
        if isinstance(node, nodes.Quantifier) and node.keyword == "forall" and may_split:
            inner = self._finder.each(node.variable, node.collection, context)
            return [Repeat(node, self._steps(node.body, cost, inner, may_split))]
        if isinstance(node, nodes.Invocation) and not cost:
            return [Splice(node, context)]
        if isinstance(node, nodes.Connective) and not is_plain(node, self._checked):
            if node.operator == Operator.AND.value and not cost:
                return self._conjuncts(node, context)
            if guarded := self._guarded(node):
                condition, value, rest = guarded
                inner = self._finder.test(condition, value, context)
                return [Guard(condition, value, self._steps(rest, cost, inner, not cost))]
        return [template_of(node, cost, context, self._checked, self._subjects)]

    def _conjuncts(self, node: nodes.Connective, context: Context) -> list[Step]:
        tests = self._leading_booleans(node)
        steps = [
            step
            for operand in node.operands[len(tests) :]
            for step in self._steps(operand, None, context, may_split=True)
        ]
        if not tests:
            return steps
        return [
            Require(
                template_of(_run(node, tests), None, context, self._checked, self._subjects), steps
            )
        ]

    def _guarded(
        self, node: nodes.Connective
    ) -> tuple[nodes.Expression, bool, nodes.Expression] | None:
        """A Java boolean, the value at which the formula still asks something, and what it asks."""
        if node.operator == Operator.OR.value and (tests := self._leading_booleans(node)):
            return _run(node, tests), False, _run(node, node.operands[len(tests) :])
        if node.operator != Operator.IMPLIES.value:
            return None
        premise, rest = nodes.unparenthesized(node.operands[0]), node.operands[1:]
        if is_plain(premise, self._checked):
            return premise, True, _run(node, rest)
        if (
            isinstance(premise, nodes.Connective)
            and premise.operator == Operator.AND.value
            and (tests := self._leading_booleans(premise))
        ):
            others = _run(premise, premise.operands[len(tests) :])
            return _run(premise, tests), True, _run(node, [others, *rest])
        return None

    def _leading_booleans(self, node: nodes.Connective) -> list[nodes.Expression]:
        return list(takewhile(lambda each: is_plain(each, self._checked), node.operands))


def _run(whole: nodes.Connective, operands: list[nodes.Expression]) -> nodes.Expression:
    """Some neighbouring operands of a connective, as a formula of their own."""
    if len(operands) == 1:
        return operands[0]
    start, end = operands[0].start, operands[-1].end
    spans = [span for span in whole.operator_spans if start <= span.start < end]
    return nodes.Connective(start, end, whole.operator, operands, spans)
