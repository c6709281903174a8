"""Finds what a type has under a name, and says so when it has nothing."""

from functools import cache

from lbj_lang.analysis.bodies import codes
from lbj_lang.analysis.bodies.context import Context
from lbj_lang.analysis.bodies.conversions import is_library
from lbj_lang.analysis.bodies.hierarchy import bindings_of, library_type, lineage
from lbj_lang.analysis.bodies.values.overloads import Candidate
from lbj_lang.analysis.scope import Scope
from lbj_lang.analysis.symbols import ArrayType, ClassType, Declared, HostClass, HostMember, Type
from lbj_lang.base.suggestions import did_you_mean
from lbj_lang.library.model import LibraryClass, Member
from lbj_lang.syntax import nodes

_SIZES = ("length", "size")


def host_member(type: Type, name: str, scope: Scope) -> HostMember | None:
    if isinstance(type, ClassType) and isinstance(type.symbol, HostClass):
        return scope.members(type.symbol).members.get(name)
    return None


def library_members(type: Type, name: str, is_method: bool, scope: Scope) -> list[Candidate]:
    """Inherited ones too, nearest first."""
    return [
        Candidate(member, bindings_of(owner))
        for owner in _owners(type, scope)
        if isinstance(owner.symbol, LibraryClass)
        for member in _by_name(owner.symbol).get(name, ())
        if (member.heading.parameters is not None) == is_method
    ]


def spellings(type: Type, scope: Scope) -> dict[str, str]:
    """Each member's name, and how it is written: a method has parentheses."""
    found = {"length": "length"} if isinstance(type, ArrayType) else {}
    for owner in reversed(_owners(type, scope)):
        if isinstance(owner.symbol, LibraryClass):
            for name, (first, *_) in _by_name(owner.symbol).items():
                found[name] = name if first.heading.parameters is None else f"{name}()"
        elif isinstance(owner.symbol, HostClass):
            for name, member in scope.members(owner.symbol).members.items():
                found[name] = f"{name}()" if member.is_method else name
    return found


def report_missing(context: Context, type: Type, name: nodes.Identifier, is_method: bool) -> None:
    known = spellings(type, context.scope)
    meant = next(filter(None, map(known.get, _SIZES if name.text in _SIZES else [name.text])), None)
    hint = f"write `{meant}`" if meant else did_you_mean(name.text, known)
    message = f"`{type}` has no {'method' if is_method else 'field'} `{name.text}`"
    match type:
        case ClassType(HostClass() as host) if not meant:
            if not context.scope.members(host).is_complete:
                return
        case ClassType(Declared(signature=signature)) if signature.is_learned and not meant:
            # It also has the members of its own learner, which may be a class of the project's.
            if is_method or not hint:
                return
        case _ if is_library(type, "Object"):
            hint = hint or "cast the value to its own class first"
        case _ if is_library(type, "Record"):
            hint = hint or f"a Record's field has no parentheses: `.{name.text}`"
        case ClassType(LibraryClass(package=package)) if package != "lbj" and not hint:
            hint = "only the common parts of Java's library are supported"
    context.facts.report(codes.UNKNOWN_MEMBER, name, message, hint)


def _owners(type: Type, scope: Scope) -> tuple[ClassType, ...]:
    if isinstance(type, ClassType):
        return lineage(type, scope)
    return (library_type("Object"),) if isinstance(type, ArrayType) else ()


@cache
def _by_name(owner: LibraryClass) -> dict[str, list[Member]]:
    """Without the constructors."""
    found: dict[str, list[Member]] = {}
    for member in owner.members:
        if member.heading.type:
            found.setdefault(member.heading.name, []).append(member)
    return found
