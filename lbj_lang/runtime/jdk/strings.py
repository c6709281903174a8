"""`String` and `CharSequence`. Where a builder may stand for the text, `to_string` reads it."""

from typing import Any

from lbj_lang.runtime.jdk.characters import WHITESPACE, as_letter, folded
from lbj_lang.runtime.jdk.exceptions import (
    IllegalArgumentException,
    StringIndexOutOfBoundsException,
)
from lbj_lang.runtime.jdk.iteration import iterate
from lbj_lang.runtime.jdk.kinds import AnyIterable
from lbj_lang.runtime.jdk.locales import Locale
from lbj_lang.runtime.jdk.objects import require_non_null, to_string
from lbj_lang.runtime.jdk.ordering import Comparator, compare
from lbj_lang.runtime.jdk.text import to_text

_TRIMMED = "".join(map(chr, range(ord(" ") + 1)))


def of_chars(letters: list[str], offset: int = 0, count: int | None = None) -> str:
    return substring("".join(letters), offset, None if count is None else offset + count)


def join(delimiter: Any, *parts: Any) -> str:
    is_collection = len(parts) == 1 and isinstance(parts[0], AnyIterable)
    return to_string(delimiter).join(map(to_text, iterate(parts[0]) if is_collection else parts))


def char_at(text: str, index: int) -> str:
    if 0 <= index < len(text):
        return text[index]
    raise StringIndexOutOfBoundsException(f"String index out of range: {index}")


def code_point_at(text: str, index: int) -> int:
    return ord(char_at(text, index))


def code_point_count(text: str, start: int, end: int) -> int:
    return len(substring(text, start, end))


def substring(text: str, start: int, end: int | None = None) -> str:
    length = len(text)
    if end is None:
        end = length
    if 0 <= start <= end <= length:
        return text[start:end]
    raise StringIndexOutOfBoundsException(f"begin {start}, end {end}, length {length}")


def index_of(text: Any, part: str | int, start: int = 0) -> int:
    if isinstance(part, int) and part < 0:
        return -1
    return to_string(text).find(as_letter(part), min(max(start, 0), len(text)))


def last_index_of(text: Any, part: str | int, start: int | None = None) -> int:
    if (isinstance(part, int) and part < 0) or (start is not None and start < 0):
        return -1
    part = as_letter(part)
    return to_string(text).rfind(part, 0, None if start is None else start + len(part))


def contains(text: str, part: Any) -> bool:
    return (part if type(part) is str else to_string(part)) in text


def starts_at(text: str, prefix: str, offset: int) -> bool:
    return text.startswith(prefix, offset) and offset >= 0


def content_equals(text: str, other: Any) -> bool:
    return to_string(text) == to_string(other)


def equals_ignore_case(text: str, other: str | None) -> bool:
    return _caseless(text) == (None if other is None else _caseless(other))


def compare_to_ignore_case(text: str, other: str) -> int:
    return compare(_caseless(text), _caseless(other))


CASE_INSENSITIVE_ORDER = Comparator(compare_to_ignore_case)


def _caseless(text: str) -> str:
    return text.lower() if text.isascii() else "".join(map(folded, text))


def repeat(text: str, count: int) -> str:
    if count < 0:
        raise IllegalArgumentException(f"count is negative: {count}")
    return text * count


def replace(text: str, old: Any, replacement: Any) -> str:
    return text.replace(to_string(old), to_string(replacement))


def lower_in(text: str, locale: Locale) -> str:
    require_non_null(locale)
    return text.lower()


def upper_in(text: str, locale: Locale) -> str:
    require_non_null(locale)
    return text.upper()


def trim(text: str) -> str:
    return text.strip(_TRIMMED)


def strip(text: str) -> str:
    return text.strip(WHITESPACE)


def strip_leading(text: str) -> str:
    return text.lstrip(WHITESPACE)


def strip_trailing(text: str) -> str:
    return text.rstrip(WHITESPACE)


def is_blank(text: str) -> bool:
    return not strip(text)
