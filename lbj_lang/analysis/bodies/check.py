"""The entry points: one for each kind of body, and one for an expression in a clause."""

from lbj_lang.analysis.bodies import codes
from lbj_lang.analysis.bodies.context import Context
from lbj_lang.analysis.bodies.control import outputs
from lbj_lang.analysis.bodies.control.assignedness import State
from lbj_lang.analysis.bodies.control.flow import Flow
from lbj_lang.analysis.bodies.control.formulas import is_recovered
from lbj_lang.analysis.bodies.control.statements import Statements
from lbj_lang.analysis.bodies.type_names import resolve_type
from lbj_lang.analysis.bodies.values.expressions import Expressions
from lbj_lang.analysis.facts import Facts, Local
from lbj_lang.analysis.scope import Scope
from lbj_lang.analysis.symbols import Basic, ClassType, Type
from lbj_lang.base.results import Kind, Result, Shape
from lbj_lang.base.spans import Span
from lbj_lang.library.catalog import CLASSES
from lbj_lang.library.model import LibraryClass
from lbj_lang.syntax import nodes


class BodyChecker:
    """Checks the bodies of one declaration, and adds what it learns to the facts."""

    def __init__(self, scope: Scope, facts: Facts) -> None:
        self._scope = scope
        self._facts = facts
        self._argument: dict[str, Local] = {}

    def parameter(self, node: nodes.Parameter) -> Local:
        """Declares the argument of the bodies that follow, in the place of the former one."""
        facts = self._facts
        if node.name not in facts.locals:
            type = facts.types.get(node.type) or resolve_type(
                node.type, self._scope, facts, wants_object=True
            )
            facts.locals[node.name] = Local(node.name, type)
        local = facts.locals[node.name]
        self._argument = {node.name.text: local} if node.name.text else {}
        return local

    def function_body(self, block: nodes.Block, result: Result | None) -> None:
        expressions = self._expressions()
        output: outputs.Output
        if result is None or result.kind is Kind.MIXED:
            output = outputs.Undetermined(expressions, "a function")
        elif result.shape is not Shape.SINGLE:
            output = outputs.Features(expressions, result)
        elif result.kind is Kind.REAL:
            output = outputs.Returning(expressions, "a `real` function", Basic.DOUBLE)
        else:
            output = outputs.Label(expressions, result)
        self._body(block, expressions, output)

    def scores_body(self, block: nodes.Block) -> None:
        expressions = self._expressions()
        self._body(block, expressions, outputs.Scores(expressions, "`scores`", Basic.UNKNOWN))

    def constraint_body(self, block: nodes.Block) -> None:
        expressions = self._expressions()
        self._body(block, expressions, outputs.Constraints(expressions, "a constraint"))

    def finder_body(self, block: nodes.Block, head: Type) -> None:
        expressions = self._expressions()
        self._body(block, expressions, outputs.Returning(expressions, "a head finder", head))

    def parameter_block(self, block: nodes.Block, learner: Type) -> None:
        context = Context(self._scope, self._facts, in_learn=True, settings=settings_of(learner))
        expressions = Expressions(context)
        self._body(block, expressions, outputs.Output(expressions, "a parameter block"))

    def expression(
        self, node: nodes.Expression, *, in_learn: bool = False, in_evaluate: bool = False
    ) -> Type:
        """Of the clauses of `learn`, only `evaluate` sees the declaration's argument."""
        expressions = self._expressions()
        expressions.context.in_evaluate = in_evaluate
        if in_learn and not in_evaluate:
            expressions.context.in_learn = True
            expressions.context.visible.clear()
        return expressions.value(node)

    def _expressions(self) -> Expressions:
        return Expressions(Context(self._scope, self._facts, dict(self._argument)))

    def _body(self, block: nodes.Block, expressions: Expressions, output: outputs.Output) -> None:
        facts, statements = self._facts, Statements(expressions, output)
        reported = len(facts.diagnostics)
        statements.statement(block)
        is_explained = any(each.code in _EXPLANATIONS for each in facts.diagnostics[reported:])
        can_end = Flow(facts).after(block, State()) is not None
        is_unfinished = output.must_return and can_end
        is_empty = output.is_constraint and not statements.has_stated
        if not (is_unfinished or is_empty) or is_explained or is_recovered(block):
            return
        if is_unfinished:
            message = f"{output.description} can end here without a `return`"
            facts.report(codes.MISSING_RETURN, Span(block.end - 1, block.end), message)
        else:
            message = "this states no constraint, so it always holds"
            facts.report(codes.EMPTY_CONSTRAINT, block, message)


_EXPLANATIONS = (codes.MISPLACED_SENSE, codes.MISPLACED_RETURN, codes.NOT_A_STATEMENT)
"""These already say why a body gives nothing."""


def settings_of(learner: Type) -> Type:
    """The class whose fields a learner's parameter block assigns."""
    if isinstance(learner, ClassType) and isinstance(learner.symbol, LibraryClass):
        settings = CLASSES.get(f"{learner.symbol.name}.Parameters")
        if settings:
            return ClassType(settings)
    return Basic.UNKNOWN
