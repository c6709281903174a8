"""What a name can stand for, and the static types.

Symbols are values: one that is built again from unchanged text equals the old one. That lets the
facts about a body outlive edits elsewhere. For the same reason they hold no offsets.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from lbj_lang.base.results import Result
from lbj_lang.library.model import LibraryClass


@dataclass(frozen=True, slots=True)
class Signature:
    """How a function, a constraint or an inference is applied."""

    input: Type
    result: Result | None
    """None for an inference, and where it cannot be known."""
    is_scored: bool = False
    """Learned, `scores`, external with `scores`, or an alias of one: it makes variables."""
    is_learned: bool = False


class Sort(StrEnum):
    FUNCTION = "function"
    CONSTRAINT = "constraint"
    INFERENCE = "inference"


@dataclass(frozen=True, slots=True)
class Declared:
    """A declaration in an `.lbj` file."""

    name: str
    sort: Sort
    path: Path
    package: str
    signature: Signature


@dataclass(frozen=True, slots=True, eq=False)
class HostClass:
    """A Python class. `Scope.members` describes it."""

    name: str
    """Within its module: `Token`, or `Token.Kind` when nested."""
    module: str
    root: Path | None
    """The folder from which `import module` finds it; None if Python's own path does."""
    path: Path | None
    """None if its source cannot be read, as for a compiled module."""
    signature: Signature | None = None
    """Set if it extends `lbj_lang.Classifier`, and so is an external function."""

    def __eq__(self, other: object) -> bool:
        """One file may be reached under several module names."""
        return isinstance(other, HostClass) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self.name)

    def _identity(self) -> tuple[object, ...]:
        return self.name, self.path or self.module, self.signature


@dataclass(frozen=True, slots=True)
class OpaqueClass:
    """A Java class, or a name that an unresolved import may provide. It cannot be run."""

    name: str
    path: Path | None = None


Symbol = Declared | HostClass | OpaqueClass | LibraryClass


def signature_of(symbol: Symbol) -> Signature | None:
    return symbol.signature if isinstance(symbol, Declared | HostClass) else None


def is_scored(symbol: Symbol) -> bool:
    signature = signature_of(symbol)
    return signature is not None and signature.is_scored


class Basic(StrEnum):
    BOOLEAN = "boolean"
    BYTE = "byte"
    SHORT = "short"
    CHAR = "char"
    INT = "int"
    LONG = "long"
    FLOAT = "float"
    DOUBLE = "double"
    VOID = "void"
    NULL = "null"
    FIELD = "field"
    """Read from a Record: known only at run time, and refused by integer `/`."""
    UNKNOWN = "unknown"
    """Known only at run time, or lost to an error. It fits everything, and everything fits it."""


@dataclass(frozen=True, slots=True)
class ArrayType:
    element: Type

    def __str__(self) -> str:
        return f"{self.element}[]"


@dataclass(frozen=True, slots=True)
class ClassType:
    symbol: Symbol
    arguments: tuple[Type, ...] = ()
    """Empty for a raw type."""

    def __str__(self) -> str:
        arguments = f"<{', '.join(map(str, self.arguments))}>" if self.arguments else ""
        return self.symbol.name + arguments


Type = Basic | ArrayType | ClassType


@dataclass(frozen=True, slots=True)
class HostMember:
    name: str
    type: Type
    """An attribute's or property's type, or a method's result."""
    is_method: bool
    arity: tuple[int, int | None] | None = None
    """The fewest and most positional arguments, after `self`; None if that is not known."""


@dataclass(frozen=True, slots=True)
class HostMembers:
    members: dict[str, HostMember]
    """Inherited ones too. The constructor is `__init__`."""
    ancestors: tuple[HostClass | LibraryClass, ...]
    is_complete: bool
    """Whether every member and ancestor is known, so that any other is an error."""
    element: Type = Basic.UNKNOWN
    """What iterating over an instance gives."""
    is_plain_value: bool = False
    """Whether it extends `str` or a number, as a `StrEnum` does, and so `==` compares values."""
