"""Finds where the name under an offset is defined."""

from pathlib import Path
from typing import NamedTuple

from lbj_lang.analysis.queries.java_chains import java_member_at
from lbj_lang.analysis.queries.mentions import LocalOf, MemberOf, Referent, mention_at
from lbj_lang.analysis.workspace import Workspace
from lbj_lang.base.spans import Source, Span


class Place(NamedTuple):
    path: Path
    source: Source
    span: Span


def definition_at(workspace: Workspace, path: Path, offset: int) -> Place | None:
    file = workspace.check(path)
    mention = mention_at(file, workspace.scope(path), offset)
    referent = mention.referent if mention else java_member_at(workspace, file, offset)
    return definition_of(workspace, referent) if referent else None


def definition_of(workspace: Workspace, referent: Referent) -> Place | None:
    """None for what has no source, as the library has none."""
    match referent:
        case LocalOf(checked, local):
            return Place(
                checked.symbol.path, checked.source, local.name.span.shifted(checked.offset)
            )
        case MemberOf(owner, name):
            found = workspace.locate(owner, name) if owner else None
        case _:
            found = workspace.locate(referent)
    return found and Place(*found)
