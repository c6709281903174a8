"""`Character`. A letter is a `char` or a code point."""

import string
import unicodedata

from lbj_lang.runtime.jdk.exceptions import IllegalArgumentException

MIN_VALUE = "\0"
MAX_VALUE = "\uffff"
DIGITS = string.digits + string.ascii_lowercase
WHITESPACE = (
    "\t\n\v\f\r\x1c\x1d\x1e\x1f \u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006"
    "\u2008\u2009\u200a\u2028\u2029\u205f\u3000"
)
"""Unlike Python's, it has no space that forbids a line break."""

_LATIN_STARTS = "a", "A", "\uff41", "\uff21"
_LATIN_VALUES = {chr(ord(start) + at): 10 + at for start in _LATIN_STARTS for at in range(26)}
_LAST_CODE_POINT = 0x10FFFF

Letter = str | int


def as_letter(letter: Letter) -> str:
    if isinstance(letter, str):
        return letter
    if not 0 <= letter <= _LAST_CODE_POINT:
        raise IllegalArgumentException(f"Not a valid Unicode code point: {letter}")
    return chr(letter)


def _tested(letter: Letter) -> str:
    """What is no code point has no property, like NUL."""
    if isinstance(letter, str):
        return letter
    return chr(letter) if 0 <= letter <= _LAST_CODE_POINT else "\0"


def is_letter(letter: Letter) -> bool:
    return _tested(letter).isalpha()


def is_digit(letter: Letter) -> bool:
    return _tested(letter).isdecimal()


def is_letter_or_digit(letter: Letter) -> bool:
    return is_letter(letter) or is_digit(letter)


def is_upper_case(letter: Letter) -> bool:
    return _tested(letter).isupper()


def is_lower_case(letter: Letter) -> bool:
    return _tested(letter).islower()


def is_whitespace(letter: Letter) -> bool:
    return _tested(letter) in WHITESPACE


def is_space_char(letter: Letter) -> bool:
    return unicodedata.category(_tested(letter)).startswith("Z")


def to_lower_case(letter: str) -> str:
    return letter.lower()[0]  # only İ gives two


def to_upper_case(letter: str) -> str:
    """A letter whose capital takes several letters, such as ß, stays as it is."""
    return next((each for each in (letter.upper(), letter.title()) if len(each) == 1), letter)


def folded(letter: str) -> str:
    """The same for any two letters that differ only in case."""
    return to_lower_case(to_upper_case(letter))


def lower_code(code: int) -> int:
    return ord(to_lower_case(_tested(code))) or code


def upper_code(code: int) -> int:
    return ord(to_upper_case(_tested(code))) or code


def digit(letter: Letter, radix: int) -> int:
    letter = _tested(letter)
    value = unicodedata.decimal(letter, _LATIN_VALUES.get(letter, -1))
    return value if value < radix and 2 <= radix <= len(DIGITS) else -1


def for_digit(value: int, radix: int) -> str:
    return DIGITS[value] if 0 <= value < radix and 2 <= radix <= len(DIGITS) else "\0"


def get_numeric_value(letter: Letter) -> int:
    letter = _tested(letter)
    is_ideograph = unicodedata.name(letter, "").startswith("CJK UNIFIED")  # Java gives them none
    value = -1 if is_ideograph else unicodedata.numeric(letter, _LATIN_VALUES.get(letter, -1))
    return int(value) if value == int(value) else -2
