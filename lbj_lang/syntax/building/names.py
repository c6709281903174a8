"""Names, types and parameters."""

from typing import Any, NamedTuple

from lbj_lang.syntax import nodes
from lbj_lang.syntax.tokens import Token


class Dimensions(NamedTuple):
    pairs: int
    end: int


class TypeArguments(NamedTuple):
    types: list[nodes.TypeName]
    end: int


def identifier(token: Token) -> nodes.Identifier:
    return nodes.Identifier(token.start, token.end, token.text)


def name(token: Token) -> nodes.QualifiedName:
    return nodes.QualifiedName(token.start, token.end, [identifier(token)])


def longer_name(left: nodes.QualifiedName, _dot: Token, token: Token) -> nodes.QualifiedName:
    left.parts.append(identifier(token))
    left.end = token.end
    return left


def dimensions(former: Dimensions | None, _open: Token, close: Token) -> Dimensions:
    return Dimensions(former.pairs + 1 if former else 1, close.end)


def type_arguments(*parts: Any) -> TypeArguments:
    return TypeArguments(list(parts[1:-1:2]), parts[-1].end)


def wildcard(mark: Token, _keyword: Token | None, bound: nodes.TypeName | None) -> nodes.TypeName:
    return bound or plain_type(name(mark))


def plain_type(base: nodes.QualifiedName) -> nodes.TypeName:
    return nodes.TypeName(base.start, base.end, base, None, 0)


def array_type(base: nodes.QualifiedName, brackets: Dimensions | None) -> nodes.TypeName:
    return generic_type(base, None, brackets)


def generic_type(
    base: nodes.QualifiedName, inside: TypeArguments | None, brackets: Dimensions | None = None
) -> nodes.TypeName:
    return nodes.TypeName(
        base.start,
        (brackets or inside or base).end,
        base,
        inside.types if inside else None,
        brackets.pairs if brackets else 0,
    )


def parameter(
    final: Token | None,
    type_: nodes.TypeName,
    variable: nodes.Identifier,
    brackets: Dimensions | None = None,
) -> nodes.Parameter:
    if brackets:
        type_.dimensions += brackets.pairs
    return nodes.Parameter((final or type_).start, (brackets or variable).end, type_, variable)
