"""The names that a Python file binds."""

import ast
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

_FACTORIES = "namedtuple|NamedTuple|make_dataclass|Enum|IntEnum|StrEnum"
_CLASS = re.compile(r"class[ \t]+(\w+)")
_MADE_CLASS = re.compile(rf"^(\w+) *= *(?:\w+\.)?(?:{_FACTORIES})\(", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Imported:
    """`from ..a import b` has level 2 and the parts `a` and `b`."""

    level: int
    parts: tuple[str, ...]


Binding = ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef | ast.expr | Imported


class Outline:
    """A file is parsed only when something in it is asked for."""

    def __init__(self, text: str) -> None:
        self.text = text

    @cached_property
    def likely_classes(self) -> frozenset[str]:
        """Found without parsing. It may hold too many names, but never too few."""
        return frozenset(_CLASS.findall(self.text)) | self._made_classes

    @cached_property
    def tree(self) -> ast.Module | None:
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.parse(self.text)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            return None

    @cached_property
    def bindings(self) -> dict[str, Binding]:
        bindings: dict[str, Binding] = {}
        for statement in flattened(self.tree.body if self.tree else []):
            bindings.update(_bound(statement))
        return bindings

    @cached_property
    def stars(self) -> list[Imported]:
        """The modules of `from m import *`, last first."""
        return [
            Imported(each.level, _parts(each.module))
            for each in flattened(self.tree.body if self.tree else [])
            if isinstance(each, ast.ImportFrom) and each.names[0].name == "*"
        ][::-1]

    @cached_property
    def added_attributes(self) -> frozenset[str]:
        """Those set from outside a class, as in `left.next = right`, that no class declares."""
        added, declared = set(), set()
        for node in ast.walk(self.tree) if self.tree else ():
            match node:
                case ast.Attribute(value=ast.Name("self"), ctx=ast.Store()):
                    declared.add(node.attr)
                case ast.Attribute(ctx=ast.Store()):
                    added.add(node.attr)
                case ast.ClassDef():
                    declared.update(name for each in node.body for name, _ in _bound(each))
        return frozenset(added - declared)

    def defines_class(self, name: str) -> bool:
        """A file that does not parse is taken at its word."""
        return name in self.likely_classes and (
            self.tree is None
            or name in self._made_classes
            or isinstance(self.bindings.get(name), ast.ClassDef)
        )

    @cached_property
    def _made_classes(self) -> frozenset[str]:
        return frozenset(_MADE_CLASS.findall(self.text))


def flattened(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """The statements that an import may run. Of two alternatives, the likelier comes last."""
    pending = body[::-1]
    while pending:
        match statement := pending.pop():
            case ast.If(test=ast.Compare(ast.Name("__name__"), [ast.Eq()])):
                pending += statement.orelse[::-1]
            case ast.If():
                pending += [*statement.orelse, *statement.body][::-1]
            case ast.Try():
                fallbacks = [each for handler in statement.handlers for each in handler.body]
                usual = [*statement.body, *statement.orelse, *statement.finalbody]
                pending += [*fallbacks, *usual][::-1]
            case ast.With():
                pending += statement.body[::-1]
            case _:
                yield statement


def _bound(statement: ast.stmt) -> Iterator[tuple[str, Binding]]:
    match statement:
        case ast.ClassDef() | ast.FunctionDef() | ast.AsyncFunctionDef():
            yield statement.name, statement
        case ast.Import():
            for alias in statement.names:
                parts = _parts(alias.name)
                yield alias.asname or parts[0], Imported(0, parts if alias.asname else parts[:1])
        case ast.ImportFrom():
            for alias in statement.names:
                parts = (*_parts(statement.module), alias.name)
                yield alias.asname or alias.name, Imported(statement.level, parts)
        case ast.Assign():
            names = (each.id for each in statement.targets if isinstance(each, ast.Name))
            yield from ((each, statement.value) for each in names)
        case ast.AnnAssign(target=ast.Name(name)):
            yield name, statement.value or statement.target


def _parts(module: str | None) -> tuple[str, ...]:
    return tuple(module.split(".")) if module else ()
