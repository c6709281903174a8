"""The `.lbj` files, parsed only when something in them is asked for."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from lbj_lang.analysis.sources.disk import Disk
from lbj_lang.analysis.sources.projects import Package
from lbj_lang.base.spans import Span
from lbj_lang.syntax import nodes
from lbj_lang.syntax.chunks import Chunk, ParsedFile
from lbj_lang.syntax.parser import parse

_MAY_BE_DECLARED = re.compile(r"\b(\w+)\s*(?:\(|\shead\b|/[/*])")


@dataclass(eq=False, slots=True)
class Site:
    """A declaration and where it stands."""

    node: nodes.Declaration
    chunk: Chunk
    offset: int
    path: Path

    @property
    def name_span(self) -> Span:
        """Counted from the start of the file."""
        return self.node.name.span.shifted(self.offset)


@dataclass(slots=True)
class Items:
    package: Package = ()
    imports: list[tuple[int, nodes.Import]] = field(default_factory=list)
    """Each with the offset of its chunk."""
    sites: list[Site] = field(default_factory=list)
    by_name: dict[str, Site] = field(default_factory=dict)
    """Of two with one name, the first."""


class ProgramText:
    def __init__(self, path: Path, text: str, previous: "ProgramText | None") -> None:
        self.path = path
        self.text = text
        self._latest: ParsedFile | None = previous._latest if previous else None

    @cached_property
    def parsed(self) -> ParsedFile:
        self._latest = parse(self.text, self._latest)
        return self._latest

    @cached_property
    def items(self) -> Items:
        items = Items()
        for offset, chunk in self.parsed.chunks:
            for item in chunk.items:
                if isinstance(item, nodes.Declaration):
                    items.sites.append(site := Site(item, chunk, offset, self.path))
                    items.by_name.setdefault(item.name.text, site)
                elif isinstance(item, nodes.Import):
                    items.imports.append((offset, item))
                else:
                    items.package = items.package or parts_of(item.name)
        items.by_name.pop("", None)
        return items

    @cached_property
    def words(self) -> set[str]:
        return words_of(self.text)

    @cached_property
    def users(self) -> dict[str, list[Site]]:
        """For each name, the declarations whose meaning may follow from it."""
        users: defaultdict[str, list[Site]] = defaultdict(list)
        for site in self.items.sites:
            for name in site.chunk.names:
                users[name].append(site)
        for _, node in self.items.imports:
            for name in parts_of(node.name) if node.is_wildcard else ():
                users[name] = self.items.sites
        return users

    @property
    def is_parsed(self) -> bool:
        return self._latest is not None

    def declaration(self, name: str) -> Site | None:
        return self.items.by_name.get(name) if name in self.likely_names else None

    def is_in(self, package: Package) -> bool:
        return all(each in self.text for each in package) and self.items.package == package

    @cached_property
    def likely_names(self) -> frozenset[str]:
        """All that it declares, and perhaps more. Parsing again is quicker than this search."""
        if self.is_parsed:
            return frozenset(self.items.by_name)
        return frozenset(_MAY_BE_DECLARED.findall(self.text))


class Programs:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._known: dict[Path, ProgramText] = {}

    def at(self, path: Path) -> ProgramText:
        """A file that cannot be read is empty."""
        text, known = self._disk.text(path) or "", self._known.get(path)
        if known is None or known.text != text:
            known = self._known[path] = ProgramText(path, text, known)
        return known

    def parsed(self) -> list[ProgramText]:
        """Those that anything may have been derived from."""
        return [each for each in self._known.values() if each.is_parsed]


def words_of(text: str) -> set[str]:
    """Every name that it may mention, found without parsing."""
    return set(re.findall(r"[\w$]+", text))


def parts_of(name: nodes.QualifiedName) -> tuple[str, ...]:
    return tuple(each.text for each in name.parts)
