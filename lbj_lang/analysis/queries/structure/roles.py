"""Says what each name is, so that an editor can colour it."""

from collections.abc import Iterator
from enum import Enum, Flag, auto
from typing import NamedTuple

from lbj_lang.analysis.bodies.variables import variable_of
from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.analysis.facts import Local
from lbj_lang.analysis.queries.mentions import MemberOf
from lbj_lang.analysis.queries.occurrences import Access, Occurrence, occurrences
from lbj_lang.analysis.symbols import Declared, Sort, signature_of
from lbj_lang.base.spans import Span
from lbj_lang.library.model import LibraryClass, Member
from lbj_lang.syntax import nodes


class Role(Enum):
    FUNCTION = auto()
    INFERENCE_VARIABLE = auto()
    CONSTRAINT = auto()
    INFERENCE = auto()
    CLASS = auto()
    PARAMETER = auto()
    VARIABLE = auto()
    FIELD = auto()
    METHOD = auto()


class Trait(Flag):
    NONE = 0
    DECLARED = auto()
    WRITTEN = auto()
    CONSTANT = auto()
    """A final variable; or a call in a constraint, whose value the inference does not choose."""
    STATIC = auto()
    LIBRARY = auto()
    CHOSEN = auto()
    """The inference chooses its label."""


class Word(NamedTuple):
    span: Span
    """Counted as the spans of nodes are."""
    role: Role
    traits: Trait


_SORTS = {
    Sort.FUNCTION: Role.FUNCTION,
    Sort.CONSTRAINT: Role.CONSTRAINT,
    Sort.INFERENCE: Role.INFERENCE,
}
_ACCESSES = {Access.DECLARES: Trait.DECLARED, Access.WRITES: Trait.WRITTEN}


def words(checked: CheckedDeclaration) -> Iterator[Word]:
    """In the order of the text. A name whose meaning is unknown is left out."""
    reader = _Reader(checked)
    for each in occurrences(checked):
        if found := reader.meaning(each):
            role, traits = found
            if each.access in _ACCESSES:
                traits |= _ACCESSES[each.access]
            yield Word(each.name.span, role, traits)


class _Reader:
    def __init__(self, checked: CheckedDeclaration) -> None:
        self._facts, node = checked.facts, checked.node
        self._parameters = {node.parameter.name}
        self._stated = [node.body] if isinstance(node, nodes.ConstraintDeclaration) else []
        for clause in node.clauses if isinstance(node, nodes.InferenceDeclaration) else ():
            if isinstance(clause, nodes.HeadFinder):
                self._parameters.add(clause.parameter.name)
            elif isinstance(clause, nodes.SubjectTo):
                self._stated.append(clause.body)
        self._variables = {
            variable_of(side, self._facts)
            for body in self._stated
            for each in body.walk()
            if isinstance(each, nodes.Comparison)
            for side in (each.left, each.right)
        }

    def meaning(self, occurrence: Occurrence) -> tuple[Role, Trait] | None:
        name, parent, target, _ = occurrence
        if isinstance(target, Local):
            role = Role.PARAMETER if target.name in self._parameters else Role.VARIABLE
            return role, Trait.CONSTANT if target.is_final else Trait.NONE
        if target is None or isinstance(target, MemberOf):
            return _member(occurrence)
        if isinstance(parent, nodes.Call) and name is parent.name:
            if parent in self._variables:
                return Role.INFERENCE_VARIABLE, Trait.CHOSEN
            is_stated = any(each.span.covers(name.start) for each in self._stated)
            return Role.FUNCTION, Trait.CONSTANT if is_stated else Trait.NONE
        if isinstance(target, Declared):
            return _SORTS[target.sort], Trait.NONE
        if isinstance(target, LibraryClass):
            return Role.CLASS, Trait.LIBRARY
        return Role.FUNCTION if signature_of(target) else Role.CLASS, Trait.NONE


def _member(occurrence: Occurrence) -> tuple[Role, Trait] | None:
    name, parent, target, _ = occurrence
    if not isinstance(parent, nodes.Call | nodes.Field) or name is not parent.name:
        return None
    if parent.target is None and target is None:
        return None
    traits = Trait.NONE
    if isinstance(target, MemberOf) and isinstance(target.member, Member):
        traits = Trait.LIBRARY | Trait.STATIC if target.member.heading.is_static else Trait.LIBRARY
    return Role.METHOD if isinstance(parent, nodes.Call) else Role.FIELD, traits
