"""Bounds the depth of trees, so that passes over them may recurse.

Two runs count as one level however long they are, and passes must loop over them: a `Binary` whose
left operand is a `Binary`, and an `If` whose `otherwise` is an `If`.
"""

from collections.abc import Iterator, Sequence

from lbj_lang.base.diagnostics import Diagnostic
from lbj_lang.syntax import codes, nodes

NESTING_LIMIT = 100


def limit_nesting(items: Sequence[nodes.Node], token_count: int) -> Iterator[Diagnostic]:
    """Reports each declaration that nests too deeply, and cuts it down to its header."""
    if token_count < NESTING_LIMIT:  # Nearly every level takes a token, and a header takes several.
        return
    for item in items:
        if isinstance(item, nodes.Declaration) and (node := _too_deep(item)):
            _keep_header(item)
            yield Diagnostic(
                codes.NESTED_TOO_DEEPLY,
                node.span,
                f"this is nested more than {NESTING_LIMIT} levels deep",
                "move a part of it into a variable or a declaration of its own",
            )


def _too_deep(root: nodes.Node) -> nodes.Node | None:
    level = [root]
    for _ in range(NESTING_LIMIT + 1):
        below: list[nodes.Node] = []
        for node in level:  # Grows while it is read, by the nodes that continue a run.
            run = _continuation(node)
            for child in node.children():
                (level if child is run else below).append(child)
        if not below:
            return None
        level = below
    return min(level, key=lambda node: node.start)


def _continuation(node: nodes.Node) -> nodes.Node | None:
    if type(node) is nodes.Binary and type(node.left) is nodes.Binary:
        return node.left
    if type(node) is nodes.If and type(node.otherwise) is nodes.If:
        return node.otherwise
    return None


def _keep_header(declaration: nodes.Declaration) -> None:
    declaration.parameter.type.arguments = None
    match declaration:
        case nodes.FunctionDeclaration():
            declaration.caches = []
            declaration.definition = None
        case nodes.ConstraintDeclaration():
            declaration.body.statements = []
        case nodes.InferenceDeclaration():
            declaration.clauses = []
