"""What a declaration's header says."""

from lbj_lang.analysis.bodies.variables import literal_label
from lbj_lang.analysis.symbols import Sort
from lbj_lang.base.results import Kind, Result
from lbj_lang.syntax import nodes

_TRUTH = Result(Kind.DISCRETE, labels=("false", "true"))


def result_of(node: nodes.ResultType) -> Result:
    written = map(literal_label, node.labels or ())
    labels = tuple(dict.fromkeys(each for each in written if each is not None))
    return Result(node.kind, node.shape, labels or None)


def sort_and_result(node: nodes.Declaration) -> tuple[Sort, Result | None]:
    if isinstance(node, nodes.FunctionDeclaration):
        return Sort.FUNCTION, result_of(node.result)
    if isinstance(node, nodes.ConstraintDeclaration):
        return Sort.CONSTRAINT, _TRUTH
    return Sort.INFERENCE, None


def core_of(node: nodes.FunctionExpression | None) -> nodes.FunctionExpression | None:
    """Without the parentheses and casts around it."""
    while isinstance(node, nodes.FunctionGroup | nodes.FunctionCast):
        node = node.inner if isinstance(node, nodes.FunctionGroup) else node.operand
    return node


def definition_of(node: nodes.Declaration) -> nodes.FunctionExpression | None:
    return core_of(node.definition) if isinstance(node, nodes.FunctionDeclaration) else None
