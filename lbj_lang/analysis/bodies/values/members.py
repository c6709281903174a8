"""Fields, methods and constructors. Receivers and arguments have been typed."""

from typing import NamedTuple

from lbj_lang.analysis.bodies import codes
from lbj_lang.analysis.bodies.context import Context
from lbj_lang.analysis.bodies.conversions import is_dynamic, is_library
from lbj_lang.analysis.bodies.hierarchy import bindings_of, generic, instantiate
from lbj_lang.analysis.bodies.type_names import resolve_type
from lbj_lang.analysis.bodies.values.dynamic_results import dynamic_result
from lbj_lang.analysis.bodies.values.expectations import expect
from lbj_lang.analysis.bodies.values.member_lookup import (
    host_member,
    library_members,
    report_missing,
)
from lbj_lang.analysis.bodies.values.overloads import Candidate, Match, best_matches, inferred
from lbj_lang.analysis.bodies.values.python_values import fits_loosely, is_from_python, narrowed
from lbj_lang.analysis.symbols import ArrayType, Basic, ClassType, Declared, HostMember, Type
from lbj_lang.base.spans import Span
from lbj_lang.library.model import LibraryClass, Member
from lbj_lang.syntax import nodes


class Receiver(NamedTuple):
    type: Type
    is_class: bool = False


def field(context: Context, node: nodes.Field, receiver: Receiver) -> Type:
    type, name = receiver.type, node.name.text
    if not name or is_dynamic(type):
        return _unknown_part(type)
    if is_library(type, "Record") and not receiver.is_class:
        return Basic.FIELD
    if name == "length" and (isinstance(type, ArrayType) or is_python_list(context, node.target)):
        return Basic.INT
    if (member := host_member(type, name, context.scope)) and not member.is_method:
        context.facts.members[node] = member
        return member.type
    for found, bindings in library_members(type, name, False, context.scope):
        assert found.heading.type
        _use(context, node, found, receiver)
        return instantiate(found.heading.type, bindings)
    report_missing(context, type, node.name, is_method=False)
    return Basic.UNKNOWN


def method(context: Context, node: nodes.Call, receiver: Receiver) -> Type:
    type, name = receiver.type, node.name.text
    if not name or is_dynamic(type):
        return dynamic_result(type, name)
    if member := host_member(type, name, context.scope):
        return _host_method(context, node, member, type)
    if isinstance(type, ArrayType) and name == "clone" and not node.arguments:
        return type
    candidates = library_members(type, name, True, context.scope)
    if not candidates:
        report_missing(context, type, node.name, is_method=True)
        return Basic.UNKNOWN
    if receiver.is_class:
        candidates = [each for each in candidates if each.member.heading.is_static] or candidates
    matches = _matches(context, node, node.name, candidates)
    if not matches:
        return Basic.UNKNOWN
    results = [_result(context, node, each, type) for each in matches]
    chosen = matches[0].candidate.member
    if chosen.heading.is_static or receiver.is_class or len(matches) == 1:
        _use(context, node, chosen, receiver)
        return results[0]
    # The run chooses, once it knows the argument.
    return results[0] if len(set(results)) == 1 else Basic.UNKNOWN


def construction(context: Context, node: nodes.New) -> Type:
    type = resolve_type(node.type, context.scope, context.facts, wants_object=True)
    if is_dynamic(type):
        return type
    if not isinstance(type, ClassType):
        context.facts.report(codes.INVALID_TYPE, node.type, f"`{type}` is not a class")
        return Basic.UNKNOWN
    if isinstance(type.symbol, LibraryClass):
        return _library_construction(context, node, type, type.symbol)
    if member := host_member(type, "__init__", context.scope):
        context.facts.members[node] = member
        _count(context, node, node.type, type.symbol.name, member.arity)
    elif isinstance(type.symbol, Declared) and not type.symbol.signature.is_learned:
        _count(context, node, node.type, type.symbol.name, (0, 0))
    return type


def is_python_list(context: Context, node: nodes.Expression) -> bool:
    type = context.facts.types.get(node, Basic.UNKNOWN)
    return is_library(type, "List") and is_from_python(node, context.facts)


def _library_construction(
    context: Context, node: nodes.New, type: ClassType, symbol: LibraryClass
) -> Type:
    candidates = [
        Candidate(each, bindings_of(type)) for each in symbol.members if not each.heading.type
    ]
    if not candidates:
        message = f"`{symbol.name}` has no constructor"
        hint = _USUAL.get(symbol.name)
        context.facts.report(codes.UNKNOWN_MEMBER, node.type, message, hint and f"use `{hint}`")
    elif matches := _matches(context, node, node.type, candidates):
        context.facts.members[node] = matches[0].candidate.member
        if node.type.arguments == []:
            found = inferred(matches[0], _argument_types(context, node), context.scope)
            return generic(symbol, tuple(found.get(v, Basic.UNKNOWN) for v in symbol.variables))
    return type


_USUAL = {"List": "ArrayList", "Collection": "ArrayList", "Map": "HashMap", "Set": "HashSet"}


def _unknown_part(whole: Type) -> Type:
    return Basic.FIELD if whole is Basic.FIELD else Basic.UNKNOWN


def _use(
    context: Context, node: nodes.Field | nodes.Call, member: Member, receiver: Receiver
) -> None:
    context.facts.members[node] = member
    # A function's name stands for its one instance as well.
    is_bare = isinstance(receiver.type, ClassType) and isinstance(
        receiver.type.symbol, LibraryClass
    )
    if receiver.is_class and is_bare and not member.heading.is_static:
        message = f"`{node.name.text}` belongs to each `{receiver.type}`, not to the class"
        context.facts.report(codes.NEEDS_INSTANCE, node.name, message)


def _host_method(context: Context, node: nodes.Call, member: HostMember, owner: Type) -> Type:
    context.facts.members[node] = member
    if member.is_method:
        _count(context, node, node.name, member.name, member.arity)
        return member.type
    is_data = isinstance(member.type, Basic) or is_library(member.type, "String")
    if is_data and not is_dynamic(member.type) and member.type is not Basic.NULL:
        report_missing(context, owner, node.name, is_method=True)
    return Basic.UNKNOWN


def _count(
    context: Context,
    node: nodes.Call | nodes.New,
    start: nodes.Node,
    name: str,
    arity: tuple[int, int | None] | None,
) -> None:
    fewest, most = arity or (0, None)
    given = len(node.arguments)
    if given < fewest or (most is not None and given > most):
        wanted = f"{fewest} to {most}" if most != fewest else str(fewest)
        wanted = f"at least {fewest}" if most is None else wanted
        noun = "argument" if (most or fewest) == fewest == 1 else "arguments"
        message = f"`{name}` takes {wanted} {noun}, but is given {given}"
        context.facts.report(codes.WRONG_ARGUMENTS, Span(start.start, node.end), message)


def _argument_types(context: Context, node: nodes.Call | nodes.New) -> list[Type]:
    return [context.facts.types[each] for each in node.arguments]


def _matches(
    context: Context, node: nodes.Call | nodes.New, start: nodes.Node, candidates: list[Candidate]
) -> list[Match]:
    scope, types = context.scope, _argument_types(context, node)
    matches = best_matches(candidates, types, scope)
    loose = [is_from_python(each, context.facts) for each in node.arguments]
    if any(loose):
        small = [narrowed(t) if is_loose else t for t, is_loose in zip(types, loose, strict=True)]
        others = best_matches(candidates, small, scope)
        if not matches or (others and _takes_index(others[0], matches[0])):
            matches = others or best_matches(candidates, types, scope, fits_loosely)
    if not matches:
        _report_mismatch(context, node, Span(start.start, node.end), candidates)
    return matches


def _takes_index(narrow: Match, wide: Match) -> bool:
    """Whether only `int` spares a Python integer from boxing, as in `list.remove(t.index)`."""
    pairs = zip(narrow.types, wide.types, strict=True)
    return any(a is Basic.INT and not isinstance(b, Basic) for a, b in pairs)


def _report_mismatch(
    context: Context, node: nodes.Call | nodes.New, span: Span, candidates: list[Candidate]
) -> None:
    unknowns = [Basic.UNKNOWN] * len(node.arguments)
    reported = len(context.facts.diagnostics)
    if len(by_count := best_matches(candidates, unknowns, context.scope)) == 1:
        for argument, type in zip(node.arguments, by_count[0].types, strict=True):
            expect(context, argument, type)
    if len(context.facts.diagnostics) == reported:
        given = ", ".join(map(str, _argument_types(context, node)))
        message = f"`{candidates[0].member.heading.name}` cannot take ({given})"
        forms = dict.fromkeys(f"`{each.member.declaration}`" for each in candidates)
        context.facts.report(codes.WRONG_ARGUMENTS, span, message, f"there is {', '.join(forms)}")


def _result(context: Context, node: nodes.Call, match: Match, receiver: Type) -> Type:
    spec, arguments = match.candidate.member.heading.type, _argument_types(context, node)
    assert spec
    if spec.name == "?" and (is_library(receiver, "Record") or Basic.FIELD in arguments):
        return instantiate(spec, {"?": Basic.FIELD})
    return instantiate(spec, inferred(match, arguments, context.scope))
