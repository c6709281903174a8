"""What completion offers."""

from enum import Enum, auto
from typing import NamedTuple

from lbj_lang.analysis.queries.keywords import Keyword
from lbj_lang.analysis.queries.mentions import MemberOf
from lbj_lang.analysis.symbols import Symbol


class Category(Enum):
    KEYWORD = auto()
    LABEL = auto()
    VARIABLE = auto()
    FIELD = auto()
    METHOD = auto()
    FUNCTION = auto()
    CLASS = auto()
    PACKAGE = auto()


class Proposal(NamedTuple):
    text: str
    category: Category
    detail: str | None = None
    subject: Symbol | MemberOf | Keyword | None = None
    """What its documentation describes."""
    tail: str = ""
    """What may be inserted after the text, with `${1:…}` and `$0` for the cursor's stops."""


def fits(word: str, text: str) -> bool:
    """Whether the text starts as the word does, and has the word's other letters in order."""
    if not word:
        return True
    word, text = word.lstrip('"').casefold(), text.lstrip('"').casefold()
    letters = iter(text)
    return text.startswith(word[:1]) and all(each in letters for each in word)
