"""Arranges a flat chain of infix operators into a tree, without recursion."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from lbj_lang.base.spans import Span
from lbj_lang.syntax import codes, nodes
from lbj_lang.syntax.building.expressions import spelling, unary
from lbj_lang.syntax.building.problems import report, report_foreign
from lbj_lang.syntax.habits import FROM_JAVA, IN_FORMULAS
from lbj_lang.syntax.nodes import Expression
from lbj_lang.syntax.tokens import OPERATOR, Token

_LOOSEST_FIRST = (
    "<=>",
    "=>",
    "\\/",
    "/\\",
    ":: !:",
    "= += -= *= /= %= &= |= ^= <<= >>= >>>=",
    "?",
    "||",
    "&&",
    "|",
    "^",
    "&",
    "== !=",
    "< > <= >= instanceof",
    "<< >> >>>",
    "+ -",
    "* / %",
)
_LEVELS = {text: level for level, row in enumerate(_LOOSEST_FIRST) for text in row.split()}
_COMPARISON, _ASSIGNMENT, _CHOICE = _LEVELS["::"], _LEVELS["="], _LEVELS["?"]


@dataclass(slots=True)
class Choice:
    """`? then :`, which stands between its operands like any other operator."""

    then: Expression
    text: str = "?"


def choice(_question: Token, then: Expression, _colon: Token) -> Choice:
    return Choice(then)


def glued_operator(*parts: Token) -> Token:
    """`>>` and its kin come in pieces, since each `>` may also close type arguments."""
    text = "".join(part.text for part in parts) if parts[-1].text else ""
    return Token((OPERATOR,), text, parts[0].start, parts[-1].end)


def chain(left: Expression | list[Any], operator: Token | Choice, right: Any) -> list[Any]:
    parts: list[Any] = left if isinstance(left, list) else [left]
    if isinstance(operator, Token) and operator.text == "<-":  # `a<-1`
        middle = operator.start + 1
        right = unary(Token(("-",), "-", middle, operator.end), right)
        operator = Token(("<",), "<", operator.start, middle)
    parts += [operator, right]
    return parts


def operation(parts: list[Any]) -> Expression:
    """`parts` holds operands and operators in turn."""
    if foreign := list(_foreign_connectives(parts)):
        for written, span in foreign:
            report_foreign(written, span, (IN_FORMULAS | FROM_JAVA)[written])
        return nodes.Name(parts[0].start, parts[-1].end, "")
    waiting: list[tuple[int, Expression, Token | Choice]] = []
    current: Expression = parts[0]
    for operator, operand in zip(parts[1::2], parts[2::2], strict=True):
        if not operator.text:  # Recovery supplied it, so the meaning of the whole is unknown.
            return nodes.Name(parts[0].start, parts[-1].end, "")
        level = _LEVELS[operator.text]
        finished = level + 1 if level in (_ASSIGNMENT, _CHOICE) else level
        while waiting and waiting[-1][0] >= finished:
            current = _join(*waiting.pop(), current)
        if operator.text == "instanceof":
            current = nodes.InstanceOf(current.start, operand.end, current, operand)
        else:
            waiting.append((level, current, operator))
            current = operand
    while waiting:
        current = _join(*waiting.pop(), current)
    return current


def _foreign_connectives(parts: list[Any]) -> Iterator[tuple[str, Span]]:
    """In `a :: b || c :: d`, the operator between the comparisons was meant to join them."""
    between: dict[str, Span] | None = None
    for left, operator in zip(parts[::2], parts[1::2], strict=False):
        level = _LEVELS.get(operator.text, 0)
        if level <= _COMPARISON:
            if level == _COMPARISON and between:
                written = next(each for each in ("-->", *FROM_JAVA) if each in between)
                yield written, between[written]
            between = {} if level == _COMPARISON else None
        elif between is not None and operator.text in FROM_JAVA:
            between[operator.text] = operator.span
        elif between is not None and _ends_long_arrow(left, operator):
            between["-->"] = Span(left.end - len("--"), operator.end)


def _ends_long_arrow(left: nodes.Node, operator: Token) -> bool:
    is_decrement = isinstance(left, nodes.Step) and left.operator == "--" and not left.is_prefix
    return is_decrement and operator.text == ">" and left.end == operator.start


def _join(level: int, left: Expression, operator: Token | Choice, right: Expression) -> Expression:
    if isinstance(operator, Choice):
        return nodes.Conditional(left.start, right.end, left, operator.then, right)
    if level > _CHOICE:
        return nodes.Binary(left.start, right.end, left, operator.text, right)
    if level == _ASSIGNMENT:
        return nodes.Assign(left.start, right.end, left, operator.text, right)
    if level == _COMPARISON:
        return _comparison(left, operator, right)
    return _connective(left, operator, right)


def _comparison(left: Expression, operator: Token, right: Expression) -> Expression:
    """A leading `!` has bound to the left operand, but it negates the whole comparison."""
    negations = []
    while isinstance(left, nodes.Negation) or (
        isinstance(left, nodes.Unary) and left.operator == "!"
    ):
        negations.append(left.start)
        left = left.operand
    if isinstance(left, nodes.Comparison):
        report(
            codes.CHAINED_COMPARISON,
            operator.span,
            f"`{operator.text}` cannot follow another comparison",
            "write two comparisons, and join them with `/\\`",
        )
    result: Expression = nodes.Comparison(left.start, right.end, left, spelling(operator), right)
    for start in reversed(negations):
        result = nodes.Negation(start, right.end, result)
    return result


def _connective(left: Expression, operator: Token, right: Expression) -> Expression:
    if isinstance(left, nodes.Connective) and left.operator == operator.text:
        if operator.text != "=>":
            left.operands.append(right)
            left.operator_spans.append(operator.span)
            left.end = right.end
            return left
        report(
            codes.CHAINED_IMPLICATION,
            operator.span,
            "`a => b => c` can be read in two ways",
            "write `(a => b) => c` or `a => (b => c)`",
        )
    operands = [left, right]
    return nodes.Connective(left.start, right.end, spelling(operator), operands, [operator.span])
