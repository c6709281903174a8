"""A `learn` expression: its labeler, its features and its learner."""

from collections.abc import Callable

from lbj_lang.analysis.bodies.check import BodyChecker
from lbj_lang.analysis.bodies.hierarchy import supertype
from lbj_lang.analysis.bodies.type_names import resolve_type
from lbj_lang.analysis.declarations import codes
from lbj_lang.analysis.declarations.context import Context, keyword_span
from lbj_lang.analysis.declarations.recording import LearnerScope
from lbj_lang.analysis.declarations.results import has_room, unlisted
from lbj_lang.analysis.declarations.settings import check_settings
from lbj_lang.analysis.symbols import Basic, ClassType, Type
from lbj_lang.base.results import Kind, Result, Shape
from lbj_lang.library.learning import BINARY_LEARNERS, output_of
from lbj_lang.library.model import LibraryClass, Role
from lbj_lang.syntax import nodes

_Check = Callable[[nodes.FunctionExpression, Result | None], Result | None]


def check_learn(
    node: nodes.Learn, given: Result | None, context: Context, check: _Check
) -> Result | None:
    labels = check(node.labeler, given) if node.labeler else None
    learners = []
    for clause in node.clauses:
        if isinstance(clause, nodes.Using):
            check(clause.features, given)
        elif isinstance(clause, nodes.With | nodes.WithBlock):
            learners.append(_learner(clause, context))
    check_settings(node, context)
    if given is None:
        return None
    name, learner = learners[0] if learners else (None, None)
    output = _output(learner, given)
    if not has_room(given, output):
        subject = f"`{learner}`" if name else "the default learner"
        message = f"{subject} gives `{output}`, which does not fit in `{given}`"
        context.report(codes.LEARNER_MISMATCH, name or keyword_span(node, "learn"), message)
        return None
    result = Result(output.kind, output.shape, given.labels)
    if node.labeler and labels:
        _check_labels(node.labeler, labels, learner, result, context)
    return result


def _learner(clause: nodes.With | nodes.WithBlock, context: Context) -> tuple[nodes.TypeName, Type]:
    scope = LearnerScope(context.scope)
    bodies = BodyChecker(scope, context.facts)
    if isinstance(clause, nodes.With):
        name, type = clause.value.type, bodies.expression(clause.value, in_learn=True)
    else:
        name, type = clause.type, resolve_type(clause.type, scope, context.facts, wants_object=True)
    if not context.has_role(name, type, Role.LEARNER):
        type = Basic.UNKNOWN
    if isinstance(clause, nodes.WithBlock):
        bodies.parameter_block(clause.body, type)
    return name, type


def _output(learner: Type | None, given: Result) -> Result:
    """A learner from outside the library is trusted to give what is declared."""
    if learner is None:
        return Result(Kind.DISCRETE if given.kind is Kind.DISCRETE else Kind.REAL)
    if isinstance(learner, ClassType) and isinstance(learner.symbol, LibraryClass):
        return output_of(learner.symbol)
    return Result(Kind.DISCRETE) if given.kind is Kind.MIXED else Result(given.kind, given.shape)


def _check_labels(
    labeler: nodes.FunctionExpression,
    labels: Result,
    learner: Type | None,
    result: Result,
    context: Context,
) -> None:
    if problem := _unsuitability(labels, learner, result, context):
        context.report(codes.UNSUITABLE_LABELS, labeler, *problem)
    elif extra := unlisted(result, labels):
        message = f"this may give {extra}, which the learner could return although it is `{result}`"
        context.report(codes.UNLISTED_LABELS, labeler, message, "give both the same list of labels")


def _unsuitability(
    labels: Result, learner: Type | None, result: Result, context: Context
) -> tuple[str, str | None] | None:
    if learner and not (
        isinstance(learner, ClassType) and isinstance(learner.symbol, LibraryClass)
    ):
        return None
    subject = f"`{learner}`" if learner else "the default learner"
    # Labels such as -1 and 1 read as numbers.
    is_numeric = labels.labels and all(_is_number(each) for each in labels.labels)
    if labels.kind is not result.kind and not is_numeric:
        return f"this gives {labels.kind} labels, but {subject} needs {result.kind} ones", None
    if labels.shape is not Shape.SINGLE and result.shape is Shape.SINGLE:
        return f"this may give several labels, but {subject} takes one for each example", None
    is_binary = learner and any(supertype(learner, each, context.scope) for each in BINARY_LEARNERS)
    if is_binary and len(labels.labels or result.labels or ()) != 2:
        hint = "list the two labels in the labeler's type, or use `SparseNetworkLearner`"
        return f"{subject} tells two labels apart, but this does not list exactly two", hint
    return None


def _is_number(label: str) -> bool:
    return label.removeprefix("-").replace(".", "", 1).isdecimal()
