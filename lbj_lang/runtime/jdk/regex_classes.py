"""Sets of code points, for the character classes that Python's `re` cannot spell."""

import sys
import unicodedata
from collections.abc import Callable, Iterable
from functools import cache
from itertools import chain, groupby

from lbj_lang.runtime.jdk import characters

Ranges = list[tuple[int, int]]
"""Sorted and apart. Both ends belong."""

_LAST_CASED = 0x1FFFF
_POSIX = {
    "Lower": "az",
    "Upper": "AZ",
    "ASCII": "\0\x7f",
    "Alpha": "azAZ",
    "Digit": "09",
    "Alnum": "azAZ09",
    "Punct": "!/:@[`{~",
    "Graph": "!~",
    "Print": " ~",
    "Blank": "  \t\t",
    "Cntrl": "\0\x1f\x7f\x7f",
    "XDigit": "09afAF",
    "Space": "  \t\r",
}
_SHORTHANDS = {
    "d": "09",
    "s": _POSIX["Space"],
    "w": "azAZ09__",
    "h": "  \t\t\xa0\xa0\u1680\u1680\u180e\u180e\u2000\u200a\u202f\u202f\u205f\u205f\u3000\u3000",
    "v": "\n\r\x85\x85\u2028\u2029",
}
_TESTS: dict[str, Callable[[int], bool]] = {
    "IsLetter": characters.is_letter,
    "IsDigit": characters.is_digit,
    "javaLetter": characters.is_letter,
    "javaDigit": characters.is_digit,
    "javaLetterOrDigit": characters.is_letter_or_digit,
    "javaWhitespace": characters.is_whitespace,
}
_CASED_CATEGORIES = "Lu", "Ll", "Lt"


def union(*sets: Iterable[tuple[int, int]]) -> Ranges:
    merged: Ranges = []
    for low, high in sorted(chain(*sets)):
        if merged and low <= merged[-1][1] + 1:
            low, former = merged.pop()
            high = max(high, former)
        merged.append((low, high))
    return merged


def complement(ranges: Ranges) -> Ranges:
    lows = [0, *(high + 1 for _, high in ranges)]
    highs = [*(low - 1 for low, _ in ranges), sys.maxunicode]
    return [(low, high) for low, high in zip(lows, highs, strict=True) if low <= high]


def intersection(a: Ranges, b: Ranges) -> Ranges:
    return complement(union(complement(a), complement(b)))


def written(ranges: Ranges) -> str:
    """In Python's syntax."""
    is_negated = bool(ranges) and ranges[-1][1] == sys.maxunicode  # a short list compiles sooner
    listed = complement(ranges) if is_negated else ranges
    if not listed:
        return "(?s:.)" if is_negated else "(?:(?!).)"
    inside = "".join(rf"\U{low:08x}" + rf"-\U{high:08x}" * (low < high) for low, high in listed)
    return f"[{'^' * is_negated}{inside}]"


def shorthand(letter: str) -> Ranges | None:
    r"""`\d`, `\W` and the like."""
    if not letter.isascii() or letter.lower() not in _SHORTHANDS:
        return None
    ranges = _from_ends(_SHORTHANDS[letter.lower()])
    return complement(ranges) if letter.isupper() else ranges


@cache
def named(name: str, ignores_case: bool) -> Ranges | None:
    r"""`\p{name}`, or None if it is not supported."""
    if name in _POSIX:
        return _from_ends(_POSIX["Alpha" if ignores_case and name in ("Lower", "Upper") else name])
    if name in _TESTS:
        return _runs(_TESTS[name])[True]
    category = name.removeprefix("Is")
    is_cased = category == "LC" or (ignores_case and category in _CASED_CATEGORIES)
    wanted = _CASED_CATEGORIES if is_cased else (category,)
    found = (
        ranges for each, ranges in _runs(_category).items() if {each, str(each)[0]} & {*wanted}
    )
    return union(*found) or None


def in_any_case(low: int, high: int, is_unicode: bool) -> Ranges:
    others = (
        (code, code)
        for family in _case_families(_LAST_CASED if is_unicode else ord("z"))
        if any(low <= each <= high for each in family)
        for code in family
    )
    return union([(low, high)], others)


def _from_ends(ends: str) -> Ranges:
    return union(zip(map(ord, ends[::2]), map(ord, ends[1::2]), strict=True))


def _category(code: int) -> str:
    return unicodedata.category(chr(code))


@cache
def _runs(key: Callable[[int], object]) -> dict[object, Ranges]:
    runs: dict[object, Ranges] = {}
    for value, group in groupby(range(sys.maxunicode + 1), key):
        codes = list(group)
        runs.setdefault(value, []).append((codes[0], codes[-1]))
    return runs


@cache
def _case_families(last: int) -> list[set[int]]:
    families: dict[str, set[int]] = {}
    for letter in map(chr, range(last + 1)):
        if letter.lower() != letter.upper():
            families.setdefault(characters.folded(letter), set()).add(ord(letter))
    return list(families.values())
