"""Compiles the clauses of `learn` that choose its algorithm."""

import ast
from collections.abc import Callable, Sequence
from typing import Any

from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.compiler import python as py
from lbj_lang.compiler.bodies.frame import SETTINGS, Typed
from lbj_lang.compiler.functions import ValueCompiler
from lbj_lang.compiler.namespace import Namespace
from lbj_lang.syntax import nodes

_CHOICE = "_choice"


class ChoiceCompiler(ValueCompiler):
    """Its function takes a tuple, which holds a value for each parameter set."""

    def __init__(
        self, checked: CheckedDeclaration, namespace: Namespace, sets: Sequence[nodes.Expression]
    ) -> None:
        super().__init__(checked, namespace)
        for place, each in enumerate(sets):
            chosen = py.item(py.load(_CHOICE), py.literal(place))
            self._expressions.replacements[each] = Typed(chosen, self._frame.type_of(each))

    def value(self, node: nodes.Expression) -> Callable[[tuple[Any, ...]], Any]:
        return self._frame.define([_CHOICE], [ast.Return(self._expressions.typed(node).code)], node)

    def block(self, block: nodes.Block) -> Callable[[tuple[Any, ...], Any], None]:
        """Its undeclared names are attributes of a second argument."""
        body = self._statements.statement(block)
        return self._frame.define(
            [_CHOICE, SETTINGS], self._statements.jumps.prologue() + body, block
        )
