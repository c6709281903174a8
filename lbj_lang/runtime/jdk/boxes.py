"""`Number`, its subclasses and `Boolean`."""

import math
import re
import sys
from decimal import Decimal
from functools import partial
from typing import Any

from lbj_lang.base.number_text import double_text, float_text, to_float32
from lbj_lang.runtime.java.arithmetic import truncated, wrapped
from lbj_lang.runtime.java.casts import as_double, as_integer
from lbj_lang.runtime.jdk.characters import DIGITS, digit
from lbj_lang.runtime.jdk.exceptions import NumberFormatException
from lbj_lang.runtime.jdk.objects import plain
from lbj_lang.runtime.jdk.strings import trim

BYTE_MIN, BYTE_MAX = -(2**7), 2**7 - 1
SHORT_MIN, SHORT_MAX = -(2**15), 2**15 - 1
INT_MIN, INT_MAX = -(2**31), 2**31 - 1
LONG_MIN, LONG_MAX = -(2**63), 2**63 - 1
FLOAT_MIN, FLOAT_MAX = 2.0**-149, (2 - 2.0**-23) * 2.0**127
DOUBLE_MIN, DOUBLE_MAX = math.ulp(0.0), sys.float_info.max
NEGATIVE_INFINITY = -math.inf

_REAL = re.compile(
    r"(?P<decimal>[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?)[fFdD]?"
    r"|(?P<hex>[+-]?0[xX](?:[\da-fA-F]+(?:\.[\da-fA-F]*)?|\.[\da-fA-F]+)[pP][+-]?\d+)[fFdD]?"
    r"|[+-]?(?:NaN|Infinity)",
    re.ASCII,
)


def _whole_value(bits: int, number: Any) -> int:
    number = plain(number)
    return wrapped(truncated(number, max(bits, 32)) if isinstance(number, float) else number, bits)


def float_value(number: Any) -> float:
    return to_float32(float(number))


def float_to_string(number: Any) -> str:
    return float_text(float(number))


def double_to_string(number: Any) -> str:
    return double_text(float(number))


def _parse_whole(bits: int, text: str | None, radix: int = 10) -> int:
    """Python's `int` also takes spaces, underscores and prefixes, which Java refuses."""
    if text is None:
        raise NumberFormatException("Cannot parse null string")
    digits = text[1:] if text.startswith(("+", "-")) else text
    value = 0
    for letter in digits:
        value = value * radix + (last := digit(letter, radix))
        if last < 0 or value >> bits:
            break
    else:
        value = -value if text.startswith("-") else value
        if digits and value == wrapped(value, bits):
            return value
    under = "" if radix == 10 else f" under radix {radix}"
    raise NumberFormatException(f'For input string: "{text}"{under}')


def parse_double(text: str) -> float:
    return _read_real(_real_match(text))


def parse_float(text: str) -> float:
    match = _real_match(text)
    value = _read_real(match)
    below, above = (to_float32(math.nextafter(value, end)) for end in (-math.inf, math.inf))
    # Rounding twice goes wrong where the double lies just between two floats.
    is_between = match["decimal"] and value and below != above and below + above == 2 * value
    if is_between and (exact := Decimal(match["decimal"])) != value:
        return below if exact < Decimal(value) else above
    return to_float32(value)


def _real_match(text: str) -> re.Match[str]:
    text = trim(text)
    if match := _REAL.fullmatch(text):
        return match
    raise NumberFormatException(f'For input string: "{text}"' if text else "empty String")


def _read_real(match: re.Match[str]) -> float:
    if not match["hex"]:
        return float(match["decimal"] or match[0])
    try:
        return float.fromhex(match["hex"])
    except OverflowError:
        return -math.inf if match[0].startswith("-") else math.inf


def _whole_of(bits: int, value: Any) -> int:
    return _parse_whole(bits, value) if isinstance(value, str) else as_integer(value, bits)


def float_of(value: Any) -> float:
    return parse_float(value) if isinstance(value, str) else to_float32(as_double(value))


def double_of(value: Any) -> float:
    return parse_double(value) if isinstance(value, str) else as_double(value)


def parse_boolean(text: str | None) -> bool:
    return text is not None and text.lower() == "true"


def signum(value: int) -> int:
    return (value > 0) - (value < 0)


def in_radix(value: int, radix: int) -> str:
    radix = radix if 2 <= radix <= len(DIGITS) else 10
    rest, last = divmod(abs(value), radix)
    return "-" * (value < 0) + (in_radix(rest, radix) if rest else "") + DIGITS[last]


def _unsigned(bits: int, code: str, value: int) -> str:
    return format(value % (1 << bits), code)


def _bit_count(bits: int, value: int) -> int:
    return (value % (1 << bits)).bit_count()


def _sum(bits: int, a: int, b: int) -> int:
    return wrapped(a + b, bits)


_WIDTHS = 8, 16, 32, 64
byte_value, short_value, int_value, long_value = (partial(_whole_value, n) for n in _WIDTHS)
parse_byte, parse_short, parse_int, parse_long = (partial(_parse_whole, n) for n in _WIDTHS)
byte_of, short_of, int_of, long_of = (partial(_whole_of, n) for n in _WIDTHS)
binary_int, octal_int, hex_int = (partial(_unsigned, 32, code) for code in "box")
binary_long, octal_long, hex_long = (partial(_unsigned, 64, code) for code in "box")
bit_count_int, bit_count_long = partial(_bit_count, 32), partial(_bit_count, 64)
sum_int, sum_long = partial(_sum, 32), partial(_sum, 64)
