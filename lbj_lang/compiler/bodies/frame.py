"""What the parts of one generated function share."""

import ast
from collections.abc import Callable, Sequence
from itertools import count
from typing import Any, NamedTuple, TypeVar

from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.analysis.facts import Local
from lbj_lang.analysis.symbols import Basic, HostClass, OpaqueClass, Symbol, Type
from lbj_lang.base.errors import RunError
from lbj_lang.compiler import python as py
from lbj_lang.compiler.namespace import Namespace
from lbj_lang.runtime.faults import reraise
from lbj_lang.syntax import nodes

_Tree = TypeVar("_Tree", ast.expr, ast.stmt)

SETTINGS = "_settings"
"""In a parameter block, what its undeclared names are attributes of."""


class Typed(NamedTuple):
    code: ast.expr
    type: Type


class Frame:
    def __init__(self, checked: CheckedDeclaration, namespace: Namespace) -> None:
        self.checked = checked
        self.facts = checked.facts
        self.namespace = namespace
        self._numbers = count()

    def type_of(self, node: nodes.Node) -> Type:
        return self.facts.types.get(node, Basic.UNKNOWN)

    def call(self, function: Callable[..., Any], *arguments: ast.expr) -> ast.expr:
        return py.call(self.namespace.constant(function), *arguments)

    def temporary(self) -> str:
        return f"_t{next(self._numbers)}"

    def located(self, tree: _Tree, node: nodes.Node) -> _Tree:
        """Gives generated code the place of its source, unless it has a closer one."""
        if not hasattr(tree, "lineno"):
            position = self.checked.position(node)
            tree.lineno = tree.end_lineno = position.line or 1
            tree.col_offset = tree.end_col_offset = (position.column or 1) - 1
        return tree

    def host(self, symbol: HostClass, node: nodes.Node) -> type:
        try:
            return self.namespace.host(symbol)
        except Exception as error:
            reraise(error, self.checked.position(node), f"while importing `{symbol.module}`")

    def cannot_run(self, symbol: Symbol, node: nodes.Node) -> RunError:
        origin = "no Python class or declaration defines it"
        if isinstance(symbol, OpaqueClass) and symbol.path:
            origin = f"it exists only as Java, in {symbol.path}"
        return RunError(
            f"running this needs a Python class `{symbol.name}`, but {origin}",
            self.checked.position(node),
            "define it in a .py file beside the program, or import it from a Python module",
        )

    def define(
        self, parameters: Sequence[str], body: list[ast.stmt], node: nodes.Node
    ) -> Callable[..., Any]:
        function = py.function(self.checked.symbol.name, parameters, body)
        self.located(function, node)  # type: ignore[type-var,unused-ignore]
        try:
            return self.namespace.define(function, self.checked.source.name)
        except SyntaxError as error:  # Python allows 20 nested loops
            message = "loops, quantifiers and `try` blocks are nested too deeply here"
            hint = "move the inner part to a function or a constraint of its own"
            raise RunError(message, self.checked.position(node), hint) from error


def local_name(local: Local) -> str:
    """No name of Python's, or of the compiler's, starts so."""
    return f"${local.name.text}"
