"""The base classes of a Python class."""

import ast
from dataclasses import dataclass, field

from lbj_lang.analysis.hosts.references import Definition, Foreign, References, Target, usual_name
from lbj_lang.library.catalog import CLASSES
from lbj_lang.library.model import LibraryClass

_EXPORTED_AS = {"Reader": "RecordReader"}
_WITHOUT_MEMBERS = ("builtins.object", "abc.ABC", "typing.Generic")
_NEVER_READ = ("builtins.", "typing.", "enum.", "collections.", "lbj_lang.")


@dataclass(slots=True)
class Lineage:
    classes: list[Definition] = field(default_factory=list)
    """The class itself, then its bases in the order that Python looks in them."""
    foreign: dict[str, tuple[ast.expr, Definition]] = field(default_factory=dict)
    """The bases that are not read, such as `builtins.list`, and where each is written."""
    is_known: bool = True
    """Whether every base is in one of those two."""

    @property
    def library(self) -> list[LibraryClass]:
        return [found for each in self.foreign if (found := exported(Foreign(each)))]


def exported(target: Target) -> LibraryClass | None:
    """The library's class, for a name such as `lbj_lang.Record`."""
    if isinstance(target, Foreign) and target.name.startswith("lbj_lang."):
        name = target.name.rpartition(".")[2]
        found = CLASSES.get(_EXPORTED_AS.get(name, name))
        return found if found and found.package == "lbj" else None
    return None


def lineage_of(definition: Definition, references: References) -> Lineage:
    lineage = Lineage()
    bases: dict[Definition, list[Definition]] = {}
    pending = [(definition, False)]
    while pending:  # reversed, this order puts a shared base after all that extend it
        current, is_finished = pending.pop()
        if is_finished:
            lineage.classes.append(current)
        elif current not in bases:
            bases[current] = _bases(current, lineage, references)
            pending += [(current, True), *((each, False) for each in bases[current])]
    lineage.classes.reverse()
    return lineage


def _bases(definition: Definition, lineage: Lineage, references: References) -> list[Definition]:
    if definition.node is None:
        lineage.is_known = False
        return []
    found = []
    for base in definition.node.bases:
        name = base.value if isinstance(base, ast.Subscript) else base
        target = references.of(name, definition.module)
        if isinstance(target, Foreign) and usual_name(target) in _WITHOUT_MEMBERS:
            continue
        if isinstance(target, Foreign) and usual_name(target).startswith(_NEVER_READ):
            lineage.foreign[usual_name(target)] = base, definition
        elif isinstance(opened := references.opened(target), Definition) and opened != definition:
            found.append(opened)
        else:
            lineage.is_known = False
    return found
