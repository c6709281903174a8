"""Finds the name that a misspelling most likely meant."""

import re
from collections.abc import Iterable

_HINT = re.compile(r"did you mean (?:`(?P<name>.+)`|(?P<literal>.+))\?")


def close_matches(word: str, candidates: Iterable[str]) -> list[str]:
    """The nearest first."""
    from rapidfuzz import fuzz, process  # slow to import, and a sound program never needs it

    matches = process.extract(
        word, [*candidates], scorer=fuzz.ratio, processor=str.casefold, score_cutoff=70, limit=None
    )
    ranked = sorted(((score, name) for name, score, _ in matches if name != word), reverse=True)
    return [name for _, name in ranked]


def nearest(word: str, candidates: Iterable[str]) -> str | None:
    return next(iter(close_matches(word, candidates)), None)


def did_you_mean(word: str, candidates: Iterable[str], quote: str = "`") -> str | None:
    match = nearest(word, candidates)
    return None if match is None else f"did you mean {quote}{match}{quote}?"


def meant_in(hint: str | None) -> str | None:
    """The text that a "did you mean" hint would put in the program."""
    match = _HINT.fullmatch(hint or "")
    return match and (match["name"] or match["literal"])
