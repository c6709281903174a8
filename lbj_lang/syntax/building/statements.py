"""Statements. Where a rule has many tokens, its nodes are picked from the parts by position."""

from typing import Any

from lbj_lang.syntax import codes, nodes
from lbj_lang.syntax.building import names
from lbj_lang.syntax.building.expressions import java_value
from lbj_lang.syntax.building.problems import report
from lbj_lang.syntax.nodes import Block, Expression, Identifier, Statement, TypeName
from lbj_lang.syntax.tokens import Token

_EFFECTS = (nodes.Assign, nodes.Step, nodes.Call, nodes.New)


def block(*parts: Any) -> Block:
    return Block(parts[0].start, parts[-1].end, list(parts[1:-1]))


def empty_statement(semicolon: Token) -> Statement:
    return Block(semicolon.start, semicolon.end, [])


def terminated(statement: Statement, semicolon: Token) -> Statement:
    statement.end = semicolon.end
    return statement


def variables(final: Token | None, type_: TypeName, *rest: Any) -> Statement:
    declarators: list[nodes.Declarator] = list(rest[::2])
    for each in declarators:
        if each.value and not (type_.dimensions or each.dimensions):
            each.value = _as_parameter_set(each.value)
    start = (final or type_).start
    return nodes.LocalDeclaration(start, rest[-1].end, final is not None, type_, declarators)


def _as_parameter_set(value: Expression) -> Expression:
    """`{{1, 2}}` parses as an array, which a variable without brackets cannot hold."""
    match value:
        case nodes.ArrayInitializer(elements=[nodes.ArrayInitializer() as inner]) if (
            inner.elements and inner.start == value.start + 1
        ):
            return nodes.ParameterSet(value.start, value.end, inner.elements)
    return value


def declarator(
    name: Identifier,
    brackets: names.Dimensions | None,
    _equals: Token | None,
    value: Expression | None,
) -> nodes.Declarator:
    end = (value or brackets or name).end
    pairs = brackets.pairs if brackets else 0
    return nodes.Declarator(name.start, end, name, pairs, value and java_value(value))


def expression_statement(value: Expression, semicolon: Token) -> Statement:
    if isinstance(value, nodes.Name) and value.text in ("sense", "senseall"):
        # It parses as a lone variable, but nobody means that.
        if semicolon.text:
            report(codes.SYNTAX_ERROR, value.span, f"expected an expression after `{value.text}`")
        missing = nodes.Name(value.end, value.end, "")
        return nodes.Sense(value.start, semicolon.end, None, missing)
    return terminated(_standing_alone(value), semicolon)


def _standing_alone(value: Expression) -> Statement:
    if isinstance(value, _EFFECTS):
        return nodes.ExpressionStatement(value.start, value.end, value)
    return nodes.ConstraintStatement(value.start, value.end, None, value)


def effects(values: list[Expression] | None = None) -> list[Statement]:
    return [_standing_alone(value) for value in values or ()]


def soft(
    keyword: Token, cost: Expression, _colon: Token, formula: Expression, end: Token
) -> Statement:
    return nodes.ConstraintStatement(keyword.start, end.end, cost, formula)


def sense(
    keyword: Token, first: Expression, _colon: Token | None, second: Expression | None, end: Token
) -> Statement:
    return nodes.Sense(keyword.start, end.end, first if second else None, second or first)


def sense_all(keyword: Token, value: Expression, end: Token) -> Statement:
    return nodes.SenseAll(keyword.start, end.end, value)


def if_(keyword: Token, *parts: Any) -> Statement:
    _, condition, _, then, _, otherwise = parts
    return nodes.If(keyword.start, (otherwise or then).end, condition, then, otherwise)


def while_(keyword: Token, *parts: Any) -> Statement:
    _, condition, _, body = parts
    return nodes.While(keyword.start, body.end, condition, body)


def do_while(keyword: Token, *parts: Any) -> Statement:
    body, _, _, condition, _, end = parts
    return nodes.DoWhile(keyword.start, end.end, body, condition)


def for_(keyword: Token, *parts: Any) -> Statement:
    _, first, _, condition, _, updates, _, body = parts
    initializers = first if isinstance(first, list) else [first]
    return nodes.For(keyword.start, body.end, initializers, condition, updates, body)


def for_each(keyword: Token, *parts: Any) -> Statement:
    _, final, type_, name, _, collection, _, body = parts
    element = names.parameter(final, type_, name)
    return nodes.ForEach(keyword.start, body.end, element, collection, body)


def switch(keyword: Token, *parts: Any) -> Statement:
    _, subject, _, _, *cases, close = parts
    return nodes.Switch(keyword.start, close.end, subject, cases)


def switch_case(keyword: Token, *parts: Any) -> nodes.SwitchCase:
    labels, _, *body = parts if keyword.kind == "case" else ([], *parts)
    return nodes.SwitchCase(keyword.start, parts[-1].end, labels, body)


def labelled(label: Token, _colon: Token, body: Statement) -> Statement:
    return nodes.Labelled(label.start, body.end, names.identifier(label), body)


def jump(keyword: Token, label: Identifier | None, end: Token) -> Statement:
    node = nodes.Break if keyword.kind == "break" else nodes.Continue
    return node(keyword.start, end.end, label)


def return_(keyword: Token, value: Expression | None, end: Token) -> Statement:
    return nodes.Return(keyword.start, end.end, value)


def throw(keyword: Token, value: Expression, end: Token) -> Statement:
    return nodes.Throw(keyword.start, end.end, value)


def assert_(keyword: Token, *parts: Any) -> Statement:
    condition, _, message, end = parts
    return nodes.Assert(keyword.start, end.end, condition, message)


def synchronized(keyword: Token, *parts: Any) -> Statement:
    _, lock, _, body = parts
    return nodes.Synchronized(keyword.start, body.end, lock, body)


def try_(keyword: Token, body: Block, *parts: Any) -> Statement:
    *catches, _, final = parts
    return nodes.Try(keyword.start, (final or catches[-1]).end, body, catches, final)


def catch(keyword: Token, *parts: Any) -> nodes.Catch:
    _, _, types, name, _, body = parts
    return nodes.Catch(keyword.start, body.end, types, name, body)


def caught_types(*parts: Any) -> list[TypeName]:
    return list(parts[::2])
