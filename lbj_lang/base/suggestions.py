"""Finds the name that a misspelling most likely meant."""

import re
from collections.abc import Iterable

_HINT = re.compile(r"did you mean (?:`(?P<name>.+)`|(?P<literal>.+))\?")


def nearest(word: str, candidates: Iterable[str]) -> str | None:
    from rapidfuzz import fuzz, process  # slow to import, and a sound program never needs it

    matches = process.extract(
        word, [*candidates], scorer=fuzz.ratio, processor=str.casefold, score_cutoff=70, limit=None
    )
    best = max(((score, name) for name, score, _ in matches if name != word), default=None)
    return best[1] if best else None


def did_you_mean(word: str, candidates: Iterable[str], quote: str = "`") -> str | None:
    match = nearest(word, candidates)
    return None if match is None else f"did you mean {quote}{match}{quote}?"


def meant_in(hint: str | None) -> str | None:
    """The text that a "did you mean" hint would put in the program."""
    match = _HINT.fullmatch(hint or "")
    return match and (match["name"] or match["literal"])
