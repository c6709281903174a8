"""`Pattern`, `Matcher` and the methods of `String` that take a regular expression."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any, Self

from lbj_lang.runtime.jdk.builders import Builder
from lbj_lang.runtime.jdk.exceptions import (
    IllegalArgumentException,
    IllegalStateException,
    IndexOutOfBoundsException,
)
from lbj_lang.runtime.jdk.objects import to_string
from lbj_lang.runtime.jdk.regex_syntax import translated

_REFERENCE = re.compile(r"\\(.)|\$([0-9]+)|\$\{([a-zA-Z][a-zA-Z0-9]*)\}|[$\\]", re.DOTALL)
_PLAIN = re.compile(r"[^][.$|(){^?*+\\]+")


class Pattern:
    def __init__(self, source: str, flags: int) -> None:
        self._source = source
        self._is_plain = not flags and _PLAIN.fullmatch(source)
        self.regex = translated(source, flags)

    def __str__(self) -> str:
        return self._source

    def pattern(self) -> str:
        return self._source

    def matcher(self, text: Any) -> Matcher:
        return Matcher(self.regex, text)

    def split(self, text: Any, limit: int = 0) -> list[str]:
        text = to_string(text)
        pieces = (self._between(text) if limit <= 0 else None) or self._pieces(text, limit)
        while limit == 0 and text and pieces and not pieces[-1]:
            pieces.pop()
        return pieces

    def replace_all(self, text: Any, replacement: str) -> str:
        is_literal = type(replacement) is str and "$" not in replacement and "\\" not in replacement
        if is_literal and (pieces := self._between(to_string(text))):
            return replacement.join(pieces)
        return self.matcher(text).replace_all(replacement)

    def _between(self, text: str) -> list[str] | None:
        """What the matches leave, at C's speed. Python and Java differ only after an empty one."""
        if self._is_plain:
            return text.split(self._source)
        if self.regex.groups or "" in (found := self.regex.findall(text)):
            return None
        return self.regex.split(text) if found else [text]

    def _pieces(self, text: str, limit: int) -> list[str]:
        pieces: list[str] = []
        start, matcher = 0, self.matcher(text)
        while len(pieces) + 1 != limit and matcher.find():
            if end := matcher.end():  # an empty match at the start cuts nothing off
                pieces.append(text[start : matcher.start()])
                start = end
        return [*pieces, text[start:]]


class Matcher:
    def __init__(self, regex: re.Pattern[str], text: Any) -> None:
        self._regex = regex
        self._text = to_string(text)
        self.reset()

    def reset(self, text: Any = None) -> Self:
        if text is not None:
            self._text = to_string(text)
        self._match: re.Match[str] | None = None
        self._search_from = self._append_from = 0
        return self

    def matches(self) -> bool:
        return self._keep(self._regex.fullmatch(self._text))

    def looking_at(self) -> bool:
        return self._keep(self._regex.match(self._text))

    def find(self, start: int | None = None) -> bool:
        if start is None:
            start = self._search_from
        elif 0 <= start <= len(self._text):
            self.reset()
        else:
            raise IndexOutOfBoundsException("Illegal start index")
        is_past_end = start > len(self._text)
        return self._keep(None if is_past_end else self._regex.search(self._text, start))

    def group(self, group: int | str = 0) -> str | None:
        return self._having(group)[group]

    def group_count(self) -> int:
        return self._regex.groups

    def start(self, group: int = 0) -> int:
        return self._having(group).start(group)

    def end(self, group: int = 0) -> int:
        return self._having(group).end(group)

    def append_replacement(self, builder: Builder, replacement: str) -> Self:
        match = self._having(0)
        filled = _REFERENCE.sub(self._referred, replacement)
        builder.append(self._text[self._append_from : match.start()] + filled)
        self._append_from = match.end()
        return self

    def append_tail(self, builder: Builder) -> Builder:
        return builder.append(self._text[self._append_from :])

    def replace_all(self, replacement: str) -> str:
        builder = Builder()
        self.reset()
        while self.find():
            self.append_replacement(builder, replacement)
        return str(self.append_tail(builder))

    def replace_first(self, replacement: str) -> str:
        builder = Builder()
        if self.find(0):
            self.append_replacement(builder, replacement)
        return str(self.append_tail(builder))

    def _keep(self, match: re.Match[str] | None) -> bool:
        self._match = match
        if match:  # Python would look for a longer match where an empty one was; Java moves on
            self._search_from = match.end() + (match.start() == match.end())
        return match is not None

    def _having(self, group: int | str) -> re.Match[str]:
        if self._match is None:
            raise IllegalStateException("No match found")
        if isinstance(group, str):
            if group not in self._regex.groupindex:
                raise IllegalArgumentException(f"No group with name <{group}>")
        elif not 0 <= group <= self._regex.groups:
            raise IndexOutOfBoundsException(f"No group {group}")
        return self._match

    def _referred(self, reference: re.Match[str]) -> str:
        letter, digits, name = reference.groups()
        if digits:  # as many of them as still name a group
            size = 1
            while size < len(digits) and int(digits[: size + 1]) <= self._regex.groups:
                size += 1
            return (self.group(int(digits[:size])) or "") + str(digits[size:])
        if name:
            return self.group(name) or ""
        if letter:
            return str(letter)
        raise IllegalArgumentException(f"a stray `{reference[0]}` in the replacement")


@lru_cache(maxsize=512)
def compiled(regex: str, flags: int = 0) -> Pattern:
    return Pattern(regex, flags)


def matches(regex: str, text: Any) -> bool:
    return string_matches(to_string(text), regex)


def string_matches(text: str, regex: str) -> bool:
    return compiled(regex).regex.fullmatch(text) is not None


def replace_all(text: str, regex: str, replacement: str) -> str:
    return compiled(regex).replace_all(text, replacement)


def replace_first(text: str, regex: str, replacement: str) -> str:
    return compiled(regex).matcher(text).replace_first(replacement)


def split(text: str, regex: str, limit: int = 0) -> list[str]:
    return compiled(regex).split(text, limit)


def quote(text: str) -> str:
    return r"\Q" + text.replace(r"\E", r"\E\\E\Q") + r"\E"


def quote_replacement(text: str) -> str:
    return text.replace("\\", "\\\\").replace("$", "\\$")
