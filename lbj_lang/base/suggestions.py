"""Finds the name that a misspelling most likely meant."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

_HINT = re.compile(r"did you mean (?:`(?P<name>.+)`|(?P<literal>.+))\?")


def nearest(word: str, candidates: Iterable[str]) -> str | None:
    by_folded = {name.casefold(): name for name in sorted(candidates) if name != word}
    matches = get_close_matches(word.casefold(), by_folded, n=1, cutoff=0.7)
    return by_folded[matches[0]] if matches else None


def did_you_mean(word: str, candidates: Iterable[str], quote: str = "`") -> str | None:
    match = nearest(word, candidates)
    return None if match is None else f"did you mean {quote}{match}{quote}?"


def meant_in(hint: str | None) -> str | None:
    """The text that a "did you mean" hint would put in the program."""
    match = _HINT.fullmatch(hint or "")
    return match and (match["name"] or match["literal"])
