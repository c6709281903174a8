"""Fields, calls and `new`."""

from __future__ import annotations

import ast
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from lbj_lang.analysis.bodies.conversions import PRIMITIVES, is_library
from lbj_lang.analysis.symbols import (
    ArrayType,
    Basic,
    ClassType,
    Declared,
    HostClass,
    Symbol,
    Type,
)
from lbj_lang.base.errors import RunError
from lbj_lang.base.references import load_reference
from lbj_lang.compiler import python as py
from lbj_lang.compiler.bodies.frame import Typed
from lbj_lang.compiler.bodies.operators import STRING
from lbj_lang.data.reader import Reader
from lbj_lang.data.record import Record
from lbj_lang.library.model import Member, TypeSpec
from lbj_lang.runtime.java import places
from lbj_lang.runtime.jdk import dispatch
from lbj_lang.syntax import nodes

if TYPE_CHECKING:
    from lbj_lang.compiler.bodies.expressions import Expressions

_Use = nodes.Call | nodes.Field | nodes.New
_CONVERTED: dict[TypeSpec, Type] = {
    TypeSpec("String"): STRING,
    **{TypeSpec(each.value): each for each in PRIMITIVES},
}


class Members:
    def __init__(self, expressions: Expressions) -> None:
        self._expressions = expressions
        self._frame = expressions.frame
        self._facts = expressions.frame.facts
        self._namespace = expressions.frame.namespace
        self.implied: ast.expr | None = None
        """The receiver of a call that names none."""

    def receiver(self, node: nodes.Expression) -> Typed:
        """What stands before a dot: a value, a class or a function."""
        if node in self._facts.types or node not in self._facts.symbols:
            return self._expressions.typed(node)
        return Typed(self._object(self._facts.symbols[node], node), Basic.UNKNOWN)

    def field(self, node: nodes.Field, receiver: Typed | None = None) -> Typed:
        name, member = node.name.text, self._facts.members.get(node)
        if isinstance(member, Member):
            return self._library(member, node, node.target, [])
        target = receiver or self.receiver(node.target)
        if name == "length" and not member and self._frame.type_of(node) is Basic.INT:
            return Typed(py.builtin("len", target.code), Basic.INT)
        code = py.attribute(target.code, name)
        if member:
            return self._from_python(code, node)
        # `length` is an array's size as well as a possible key, and Record's methods hide keys.
        is_plain = not (hasattr(Record, name) or name.startswith("_"))
        if not is_plain or (name == "length" and not is_library(target.type, "Record")):
            code = self._frame.call(places.field, target.code, py.literal(name))
        return Typed(code, self._frame.type_of(node))

    def call(self, node: nodes.Call) -> Typed:
        frame, name = self._frame, node.name.text
        if symbol := self._facts.applications.get(node):
            argument = self._expressions.typed(node.arguments[0]).code
            return Typed(
                py.call(self.of_function(symbol, "apply", node), argument), frame.type_of(node)
            )
        if node.target is None:
            assert self.implied, "the checker refuses any other"
            return Typed(
                py.method(self.implied, name, *self._values(node.arguments)), frame.type_of(node)
            )
        member = self._facts.members.get(node)
        if isinstance(member, Member):
            return self._library(member, node, node.target, node.arguments)
        if name == "clone" and isinstance(frame.type_of(node.target), ArrayType):
            return Typed(py.builtin("list", self.receiver(node.target).code), frame.type_of(node))
        target, arguments = self.receiver(node.target).code, self._values(node.arguments)
        if member:
            return self._from_python(py.method(target, name, *arguments), node)
        code = frame.call(dispatch.method(name, len(arguments)), target, *arguments)
        return self._from_python(code, node)

    def new(self, node: nodes.New) -> Typed:
        type, member = self._frame.type_of(node), self._facts.members.get(node)
        if isinstance(member, Member):
            return self._library(member, node, None, node.arguments)
        assert isinstance(type, ClassType)
        if isinstance(type.symbol, HostClass):
            host = self._frame.host(type.symbol, node)
            return Typed(
                self._frame.call(self._maker(host, node), *self._values(node.arguments)), type
            )
        if isinstance(type.symbol, Declared) and node.arguments:
            message = f"`new {type.symbol.name}()` takes no paths: `--models` says where models are"
            raise RunError(message, self._frame.checked.position(node))
        return Typed(self._object(type.symbol, node), type)

    def of_function(self, symbol: Symbol, name: str, node: nodes.Node) -> ast.expr:
        """An attribute of a function's object."""
        if not isinstance(symbol, Declared | HostClass):
            raise self._frame.cannot_run(symbol, node)
        return self._namespace.attribute(symbol, name)

    def _maker(self, made: Any, node: nodes.New) -> Any:
        """A reader's relative path starts at the program's folder, unless the user gave it."""
        if not (isinstance(made, type) and issubclass(made, Reader)):
            return made
        if node.arguments and self._is_given(node.arguments[0]):
            return made
        return partial(_anchored, made, self._frame.checked.symbol.path.parent)

    def _is_given(self, path: nodes.Expression) -> bool:
        """Whether a path starts with text from `--data` or `-D`."""
        while isinstance(path, nodes.Binary | nodes.Parenthesized):
            if path in self._expressions.replacements:
                return True
            path = next(path.children())  # type: ignore[assignment]
        match path:
            case nodes.Call(
                name=nodes.Identifier(text="getProperty"), arguments=[nodes.Literal(value=key), *_]
            ) if key in self._namespace.properties:
                return True
        return path in self._expressions.replacements

    def _object(self, symbol: Symbol, node: nodes.Node) -> ast.expr:
        if isinstance(symbol, Declared):
            return self._namespace.function(symbol)
        if not isinstance(symbol, HostClass):
            raise self._frame.cannot_run(symbol, node)
        host = self._frame.host(symbol, node)
        return self._namespace.constant(
            self._namespace.instance(symbol) if symbol.signature else host
        )

    def _from_python(self, code: ast.expr, node: _Use) -> Typed:
        """An annotation is no promise: a `float` attribute often holds an `int`, or numpy's."""
        type = self._frame.type_of(node)
        if type in PRIMITIVES:
            code = self._expressions.conversions.convert(Typed(code, Basic.UNKNOWN), type, node)
        return Typed(code, type)

    def _library(
        self,
        member: Member,
        node: _Use,
        target: nodes.Expression | None,
        arguments: list[nodes.Expression],
    ) -> Typed:
        implementation, heading, type = (
            member.implementation,
            member.heading,
            self._frame.type_of(node),
        )
        if implementation is None:
            message = f"`{heading.name}` can be checked, but it is not supported in a run"
            raise RunError(message, self._frame.checked.position(node))
        if implementation.startswith("."):
            assert target
            owner = self._library_receiver(target)
            if heading.name == "isTraining" and (symbol := self._facts.symbols.get(target)):
                owner = self.of_function(symbol, "learner", target)  # past its caches, for speed
            code = py.attribute(owner, implementation[1:])
            if heading.parameters is not None:
                code = py.call(code, *self._arguments(member, arguments))
            return Typed(code, type)
        value: Any = load_reference(implementation)
        if isinstance(node, nodes.New):
            value = self._maker(value, node)
        if heading.is_static and heading.parameters is None:
            return Typed(self._namespace.constant(value), type)
        receiver = [self._library_receiver(target)] if target and not heading.is_static else []
        return Typed(self._frame.call(value, *receiver, *self._arguments(member, arguments)), type)

    def _library_receiver(self, node: nodes.Expression) -> ast.expr:
        """An external function has the library's methods as a function, not as an instance."""
        symbol = self._facts.symbols.get(node.type.name if isinstance(node, nodes.New) else node)
        if isinstance(symbol, HostClass) and symbol.signature:
            return self._namespace.function(symbol)
        return self.receiver(node).code

    def _arguments(self, member: Member, arguments: list[nodes.Expression]) -> list[ast.expr]:
        heading = member.heading
        specs = [spec for spec, _ in heading.parameters or ()]
        codes = [
            self._expressions.converted(
                each, _CONVERTED.get(specs[min(at, len(specs) - 1)], Basic.UNKNOWN)
            )
            for at, each in enumerate(arguments)
        ]
        if heading.is_variadic and len(arguments) == len(specs):
            last = self._frame.type_of(arguments[-1])
            if isinstance(last, ArrayType) and last.element not in PRIMITIVES:
                codes[-1] = ast.Starred(self._expressions.typed(arguments[-1]).code, ast.Load())
        return codes

    def _values(self, arguments: list[nodes.Expression]) -> list[ast.expr]:
        return [self._expressions.typed(each).code for each in arguments]


def _anchored(kind: Any, folder: Path, *arguments: Any) -> Any:
    """The folder is set first, since a constructor may already read."""
    reader = kind.__new__(kind).anchor(folder)
    reader.__init__(*arguments)
    return reader
