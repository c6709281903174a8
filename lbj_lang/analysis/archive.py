"""What is known about each declaration, kept from one change to the next."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from lbj_lang.analysis.declarations.check import Findings
from lbj_lang.analysis.declarations.recording import lists_names
from lbj_lang.analysis.sources.programs import ProgramText, Site
from lbj_lang.analysis.symbols import Declared
from lbj_lang.base.diagnostics import Diagnostic
from lbj_lang.syntax import nodes


class Archive:
    """A change drops what it may have outdated, and a revision works that out again if asked."""

    def __init__(self) -> None:
        self.symbols: dict[nodes.Declaration, Declared] = {}
        self.findings: dict[nodes.Declaration, Findings] = {}
        self.problems: dict[nodes.Declaration, list[Diagnostic]] = {}
        """Its own, and those that come from following it into the declarations that it uses."""
        self.latest: dict[Path, dict[nodes.Declaration, Findings]] = {}
        """Findings that may be outdated. Testing their answers is quicker than a new check."""

    def doubt_all(self) -> None:
        for table in self.symbols, self.findings, self.problems:
            table.clear()

    def doubt(self, declarations: Iterable[nodes.Declaration]) -> None:
        for node in declarations:
            for table in self.symbols, self.findings, self.problems:
                table.pop(node, None)

    def note_new_meanings(self, names: set[str], programs: list[ProgramText]) -> None:
        """These names came, went, or have other headers."""
        self.doubt([node for node, each in self.findings.items() if lists_names(each.answers)])
        self.doubt(site.node for site in _dependants(names, programs))

    def note_new_bodies(self, names: set[str], programs: list[ProgramText]) -> None:
        """These declarations use others, or give labels, differently."""
        for site in _dependants(names, programs):
            self.problems.pop(site.node, None)


def _dependants(names: set[str], programs: list[ProgramText]) -> Iterator[Site]:
    """Those that mention one of the names, or mention one that does, and so on."""
    seen = set(names)
    while names:
        found = {
            site
            for program in programs
            for name in program.users.keys() & names
            for site in program.users[name]
        }
        yield from found
        names = {each.node.name.text for each in found} - seen
        seen |= names
