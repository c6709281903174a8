"""Supertypes, and the types that the library's declarations stand for."""

from collections.abc import Mapping
from functools import lru_cache

from lbj_lang.analysis.scope import Scope
from lbj_lang.analysis.symbols import (
    ArrayType,
    Basic,
    ClassType,
    HostClass,
    OpaqueClass,
    Type,
    signature_of,
)
from lbj_lang.library.catalog import CLASSES
from lbj_lang.library.model import LibraryClass, TypeSpec

_BASICS = {each.value: each for each in Basic}


def library_type(name: str) -> ClassType:
    return ClassType(CLASSES[name])


def array_of(element: Type, dimensions: int) -> Type:
    for _ in range(dimensions):
        element = ArrayType(element)
    return element


def instantiate(spec: TypeSpec, bindings: Mapping[str, Type]) -> Type:
    """A type variable without a binding, as in a raw type, is known only at run time."""
    base = bindings.get(spec.name) or _BASICS.get(spec.name)
    if base is None and spec.name in CLASSES:
        arguments = tuple(instantiate(each, bindings) for each in spec.arguments)
        base = generic(CLASSES[spec.name], arguments)
    return array_of(base or Basic.UNKNOWN, spec.dimensions)


def generic(symbol: LibraryClass, arguments: tuple[Type, ...]) -> ClassType:
    """The raw type, if nothing is known about the arguments."""
    is_known = any(each is not Basic.UNKNOWN for each in arguments)
    return ClassType(symbol, arguments if is_known else ())


def bindings_of(type: ClassType) -> dict[str, Type]:
    variables = type.symbol.variables if isinstance(type.symbol, LibraryClass) else ()
    return dict(zip(variables, type.arguments, strict=False))


def lineage(type: ClassType, scope: Scope) -> tuple[ClassType, ...]:
    """A type and all its supertypes, nearest first. `Object` is last."""
    symbol = type.symbol
    if isinstance(symbol, LibraryClass):
        return _library_lineage(type)
    ancestors = scope.members(symbol).ancestors if isinstance(symbol, HostClass) else ()
    parents = [ClassType(each) for each in ancestors]
    if signature := signature_of(symbol):
        parents.append(library_type("Learner" if signature.is_learned else "Classifier"))
    return _merged(type, parents)


def supertype(type: Type, name: str, scope: Scope) -> ClassType | None:
    """A type seen as a library class that it extends, with that class's own arguments."""
    if not isinstance(type, ClassType):
        return None
    return next((each for each in lineage(type, scope) if each.symbol is CLASSES[name]), None)


def common_type(left: Type, right: Type, scope: Scope) -> Type:
    """The nearest supertype of two reference types."""
    if left == right or right is Basic.NULL:
        return left
    if left is Basic.NULL:
        return right
    if isinstance(left, Basic) or isinstance(right, Basic):
        return Basic.FIELD if Basic.FIELD in (left, right) else Basic.UNKNOWN
    if not (isinstance(left, ClassType) and isinstance(right, ClassType)):
        return library_type("Object")
    if isinstance(left.symbol, OpaqueClass) or isinstance(right.symbol, OpaqueClass):
        return Basic.UNKNOWN
    others = {each.symbol: each for each in lineage(right, scope)}
    shared = next(each for each in lineage(left, scope) if each.symbol in others)
    return shared if shared == others[shared.symbol] else ClassType(shared.symbol)


def element_of(type: Type, scope: Scope) -> Type | None:
    """What a loop over a value gives, or None if there can be no such loop."""
    if isinstance(type, ArrayType):
        return type.element
    if isinstance(type, Basic):
        return type if type in (Basic.FIELD, Basic.UNKNOWN) else None
    is_open = isinstance(type.symbol, OpaqueClass)
    if isinstance(type.symbol, HostClass):
        host = scope.members(type.symbol)
        if host.element is not Basic.UNKNOWN:
            return host.element
        is_open = not host.is_complete or bool({"__iter__", "__getitem__"} & host.members.keys())
    # A Python generator is annotated as an `Iterator`.
    source = supertype(type, "Iterable", scope) or supertype(type, "Iterator", scope)
    if source and source.arguments:
        return source.arguments[0]
    return Basic.UNKNOWN if source or is_open else None


@lru_cache(maxsize=1024)
def _library_lineage(type: ClassType) -> tuple[ClassType, ...]:
    assert isinstance(type.symbol, LibraryClass)
    bindings = bindings_of(type)
    parents = (instantiate(TypeSpec.parse(each), bindings) for each in type.symbol.supertypes)
    return _merged(type, [each for each in parents if isinstance(each, ClassType)])


def _merged(type: ClassType, parents: list[ClassType]) -> tuple[ClassType, ...]:
    inherited = (
        ancestor
        for parent in parents
        if isinstance(parent.symbol, LibraryClass)
        for ancestor in _library_lineage(parent)
    )
    root = library_type("Object")
    return (*(each for each in dict.fromkeys((type, *parents, *inherited)) if each != root), root)
