"""The members of a value or of a class."""

from collections.abc import Iterator

from lbj_lang.analysis.bodies.conversions import is_library
from lbj_lang.analysis.bodies.hierarchy import library_type
from lbj_lang.analysis.bodies.values.member_lookup import host_member, library_members, spellings
from lbj_lang.analysis.checked import CheckedFile
from lbj_lang.analysis.queries.completion.proposals import Category, Proposal
from lbj_lang.analysis.queries.mentions import MemberOf
from lbj_lang.analysis.queries.probes import Probe
from lbj_lang.analysis.scope import Scope
from lbj_lang.analysis.symbols import Basic, ClassType, Type
from lbj_lang.library.catalog import CLASSES
from lbj_lang.library.model import LibraryClass
from lbj_lang.syntax import nodes


def after_dot(probe: Probe, target: nodes.Expression, file: CheckedFile) -> Iterator[Proposal]:
    if symbol := probe.facts.symbols.get(target):
        is_library_class = isinstance(symbol, LibraryClass)
        yield from members(ClassType(symbol), probe.scope, is_static=is_library_class)
        if is_library_class:
            yield from nested_classes(symbol.name)
        return
    type = probe.facts.types.get(target, Basic.UNKNOWN)
    if type is Basic.FIELD or is_library(type, "Record"):
        yield from _record_fields(file, probe.span.start)
    yield from _field_methods(probe.scope) if type is Basic.FIELD else members(type, probe.scope)


def members(type: Type, scope: Scope, is_static: bool = False) -> Iterator[Proposal]:
    """A Python class's own come first."""
    owner = type.symbol if isinstance(type, ClassType) else None
    inherited = []
    for name, spelling in sorted(spellings(type, scope).items()):
        is_method = spelling != name
        category = Category.METHOD if is_method else Category.FIELD
        if host := host_member(type, name, scope):
            if not name.startswith("_"):
                detail = None if host.type is Basic.UNKNOWN else str(host.type)
                tail = _parentheses(host.arity != (0, 0)) * is_method
                yield Proposal(name, category, detail, MemberOf(owner, name, host), tail)
        elif overloads := [each.member for each in library_members(type, name, is_method, scope)]:
            if fitting := [each for each in overloads if each.heading.is_static == is_static]:
                tail = _parentheses(any(each.heading.parameters for each in fitting)) * is_method
                subject = MemberOf(owner, name, fitting[0])
                inherited.append(Proposal(name, category, fitting[0].declaration, subject, tail))
        else:  # an array's `length`
            yield Proposal(name, category, "int")
    yield from inherited


def nested_classes(outer: str) -> Iterator[Proposal]:
    for name, nested in CLASSES.items():
        if name.startswith(f"{outer}."):
            yield Proposal(name.removeprefix(f"{outer}."), Category.CLASS, subject=nested)


def _parentheses(has_arguments: bool) -> str:
    return "($0)" if has_arguments else "()"


def _field_methods(scope: Scope) -> Iterator[Proposal]:
    """A Record's field may hold any of these. The first class that has a name describes it."""
    offered: dict[str, Proposal] = {}
    for name in "List", "String", "Record":
        for each in members(library_type(name), scope):
            offered.setdefault(each.text, each)
    yield from offered.values()


def _record_fields(file: CheckedFile, cursor: int) -> Iterator[Proposal]:
    """Only the data knows a Record's fields, so these are the ones that the file reads."""
    names = {
        node.name.text
        for checked in file.declarations
        for node, found in checked.facts.types.items()
        if type(node) is nodes.Field
        and found is Basic.FIELD
        and checked.offset + node.name.start != cursor
    }
    return (Proposal(each, Category.FIELD, "read in this file") for each in sorted(names) if each)
