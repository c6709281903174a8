"""Java's unary and binary operators."""

import ast

from lbj_lang.analysis.bodies.conversions import NUMBERS, REALS, is_library, promoted, unboxed
from lbj_lang.analysis.symbols import ArrayType, Basic, ClassType, HostClass, Type
from lbj_lang.compiler import python as py
from lbj_lang.compiler.bodies.conversions import BITS, DYNAMIC, Conversions
from lbj_lang.compiler.bodies.frame import Frame, Typed
from lbj_lang.library.catalog import CLASSES
from lbj_lang.runtime.java import arithmetic, dynamic
from lbj_lang.runtime.java.casts import Char
from lbj_lang.syntax import nodes

STRING = ClassType(CLASSES["String"])

_EXACT = {"+": ast.Add, "-": ast.Sub, "*": ast.Mult}
_BITWISE = {"&": ast.BitAnd, "|": ast.BitOr, "^": ast.BitXor}
_ORDERS = {"<": ast.Lt, "<=": ast.LtE, ">": ast.Gt, ">=": ast.GtE}


class Operators:
    def __init__(self, frame: Frame, conversions: Conversions) -> None:
        self._frame = frame
        self._conversions = conversions
        self._convert = conversions.convert

    def unary(self, operator: str, operand: Typed, node: nodes.Node) -> Typed:
        if operator == "!":
            return Typed(py.negation(self._convert(operand, Basic.BOOLEAN, node)), Basic.BOOLEAN)
        if operator == "~":
            type = _integral(operand.type)
            return Typed(ast.UnaryOp(ast.Invert(), self._convert(operand, type, node)), type)
        if _is_number(operand):
            type = promoted(operand.type, Basic.INT)
            code = self._convert(operand, type, node)
        else:
            type, code = Basic.UNKNOWN, self._conversions.number(operand.code)
        if operator == "+":
            return Typed(code, type)
        if isinstance(code, ast.Constant) and isinstance(code.value, int | float):
            code = py.literal(-code.value)
        else:
            code = ast.UnaryOp(ast.USub(), code)
        return Typed(code if type in REALS else self._conversions.narrowed(code, type), type)

    def binary(self, left: Typed, operator: str, right: Typed, node: nodes.Node) -> Typed:
        if operator in ("&&", "||"):
            return Typed(self._logical(left, operator, right, node), Basic.BOOLEAN)
        if operator in ("==", "!="):
            code = self._equality(left, right, node)
            return Typed(code if operator == "==" else py.negation(code), Basic.BOOLEAN)
        if operator in _ORDERS:
            first, second = self._numbers(left, right, node)
            return Typed(py.compare(first, _ORDERS[operator](), second), Basic.BOOLEAN)
        if operator in ("<<", ">>", ">>>"):
            return self._shift(left, operator, right, node)
        if operator == "+" and (
            is_library(left.type, "String") or is_library(right.type, "String")
        ):
            return Typed(ast.JoinedStr([*self._pieces(left), *self._pieces(right)]), STRING)
        types = unboxed(left.type), unboxed(right.type)
        if Basic.BOOLEAN in types and operator in _BITWISE:
            first, second = (self._convert(each, Basic.BOOLEAN, node) for each in (left, right))
            return Typed(ast.BinOp(first, _BITWISE[operator](), second), Basic.BOOLEAN)
        if _is_number(left) and _is_number(right):
            return self._arithmetic(left, operator, right, promoted(*types), node)
        if any(each in REALS for each in types):
            if operator == "+":
                left, right = map(self._conversions.addend, (left, right))
            return self._arithmetic(left, operator, right, Basic.DOUBLE, node)
        operands = self._dynamic(left, right, operator)
        return Typed(self._frame.call(dynamic.OPERATORS[operator], *operands), Basic.UNKNOWN)

    def _logical(self, left: Typed, operator: str, right: Typed, node: nodes.Node) -> ast.expr:
        first, second = (self._convert(each, Basic.BOOLEAN, node) for each in (left, right))
        kind = ast.And if operator == "&&" else ast.Or
        if isinstance(first, ast.BoolOp) and isinstance(first.op, kind):
            first.values.append(second)
            return first
        return ast.BoolOp(kind(), [first, second])

    def _pieces(self, value: Typed) -> list[ast.expr]:
        text = self._conversions.text(value)
        if isinstance(text, ast.JoinedStr):
            return text.values
        return [text if isinstance(text, ast.Constant) else ast.FormattedValue(text, -1, None)]

    def _equality(self, left: Typed, right: Typed, node: nodes.Node) -> ast.expr:
        types = left.type, right.type
        if Basic.NULL in types:
            return py.is_((right if left.type is Basic.NULL else left).code, None)
        if any(self._goes_by_identity(each, node) for each in types):
            if isinstance(left.code, ast.Constant) or isinstance(right.code, ast.Constant):
                return py.last_of(left.code, right.code, py.literal(False))
            return py.compare(left.code, ast.Is(), right.code)
        if _is_number(left) and _is_number(right) and any(each in NUMBERS for each in types):
            first, second = self._numbers(left, right, node)
            return py.compare(first, ast.Eq(), second)
        if any(is_library(each, "String") for each in types) or types == (Basic.BOOLEAN,) * 2:
            return py.compare(left.code, ast.Eq(), right.code)
        return self._frame.call(dynamic.same, *self._dynamic(left, right, "=="))

    def _goes_by_identity(self, type: Type, node: nodes.Node) -> bool:
        if isinstance(type, ClassType) and isinstance(type.symbol, HostClass):
            return not issubclass(self._frame.host(type.symbol, node), str | int | float)
        return isinstance(type, ArrayType) or is_library(type, "Record")

    def _numbers(self, left: Typed, right: Typed, node: nodes.Node) -> list[ast.expr]:
        """Operands that Python's own comparisons can take."""
        if left.type is right.type is Basic.CHAR:
            return [left.code, right.code]
        if _is_number(left) and _is_number(right):
            type = promoted(left.type, right.type)
            return [self._convert(each, type, node) for each in (left, right)]
        return [
            each.code if each.type in (*BITS, *REALS) else self._conversions.number(code)
            for each, code in zip((left, right), self._dynamic(left, right, "<"), strict=True)
        ]

    def _dynamic(self, left: Typed, right: Typed, operator: str) -> list[ast.expr]:
        operands = []
        for each, other in ((left, right), (right, left)):
            if each.type is Basic.CHAR:
                operands.append(self._frame.call(Char, each.code))
            elif other.type is Basic.CHAR and operator != "+":
                operands.append(self._frame.call(dynamic.beside_char, each.code))
            else:
                operands.append(each.code)
        return operands

    def _shift(self, left: Typed, operator: str, right: Typed, node: nodes.Node) -> Typed:
        type = _integral(left.type)
        value = self._convert(left, type, node)
        mask = py.literal(BITS[type] - 1)
        distance = ast.BinOp(self._convert(right, Basic.LONG, node), ast.BitAnd(), mask)
        if operator == ">>>":
            value = ast.BinOp(value, ast.BitAnd(), py.literal((1 << BITS[type]) - 1))
        code = ast.BinOp(value, ast.LShift() if operator == "<<" else ast.RShift(), distance)
        return Typed(self._conversions.narrowed(code, type), type)

    def _arithmetic(
        self, left: Typed, operator: str, right: Typed, type: Basic, node: nodes.Node
    ) -> Typed:
        first, second = (self._convert(each, type, node) for each in (left, right))
        code: ast.expr
        if operator in _BITWISE:
            return Typed(ast.BinOp(first, _BITWISE[operator](), second), type)
        if operator in _EXACT:
            code = ast.BinOp(first, _EXACT[operator](), second)
        elif type in BITS:
            divide = arithmetic.quotient if operator == "/" else arithmetic.remainder
            code = self._frame.call(divide, first, second)
        elif operator == "%":
            code = self._frame.call(arithmetic.real_remainder, first, second)
        elif isinstance(second, ast.Constant) and second.value:
            code = ast.BinOp(first, ast.Div(), second)
        else:
            code = self._frame.call(arithmetic.real_quotient, first, second)
        return Typed(self._conversions.narrowed(code, type), type)


def _is_number(value: Typed) -> bool:
    return unboxed(value.type) in NUMBERS


def _integral(type: Type) -> Basic:
    return Basic.LONG if type in DYNAMIC else promoted(type, Basic.INT)
