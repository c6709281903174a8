"""Which declarations use which: by a call, by `@`, or as a part, as in `using F`."""

from collections.abc import Iterable
from os.path import realpath
from pathlib import Path
from typing import NamedTuple

from lbj_lang.analysis.queries.navigation.references import Home, Use, search, uses_in
from lbj_lang.analysis.queries.occurrences import Access, Target
from lbj_lang.analysis.queries.structure.outlines import Entry, Part, entry_of
from lbj_lang.analysis.symbols import Declared, HostClass
from lbj_lang.analysis.workspace import Workspace
from lbj_lang.base.spans import Source


class Callee(NamedTuple):
    """A declaration, or a Python class that is an external function."""

    home: Home
    path: Path
    source: Source
    entry: Entry


class Calls(NamedTuple):
    other: Callee
    uses: list[Use]
    """They lie in the caller."""


def callee_of(workspace: Workspace, target: Target) -> Callee | None:
    if isinstance(target, Declared):
        checked = workspace.declaration(target)
        path, source, entry = target.path, checked.source, entry_of(checked)
        entry = entry._replace(
            span=entry.span.shifted(checked.offset),
            name_span=entry.name_span.shifted(checked.offset),
            children=(),
        )
    elif isinstance(target, HostClass) and target.signature and (found := workspace.locate(target)):
        path, source, span = found
        entry = Entry(target.name, Part.EXTERNAL, f"a class of {target.module}", span, span)
    else:
        return None
    return Callee(Home(realpath(path), target.name), path, source, entry)


def callers(workspace: Workspace, folders: Iterable[Path], home: Home) -> list[Calls]:
    uses = search(workspace, workspace.programs(folders), home.name.rpartition(".")[2], home)
    return _grouped(workspace, ((each.within.symbol, each) for each in uses if each.within))


def callees(workspace: Workspace, home: Home) -> list[Calls]:
    """None for an external function, whose body is Python."""
    path = Path(home.path)
    site = None if path.suffix == ".py" else workspace.program(path).items.by_name.get(home.name)
    uses = uses_in(workspace.declaration_at(site)) if site else ()
    return _grouped(workspace, ((each.target, each) for each in uses))


def _grouped(workspace: Workspace, pairs: Iterable[tuple[Target, Use]]) -> list[Calls]:
    groups: dict[Target, list[Use]] = {}
    for other, use in pairs:
        if use.access is not Access.DECLARES and other.name:  # a half-typed one may have no name
            groups.setdefault(other, []).append(use)
    found = ((callee_of(workspace, other), uses) for other, uses in groups.items())
    return [Calls(callee, uses) for callee, uses in found if callee]
