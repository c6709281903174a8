"""Finds declarations by a part of their name. Files are parsed for it, but not checked."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from lbj_lang.analysis.queries.definitions import Place
from lbj_lang.analysis.queries.structure.outlines import Part, part_of
from lbj_lang.analysis.workspace import Workspace

_MOST = 128
"""An editor asks again as the query grows."""


class Match(NamedTuple):
    name: str
    part: Part
    package: str
    place: Place


def find_declarations(workspace: Workspace, folders: Iterable[Path], query: str) -> list[Match]:
    """The names that hold the query's letters in order, in any case; the closest first."""
    wanted = "".join(query.casefold().split())
    ranked = [
        (rank, name, program)
        for program in workspace.programs(folders)
        for name in program.items.by_name
        if (rank := _rank(wanted, name.casefold())) is not None
    ]
    ranked.sort(key=lambda each: each[:2])
    matches = []
    for _, name, program in ranked[:_MOST]:
        site = program.items.by_name[name]
        place = Place(site.path, workspace.source(site.path), site.name_span)
        matches.append(Match(name, part_of(site.node), ".".join(program.items.package), place))
    return matches


def _rank(wanted: str, name: str) -> int | None:
    if wanted in name:
        return 0 if wanted == name else 1 if name.startswith(wanted) else 2
    at = 0
    for letter in wanted:
        if not (at := name.find(letter, at) + 1):
            return None
    return 3
