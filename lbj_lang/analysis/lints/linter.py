"""Runs the lints over a file."""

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

    def warnings(self, scope: FileScope) -> Iterator[Diagnostic]:
        """Their spans count from the start of the file."""
        summaries = {site: self._summary(site) for site in scope.program.items.sites}
        known: dict[str, Known | None] = {}
        for site, summary in summaries.items():
            if summary.compared:
                self._compare_labels(summary, known)
            for warning in summary.warnings + summary.label_warnings:
                yield warning.shifted(site.offset)
        yield from usage_warnings(summaries, scope)

    def _compare_labels(self, summary: Summary, known: dict[str, Known | None]) -> None:
        """Does so again only if the labels of one of its functions have changed."""
        for name, symbol in summary.compared.items():
            if name not in known:
                known[name] = self.labels_of(symbol)
        current = {name: known[name] for name in summary.compared}
        if current != summary.known:
            summary.known = current
            summary.label_warnings = [
                warning
                for node in summary.comparisons
                for warning in label_warnings(node, summary.facts, current)
            ]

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
