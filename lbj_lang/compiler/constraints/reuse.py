"""Evaluates a hole once where a statement would compute the same value again and again.

In `forall (String k in kinds) F(t.previous()) :: k`, the variable is the same for every `k`. It is
still evaluated only when it is first reached.
"""

import ast
from collections import Counter, defaultdict
from collections.abc import Hashable

from lbj_lang.analysis.facts import Local
from lbj_lang.analysis.templates.subjects import is_pure
from lbj_lang.compiler import python as py
from lbj_lang.compiler.bodies.frame import Frame
from lbj_lang.syntax import nodes


class Reuse:
    """Of one constraint statement."""

    def __init__(self, statement: nodes.ConstraintStatement, frame: Frame) -> None:
        self._frame = frame
        self._names: dict[Hashable, str] = {}
        self._resets: defaultdict[nodes.Node | None, list[ast.stmt]] = defaultdict(list)
        parts = list(statement.walk())
        sides = [
            side
            for each in parts
            if isinstance(each, nodes.Comparison)
            for side in (each.left, each.right)
        ]
        self._is_pure = is_pure(statement, frame.facts)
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
