"""Operands: everything in an expression or a formula but its infix operators."""

from typing import Any, NamedTuple

from lbj_lang.syntax import codes, nodes
from lbj_lang.syntax.building import names
from lbj_lang.syntax.building.literals import allow_least_integer
from lbj_lang.syntax.building.names import Dimensions, TypeArguments
from lbj_lang.syntax.building.problems import report, report_foreign
from lbj_lang.syntax.habits import IN_FORMULAS, IN_JAVA
from lbj_lang.syntax.nodes import Expression, Identifier, QualifiedName, TypeName
from lbj_lang.syntax.tokens import Token


class Bracketed(NamedTuple):
    """Arguments, or the sizes of an array."""

    values: list[Expression]
    end: int


class Binder(NamedTuple):
    variable: nodes.Parameter
    collection: Expression


def spelling(token: Token) -> Any:
    """A token's text, for a field that takes only the spellings that the rule allows."""
    return token.text or token.kind


def variable(name: QualifiedName) -> Expression:
    return _dotted(name.parts)


def _dotted(parts: list[Identifier]) -> Expression:
    first = parts[0]
    result: Expression = nodes.Name(first.start, first.end, first.text)
    for part in parts[1:]:
        result = nodes.Field(first.start, part.end, result, part)
    return result


def _as_name(expression: Expression) -> QualifiedName | None:
    parts, inner = [], expression
    while isinstance(inner, nodes.Field):
        parts.append(inner.name)
        inner = inner.target
    if not isinstance(inner, nodes.Name):
        return None
    parts.append(Identifier(inner.start, inner.end, inner.text))
    return QualifiedName(expression.start, expression.end, parts[::-1])


def parenthesized(open_: Token, inner: Expression, close: Token) -> Expression:
    return nodes.Parenthesized(open_.start, close.end, inner)


def field(target: Expression, _dot: Token, name: Identifier) -> Expression:
    return nodes.Field(target.start, name.end, target, name)


def index(target: Expression, _open: Token, position: Expression, close: Token) -> Expression:
    return nodes.Index(target.start, close.end, target, position)


def named_index(name: QualifiedName, *rest: Any) -> Expression:
    return index(variable(name), *rest)


def expressions(first: Expression) -> list[Expression]:
    return [first]


def more_expressions(former: list[Expression], _comma: Token, last: Expression) -> list[Expression]:
    former.append(last)
    return former


def arguments(_open: Token, values: list[Expression] | None, close: Token) -> Bracketed:
    return Bracketed([java_value(value) for value in values or ()], close.end)


def java_value(value: Expression) -> Expression:
    """`String::valueOf` parses as a formula, but where Java wants a value it means a method."""
    if not (
        isinstance(value, nodes.Comparison)
        and value.operator == "::"
        and isinstance(value.right, nodes.Name)
        and value.right.text
        and _as_name(value.left)
    ):
        return value
    report(
        codes.UNSUPPORTED_SYNTAX, value.span, "method references are not supported", "use a loop"
    )
    return nodes.Name(value.start, value.end, "")


def call(
    target: Expression,
    _dot: Token,
    _types: TypeArguments | None,
    name: Identifier,
    given: Bracketed,
) -> Expression:
    return nodes.Call(target.start, given.end, target, name, given.values)


def named_call(name: QualifiedName, given: Bracketed) -> Expression:
    *owner, method = name.parts
    if IN_FORMULAS.get(method.text) == "!" and not owner and _has_formula(given.values):
        report_foreign(method.text, method.span, "!")  # no function takes a formula
        return nodes.Name(name.start, given.end, "")
    return nodes.Call(
        name.start, given.end, _dotted(owner) if owner else None, method, given.values
    )


def _has_formula(values: list[Expression]) -> bool:
    return any(isinstance(nodes.unparenthesized(each), nodes.Formula) for each in values)


def generic_call(name: QualifiedName, *rest: Any) -> Expression:
    return call(variable(name), *rest)


def new_object(keyword: Token, type_: TypeName, given: Bracketed) -> nodes.New:
    return nodes.New(keyword.start, given.end, type_, given.values)


def sizes(former: Bracketed | None, _open: Token, size: Expression, close: Token) -> Bracketed:
    return Bracketed([*former.values, size] if former else [size], close.end)


def sized_array(
    keyword: Token, type_: TypeName, given: Bracketed, brackets: Dimensions | None
) -> Expression:
    type_.dimensions = len(given.values) + (brackets.pairs if brackets else 0)
    return nodes.NewArray(keyword.start, (brackets or given).end, type_, given.values, None)


def filled_array(
    keyword: Token, type_: TypeName, brackets: Dimensions, elements: nodes.ArrayInitializer
) -> Expression:
    type_.dimensions = brackets.pairs
    return nodes.NewArray(keyword.start, elements.end, type_, [], elements)


def array_initializer(*parts: Token | Expression) -> Expression:
    elements = [part for part in parts if isinstance(part, Expression)]
    return nodes.ArrayInitializer(parts[0].start, parts[-1].end, elements)


def unary(operator: Token, operand: Expression) -> Expression:
    if spelling(operator) == "!" and isinstance(nodes.unparenthesized(operand), nodes.Formula):
        return nodes.Negation(operator.start, operand.end, operand)
    if operator.text == "-":
        allow_least_integer(operand)
    return nodes.Unary(operator.start, operand.end, spelling(operator), operand)


def prefix_step(operator: Token, operand: Expression) -> Expression:
    return nodes.Step(operator.start, operand.end, spelling(operator), operand, True)


def postfix_step(operand: Expression, operator: Token) -> Expression:
    return nodes.Step(operand.start, operator.end, spelling(operator), operand, False)


def cast(open_: Token, type_: TypeName, _close: Token, operand: Expression) -> Expression:
    return nodes.Cast(open_.start, operand.end, type_, operand)


def named_cast(open_: Token, inner: Expression, close: Token, operand: Expression) -> Expression:
    """`(T) x` and `(a + b) x` look alike to the grammar."""
    if name := _as_name(inner):
        return cast(open_, names.plain_type(name), close, operand)
    if isinstance(operand, nodes.Call) and not operand.target and operand.name.text in IN_FORMULAS:
        word = operand.name.text
        in_java = None if _has_formula([inner, *operand.arguments]) else IN_JAVA.get(word)
        report_foreign(word, operand.name.span, in_java or IN_FORMULAS[word])
    elif open_.text and close.text:
        report(codes.SYNTAX_ERROR, close.span, "expected an operator or `;` after `)`")
    return nodes.Name(open_.start, operand.end, "")


def parameter_set(
    open_: Token, _inner: Token, members: list[Expression], *ends: Token
) -> Expression:
    return nodes.ParameterSet(open_.start, ends[-1].end, members)


def parameter_range(*parts: Any) -> Expression:
    first, last, step = parts[2:7:2]
    return nodes.ParameterRange(parts[0].start, parts[-1].end, first, last, step)


def invocation(mark: Token, name: QualifiedName, given: Bracketed) -> Expression:
    return nodes.Invocation(mark.start, given.end, name, given.values)


def binder(
    _open: Token, bound: nodes.Parameter, _in: Token, collection: Expression, _close: Token
) -> Binder:
    return Binder(bound, collection)


def quantifier(keyword: Token, over: Binder, body: Expression) -> Expression:
    return nodes.Quantifier(keyword.start, body.end, spelling(keyword), None, *over, None, body)


def count(
    keyword: Token,
    bound: Expression,
    _of: Token,
    over: Binder,
    _weight: Token | None,
    weight: Expression | None,
    _colon: Token | None,
    body: Expression,
) -> Expression:
    return nodes.Quantifier(keyword.start, body.end, spelling(keyword), bound, *over, weight, body)
