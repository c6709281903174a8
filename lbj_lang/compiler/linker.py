"""How generated code reaches what lies outside it."""

import ast
from typing import Protocol

from lbj_lang.analysis.symbols import HostClass, Symbol


class Linker(Protocol):
    """Each expression is a global name of the generated code, or an attribute of one.

    Those names all start with `_g`.
    """

    def constant(self, value: object) -> ast.expr:
        """Any Python object."""

    def host(self, symbol: HostClass) -> type:
        """Imports a Python class."""

    def function(self, symbol: Symbol) -> ast.expr:
        """The object for a function or constraint, declared or external: the `F` of `F.m()`."""

    def applier(self, symbol: Symbol) -> ast.expr:
        """The callable for `F(x)` in a body. It gives a str, a float, or a list of either."""
