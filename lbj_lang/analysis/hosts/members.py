"""Everything that an instance of a Python class has, through all its bases."""

import ast
from collections.abc import Callable
from dataclasses import replace

from lbj_lang.analysis.bodies.hierarchy import library_type
from lbj_lang.analysis.hosts.annotations import Annotations
from lbj_lang.analysis.hosts.class_bodies import ClassBody, Entry
from lbj_lang.analysis.hosts.lineages import Lineage
from lbj_lang.analysis.hosts.references import Definition, References
from lbj_lang.analysis.symbols import Basic, ClassType, HostMember, Type
from lbj_lang.library.model import LibraryClass

_NAMED_TUPLE = "typing.NamedTuple"
_ENUM = "enum.Enum"
_PLAIN_VALUES = {"builtins.str", "builtins.int", "builtins.float", "enum.StrEnum", "enum.IntEnum"}
_INHERITED = {
    "lbj_lang.Classifier": (),
    "lbj_lang.Normalizer": ("normalize", "logarithms"),
    _NAMED_TUPLE: ("count", "index", "_asdict", "_replace", "_make", "_fields"),
    _ENUM: ("name", "value"),
}
"""The unread bases whose members are all known."""
_CATCH_ALLS = {"__getattr__", "__getattribute__", "__init_subclass__"}


class Description:
    def __init__(
        self, lineage: Lineage, references: References, type_of: Callable[[Definition], Type]
    ) -> None:
        self._lineage = lineage
        self._references = references
        self._type_of = type_of
        self._bodies = {
            each: ClassBody(each, references, self._annotations(each))
            for each in lineage.classes
            if each.node
        }
        self.entries: dict[str, tuple[Definition, Entry]] = {}
        for owner, body in self._bodies.items():
            for entry in body.entries():
                self._add(owner, entry)

    def members(self) -> dict[str, HostMember]:
        inherited = (name for each in self._lineage.foreign for name in _INHERITED.get(each, ()))
        members = {name: HostMember(name, Basic.UNKNOWN, False) for name in inherited}
        members |= {name: entry.member for name, (_, entry) in self.entries.items()}
        for each in self._bodies:
            for name in sorted(self._references.modules.outline(each.module.path).added_attributes):
                members.setdefault(name, HostMember(name, Basic.UNKNOWN, False))
        if any(each.startswith("enum.") for each in self._lineage.foreign):
            members |= self._constants()
        members["__init__"] = HostMember("__init__", Basic.VOID, True, self._constructor())
        return members

    def is_complete(self) -> bool:
        """A class with no members at all is taken for a bag that its users fill."""
        return self._is_transparent() and bool(self.entries or self._lineage.foreign)

    def is_plain_value(self) -> bool:
        return not _PLAIN_VALUES.isdisjoint(self._lineage.foreign)

    def containers(self) -> list[ClassType]:
        """The bases such as `list[Token]`, as library types."""
        bases = self._lineage.foreign.values()
        types = (self._annotations(owner).type(node) for node, owner in bases)
        return [
            each
            for each in types
            if isinstance(each, ClassType) and isinstance(each.symbol, LibraryClass)
        ]

    def element(self) -> Type:
        if "__iter__" in self.entries:
            sources = [self.entries["__iter__"][1].member.type]
        else:
            sources = list(self.containers())
        generics = (each for each in sources if isinstance(each, ClassType) and each.arguments)
        return next((each.arguments[0] for each in generics), Basic.UNKNOWN)

    def input_of(self, name: str) -> Type:
        """The type of a method's first parameter."""
        owner, entry = self.entries[name]
        if isinstance(entry.node, ast.FunctionDef):
            return self._bodies[owner].input_of(entry.node)
        return Basic.UNKNOWN

    def _add(self, owner: Definition, entry: Entry) -> None:
        name = entry.member.name
        first_owner, first = self.entries.setdefault(name, (owner, entry))
        if first.is_stated:
            return
        if entry.is_stated:
            self.entries[name] = owner, entry
        elif entry.member.type != first.member.type:
            unknown = replace(first.member, type=Basic.UNKNOWN)
            self.entries[name] = first_owner, replace(first, member=unknown)

    def _is_transparent(self) -> bool:
        return (
            self._lineage.is_known
            and self._lineage.foreign.keys() <= _INHERITED.keys()
            and all(each.is_transparent for each in self._bodies.values())
            and not _CATCH_ALLS & self.entries.keys()
        )

    def _constants(self) -> dict[str, HostMember]:
        own = self._type_of(self._lineage.classes[0])
        constants = {
            name: HostMember(name, own, False)
            for name, (_, entry) in self.entries.items()
            if isinstance(entry.node, ast.Name) and not entry.is_stated and name[0] != "_"
        }
        return {"name": HostMember("name", library_type("String"), False)} | constants

    def _constructor(self) -> tuple[int, int | None] | None:
        if (
            not self._is_transparent()
            or "__new__" in self.entries
            or _ENUM in self._lineage.foreign
        ):
            return None
        owner, entry = self.entries.get("__init__", (None, None))
        generated = [
            body
            for body in self._bodies.values()
            if body.is_dataclass or _NAMED_TUPLE in self._lineage.foreign
        ]
        for definition, body in self._bodies.items():
            if entry and definition == owner:
                return entry.member.arity
            if body in generated:
                return _generated_arity(generated)
        return 0, 0

    def _annotations(self, owner: Definition) -> Annotations:
        return Annotations(owner, self._references, self._type_of)


def _generated_arity(bodies: list[ClassBody]) -> tuple[int, int] | None:
    has_default: dict[str, bool] = {}
    for body in reversed(bodies):
        if (fields := body.fields()) is None:
            return None
        has_default |= fields
    return list(has_default.values()).count(False), len(has_default)
