"""Finds a learner's labeler among its features."""

from collections.abc import Callable, Iterator

from lbj_lang.analysis.declarations import codes
from lbj_lang.analysis.declarations.graphs import reached
from lbj_lang.analysis.facts import Facts
from lbj_lang.analysis.names.headers import core_of
from lbj_lang.analysis.symbols import Symbol
from lbj_lang.base.diagnostics import Diagnostic
from lbj_lang.syntax import nodes

_HINT = "remove it: the learner would only copy the label, and unlabelled data has none"


def leaked_labels(
    node: nodes.Learn, facts: Facts, passed_on: Callable[[Symbol], list[Symbol]]
) -> Iterator[Diagnostic]:
    """`passed_on` gives the components of another declaration."""
    labelers = set(components(node.labeler, facts).values())
    for clause in node.clauses:
        features = components(clause.features, facts) if isinstance(clause, nodes.Using) else {}
        for name, feature in features.items():
            if leaked := sorted(each.name for each in reached([feature], passed_on) & labelers):
                through = "" if feature in labelers else f", through `{name.text}`"
                message = f"`{leaked[0]}` gives the labels to learn, and is a feature too{through}"
                yield Diagnostic(codes.LABEL_AS_FEATURE, name.span, message, _HINT)


def components(
    whole: nodes.FunctionExpression | None, facts: Facts
) -> dict[nodes.QualifiedName, Symbol]:
    """The named functions whose values it passes on, through `,` and `&&`."""
    found, pending = {}, [whole]
    while pending:
        match core_of(pending.pop()):
            case nodes.FunctionName(name=name) if name in facts.symbols:
                found[name] = facts.symbols[name]
            case nodes.Composite(parts=parts):
                pending += parts
            case nodes.Conjunction(left=left, right=right):
                pending += left, right
    return found
