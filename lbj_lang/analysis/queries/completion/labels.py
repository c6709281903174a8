"""The labels that may be compared or returned, and the words that a clause takes."""

from collections.abc import Iterator, Sequence

from lbj_lang.analysis.bodies.values.applications import applied, applied_result
from lbj_lang.analysis.declarations.settings import WORDS
from lbj_lang.analysis.names.headers import sort_and_result
from lbj_lang.analysis.queries.completion.proposals import Category, Proposal
from lbj_lang.analysis.queries.probes import Probe
from lbj_lang.analysis.symbols import Declared
from lbj_lang.analysis.workspace import Workspace
from lbj_lang.base.results import quoted
from lbj_lang.syntax import nodes


def labels(workspace: Workspace, probe: Probe) -> Iterator[Proposal]:
    found: Sequence[str] = ()
    match probe.path:
        case [*_, nodes.Comparison(left=left, right=right), nodes.Name() as hole] if hole is right:
            found = _labels_of(workspace, probe, left)
        case [nodes.FunctionDeclaration() as function, nodes.Coded(), *_, nodes.Return(), _]:
            _, result = sort_and_result(function)
            found = (result and result.labels) or ()
        case [*_, nodes.Setting(keyword=keyword, values=values), nodes.Name() as hole]:
            found = WORDS.get((keyword, values.index(hole)), ())
    return (Proposal(quoted(each), Category.LABEL) for each in found)


def _labels_of(workspace: Workspace, probe: Probe, call: nodes.Expression) -> Sequence[str]:
    symbol, result = applied(call, probe.facts), applied_result(call, probe.facts)
    if result and result.labels:
        return result.labels
    return workspace.labels(symbol) if isinstance(symbol, Declared) else ()
