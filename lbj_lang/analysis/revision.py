"""The checked state of all files, between one change and the next."""

from collections.abc import Callable
from pathlib import Path

from lbj_lang.analysis.checked import CheckedDeclaration, CheckedFile
from lbj_lang.analysis.declarations import codes
from lbj_lang.analysis.declarations.check import Findings, check_declaration
from lbj_lang.analysis.declarations.links import Links
from lbj_lang.analysis.declarations.recording import still_hold
from lbj_lang.analysis.lints.linter import Linter
from lbj_lang.analysis.lints.summaries import Summary, summarise
from lbj_lang.analysis.names.scopes import Scopes
from lbj_lang.analysis.sources.programs import Site
from lbj_lang.base.diagnostics import Diagnostic
from lbj_lang.base.spans import Source
from lbj_lang.syntax import nodes

Archive = dict[Path, dict[nodes.Declaration, Findings]]
"""The latest findings about each declaration. A revision reuses those that still hold."""


class Revision:
    def __init__(self, scopes: Scopes, archive: Archive, name_of: Callable[[Path], str]) -> None:
        self.scopes = scopes
        self._archive = archive
        self._name_of = name_of
        self._links = Links(scopes, lambda site: self._findings_of(site).uses)
        self._findings: dict[Site, Findings] = {}
        self._declarations: dict[Site, CheckedDeclaration] = {}
        self._sources: dict[Path, Source] = {}
        self._files: dict[Path, CheckedFile] = {}
        self._pruned: set[Path] = set()

    def release(self) -> None:
        """Frees its tables at once. Left to the collector of cycles, they would slow typing."""
        for table in self._findings, self._declarations, self._sources, self._files:
            table.clear()
        self.scopes.release()

    def retire(self) -> None:
        """Breaks its circles of references, so that it need not wait for the collector."""
        self.scopes.forget()
        vars(self).clear()

    def source(self, path: Path) -> Source:
        if path not in self._sources:
            text = self.scopes.around.disk.text(path) or ""
            self._sources[path] = Source(self._name_of(path), text)
        return self._sources[path]

    def file(self, path: Path) -> CheckedFile:
        if path not in self._files:
            self._files[path] = self._check(path)
        return self._files[path]

    def declaration(self, site: Site) -> CheckedDeclaration:
        if site not in self._declarations:
            symbol, facts = self.scopes.declared(site), self._findings_of(site).facts
            self._declarations[site] = CheckedDeclaration(
                symbol, site.node, facts, site.chunk, self.source(site.path), site.offset
            )
        return self._declarations[site]

    def linter(self) -> Linter:
        return Linter(self.scopes, self._summary_of)

    def _check(self, path: Path) -> CheckedFile:
        scope, source = self.scopes.of(path), self.source(path)
        items, declarations = scope.program.items, []
        diagnostics = [*scope.program.parsed.errors, *scope.search.import_warnings()]
        era = self.scopes.era
        while era.edited:  # so that the graph is up to date
            for site in self.scopes.of(era.edited.pop()).program.items.sites:
                self._findings_of(site)
        for site in items.sites:
            declarations.append(checked := self.declaration(site))
            findings = self._findings[site]
            if findings.links is None or findings.links[0] is not era.graph:
                findings.links = era.graph, list(self._links.problems(site, checked))
            found = findings.facts.diagnostics + findings.links[1]
            if (first := items.by_name.get(site.node.name.text, site)) is not site:
                found.append(_duplicate(site, first, source))
            if found:
                diagnostics += (each.shifted(site.offset) for each in found)
        diagnostics += self.linter().warnings(scope)
        diagnostics.sort(key=lambda each: each.span.start)
        return CheckedFile(path, source, declarations, diagnostics)

    def _findings_of(self, site: Site) -> Findings:
        if site not in self._findings:
            known, era = self._archived(site.path), self.scopes.era
            findings = known.get(site.node)
            if findings is None or findings.era is not era:
                scope = self.scopes.of(site.path)
                if findings is None or not still_hold(findings.answers, scope):
                    findings = known[site.node] = check_declaration(site, scope)
                findings.era = era
                era.note_uses(site, findings.uses.edges(), findings.uses.targets())
            self._findings[site] = findings
        return self._findings[site]

    def _summary_of(self, site: Site) -> Summary:
        findings = self._findings_of(site)
        findings.summary = findings.summary or summarise(self.declaration(site))
        return findings.summary

    def _archived(self, path: Path) -> dict[nodes.Declaration, Findings]:
        """Without the declarations that the file no longer has."""
        if path not in self._pruned:
            old, sites = self._archive.get(path, {}), self.scopes.of(path).program.items.sites
            self._archive[path] = {each.node: old[each.node] for each in sites if each.node in old}
            self._pruned.add(path)
        return self._archive[path]


def _duplicate(site: Site, first: Site, source: Source) -> Diagnostic:
    line = source.line_at(first.offset + first.node.name.start)
    message = f"`{site.node.name.text}` is already declared, on line {line}"
    return Diagnostic(codes.DUPLICATE_DECLARATION, site.node.name.span, message)
