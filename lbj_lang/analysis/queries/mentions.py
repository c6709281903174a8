"""Says what the name under an offset refers to."""

from typing import NamedTuple

from lbj_lang.analysis.checked import CheckedDeclaration, CheckedFile
from lbj_lang.analysis.facts import Facts, Local
from lbj_lang.analysis.queries.cursor import cursor_at
from lbj_lang.analysis.scope import Clash, Scope
from lbj_lang.analysis.symbols import ClassType, HostMember, OpaqueClass, Symbol
from lbj_lang.base.spans import Span
from lbj_lang.library.model import Member
from lbj_lang.syntax import nodes
from lbj_lang.syntax.parser import parse


class LocalOf(NamedTuple):
    declaration: CheckedDeclaration
    local: Local


class MemberOf(NamedTuple):
    owner: Symbol | None
    """The class of the value whose member it is, which may only inherit it."""
    name: str
    member: Member | HostMember | None
    """None in a Java class, whose members are not known."""


Referent = Symbol | LocalOf | MemberOf


class Mention(NamedTuple):
    span: Span
    """Counted from the start of the file."""
    referent: Referent


def mention_at(file: CheckedFile, scope: Scope, offset: int) -> Mention | None:
    cursor = cursor_at(file, offset)
    if cursor is None:
        return _imported(file, scope, offset)
    name = cursor.path[-1]
    if not isinstance(name, nodes.Identifier | nodes.Name):
        return None
    referent = referent_of(name, cursor.path[-2], cursor.checked)
    return Mention(name.span.shifted(cursor.checked.offset), referent) if referent else None


def referent_of(
    name: nodes.Identifier | nodes.Name, parent: nodes.Node, checked: CheckedDeclaration
) -> Referent | None:
    facts = checked.facts
    if name is checked.node.name:
        return checked.symbol if name.text else None
    if name in facts.locals:
        return LocalOf(checked, facts.locals[name])
    if isinstance(name, nodes.Name) and name in facts.settings:
        type, setting = facts.settings[name]
        return MemberOf(type.symbol if isinstance(type, ClassType) else None, name.text, setting)
    if name in facts.symbols or isinstance(name, nodes.Name):
        return facts.symbols.get(name)
    if isinstance(parent, nodes.Call) and parent in facts.applications:
        return facts.applications[parent]
    if isinstance(parent, nodes.Call | nodes.Field) and parent not in facts.symbols:
        owner, member = class_of(parent.target, facts), facts.members.get(parent)
        if member or isinstance(owner, OpaqueClass):
            return MemberOf(owner, name.text, member)
    return facts.symbols.get(parent)


def class_of(target: nodes.Expression | None, facts: Facts) -> Symbol | None:
    if target is None:
        return None
    type = facts.types.get(target)
    return type.symbol if isinstance(type, ClassType) else facts.symbols.get(target)


def _imported(file: CheckedFile, scope: Scope, offset: int) -> Mention | None:
    end = next((each.offset + each.node.start for each in file.declarations), len(file.source.text))
    if offset >= end:
        return None
    for start, chunk in parse(file.source.text[:end]).chunks:
        for item in chunk.items:
            if isinstance(item, nodes.Import) and item.name.span.covers(offset - start):
                found = scope.lookup([part.text for part in item.name.parts])
                if found and not isinstance(found, Clash):
                    return Mention(item.name.span.shifted(start), found)
    return None
