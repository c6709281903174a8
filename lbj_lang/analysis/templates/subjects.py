"""Finds the variables that a statement is sure to mean again wherever it repeats their text."""

from collections.abc import Hashable, Sequence

from lbj_lang.analysis.bodies.conversions import is_library
from lbj_lang.analysis.bodies.variables import variable_of
from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.analysis.facts import Facts
from lbj_lang.analysis.symbols import Basic, HostMember
from lbj_lang.logic.formulas import Subject
from lbj_lang.syntax import nodes

_READERS = ("get", "size", "length", "charAt", "equals", "contains")


class Subjects:
    """Of one constraint statement."""

    def __init__(self, statement: nodes.ConstraintStatement, checked: CheckedDeclaration) -> None:
        self._checked = checked
        self._is_pure = is_pure(statement, checked.facts)
        self._assigns = any(isinstance(n, nodes.Assign | nodes.Step) for n in statement.walk())
        self._found: dict[Hashable, Subject] = {}

    def of(self, call: nodes.Call, around: Sequence[nodes.Quantifier]) -> Subject | None:
        """`around` has the quantifiers of its template that enclose it, outermost first."""
        locals_ = self._checked.facts.locals
        is_local = nodes.unparenthesized(call.arguments[0]) in locals_
        if not (self._is_pure or (is_local and not self._assigns)):
            return None
        used = tuple(locals_[each] for each in call.walk() if each in locals_)
        depths = (
            at for at, each in enumerate(around, 1) if locals_.get(each.variable.name) in used
        )
        subject = Subject(max(depths, default=0))
        return self._found.setdefault((self._checked.text(call), used, subject.depth), subject)


def is_pure(statement: nodes.ConstraintStatement, facts: Facts) -> bool:
    """Whether it only reads, so that the compiler evaluates a repeated operand just once."""
    parts = list(statement.walk())
    variables = {
        variable_of(side, facts)
        for each in parts
        if isinstance(each, nodes.Comparison)
        for side in (each.left, each.right)
    }
    return all(each in variables or _changes_nothing(each, facts) for each in parts)


def _changes_nothing(node: nodes.Node, facts: Facts) -> bool:
    if isinstance(node, nodes.Call):
        if node.target is None or isinstance(facts.members.get(node), HostMember):
            return False
        return node.name.text in _READERS or is_library(
            facts.types.get(node.target, Basic.UNKNOWN), "Record"
        )
    return not isinstance(
        node, nodes.Assign | nodes.Step | nodes.New | nodes.NewArray | nodes.Invocation
    )
