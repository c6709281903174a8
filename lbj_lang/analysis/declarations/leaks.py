"""Finds a learner's labeler among its features."""

from collections.abc import Iterator

from lbj_lang.analysis.declarations import codes
from lbj_lang.analysis.facts import Facts
from lbj_lang.analysis.names.headers import core_of
from lbj_lang.base.diagnostics import Diagnostic
from lbj_lang.syntax import nodes

_HINT = "remove it: the learner would only copy the label, and unlabelled data has none"


def leaked_labels(node: nodes.Learn, facts: Facts) -> Iterator[Diagnostic]:
    labelers = {facts.symbols.get(name) for name in _components(node.labeler)} - {None}
    for clause in node.clauses:
        for name in _components(clause.features) if isinstance(clause, nodes.Using) else ():
            if facts.symbols.get(name) in labelers:
                message = f"`{name.text}` gives the labels to learn, and is a feature too"
                yield Diagnostic(codes.LABEL_AS_FEATURE, name.span, message, _HINT)


def _components(whole: nodes.FunctionExpression | None) -> Iterator[nodes.QualifiedName]:
    """The named functions whose values it passes on, through `,` and `&&`."""
    pending = [whole]
    while pending:
        match core_of(pending.pop()):
            case nodes.FunctionName(name=name):
                yield name
            case nodes.Composite(parts=parts):
                pending += parts
            case nodes.Conjunction(left=left, right=right):
                pending += left, right
