"""Function expressions, result types, and the clauses of `learn`."""

from typing import Any

from lbj_lang.base.results import Kind, Shape
from lbj_lang.syntax import nodes
from lbj_lang.syntax.building.expressions import Bracketed, spelling
from lbj_lang.syntax.nodes import Block, Clause, Expression, FunctionExpression, QualifiedName
from lbj_lang.syntax.tokens import Token

_SHAPES = {"]": Shape.ARRAY, "%": Shape.GENERATOR}


def labels(*parts: Any) -> Bracketed:
    return Bracketed(list(parts[1::2]), parts[-1].end)


def result(keyword: Token, *parts: Token | Bracketed | None) -> nodes.ResultType:
    node = nodes.ResultType(keyword.start, keyword.end, Kind(keyword.kind), None, Shape.SINGLE)
    for part in filter(None, parts):
        node.end = part.end
        if isinstance(part, Token):
            node.shape = _SHAPES.get(part.kind, Shape.SINGLE)
        elif all(map(_is_constant, part.values)):  # A broken list rules no label out.
            node.labels = part.values
    return node


def _is_constant(label: Expression) -> bool:
    return isinstance(label.operand if isinstance(label, nodes.Unary) else label, nodes.Literal)


def function(*parts: Any) -> FunctionExpression:
    return nodes.Composite(parts[0].start, parts[-1].end, list(parts[::2]))


def conjunction(
    left: FunctionExpression, _and: Token, right: FunctionExpression
) -> FunctionExpression:
    return nodes.Conjunction(left.start, right.end, left, right)


def function_cast(
    open_: Token, type_: nodes.ResultType, _close: Token, operand: FunctionExpression
) -> FunctionExpression:
    return nodes.FunctionCast(open_.start, operand.end, type_, operand)


def function_name(name: QualifiedName) -> FunctionExpression:
    return nodes.FunctionName(name.start, name.end, name)


def constrained(
    inference: QualifiedName, _open: Token, local: QualifiedName, close: Token
) -> FunctionExpression:
    return nodes.Constrained(inference.start, close.end, inference, local)


def coded(body: Block) -> FunctionExpression:
    return nodes.Coded(body.start, body.end, body)


def scored(keyword: Token, body: Block) -> FunctionExpression:
    return nodes.Scored(keyword.start, body.end, body)


def function_group(open_: Token, inner: FunctionExpression, close: Token) -> FunctionExpression:
    return nodes.FunctionGroup(open_.start, close.end, inner)


def learn(keyword: Token, labeler: FunctionExpression | None, *rest: Any) -> FunctionExpression:
    return nodes.Learn(keyword.start, rest[-1].end, labeler, list(rest[:-1]))


def using(keyword: Token, features: FunctionExpression) -> Clause:
    return nodes.Using(keyword.start, features.end, features)


def from_(
    keyword: Token,
    source: Expression,
    _gap: Token | None,
    rounds: Expression | None,
    last: Token | None,
) -> Clause:
    return nodes.From(keyword.start, (last or source).end, source, rounds)


def with_(keyword: Token, value: nodes.New) -> Clause:
    return nodes.With(keyword.start, value.end, value)


def with_block(keyword: Token, type_: nodes.TypeName, body: Block) -> Clause:
    return nodes.WithBlock(keyword.start, body.end, type_, body)


def bare_instance(type_: nodes.TypeName) -> nodes.New:
    return nodes.New(type_.start, type_.end, type_, [])


def setting(keyword: Token, *parts: Token | Expression) -> Clause:
    values = [part for part in parts if isinstance(part, Expression)]
    return nodes.Setting(keyword.start, values[-1].end, spelling(keyword), values)
