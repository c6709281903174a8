"""Chooses among a library method's overloads, and infers its type variables."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from lbj_lang.analysis.bodies.conversions import (
    PRIMITIVES,
    boxed,
    fits,
    is_library,
    is_subtype,
)
from lbj_lang.analysis.bodies.hierarchy import (
    array_of,
    common_type,
    instantiate,
    library_type,
    supertype,
)
from lbj_lang.analysis.scope import Scope
from lbj_lang.analysis.symbols import ArrayType, Basic, Type
from lbj_lang.library.catalog import CLASSES
from lbj_lang.library.model import Member, TypeSpec

Relation = Callable[[Type, Type, Scope], bool]
_ANY = TypeSpec("?")


class Candidate(NamedTuple):
    member: Member
    bindings: dict[str, Type]
    """The type arguments of the class that declares it."""


class Match(NamedTuple):
    candidate: Candidate
    specs: list[TypeSpec]
    """The parameter that each argument fills."""
    types: list[Type]


def best_matches(
    candidates: Sequence[Candidate],
    arguments: Sequence[Type],
    scope: Scope,
    only: Relation | None = None,
) -> list[Match]:
    """Java's phases: subtypes, then boxing, then variable arity. The best comes first.

    There are several only where the choice depends on an argument that is known only at run time.
    """
    open_places = [at for at, each in enumerate(arguments) if each in (Basic.FIELD, Basic.UNKNOWN)]
    possible = [match for each in candidates if (match := _match(each, arguments))]
    if not open_places:  # `?` is the overload for what only a run can tell
        possible = [each for each in possible if _ANY not in each.specs] or possible
    phases: list[tuple[Relation, bool]] = [(only or fits, False), (only or fits, True)]
    if not (open_places or only):
        phases.insert(0, (is_subtype, False))
    for relation, is_variadic in phases:
        matches = [
            match
            for match in possible
            if match.candidate.member.heading.is_variadic == is_variadic
            and all(relation(a, b, scope) for a, b in zip(arguments, match.types, strict=True))
        ]
        groups: dict[tuple[Type, ...], list[Match]] = {}
        for match in matches:
            groups.setdefault(tuple(match.types[at] for at in open_places), []).append(match)
        if groups:
            widest_first = sorted(groups, key=lambda types: sum(map(_narrowness, types)))
            return [_most_specific(groups[each], scope) for each in widest_first]
    return []


def inferred(match: Match, arguments: Sequence[Type], scope: Scope) -> dict[str, Type]:
    """The class's type arguments, and those that the arguments imply."""
    found: dict[str, Type] = {}
    for spec, argument in zip(match.specs, arguments, strict=True):
        for name, type in _implied(spec, argument, scope):
            found[name] = common_type(found.get(name, type), type, scope)
    known = {name: type for name, type in found.items() if type is not Basic.NULL}
    own = {
        name: known.get(name, Basic.UNKNOWN) for name in match.candidate.member.heading.variables
    }
    return known | match.candidate.bindings | own


def _match(candidate: Candidate, arguments: Sequence[Type]) -> Match | None:
    heading = candidate.member.heading
    specs = [spec for spec, _ in heading.parameters or ()]
    if heading.is_variadic:
        rest, extra = specs.pop(), arguments[len(specs) :]
        match extra:
            case [ArrayType(element)] if element not in PRIMITIVES:
                rest = TypeSpec(rest.name, rest.arguments, rest.dimensions + 1)
        specs += [rest] * len(extra)
    if len(specs) != len(arguments):
        return None
    return Match(candidate, specs, [_parameter_type(each, candidate) for each in specs])


def _parameter_type(spec: TypeSpec, candidate: Candidate) -> Type:
    own = candidate.member.heading.variables
    bindings = {name: type for name, type in candidate.bindings.items() if name not in own}
    if spec.name != _ANY.name and instantiate(TypeSpec(spec.name), bindings) is Basic.UNKNOWN:
        return array_of(library_type("Object"), spec.dimensions)
    return instantiate(spec, bindings)


def _most_specific(matches: list[Match], scope: Scope) -> Match:
    """Among equals the first wins, which is the one that overrides the others."""

    def is_within(match: Match, other: Match) -> bool:
        return all(
            is_subtype(a, b, scope) and (a is not Basic.UNKNOWN or a is b)
            for a, b in zip(match.types, other.types, strict=True)
        )

    return max(matches, key=lambda match: sum(is_within(match, other) for other in matches))


def _narrowness(parameter: Type) -> int:
    """How likely a parameter is to refuse, or to change, a value of unknown type."""
    if parameter is Basic.UNKNOWN:
        return 0
    if is_library(parameter, "Object"):
        return 1
    if parameter is Basic.DOUBLE:
        return 2
    if parameter not in PRIMITIVES:
        return 3
    return 4 if parameter is Basic.LONG else 5


def _implied(spec: TypeSpec, argument: Type, scope: Scope) -> Iterator[tuple[str, Type]]:
    for _ in range(spec.dimensions):
        argument = argument.element if isinstance(argument, ArrayType) else argument
    if spec.name not in CLASSES:
        if spec.name != _ANY.name and spec.name not in PRIMITIVES:
            yield spec.name, boxed(argument)
        return
    seen = supertype(argument, spec.name, scope) if spec.arguments else None
    for at, inner in enumerate(spec.arguments):
        unknown = Basic.FIELD if argument is Basic.FIELD else Basic.UNKNOWN
        yield from _implied(
            inner, seen.arguments[at] if seen and seen.arguments else unknown, scope
        )
