"""The variables that are in scope at the cursor."""

from collections.abc import Iterator

from lbj_lang.analysis.queries.completion.proposals import Category, Proposal
from lbj_lang.analysis.queries.probes import Probe
from lbj_lang.analysis.queries.visibility import visible_names
from lbj_lang.analysis.symbols import Basic


def variables(probe: Probe) -> Iterator[Proposal]:
    """The innermost first."""
    for name in reversed(visible_names(probe.path)):
        if name.text and (local := probe.facts.locals.get(name)):
            detail = None if local.type is Basic.UNKNOWN else str(local.type)
            yield Proposal(name.text, Category.VARIABLE, detail)
