"""How a built-in class is described.

Members are written as Java declares them, and are parsed on first use so that start-up stays
quick. An implementation is a string, so reading a description imports nothing:

- `"module:name"` is a callable that takes the receiver, if there is one, and then the arguments.
  For a static field it is the value; for an instance field, a function of the receiver.
- `".name"` is the receiver's own Python method or attribute.
- `None` can be checked, but not run.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

_DECLARATION = re.compile(
    r"(?P<static>static )?(?:<(?P<variables>[^>]+)> )?(?:(?P<type>[^(]+) )?(?P<name>\w+)"
    r"(?:\((?P<parameters>.*)\))?"
)
_TYPE = re.compile(r"(?P<name>[\w.?]+)(?:<(?P<arguments>.+)>)?(?P<brackets>(?:\[\])*)")


@dataclass(frozen=True, slots=True)
class TypeSpec:
    """A primitive, `void`, a library class or a type variable. `?` is known only at run time."""

    name: str
    arguments: tuple[TypeSpec, ...] = ()
    dimensions: int = 0

    @staticmethod
    def parse(text: str) -> TypeSpec:
        match = _TYPE.fullmatch(text)
        assert match, f"not a type: {text}"
        arguments = tuple(map(TypeSpec.parse, split_list(match["arguments"] or "")))
        return TypeSpec(match["name"], arguments, len(match["brackets"]) // 2)


@dataclass(frozen=True, slots=True)
class Heading:
    """A member's declaration, parsed."""

    name: str
    type: TypeSpec | None
    """None for a constructor."""
    parameters: tuple[tuple[TypeSpec, str], ...] | None
    """None for a field."""
    is_static: bool
    is_variadic: bool
    """Whether the last parameter is `T... name`. The implementation takes `*name`."""
    variables: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Member:
    """A field, method or constructor: `int size()`, `static <T> List<T> of(T... items)`."""

    declaration: str
    implementation: str | None
    doc: str = ""

    @cached_property
    def heading(self) -> Heading:
        match = _DECLARATION.fullmatch(self.declaration)
        assert match, f"not a member: {self.declaration}"
        listed = match["parameters"]
        pairs = [each.replace("...", "").rsplit(" ", 1) for each in split_list(listed or "")]
        return Heading(
            match["name"],
            TypeSpec.parse(match["type"]) if match["type"] else None,
            None if listed is None else tuple((TypeSpec.parse(type), name) for type, name in pairs),
            bool(match["static"]),
            "..." in self.declaration,
            tuple(split_list(match["variables"] or "")),
        )


class Role(Enum):
    """The clause that may name a class."""

    READER = auto()
    LEARNER = auto()
    NORMALIZER = auto()
    INFERENCE = auto()
    METRIC = auto()


@dataclass(frozen=True, eq=False)
class LibraryClass:
    name: str
    """Unique in the library. A nested class is `Map.Entry`."""
    package: str
    """`java.lang`, `java.util`, `java.util.regex`, or `lbj` for LBJ's own."""
    doc: str
    members: tuple[Member, ...] = ()
    variables: tuple[str, ...] = ()
    supertypes: tuple[str, ...] = ()
    """The direct ones, such as `Collection<E>`. `Object` is implied."""
    instances: tuple[str, ...] = ()
    """The Python classes, as `module:name`, that pass `instanceof` and casts."""
    role: Role | None = None


def split_list(text: str) -> Iterator[str]:
    """The pieces between the commas that stand outside angle brackets."""
    depth = start = 0
    for index, char in enumerate(text):
        depth += (char == "<") - (char == ">")
        if char == "," and not depth:
            yield text[start:index].strip()
            start = index + 1
    if text:
        yield text[start:].strip()
