"""`String.format`."""

import math
import os
import re
from decimal import MAX_PREC, ROUND_HALF_UP, Context, Decimal
from typing import Any

from lbj_lang.base.errors import RunError
from lbj_lang.runtime.java.arithmetic import wrapped
from lbj_lang.runtime.jdk.characters import as_letter
from lbj_lang.runtime.jdk.exceptions import IllegalFormatException
from lbj_lang.runtime.jdk.locales import Locale
from lbj_lang.runtime.jdk.objects import hash_code, plain
from lbj_lang.runtime.jdk.text import to_text

_SPECIFIER = re.compile(
    r"%(?:(?P<index>[1-9]\d*)\$)?(?P<flags>[-#+ 0,(<]*)(?P<width>\d+)?(?:\.(?P<precision>\d+))?"
    r"(?P<conversion>.?)",
    re.ASCII | re.DOTALL,
)
_FLAGS = {
    **dict.fromkeys("sSbBhHcC%", "-<"),
    **dict.fromkeys("dfgG", "-<+ 0,("),
    **dict.fromkeys("eE", "-<+ 0("),
    **dict.fromkeys("oxX", "-<#0"),
    "n": "",
}
_EXACT = Context(MAX_PREC, ROUND_HALF_UP)


def localized(_locale: Locale, template: str, *arguments: Any) -> str:
    return formatted(template, *arguments)


def formatted(template: str, *arguments: Any) -> str:
    following, last = 0, -1

    def fill(specifier: re.Match[str]) -> str:
        nonlocal following, last
        _check(specifier)
        if specifier["conversion"] in "%n":
            return _padded("%" if specifier["conversion"] == "%" else os.linesep, specifier)
        if specifier["index"]:
            last = int(specifier["index"]) - 1
        elif "<" not in specifier["flags"]:
            last, following = following, following + 1
        if not 0 <= last < len(arguments):
            raise IllegalFormatException(f"Format specifier '{specifier[0]}'")
        text = _converted(arguments[last], specifier)
        return _padded(text.upper() if specifier["conversion"].isupper() else text, specifier)

    return _SPECIFIER.sub(fill, template)


def _check(specifier: re.Match[str]) -> None:
    conversion, flags = specifier["conversion"], set(specifier["flags"])
    if conversion in ("a", "A", "t", "T") or ("#" in flags and conversion in ("e", "E", "f")):
        raise RunError(f"the format `{specifier[0]}` is not supported")
    if (
        conversion not in _FLAGS
        or not flags <= set(_FLAGS[conversion])
        or len(flags) < len(specifier["flags"])
        or flags >= {"-", "0"}
        or flags >= {"+", " "}
        or (flags & {"-", "0"} and not specifier["width"])
        or (specifier["precision"] and conversion in "cCdoxX%n")
    ):
        raise IllegalFormatException(f"`{specifier[0]}` is not a valid format")


def _padded(text: str, specifier: re.Match[str]) -> str:
    width = int(specifier["width"] or 0)
    return text.ljust(width) if "-" in specifier["flags"] else text.rjust(width)


def _converted(argument: Any, specifier: re.Match[str]) -> str:
    conversion, flags = specifier["conversion"].lower(), specifier["flags"]
    precision = int(specifier["precision"]) if specifier["precision"] else None
    match conversion, plain(argument):
        case "b", value:
            return to_text(value is not None and value is not False)[:precision]
        case ("s", _) | (_, None):
            return to_text(argument)[:precision]
        case "h", value:
            return f"{hash_code(value) % 2**32:x}"[:precision]
        case _, bool():
            pass
        case "c", (str() | int()) as value if len(as_letter(value)) == 1:
            return as_letter(value)
        case "d", int(value):
            return _signed(format(abs(value), "," if "," in flags else ""), value < 0, specifier)
        case "o" | "x", int(value):
            prefix = ("0" if conversion == "o" else "0x") if "#" in flags else ""
            bits = 32 if value == wrapped(value, 32) else 64
            return _zero_filled(prefix, format(value % 2**bits, conversion), "", specifier)
        case "e" | "f" | "g", float(value):
            return _real(value, 6 if precision is None else precision, specifier)
    raise IllegalFormatException(f"`{specifier[0]}` cannot write {to_text(argument)}")


def _real(value: float, precision: int, specifier: re.Match[str]) -> str:
    """Java rounds the shortest decimal half up, where Python rounds the exact binary value."""
    if math.isnan(value):
        return "NaN"
    if math.isinf(value):
        return "Infinity".join(_signs(value < 0, specifier["flags"]))
    conversion, number = specifier["conversion"].lower(), Decimal(repr(abs(value)))
    if conversion != "f":
        digits = precision + 1 if conversion == "e" else max(precision, 1)
        number = Context(digits, ROUND_HALF_UP).plus(number)
        exponent = number.adjusted() if number else 0
        is_fixed = conversion == "g" and -4 <= exponent < digits
        precision = digits - 1 - (exponent if is_fixed else 0)
        suffix = "" if is_fixed else f"e{exponent:+03d}"
        number = number if is_fixed else number.scaleb(-exponent, _EXACT)
    else:
        suffix = ""
    rounded = number.quantize(Decimal((0, (1,), -precision)), context=_EXACT)
    text = format(rounded, ",f" if "," in specifier["flags"] else "f") + suffix
    return _signed(text, math.copysign(1, value) < 0, specifier)


def _signs(is_negative: bool, flags: str) -> tuple[str, str]:
    if is_negative:
        return ("(", ")") if "(" in flags else ("-", "")
    return next((each for each in "+ " if each in flags), ""), ""


def _signed(digits: str, is_negative: bool, specifier: re.Match[str]) -> str:
    before, after = _signs(is_negative, specifier["flags"])
    return _zero_filled(before, digits, after, specifier)


def _zero_filled(before: str, digits: str, after: str, specifier: re.Match[str]) -> str:
    width = int(specifier["width"]) if "0" in specifier["flags"] else 0
    return before + digits.rjust(width - len(before) - len(after), "0") + after
