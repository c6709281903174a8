"""The global names that one program's compiled code shares."""

import ast
from collections import deque
from collections.abc import Callable, Hashable, Mapping
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from types import FunctionType
from typing import Any

from lbj_lang.analysis.symbols import HostClass, Symbol
from lbj_lang.compiler.hosts import import_host
from lbj_lang.runtime.faults import COMPILED
from lbj_lang.runtime.functions import Function


class Namespace:
    """Its names all start with `_g`.

    Functions are bound after they are compiled, so they may call each other.
    """

    def __init__(
        self, resolve: Callable[[Symbol], Function], properties: Mapping[str, str]
    ) -> None:
        self.resolve = resolve
        self.importing: Callable[[], AbstractContextManager[None]] = nullcontext
        """Surrounds the user's Python code that loading runs."""
        self.hosts: set[HostClass] = set()
        """Those that it has imported."""
        self._instances: dict[HostClass, object] = {}
        self.properties = properties
        self._globals: dict[str, Any] = {COMPILED: True}
        self._names: dict[Hashable, str] = {}
        self._constants: list[object] = []
        self._unbound: deque[tuple[str, Callable[[], object]]] = deque()

    def constant(self, value: object) -> ast.expr:
        if id(value) not in self._names:
            self._constants.append(value)  # so that its id stays its own
            if isinstance(value, FunctionType) and _parameters(value)[:1] == ("properties",):
                self._globals[self._name(id(value))] = partial(value, self.properties)
            else:
                self._globals[self._name(id(value))] = value
        return ast.Name(self._names[id(value)], ast.Load())

    def host(self, symbol: HostClass) -> type:
        self.hosts.add(symbol)
        with self.importing():
            return import_host(symbol)

    def instance(self, symbol: HostClass) -> object:
        """The one instance of an external function."""
        if symbol not in self._instances:
            host = self.host(symbol)
            with self.importing():
                self._instances[symbol] = host()
        return self._instances[symbol]

    def function(self, symbol: Symbol) -> ast.expr:
        return self._later((symbol,), lambda: self.resolve(symbol))

    def attribute(self, symbol: Symbol, name: str) -> ast.expr:
        """Of a function's object."""
        return self._later((symbol, name), lambda: getattr(self.resolve(symbol), name))

    def define(self, function: ast.FunctionDef, file: str) -> Callable[..., Any]:
        module = ast.fix_missing_locations(ast.Module([function], []))
        defined: dict[str, Callable[..., Any]] = {}
        exec(compile(module, file, "exec"), self._globals, defined)
        return defined[function.name]

    def defer(self, build: Callable[[], object]) -> None:
        """Builds something along with the functions, so that it too may take part in a circle."""
        self._later(build, build)

    def bind(self) -> None:
        """Builds every function that the code so far refers to."""
        while self._unbound:
            name, build = self._unbound.popleft()
            self._globals[name] = build()

    def _later(self, key: Hashable, build: Callable[[], object]) -> ast.expr:
        if key not in self._names:
            self._unbound.append((self._name(key), build))
        return ast.Name(self._names[key], ast.Load())

    def _name(self, key: Hashable) -> str:
        return self._names.setdefault(key, f"_g{len(self._names)}")


def _parameters(function: FunctionType) -> tuple[str, ...]:
    return function.__code__.co_varnames[: function.__code__.co_argcount]
