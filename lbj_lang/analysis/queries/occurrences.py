"""Lists the names in a declaration, each with what it refers to."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.analysis.facts import Local
from lbj_lang.analysis.queries.mentions import LocalOf, MemberOf, referent_of
from lbj_lang.analysis.queries.remembering import per_declaration
from lbj_lang.analysis.symbols import Symbol
from lbj_lang.syntax import nodes

Target = Symbol | Local | MemberOf


class Access(Enum):
    DECLARES = auto()
    READS = auto()
    WRITES = auto()


class Occurrence(NamedTuple):
    name: nodes.Identifier | nodes.Name
    parent: nodes.Node
    target: Target | None
    """None for a package, a Record's field, a name that is unknown, and the like."""
    access: Access


@per_declaration
def occurrences(checked: CheckedDeclaration) -> list[Occurrence]:
    """In the order of the text."""
    return sorted(_occurrences(checked), key=lambda each: each.name.start)


def _occurrences(checked: CheckedDeclaration) -> Iterator[Occurrence]:
    written: set[nodes.Node] = set()
    parents: list[nodes.Node] = [checked.node]
    for parent in parents:  # grows while it is read
        if isinstance(parent, nodes.Assign | nodes.Step):
            changed = parent.target if isinstance(parent, nodes.Assign) else parent.operand
            changed = nodes.unparenthesized(changed)
            written.add(changed.name if isinstance(changed, nodes.Field) else changed)
        for node in parent.children():
            if not isinstance(node, nodes.Identifier | nodes.Name):
                parents.append(node)
            elif node.text:
                target = _target(node, parent, checked)
                access = Access.WRITES if node in written else Access.READS
                if node is checked.node.name or (isinstance(target, Local) and target.name is node):
                    access = Access.DECLARES
                yield Occurrence(node, parent, target, access)


def _target(
    name: nodes.Identifier | nodes.Name, parent: nodes.Node, checked: CheckedDeclaration
) -> Target | None:
    if isinstance(parent, nodes.QualifiedName) and name is not parent.parts[-1]:
        return None
    referent = referent_of(name, parent, checked)
    return referent.local if isinstance(referent, LocalOf) else referent
