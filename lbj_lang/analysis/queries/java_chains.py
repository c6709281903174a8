"""Follows `w.next.form` through Java source, where the checker knows no member's type."""

import re

from lbj_lang.analysis.checked import CheckedFile
from lbj_lang.analysis.hosts.places import type_of_java_member
from lbj_lang.analysis.queries.cursor import cursor_at
from lbj_lang.analysis.queries.mentions import MemberOf, class_of
from lbj_lang.analysis.scope import Scope
from lbj_lang.analysis.symbols import OpaqueClass
from lbj_lang.analysis.workspace import Workspace
from lbj_lang.syntax import nodes

_PREAMBLE = re.compile(r"^[ \t]*(package|import)\s+([\w$.*]+)\s*;", re.MULTILINE)


def java_member_at(workspace: Workspace, file: CheckedFile, offset: int) -> MemberOf | None:
    cursor = cursor_at(file, offset)
    match cursor.path if cursor else []:
        case [*_, nodes.Field() | nodes.Call() as use, nodes.Identifier() as name] if cursor:
            pass
        case _:
            return None
    node, owner, members = use.target, None, []
    while node and not (owner := class_of(node, cursor.checked.facts)):
        if isinstance(node, nodes.Field | nodes.Call):
            members.append(node.name.text)
        if isinstance(node, nodes.Field | nodes.Call | nodes.Index):
            node = node.target
        else:
            node = node.inner if isinstance(node, nodes.Parenthesized) else None
    for member in reversed(members):
        if isinstance(owner, OpaqueClass):
            owner = _member_class(workspace, workspace.scope(file.path), owner, member)
    return MemberOf(owner, name.text, None) if isinstance(owner, OpaqueClass) else None


def _member_class(
    workspace: Workspace, scope: Scope, owner: OpaqueClass, member: str
) -> OpaqueClass | None:
    """The name of its type means what the Java file's own package and imports make it mean."""
    source = owner.path and workspace.source(owner.path)
    type = source and type_of_java_member(member, source)
    if not (source and type):
        return None
    lines: list[tuple[str, str]] = _PREAMBLE.findall(source.text)
    package = next((f"{name}." for keyword, name in lines if keyword == "package"), "")
    imported = [name for _, name in lines if name.endswith(f".{type}")]
    offered = [name.removesuffix("*") + type for _, name in lines if name.endswith("*")]
    for name in [type] if "." in type else imported or [package + type, *offered]:
        if isinstance(found := scope.lookup(name.split(".")), OpaqueClass) and found.path:
            return found
    return None
