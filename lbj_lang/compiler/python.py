"""Short ways to build Python's syntax trees."""

import ast
from collections.abc import Sequence
from typing import Any

SCRATCH = "_t"
"""Holds a value between its test and its use, so that one name serves a whole function."""

_CONSTANTS = ("None", "True", "False")
"""The only names that a syntax tree may not hold."""


def load(name: str) -> ast.expr:
    return ast.Name(name, ast.Load())


def literal(value: Any) -> ast.expr:
    return ast.Constant(value)


def assign(name: str, value: ast.expr) -> ast.stmt:
    return ast.Assign([ast.Name(name, ast.Store())], value)


def reassign(name: str, value: ast.expr) -> ast.stmt:
    """Stores nothing where the value is the name's own."""
    match value:
        case ast.IfExp(test=test, body=ast.Name(id=kept), orelse=other) if kept == name:
            return when(negation(test), [assign(name, other)])
    return assign(name, value)


def walrus(name: str, value: ast.expr) -> ast.expr:
    return ast.NamedExpr(ast.Name(name, ast.Store()), value)


def call(function: ast.expr, *arguments: ast.expr) -> ast.expr:
    return ast.Call(function, list(arguments), [])


def builtin(name: str, *arguments: ast.expr) -> ast.expr:
    return call(load(name), *arguments)


def attribute(target: ast.expr, name: str) -> ast.expr:
    if name in _CONSTANTS:
        return builtin("getattr", target, literal(name))
    return ast.Attribute(target, name, ast.Load())


def set_attribute(target: ast.expr, name: str, value: ast.expr) -> ast.stmt:
    if name in _CONSTANTS:
        return ast.Expr(builtin("setattr", target, literal(name), value))
    return ast.Assign([ast.Attribute(target, name, ast.Store())], value)


def method(target: ast.expr, name: str, *arguments: ast.expr) -> ast.expr:
    return call(attribute(target, name), *arguments)


def item(target: ast.expr, key: ast.expr) -> ast.expr:
    return ast.Subscript(target, key, ast.Load())


def pack(elements: Sequence[ast.expr]) -> ast.expr:
    return ast.Tuple(list(elements), ast.Load())


def last_of(*steps: ast.expr) -> ast.expr:
    """Evaluates each in turn."""
    return item(pack(steps), literal(-1)) if len(steps) > 1 else steps[0]


def compare(left: ast.expr, operator: ast.cmpop, right: ast.expr) -> ast.expr:
    return ast.Compare(left, [operator], [right])


def is_(left: ast.expr, value: bool | None) -> ast.expr:
    return compare(left, ast.Is(), literal(value))


def between(low: int, value: ast.expr, high: int) -> ast.expr:
    return ast.Compare(literal(low), [ast.LtE(), ast.LtE()], [value, literal(high)])


def negation(operand: ast.expr) -> ast.expr:
    return ast.UnaryOp(ast.Not(), operand)


def when(test: ast.expr, then: list[ast.stmt], otherwise: Sequence[ast.stmt] = ()) -> ast.stmt:
    return ast.If(test, block(then), list(otherwise))


def loop(name: str, values: ast.expr, body: list[ast.stmt]) -> ast.stmt:
    return ast.For(ast.Name(name, ast.Store()), values, block(body), [])


def block(statements: list[ast.stmt]) -> list[ast.stmt]:
    return statements or [ast.Pass()]


def reused(value: ast.expr) -> tuple[ast.expr, ast.expr]:
    """A value's first mention, and one to use straight after it."""
    if isinstance(value, ast.Name | ast.Constant):
        return value, value
    return walrus(SCRATCH, value), load(SCRATCH)


def function(name: str, parameters: Sequence[str], body: list[ast.stmt]) -> ast.FunctionDef:
    arguments = ast.arguments([], [ast.arg(each) for each in parameters], None, [], [], None, [])
    return ast.FunctionDef(f"{name}_" if name in _CONSTANTS else name, arguments, block(body), [])  # type: ignore[call-overload,no-any-return,unused-ignore]
