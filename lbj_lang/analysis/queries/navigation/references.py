"""Finds every use of what a name refers to."""

from collections.abc import Hashable, Iterable, Iterator
from os.path import realpath
from pathlib import Path
from typing import NamedTuple

from lbj_lang.analysis.checked import CheckedDeclaration, CheckedFile
from lbj_lang.analysis.facts import Local
from lbj_lang.analysis.queries.cursor import cursor_at
from lbj_lang.analysis.queries.definitions import Place, definition_of
from lbj_lang.analysis.queries.mentions import MemberOf
from lbj_lang.analysis.queries.occurrences import Access, Target, occurrences
from lbj_lang.analysis.scope import Clash
from lbj_lang.analysis.sources.programs import ProgramText, parts_of
from lbj_lang.analysis.symbols import Declared, HostClass, OpaqueClass
from lbj_lang.analysis.workspace import Workspace
from lbj_lang.library.model import LibraryClass, Member


class Use(NamedTuple):
    place: Place
    target: Target
    access: Access
    within: CheckedDeclaration | None
    """None in an import, and in Python or Java."""

    @property
    def name(self) -> str:
        return self.place.source.text[slice(*self.place.span)]


class Home(NamedTuple):
    """Identifies a function or a class that has a file, however its signature changes."""

    path: str
    name: str


def use_at(workspace: Workspace, file: CheckedFile, offset: int) -> Use | None:
    cursor = cursor_at(file, offset)
    if cursor is None:
        imports = _imported(workspace, workspace.program(file.path), None)
        return next((each for each in imports if each.place.span.covers(offset)), None)
    span = cursor.path[-1].span.shifted(cursor.checked.offset)
    return next((each for each in uses_in(cursor.checked) if each.place.span == span), None)


def references(workspace: Workspace, folders: Iterable[Path], use: Use) -> list[Use]:
    """The declaration is among them, even where it is in Python or Java."""
    if isinstance(use.target, Local):
        return _of_local(use)
    identity = identity_of(workspace, use.target)
    found = search(workspace, workspace.programs(folders), use.name, identity)
    if not isinstance(use.target, Declared) and (place := _foreign_place(workspace, use.target)):
        found.insert(0, Use(place, use.target, Access.DECLARES, None))
    return found


def highlights(workspace: Workspace, use: Use) -> list[Use]:
    """Those in the same file."""
    if isinstance(use.target, Local):
        return _of_local(use)
    program = workspace.program(use.place.path)
    return search(workspace, [program], use.name, identity_of(workspace, use.target))


def search(
    workspace: Workspace, programs: Iterable[ProgramText], name: str, identity: Hashable
) -> list[Use]:
    """Only the declarations whose text holds the name are checked."""
    found: list[Use] = []
    verdicts: dict[Target, bool] = {}
    for use in (each for program in programs for each in uses_named(workspace, program, name)):
        if use.target not in verdicts:
            verdicts[use.target] = identity_of(workspace, use.target) == identity
        if verdicts[use.target]:
            found.append(use)
    return found


def uses_named(workspace: Workspace, program: ProgramText, name: str) -> Iterator[Use]:
    if name in program.text:
        yield from _imported(workspace, program, name)
        for site in program.items.sites:
            if name in site.chunk.text:
                yield from uses_in(workspace.declaration_at(site), name)


def uses_in(checked: CheckedDeclaration, name: str | None = None) -> Iterator[Use]:
    for node, _, target, access in occurrences(checked):
        if (name is None or node.text == name) and target:
            place = Place(checked.symbol.path, checked.source, node.span.shifted(checked.offset))
            yield Use(place, target, access, checked)


def identity_of(workspace: Workspace, target: Target) -> Hashable:
    """Equal for two mentions of one thing, such as a member and the same one inherited."""
    match target:
        case Declared() | HostClass() | OpaqueClass() if target.path:
            return Home(realpath(target.path), target.name)
        case MemberOf(member=Member() as member):
            return member
        case MemberOf(owner=HostClass()) if place := definition_of(workspace, target):
            return place.path, place.span, target.name
    return target


def _of_local(use: Use) -> list[Use]:
    assert use.within
    return [each for each in uses_in(use.within, use.name) if each.target is use.target]


def _foreign_place(workspace: Workspace, target: Target) -> Place | None:
    match target:
        case Local() | LibraryClass() | MemberOf(member=Member()):
            return None
    return definition_of(workspace, target)


def _imported(workspace: Workspace, program: ProgramText, name: str | None) -> Iterator[Use]:
    for offset, node in program.items.imports:
        last = node.name.parts[-1]
        if name is None or last.text == name:
            found = workspace.scope(program.path).lookup(parts_of(node.name))
            if found and not isinstance(found, Clash):
                source = workspace.source(program.path)
                place = Place(program.path, source, last.span.shifted(offset))
                yield Use(place, found, Access.READS, None)
