"""The variables that are in scope at the cursor."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from lbj_lang.analysis.queries.completion.proposals import Category, Proposal
from lbj_lang.analysis.queries.probes import Probe
from lbj_lang.analysis.symbols import Basic
from lbj_lang.syntax import nodes

_WITHOUT_ARGUMENT = (nodes.HeadFinder, nodes.With, nodes.WithBlock, nodes.From, nodes.NormalizedBy)


def variables(probe: Probe) -> Iterator[Proposal]:
    """The innermost first."""
    names: list[nodes.Identifier] = []
    for parent, child in pairwise(probe.path):
        if isinstance(parent, _WITHOUT_ARGUMENT) or (
            isinstance(parent, nodes.Setting) and parent.keyword != "evaluate"
        ):
            names.clear()
        if not (
            isinstance(parent, nodes.ForEach | nodes.Quantifier) and child is parent.collection
        ):
            for earlier in takewhile(child.__ne__, parent.children()):
                names += _declared(earlier)
    for name in reversed(names):
        if name.text and (local := probe.facts.locals.get(name)):
            detail = None if local.type is Basic.UNKNOWN else str(local.type)
            yield Proposal(name.text, Category.VARIABLE, detail)


def _declared(node: nodes.Node) -> list[nodes.Identifier]:
    """The names that a node declares for the nodes after it."""
    match node:
        case nodes.Identifier():
            return [node]
        case nodes.Parameter() | nodes.Declarator():
            return [node.name]
        case nodes.LocalDeclaration() | nodes.SwitchCase():
            return [name for each in node.children() for name in _declared(each)]
    return []
