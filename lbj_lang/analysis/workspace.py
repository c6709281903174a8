"""The checker's front door: files in, checked declarations out."""

import ast
import os
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from lbj_lang.analysis.archive import Archive
from lbj_lang.analysis.checked import CheckedDeclaration, CheckedFile
from lbj_lang.analysis.hosts.outlines import Outline
from lbj_lang.analysis.hosts.places import span_of, span_of_class, span_of_java_member
from lbj_lang.analysis.names.interfaces import preamble_of
from lbj_lang.analysis.names.scopes import FileScope, Scopes
from lbj_lang.analysis.names.surroundings import Surroundings
from lbj_lang.analysis.revision import Revision
from lbj_lang.analysis.sources.disk import Disk
from lbj_lang.analysis.sources.programs import Programs, ProgramText, Site
from lbj_lang.analysis.sources.snapshots import Snapshot
from lbj_lang.analysis.symbols import Declared, HostClass, HostMembers, OpaqueClass, Symbol
from lbj_lang.base.errors import DataError
from lbj_lang.base.spans import Position, Source, Span

Place = tuple[Path, Source, Span]


class Workspace:
    """Every path that it gives back is absolute, with its links resolved."""

    def __init__(self) -> None:
        self._disk = Disk()
        self._programs = Programs(self._disk)
        self._outlines: dict[Path, Outline] = {}
        self._archive = Archive()
        self._standalone: set[Path] = set()
        self._names: dict[Path, str] = {}
        self._has_relative_names = False
        self._around = Surroundings(self._disk, self._outlines)
        self._revision = self._revised()

    def set_text(self, path: Path, text: str, standalone: bool = False) -> None:
        """Hides the file on disk. A standalone text has no neighbours, but may import."""
        key, documents = _key(path), self._disk.documents
        if documents.get(key) != text or standalone != (key in self._standalone):
            is_edit = key in documents and key.suffix != ".py"
            may_keep_names = (
                is_edit and key.suffix != ".java" and standalone == (key in self._standalone)
            )
            old = self._programs.at(key) if may_keep_names else None
            preamble = old and preamble_of(old.items)
            documents[key] = text
            (self._standalone.add if standalone else self._standalone.discard)(key)
            if old and preamble == preamble_of((new := self._programs.at(key)).items):
                self._replace_revision()
                self._revision.note_edit(old, new, self._programs.parsed())
            else:
                self._revise(keeps_surroundings=is_edit)

    def close(self, path: Path) -> None:
        key = _key(path)
        if self._disk.documents.pop(key, None) is not None:
            self._standalone.discard(key)
            self._archive.latest.pop(key, None)
            self._revise(keeps_surroundings=False)

    def notice_disk(self, at_once: bool = True) -> None:
        """Takes in changes on disk. Unless `at_once`, a very large project may wait a second."""
        if self._disk.has_changed(at_once):
            self._revise(keeps_surroundings=False)

    def check(self, path: Path) -> CheckedFile:
        """Notices changes on disk. Raises `DataError` if the file cannot be read."""
        key = _key(path)
        self.notice_disk(at_once=False)
        self._has_relative_names |= not path.is_absolute()
        name = self._names.setdefault(key, str(path))
        if path != key and name != str(path):
            name = self._names[key] = str(path)
            self._revise(keeps_surroundings=True)
        self._disk.require(key, name)
        return self._revision.file(key)

    def declaration(self, symbol: Declared) -> CheckedDeclaration:
        site = self._revision.scopes.site(symbol)
        if site is None:
            position = Position(self._name_of(symbol.path))
            raise DataError(f"this file no longer declares `{symbol.name}`", position)
        return self._revision.declaration(site)

    def scope(self, path: Path) -> FileScope:
        return self._revision.scopes.of(_key(path))

    def labels(self, symbol: Declared) -> tuple[str, ...]:
        """All that a function can give. Empty unless its text, or its labeler's, shows them."""
        known = self._revision.linter.labels_of(symbol)
        return known.labels if known else ()

    def host_members(self, host: HostClass) -> HostMembers:
        return self._around.classes.members(host)

    def python_source(
        self, host: HostClass, member: str | None = None
    ) -> tuple[ast.ClassDef | None, ast.AST | None]:
        """The class that declares a member, and the member's node; failing that, the class's."""
        owner, _, node = self._around.classes.declaration_of(host, member)
        return owner.node, node

    def declaration_at(self, site: Site) -> CheckedDeclaration:
        """Checks one declaration of a program, and no other."""
        return self._revision.declaration(site)

    def source(self, path: Path) -> Source:
        return self._revision.source(path)

    def program(self, path: Path) -> ProgramText:
        return self._programs.at(path)

    def programs(self, folders: Iterable[Path]) -> list[ProgramText]:
        """The open ones, the rest of their projects, and those under the folders."""
        self.notice_disk()  # a rename must not edit by an outdated text
        projects = self._around.projects
        paths = {each for each in self._disk.documents if each.suffix not in (".py", ".java")}
        roots = [_key(each) for each in folders]
        for path in paths - self._standalone:
            roots.append(projects.reach(path.parent, self.program(path).items.package)[-1])
        for root in set(roots):
            paths.update(projects.contents(root).real_programs)
        return [self._programs.at(each) for each in sorted(paths, key=str)]

    def locate(self, symbol: Symbol, member: str | None = None) -> Place | None:
        """Where a name is declared. A member that cannot be found gives its class."""
        match symbol:
            case Declared() if site := self._revision.scopes.site(symbol):
                span = site.node.name.span.shifted(site.offset)
                return symbol.path, self._revision.source(symbol.path), span
            case HostClass():
                owner, name, node = self._around.classes.declaration_of(symbol, member)
                if path := owner.module.path:
                    source = self._revision.source(path)
                    span = span_of(name, node, source) if node else span_of_class(name, source)
                    return path, source, span
            case OpaqueClass(path=Path() as path):
                source = self._revision.source(path)
                found = span_of_java_member(member, source) if member else None
                return path, source, found or span_of_class(symbol.name.split(".")[-1], source)
        return None

    def snapshot(self) -> Snapshot:
        texts = self._disk.texts()
        names = {each: self._name_of(each) for each in texts}
        return Snapshot(texts, names, set(self._standalone), self._disk.markers())

    @staticmethod
    def restored(snapshot: Snapshot) -> "Workspace":
        """It sees those texts, whatever the disk holds now."""
        workspace = Workspace()
        workspace._disk.documents.update(snapshot.texts)
        workspace._names.update(snapshot.names)
        workspace._standalone.update(snapshot.standalone)
        return workspace

    def _revise(self, keeps_surroundings: bool) -> None:
        if not keeps_surroundings:
            self._around = Surroundings(self._disk, self._outlines)
        self._archive.doubt_all()
        self._replace_revision()

    def _replace_revision(self) -> None:
        self._revision.retire()
        self._revision = self._revised()

    def _revised(self) -> Revision:
        scopes = Scopes(self._programs, self._around, self._standalone, self._archive.symbols)
        return Revision(scopes, self._archive, self._name_of)

    def _name_of(self, path: Path) -> str:
        """A file that was never checked by name is named in the style of those that were."""
        if path not in self._names:
            is_relative = self._has_relative_names and path.anchor == Path.cwd().anchor
            self._names[path] = os.path.relpath(path) if is_relative else str(path)
        return self._names[path]


def _key(path: Path) -> Path:
    """Unlike `Path.resolve`, this accepts a circle of links, which then fails to be read."""
    return _interned(os.path.realpath(path))


@lru_cache(maxsize=4096)
def _interned(name: str) -> Path:
    """Paths key many tables, and two that are equal but distinct are slow to compare."""
    return Path(name)
