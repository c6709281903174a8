"""Which types convert to which: boxing, promotion, assignment and casts."""

from lbj_lang.analysis.bodies.hierarchy import library_type, lineage
from lbj_lang.analysis.scope import Scope
from lbj_lang.analysis.symbols import ArrayType, Basic, ClassType, HostClass, OpaqueClass, Type
from lbj_lang.library.model import LibraryClass

INTEGERS = (Basic.BYTE, Basic.SHORT, Basic.CHAR, Basic.INT, Basic.LONG)
REALS = (Basic.FLOAT, Basic.DOUBLE)
NUMBERS = (*INTEGERS, *REALS)
PRIMITIVES = (*NUMBERS, Basic.BOOLEAN)

_BOXES: dict[Type, str] = {
    **{each: each.capitalize() for each in PRIMITIVES},
    Basic.CHAR: "Character",
    Basic.INT: "Integer",
}
_UNBOXED = {name: primitive for primitive, name in _BOXES.items()}


def is_library(type: Type, name: str) -> bool:
    return (
        isinstance(type, ClassType)
        and isinstance(type.symbol, LibraryClass)
        and type.symbol.name == name
    )


def is_host(type: Type) -> bool:
    return isinstance(type, ClassType) and isinstance(type.symbol, HostClass)


def is_dynamic(type: Type) -> bool:
    """Whether only a run can tell what the value is."""
    if isinstance(type, ClassType):
        return isinstance(type.symbol, OpaqueClass)
    return type is Basic.UNKNOWN or type is Basic.FIELD


def unboxed(type: Type) -> Type:
    if isinstance(type, ClassType) and isinstance(type.symbol, LibraryClass):
        return _UNBOXED.get(type.symbol.name, type)
    return type


def boxed(type: Type) -> Type:
    return library_type(_BOXES[type]) if type in PRIMITIVES else type


def promoted(left: Type, right: Type) -> Basic:
    """The type in which Java computes with two numbers."""
    operands = unboxed(left), unboxed(right)
    return next((each for each in (*REALS[::-1], Basic.LONG) if each in operands), Basic.INT)


def fits(value: Type, target: Type, scope: Scope) -> bool:
    """Whether Java assigns the one to the other without a cast."""
    if target in PRIMITIVES:
        return is_subtype(unboxed(value), target, scope)
    return is_subtype(boxed(value), target, scope)


def is_subtype(value: Type, target: Type, scope: Scope) -> bool:
    """Like `fits`, without boxing. A narrower number counts as a subtype of a wider one."""
    if value == target or is_dynamic(value) or is_dynamic(target):
        return True
    if value is Basic.NULL:
        return target not in PRIMITIVES
    if isinstance(value, Basic) or isinstance(target, Basic):
        if value not in NUMBERS or target not in NUMBERS or target is Basic.CHAR:
            return False
        return NUMBERS.index(value) < NUMBERS.index(target)
    if isinstance(value, ArrayType):
        if not isinstance(target, ArrayType):
            return is_library(target, "Object")
        if value.element in PRIMITIVES and target.element in PRIMITIVES:
            return False
        return is_subtype(value.element, target.element, scope)
    return isinstance(target, ClassType) and _extends(value, target, scope)


def are_related(value: Type, target: Type, scope: Scope) -> bool:
    """Whether a value fits the target, or has a supertype of it, so that only a run can tell."""
    if fits(value, target, scope):
        return True
    if isinstance(value, Basic):
        return False
    value, target = _erased(value), _erased(boxed(target))
    return is_subtype(value, target, scope) or is_subtype(target, value, scope)


def is_castable(value: Type, target: Type, scope: Scope) -> bool:
    if (target in NUMBERS and unboxed(value) in NUMBERS) or are_related(value, target, scope):
        return True
    return _may_be_mixed_in(value, target) or _may_be_mixed_in(target, value)


def _extends(value: ClassType, target: ClassType, scope: Scope) -> bool:
    for ancestor in lineage(value, scope):
        if ancestor.symbol == target.symbol:
            # The bounds of wildcards are not kept, so either direction may be the one meant.
            return all(
                is_subtype(found, wanted, scope) or is_subtype(wanted, found, scope)
                for found, wanted in zip(ancestor.arguments, target.arguments, strict=False)
            )
    if _is_closed(target):
        return False
    # An unread base class may be the target, and a protocol needs no declaring.
    return any(
        isinstance(each.symbol, HostClass) and not scope.members(each.symbol).is_complete
        for each in (value, target)
    ) and not _is_closed(value)


def _is_closed(type: Type) -> bool:
    """Whether no class extends the type."""
    return unboxed(type) in PRIMITIVES or is_library(type, "String") or is_library(type, "Record")


def _may_be_mixed_in(type: Type, other: Type) -> bool:
    """Whether a subclass of `other` could also have the type, as with a Java interface."""
    if not (isinstance(type, ClassType) and isinstance(other, ClassType)) or _is_closed(other):
        return False
    return isinstance(type.symbol, LibraryClass) and not _is_closed(type)


def _erased(type: Type) -> Type:
    return ClassType(type.symbol) if isinstance(type, ClassType) else type
