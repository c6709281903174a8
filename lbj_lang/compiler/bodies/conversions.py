"""Java's conversions: assignment, casts, unboxing and text."""

import ast
from collections.abc import Callable
from functools import partial
from typing import Any

from lbj_lang.analysis.bodies.conversions import PRIMITIVES, REALS, is_library, unboxed
from lbj_lang.analysis.symbols import ArrayType, Basic, ClassType, Declared, HostClass, Type
from lbj_lang.base.number_text import double_text, float_text, to_float32
from lbj_lang.base.references import load_reference
from lbj_lang.compiler import python as py
from lbj_lang.compiler.bodies.frame import Frame, Typed
from lbj_lang.library.model import LibraryClass
from lbj_lang.runtime.functions import Function
from lbj_lang.runtime.java import casts
from lbj_lang.runtime.java.arithmetic import truncated, wrapped
from lbj_lang.runtime.jdk.text import to_text
from lbj_lang.syntax import nodes

BITS = {Basic.BYTE: 8, Basic.SHORT: 16, Basic.INT: 32, Basic.LONG: 64}
DYNAMIC = (Basic.FIELD, Basic.UNKNOWN)

_ELEMENTS: dict[Type, Callable[[Any], Any]] = {
    Basic.BOOLEAN: casts.as_boolean,
    Basic.CHAR: casts.as_char,
    **dict.fromkeys(REALS, casts.as_double),
    **{each: partial(casts.as_integer, bits=bits) for each, bits in BITS.items()},
}


class Conversions:
    def __init__(self, frame: Frame) -> None:
        self._frame = frame

    def convert(
        self, value: Typed, target: Type, node: nodes.Node, is_cast: bool = False
    ) -> ast.expr:
        source = value.type
        if source == target or source is Basic.NULL:
            return value.code
        if source in PRIMITIVES:
            wanted = unboxed(target)
            return self._primitive(value, wanted) if wanted in PRIMITIVES else value.code
        if target in PRIMITIVES:
            return self._frame.located(self._unbox(value, target, is_cast), node)
        if source in DYNAMIC or is_cast:
            return self._frame.located(self.checked(value.code, target, node), node)
        return value.code

    def checked(self, code: ast.expr, target: Type, node: nodes.Node) -> ast.expr:
        """Fails at run time unless the value is null or has a reference type."""
        frame = self._frame
        if isinstance(target, ArrayType):
            convert = frame.namespace.constant(_element_converter(target.element))
            return frame.call(casts.as_array, code, convert)
        if (primitive := unboxed(target)) in PRIMITIVES:
            first, again = py.reused(code)
            value = self._unbox(Typed(again, Basic.UNKNOWN), primitive, is_cast=False)
            return ast.IfExp(py.is_(first, None), py.literal(None), value)
        classes = self.classes(target, node)
        if object in classes:
            return code
        assert isinstance(target, ClassType)
        extra = frame.namespace.constant(classes), py.literal(target.symbol.name)
        return self._unless(code, classes[0], lambda x: frame.call(casts.as_instance, x, *extra))

    def classes(self, type: Type, node: nodes.Node) -> tuple[type, ...]:
        """The Python classes whose instances have a type."""
        if not isinstance(type, ClassType):
            return (list,) if isinstance(type, ArrayType) else (object,)
        match symbol := type.symbol:
            case LibraryClass():
                return tuple(map(load_reference, symbol.instances)) or (object,)
            case HostClass():
                host = self._frame.host(symbol, node)
                return (object,) if getattr(host, "_is_protocol", False) else (host,)
            case Declared():
                return (Function,)
        raise self._frame.cannot_run(symbol, node)

    def text(self, value: Typed) -> ast.expr:
        """As Java's `+` would write it."""
        code, frame = value.code, self._frame
        if isinstance(code, ast.JoinedStr) or value.type is Basic.CHAR:
            return code
        if value.type is Basic.FLOAT:
            return frame.call(float_text, code)
        if isinstance(code, ast.Constant):
            return py.literal(to_text(code.value))
        if value.type in BITS:
            return ast.JoinedStr([ast.FormattedValue(code, -1, None)])
        if value.type is Basic.BOOLEAN:
            return ast.IfExp(code, py.literal("true"), py.literal("false"))
        if value.type is Basic.DOUBLE:
            return frame.call(double_text, code)
        if is_library(value.type, "Float"):
            return self._unless(code, type(None), partial(frame.call, float_text), "null")
        return self._unless(code, str, partial(frame.call, to_text))

    def narrowed(self, code: ast.expr, target: Type) -> ast.expr:
        """An exact integer or a double, cut to the width of its type."""
        if target is Basic.FLOAT:
            return self._frame.call(to_float32, code)
        if target not in BITS:
            return code
        assert isinstance(target, Basic)
        bits = BITS[target]
        if isinstance(code, ast.Constant) and isinstance(code.value, int):
            return py.literal(wrapped(code.value, bits))
        first, again = py.reused(code)
        fits = py.between(-(1 << bits - 1), first, (1 << bits - 1) - 1)
        return ast.IfExp(fits, again, self._frame.call(wrapped, again, py.literal(bits)))

    def number(self, code: ast.expr) -> ast.expr:
        """A dynamic value as an `int` or a `float`, whichever it is."""
        return self._unless(code, int, partial(self._frame.call, casts.as_number))

    def addend(self, value: Typed) -> Typed:
        """An operand of `+`, which must not be a table's cell."""
        if value.type not in DYNAMIC:
            return value
        code = self._unless(value.code, float, partial(self._frame.call, casts.as_addend))
        return Typed(code, value.type)

    def increment(self, value: Typed, variable: Type, node: nodes.Node) -> Typed:
        """A dynamic value that `+=` adds to a numeric variable, where only a number fits."""
        if variable in REALS:
            return Typed(self.convert(value, Basic.DOUBLE, node), Basic.DOUBLE)
        return Typed(self.number(value.code), value.type)

    def _primitive(self, value: Typed, target: Type) -> ast.expr:
        code, source = value
        if source is target:
            return code
        if source is Basic.CHAR:
            code = _folded(ord, code)
        if target in REALS:
            code = code if source in REALS else _folded(float, code)
            return self.narrowed(code, target)
        if source in REALS:
            source = Basic.LONG if target is Basic.LONG else Basic.INT
            code = self._frame.call(truncated, code, py.literal(BITS[source]))
        if target is Basic.CHAR:
            return py.builtin("chr", ast.BinOp(code, ast.BitAnd(), py.literal(0xFFFF)))
        assert isinstance(source, Basic) and isinstance(target, Basic)
        return code if BITS.get(source, 17) <= BITS[target] else self.narrowed(code, target)

    def _unbox(self, value: Typed, target: Type, is_cast: bool) -> ast.expr:
        code, call = value.code, self._frame.call
        if is_library(value.type, "Character") and target is not Basic.CHAR:
            return self._primitive(Typed(call(casts.as_char, code), Basic.CHAR), target)
        if target is Basic.BOOLEAN:
            return self._unless(code, bool, partial(call, casts.as_boolean))
        if target is Basic.CHAR:
            return call(casts.cast_char if is_cast else casts.as_char, code)
        if target in REALS:
            return self.narrowed(self._unless(code, float, partial(call, casts.as_double)), target)
        assert isinstance(target, Basic)
        bits = BITS[target]
        first, again = py.reused(code)
        fits = py.between(-(1 << bits - 1), again, (1 << bits - 1) - 1)
        slowly = call(casts.cast_integer if is_cast else casts.as_integer, again, py.literal(bits))
        return ast.IfExp(ast.BoolOp(ast.And(), [self._is_a(first, int), fits]), again, slowly)

    def _unless(
        self,
        code: ast.expr,
        usual: type,
        convert: Callable[[ast.expr], ast.expr],
        instead: str | None = None,
    ) -> ast.expr:
        """Converts a value unless it has the usual class, which spares most values a call."""
        first, again = py.reused(code)
        kept = again if instead is None else py.literal(instead)
        return ast.IfExp(self._is_a(first, usual), kept, convert(again))

    def _is_a(self, code: ast.expr, exact: type) -> ast.expr:
        return py.compare(py.builtin("type", code), ast.Is(), self._frame.namespace.constant(exact))


def _folded(convert: Callable[[Any], Any], code: ast.expr) -> ast.expr:
    if isinstance(code, ast.Constant):
        return py.literal(convert(code.value))
    return py.builtin(convert.__name__, code)


def _element_converter(element: Type) -> Callable[[Any], Any] | None:
    if isinstance(element, ArrayType):
        return partial(casts.as_array, convert=_element_converter(element.element))
    return _ELEMENTS.get(element)
