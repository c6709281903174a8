"""Reads the values of Java's literals. One that has no value becomes an empty name."""

import math
import re
from typing import Literal

from lbj_lang.base.number_text import to_float32
from lbj_lang.base.results import printable
from lbj_lang.base.spans import Span
from lbj_lang.syntax import codes, nodes
from lbj_lang.syntax.building.problems import report, withdraw
from lbj_lang.syntax.tokens import Token, is_unclosed

_DIGITS = r"[0-9]++(?:_++[0-9]++)*+"
_HEX_DIGITS = r"[0-9a-f]++(?:_++[0-9a-f]++)*+"
_INTEGER = re.compile(
    rf"(?:0x(?P<hex>{_HEX_DIGITS})|0b(?P<binary>[01_]*[01])|0(?P<octal>[0-7_]*[0-7])"
    rf"|(?P<decimal>0|(?!0){_DIGITS}))l?"
)
_RADIXES = {"hex": 16, "binary": 2, "octal": 8, "decimal": 10}
_FLOATING = re.compile(
    rf"(?=.*[.efdp])(?P<number>"
    rf"(?P<decimal>{_DIGITS}\.?(?:{_DIGITS})?|\.{_DIGITS})(?:e[+-]?{_DIGITS})?"
    rf"|0x(?P<hex>{_HEX_DIGITS}\.?(?:{_HEX_DIGITS})?|\.{_HEX_DIGITS})p[+-]?{_DIGITS})[fd]?"
)
_BITS = {"int": 32, "long": 64}
_ESCAPE = re.compile(r"\\(?:u+(?P<hex>[0-9a-fA-F]{4})|(?P<octal>[0-3][0-7]{2}|[0-7]{1,2})|.)")
_ESCAPED = dict(zip("btnfrs\"'\\", "\b\t\n\f\r \"'\\", strict=True))


def literal(token: Token) -> nodes.Expression:
    text = token.text
    value: nodes.Literal | None = None
    if text.startswith(('"', "'")):
        value = _quoted(token)
    elif text == "null":
        value = nodes.Literal(token.start, token.end, "null", None)
    elif text in ("true", "false"):
        value = nodes.Literal(token.start, token.end, "boolean", text == "true")
    elif text:
        value = _number(token)
    return value or nodes.Name(token.start, token.end, "")


def allow_least_integer(negated: nodes.Expression) -> None:
    """2147483648 is out of range except directly after a minus sign; likewise for `long`."""
    if (
        isinstance(negated, nodes.Literal)
        and negated.kind in _BITS
        and negated.value == 1 << _BITS[negated.kind] - 1
    ):
        withdraw(negated.span)


def _number(token: Token) -> nodes.Literal | None:
    text = token.text.lower()
    if match := _INTEGER.fullmatch(text):
        return _integer(token, match)
    if match := _FLOATING.fullmatch(text):
        return _floating(token, match)
    hint = "a leading 0 makes an integer octal" if text.isdigit() and text[0] == "0" else None
    report(codes.BAD_LITERAL, token.span, "this is not a valid number", hint)
    return None


def _integer(token: Token, match: re.Match[str]) -> nodes.Literal | None:
    kind: Literal["int", "long"] = "long" if match[0].endswith("l") else "int"
    notation = match.lastgroup or ""
    digits = match[notation].replace("_", "").lstrip("0") or "0"
    # No type holds 65 digits, and `int` refuses a few thousand.
    value = int(digits[:65], _RADIXES[notation])
    sign_bit = 1 << _BITS[kind] - 1
    if value < sign_bit:
        return nodes.Literal(token.start, token.end, kind, value)
    if notation != "decimal" and value < 2 * sign_bit:
        return nodes.Literal(token.start, token.end, kind, value - 2 * sign_bit)
    hint = "end it with `L` to make it a `long`" if kind == "int" and value < 1 << 63 else None
    report(codes.NUMBER_OUT_OF_RANGE, token.span, f"this number is too large for `{kind}`", hint)
    return nodes.Literal(token.start, token.end, kind, value) if value == sign_bit else None


def _floating(token: Token, match: re.Match[str]) -> nodes.Literal | None:
    kind: Literal["float", "double"] = "float" if match[0].endswith("f") else "double"
    number = match["number"].replace("_", "")
    try:
        value = float.fromhex(number) if match["hex"] else float(number)
    except OverflowError:
        value = math.inf
    if kind == "float":
        value = to_float32(value)
    if math.isinf(value) or (not value and (match["hex"] or match["decimal"]).strip("0._")):
        size = "large" if value else "small"
        report(codes.NUMBER_OUT_OF_RANGE, token.span, f"this number is too {size} for `{kind}`")
        return None
    return nodes.Literal(token.start, token.end, kind, value)


def _quoted(token: Token) -> nodes.Literal | None:
    quote = token.text[0]
    if token.text.startswith('"""'):
        message = "text blocks are not supported"
        report(codes.UNSUPPORTED_SYNTAX, token.span, message, "join ordinary strings with `+`")
        return None
    if is_unclosed(token.text):
        report(codes.UNCLOSED_STRING, token.span, f"the closing `{quote}` is missing on this line")
        return None
    value = _unescaped(token.text[1:-1], token.start + 1)
    if value is None:
        return None
    if quote == '"':
        return nodes.Literal(token.start, token.end, "String", value)
    if len(value) == 1:
        return nodes.Literal(token.start, token.end, "char", value)
    message = "single quotes hold exactly one character"
    report(codes.BAD_LITERAL, token.span, message, "write a string in double quotes")
    return None


def _unescaped(text: str, offset: int) -> str | None:
    if "\\" not in text:
        return text
    bad = [escape for escape in _ESCAPE.finditer(text) if not _character(escape)]
    for escape in bad:
        report(
            codes.BAD_ESCAPE,
            Span(*escape.span()).shifted(offset),
            "`\\u` needs four hexadecimal digits"
            if escape[0] == "\\u"
            else f"`{printable(escape[0])}` is not an escape",
            "write `\\\\` for a backslash",
        )
    if bad:
        return None
    # Through UTF-16, so that two escapes of a surrogate pair become one character.
    units = _ESCAPE.sub(_character, text).encode("utf-16-le", "surrogatepass")
    return units.decode("utf-16-le", "surrogatepass")


def _character(escape: re.Match[str]) -> str:
    if notation := escape.lastgroup:
        return chr(int(escape[notation], _RADIXES[notation]))
    return _ESCAPED.get(escape[0][1], "")
