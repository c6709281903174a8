"""Runs the lints over a declaration, and over a file."""

from collections.abc import Callable, Iterator

from lbj_lang.analysis.lints.labels import Known, label_warnings
from lbj_lang.analysis.lints.summaries import Summary
from lbj_lang.analysis.lints.usage import usage_warnings
from lbj_lang.analysis.names.scopes import FileScope, Scopes
from lbj_lang.analysis.sources.programs import Site
from lbj_lang.analysis.symbols import Declared
from lbj_lang.base.diagnostics import Diagnostic

_LONGEST_CHAIN = 20
"""Of aliases and labelers. It also ends the search on a circle."""


class Linter:
    def __init__(self, scopes: Scopes, summary: Callable[[Site], Summary]) -> None:
        self._scopes = scopes
        self._summary = summary

    def warnings(self, site: Site) -> Iterator[Diagnostic]:
        """Those that follow from a declaration and from what it uses."""
        summary = self._summary(site)
        yield from summary.warnings
        known = {name: self.labels_of(symbol) for name, symbol in summary.compared.items()}
        for node in summary.comparisons if known else ():
            yield from label_warnings(node, summary.facts, known)

    def file_warnings(self, scope: FileScope) -> Iterator[Diagnostic]:
        """Those that follow from what uses each. Spans count from the start of the file."""
        return usage_warnings(
            {each: self._summary(each) for each in scope.program.items.sites}, scope
        )

    def labels_of(self, symbol: Declared) -> Known | None:
        site, reads_scores = self._scopes.site(symbol), symbol.signature.is_scored
        for _ in range(_LONGEST_CHAIN):
            if site is None:
                break
            origin = self._summary(site).origin
            if origin.is_overridden and not reads_scores:
                break
            if origin.labels:
                return Known(origin.labels, site.node.name.text)
            found = self._scopes.of(site.path).candidates(origin.name) if origin.name else []
            site = found[0] if len(found) == 1 and isinstance(found[0], Site) else None
            reads_scores &= origin.is_alias
        return None
