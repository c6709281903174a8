"""The checked state of all files, between one change and the next."""

from collections.abc import Callable
from pathlib import Path

from lbj_lang.analysis.archive import Archive
from lbj_lang.analysis.checked import CheckedDeclaration, CheckedFile
from lbj_lang.analysis.declarations import codes
from lbj_lang.analysis.declarations.check import Findings, check_declaration
from lbj_lang.analysis.declarations.links import Links
from lbj_lang.analysis.declarations.recording import still_hold
from lbj_lang.analysis.lints.linter import Linter
from lbj_lang.analysis.lints.summaries import Summary, summarise
from lbj_lang.analysis.names.interfaces import interface_of
from lbj_lang.analysis.names.scopes import Scopes
from lbj_lang.analysis.sources.programs import ProgramText, Site
from lbj_lang.base.diagnostics import Diagnostic
from lbj_lang.base.spans import Source
from lbj_lang.syntax import nodes


class Revision:
    def __init__(self, scopes: Scopes, archive: Archive, name_of: Callable[[Path], str]) -> None:
        self.scopes = scopes
        self.linter = Linter(scopes, self._summary_of)
        self._archive = archive
        self._name_of = name_of
        self._links = Links(scopes, lambda site: self._findings_of(site).uses)
        self._declarations: dict[Site, CheckedDeclaration] = {}
        self._sources: dict[Path, Source] = {}
        self._files: dict[Path, CheckedFile] = {}
        self._pruned: set[Path] = set()

    def retire(self) -> None:
        """Breaks its circles of references. Left to the collector, they would slow typing."""
        self.scopes.release()
        vars(self).clear()

    def note_edit(self, old: ProgramText, new: ProgramText, programs: list[ProgramText]) -> None:
        """Drops from the archive what an edit to a program's declarations may have outdated."""
        archive, latest = self._archive, self._archive.latest.get(new.path, {})
        before, after = old.items.by_name, new.items.by_name
        archive.doubt(_nodes(old) - _nodes(new))
        meanings, bodies = before.keys() ^ after.keys(), []
        for name, site in after.items():
            if (former := before.get(name, site)).node is not site.node:
                archive.doubt([former.node, site.node])  # of two with one name, either may be first
                if interface_of(former) != interface_of(site):
                    meanings.add(name)
                elif former.node in latest:
                    bodies.append((site, latest[former.node]))
        if meanings:
            archive.note_new_meanings(meanings, programs)
        changed = {site.node.name.text for site, was in bodies if not self._looks_like(site, was)}
        archive.note_new_bodies(changed, programs)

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

    def _check(self, path: Path) -> CheckedFile:
        scope, source = self.scopes.of(path), self.source(path)
        items, problems = scope.program.items, self._archive.problems
        diagnostics = [*scope.program.parsed.errors, *scope.search.import_warnings()]
        for site in items.sites:
            found = problems.get(site.node)
            if found is None:
                found = problems[site.node] = self._problems_of(site)
            if (first := items.by_name.get(site.node.name.text, site)) is not site:
                found = [*found, _duplicate(site, first, source)]
            if found:
                diagnostics += (each.shifted(site.offset) for each in found)
        diagnostics += self.linter.file_warnings(scope)
        diagnostics.sort(key=lambda each: each.span.start)
        return CheckedFile(path, source, list(map(self.declaration, items.sites)), diagnostics)

    def _problems_of(self, site: Site) -> list[Diagnostic]:
        checked = self.declaration(site)
        links = self._links.problems(site, checked)
        return [*checked.facts.diagnostics, *links, *self.linter.warnings(site)]

    def _looks_like(self, site: Site, old: Findings) -> bool:
        """To the checks of other declarations."""
        return (
            old.summary is not None
            and old.summary.origin == self._summary_of(site).origin
            and old.uses.edges() == self._findings_of(site).uses.edges()
        )

    def _findings_of(self, site: Site) -> Findings:
        findings = self._archive.findings.get(site.node)
        if findings is None:
            scope, latest = self.scopes.of(site.path), self._latest(site.path)
            findings = latest.get(site.node)
            if findings is None or not still_hold(findings.answers, scope):
                findings = latest[site.node] = check_declaration(site, scope)
            self._archive.findings[site.node] = findings
        return findings

    def _summary_of(self, site: Site) -> Summary:
        findings = self._findings_of(site)
        findings.summary = findings.summary or summarise(self.declaration(site))
        return findings.summary

    def _latest(self, path: Path) -> dict[nodes.Declaration, Findings]:
        """Without the declarations that the file no longer has."""
        latest = self._archive.latest
        if path not in self._pruned:
            old, kept = latest.get(path, {}), _nodes(self.scopes.of(path).program)
            latest[path] = {node: each for node, each in old.items() if node in kept}
            self._pruned.add(path)
        return latest[path]


def _nodes(program: ProgramText) -> set[nodes.Declaration]:
    return {each.node for each in program.items.sites}


def _duplicate(site: Site, first: Site, source: Source) -> Diagnostic:
    line = source.line_at(first.offset + first.node.name.start)
    message = f"`{site.node.name.text}` is already declared, on line {line}"
    return Diagnostic(codes.DUPLICATE_DECLARATION, site.node.name.span, message)
