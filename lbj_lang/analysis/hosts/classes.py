"""Python classes as symbols."""

import ast
from dataclasses import replace

from lbj_lang.analysis.hosts.lineages import Lineage, lineage_of
from lbj_lang.analysis.hosts.members import Description
from lbj_lang.analysis.hosts.references import Definition, References
from lbj_lang.analysis.symbols import Basic, ClassType, HostClass, HostMembers, Signature, Type
from lbj_lang.base.results import Kind, Result
from lbj_lang.library.catalog import CLASSES
from lbj_lang.library.functions import VALUE_METHODS
from lbj_lang.library.model import LibraryClass

_STRUCTURAL = {"typing.Protocol", "typing.TypedDict"}
_LABEL = Result(Kind.DISCRETE)
_SCORING = ("scores", "scores_many")
_RESULTS = {**dict.fromkeys(_SCORING, _LABEL), **VALUE_METHODS, "__call__": _LABEL}
"""By the method that an external function defines. The first that it has counts."""


class HostClasses:
    """What it remembers holds as long as no Python file changes."""

    def __init__(self, references: References) -> None:
        self.references = references
        self._lineages: dict[Definition, Lineage] = {}
        self._symbols: dict[Definition, HostClass] = {}
        self._definitions: dict[HostClass, Definition] = {}
        self._members: dict[HostClass, HostMembers] = {}

    def symbol(self, definition: Definition) -> HostClass:
        if definition not in self._symbols:
            module = definition.module
            symbol = HostClass(definition.name, module.name, module.root, module.path)
            if self._is_external(definition):
                symbol = replace(symbol, signature=self._signature(definition))
            self._symbols[definition], self._definitions[symbol] = symbol, definition
        return self._symbols[definition]

    def nested(self, host: HostClass, name: str) -> HostClass | None:
        owners = self._lineage(self._definition(host)).classes
        found = (self.references.follow(each, [name]) for each in owners)
        return next((self.symbol(each) for each in found if isinstance(each, Definition)), None)

    def members(self, host: HostClass) -> HostMembers:
        if host not in self._members:
            lineage = self._lineage(self._definition(host))
            description = Description(lineage, self.references, self._type_of)
            containers = (each.symbol for each in description.containers())
            ancestors: tuple[HostClass | LibraryClass, ...] = (
                *map(self.symbol, lineage.classes[1:]),
                *(each for each in containers if isinstance(each, LibraryClass)),
            )
            self._members[host] = HostMembers(
                description.members(),
                ancestors,
                description.is_complete(),
                description.element(),
                description.is_plain_value(),
            )
        return self._members[host]

    def declaration_of(
        self, host: HostClass, member: str | None
    ) -> tuple[Definition, str, ast.stmt | ast.expr | None]:
        """The class that declares a member, the name, and its node. Failing that, the class's."""
        definition = self._definition(host)
        entries = Description(self._lineage(definition), self.references, self._type_of).entries
        if member is not None and member in entries:
            return entries[member][0], member, entries[member][1].node
        return definition, definition.name.rpartition(".")[2], definition.node

    def _definition(self, host: HostClass) -> Definition:
        """A symbol may be older than this object, since symbols outlive edits."""
        if host not in self._definitions:
            module = self.references.modules.named(host.module, host.root, host.path)
            found = self.references.follow(module, host.name.split("."))
            if not isinstance(found, Definition):
                found = Definition(module, host.name)
            self._definitions[host] = found
        return self._definitions[host]

    def _lineage(self, definition: Definition) -> Lineage:
        if definition not in self._lineages:
            self._lineages[definition] = lineage_of(definition, self.references)
        return self._lineages[definition]

    def _is_external(self, definition: Definition) -> bool:
        return CLASSES["Classifier"] in self._lineage(definition).library

    def _type_of(self, definition: Definition) -> Type:
        if _STRUCTURAL & self._lineage(definition).foreign.keys():
            return Basic.UNKNOWN
        return ClassType(self.symbol(definition))

    def _signature(self, definition: Definition) -> Signature:
        def type_of(other: Definition) -> Type:  # a signature that held itself would never end
            return Basic.UNKNOWN if self._is_external(other) else self._type_of(other)

        description = Description(self._lineage(definition), self.references, type_of)
        method = next((each for each in _RESULTS if each in description.entries), None)
        if method is None:
            return Signature(Basic.UNKNOWN, None)
        input = Basic.UNKNOWN if method == "scores_many" else description.input_of(method)
        return Signature(input, _RESULTS[method], is_scored=method in _SCORING)
