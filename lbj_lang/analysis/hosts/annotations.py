"""Turns Python's annotations into static types. Whatever has no counterpart is unknown."""

import ast
from collections.abc import Callable

from lbj_lang.analysis.bodies.conversions import boxed
from lbj_lang.analysis.bodies.hierarchy import generic, library_type
from lbj_lang.analysis.hosts.lineages import exported
from lbj_lang.analysis.hosts.modules import Module
from lbj_lang.analysis.hosts.outlines import Outline
from lbj_lang.analysis.hosts.references import (
    Assigned,
    Definition,
    Foreign,
    References,
    usual_name,
)
from lbj_lang.analysis.symbols import Basic, ClassType, Type
from lbj_lang.library.catalog import CLASSES

_SCALARS: dict[str, Type] = {
    "builtins.bool": Basic.BOOLEAN,
    "builtins.int": Basic.LONG,
    "builtins.float": Basic.DOUBLE,
    "builtins.str": library_type("String"),
}
_CONTAINERS = {
    python: java
    for java, names in {
        "List": "builtins.list typing.List typing.Sequence typing.MutableSequence",
        "Set": "builtins.set builtins.frozenset typing.Set typing.FrozenSet typing.AbstractSet",
        "Map": "builtins.dict typing.Dict typing.Mapping typing.MutableMapping",
        "Collection": "typing.Collection",
        "Iterable": "typing.Iterable typing.Generator",
        "Iterator": "typing.Iterator",
    }.items()
    for python in names.split()
}
_TUPLES = ("builtins.tuple", "typing.Tuple", "typing.NamedTuple")
_WRAPPERS = ("typing.ClassVar", "typing.Final", "typing.Annotated")
_DEEPEST = 12


class Annotations:
    """Those written in one class."""

    def __init__(
        self, owner: Definition, references: References, type_of: Callable[[Definition], Type]
    ) -> None:
        self._owner = owner
        self._references = references
        self._type_of = type_of

    def type(self, node: ast.expr | None) -> Type:
        return self._type(node, self._owner.module, 0)

    def _type(self, node: ast.expr | None, module: Module, depth: int) -> Type:
        if node is None or depth > _DEEPEST:
            return Basic.UNKNOWN
        match node:
            case ast.Constant(None):
                return Basic.NULL
            case ast.Constant(str(text)):
                return self._type(_unquoted(text), module, depth + 1)
            case ast.BinOp(left, ast.BitOr(), right):
                return _union([self._type(each, module, depth + 1) for each in (left, right)])
            case ast.Subscript(name, inside):
                arguments = inside.elts if isinstance(inside, ast.Tuple) else [inside]
                return self._named(name, arguments, module, depth + 1)
        return self._named(node, [], module, depth + 1)

    def _named(self, name: ast.expr, arguments: list[ast.expr], module: Module, depth: int) -> Type:
        within = self._owner if module == self._owner.module else None
        match target := self._references.of(name, module, within):
            case Definition():
                return self._type_of(target)
            case Assigned() if not arguments:
                return self._type(target.value, target.module, depth)
            case Foreign() if library := exported(target):
                return ClassType(library)
            case Foreign() if usual_name(target) == "typing.Literal":
                return _union(list(map(_literal, arguments)))
            case Foreign():
                written = (each for each in arguments if getattr(each, "value", 0) is not ...)
                types = [self._type(each, module, depth) for each in written]
                return _standard(usual_name(target), types)
        return Basic.UNKNOWN


def _standard(name: str, arguments: list[Type]) -> Type:
    if name in _WRAPPERS and arguments:
        return arguments[0]
    if name == "typing.Optional":
        return _union([*arguments, Basic.NULL])
    if name == "typing.Union":
        return _union(arguments)
    if name in _TUPLES:
        name, arguments = "builtins.list", [_union(arguments)]
    if name in _CONTAINERS:
        container = CLASSES[_CONTAINERS[name]]
        known = [Basic.UNKNOWN if each is Basic.NULL else boxed(each) for each in arguments]
        padded = known + [Basic.UNKNOWN] * len(container.variables)
        return generic(container, tuple(padded[: len(container.variables)]))
    return _SCALARS.get(name, Basic.UNKNOWN)


def _union(types: list[Type]) -> Type:
    others = {each for each in types if each is not Basic.NULL}
    if len(others) != 1:
        return Basic.UNKNOWN
    return boxed(others.pop()) if Basic.NULL in types else others.pop()


def _literal(node: ast.expr) -> Type:
    if not isinstance(node, ast.Constant):
        return Basic.UNKNOWN
    if node.value is None:
        return Basic.NULL
    return _SCALARS.get(f"builtins.{type(node.value).__name__}", Basic.UNKNOWN)


def _unquoted(text: str) -> ast.expr | None:
    match Outline(f"({text})").tree:
        case ast.Module([ast.Expr(value)]):
            return value
    return None
