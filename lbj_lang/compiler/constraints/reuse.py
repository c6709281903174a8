"""Evaluates a hole once where a statement would compute the same value again and again.

In `forall (String k in kinds) F(t.previous()) :: k`, the variable is the same for every `k`. It is
still evaluated only when it is first reached.
"""

import ast
from collections import Counter, defaultdict
from collections.abc import Hashable

from lbj_lang.analysis.bodies.conversions import is_library
from lbj_lang.analysis.bodies.variables import variable_of
from lbj_lang.analysis.facts import Facts, Local
from lbj_lang.analysis.symbols import Basic, HostMember
from lbj_lang.compiler import python as py
from lbj_lang.compiler.bodies.frame import Frame
from lbj_lang.syntax import nodes

_READERS = ("get", "size", "length", "charAt", "equals", "contains")


class Reuse:
    """Of one constraint statement."""

    def __init__(self, statement: nodes.ConstraintStatement, frame: Frame) -> None:
        self._frame = frame
        self._names: dict[Hashable, str] = {}
        self._resets: defaultdict[nodes.Node | None, list[ast.stmt]] = defaultdict(list)
        parts, facts = list(statement.walk()), frame.facts
        sides = [
            side
            for each in parts
            if isinstance(each, nodes.Comparison)
            for side in (each.left, each.right)
        ]
        variables = {variable_of(each, facts) for each in sides}
        self._is_pure = all(each in variables or _changes_nothing(each, facts) for each in parts)
        self._quantifiers = [each for each in parts if isinstance(each, nodes.Quantifier)]
        self._counts = Counter(
            frame.checked.text(nodes.unparenthesized(each)) for each in sides if self._is_pure
        )

    def hole(self, source: nodes.Expression, code: ast.expr) -> ast.expr:
        """The code must not give None."""
        facts, source = self._frame.facts, nodes.unparenthesized(source)
        work = source.arguments[0] if source in facts.applications else source
        if not self._is_pure or isinstance(work, nodes.Name | nodes.Literal):
            return code
        used: set[Local | None] = {facts.locals.get(each) for each in source.walk()}
        around = [each for each in self._quantifiers if each.body.span.covers(source.start)]
        binding = [each for each in around if facts.locals[each.variable.name] in used]
        scope, text = binding[-1] if binding else None, self._frame.checked.text(source)
        if around[-1:] == binding[-1:] and self._counts[text] < 2:
            return code
        if (scope, text) not in self._names:
            self._names[scope, text] = self._frame.temporary()
            self._resets[scope].append(py.assign(self._names[scope, text], py.literal(None)))
        name = self._names[scope, text]
        return ast.IfExp(py.is_(py.load(name), None), py.walrus(name, code), py.load(name))

    def resets(self, scope: nodes.Quantifier | None) -> list[ast.stmt]:
        """What starts each pass of a quantifier, or the statement."""
        return self._resets[scope]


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
