"""Translates a regular expression from Java's syntax to Python's.

Flags are applied here, to each atom, because Java lets them change in the middle of a group.
"""

import re

from lbj_lang.base.errors import RunError
from lbj_lang.base.results import quoted
from lbj_lang.runtime.jdk import regex_classes as classes
from lbj_lang.runtime.jdk.exceptions import PatternSyntaxException
from lbj_lang.runtime.jdk.regex_classes import Ranges

CASE_INSENSITIVE, MULTILINE, LITERAL, DOTALL, UNICODE_CASE = 2, 8, 16, 32, 64

_FLAGS = {"i": CASE_INSENSITIVE, "m": MULTILINE, "s": DOTALL, "u": UNICODE_CASE}
_BREAKS = r"\n\r\x85\u2028\u2029"
_OUTSIDE_CRLF = r"(?!(?<=\r)\n)"
_END = rf"{_OUTSIDE_CRLF}(?=(?:\r\n|[{_BREAKS}])?\Z)"
_LINE_END = rf"{_OUTSIDE_CRLF}(?![^{_BREAKS}])"
_LINE_START = rf"{_OUTSIDE_CRLF}(?<![^{_BREAKS}])(?!\Z)"
_ESCAPES = {
    "A": r"\A",
    "z": r"\Z",
    "Z": _END,
    "b": r"\b",
    "B": r"(?!\b)",
    "R": rf"\r\n|[\v\f{_BREAKS}]",
}
_CONTROLS = {"t": "\t", "n": "\n", "r": "\r", "f": "\f", "a": "\a", "e": "\x1b"}
_QUOTED = re.compile(r"\\Q(.*?)(?:\\E|\Z)|\\.", re.DOTALL)
_QUANTIFIER = r"(?:[*+?]|\{[0-9]+(?:,[0-9]*)?\})[?+]?"
_NAME = r"<([a-zA-Z][a-zA-Z0-9]*)>"


def translated(regex: str, flags: int) -> re.Pattern[str]:
    translator = _Translator(regex, flags)
    if flags & ~(sum(_FLAGS.values()) | LITERAL):
        raise translator.unsupported(f"the flags {flags}")
    try:
        return re.compile(translator.expression())
    except (re.error, OverflowError) as error:
        if "look-behind" in str(error):
            raise translator.unsupported("a look-behind whose length varies") from None
        if "group" in str(error) and "redefinition" not in str(error):
            raise translator.unsupported("a reference to a group that has not ended") from None
        raise translator.invalid(getattr(error, "msg", str(error))) from None


def _escaped(text: str) -> str:
    return "".join(rf"\x{{{ord(letter):x}}}" for letter in text)


class _Translator:
    def __init__(self, regex: str, flags: int) -> None:
        self._original, self._flags, self._at, self._groups = regex, flags, 0, 0
        self._outer_flags: list[int] = []
        unquoted = _QUOTED.sub(
            lambda each: each[0] if each[1] is None else _escaped(each[1]), regex
        )
        self._text = _escaped(regex) if flags & LITERAL else unquoted

    def invalid(self, cause: str) -> PatternSyntaxException:
        return PatternSyntaxException(f"{cause} in {quoted(self._original)}")

    def unsupported(self, what: str) -> RunError:
        return RunError(f"{what} is not supported, in the pattern {quoted(self._original)}")

    def expression(self) -> str:
        parts = []
        while self._at < len(self._text):
            if self._take(r"\("):
                parts.append(self._opening())
            elif self._take(r"\|"):
                parts.append("|")
            else:
                parts.append(self._atom())
                if quantifier := self._take(_QUANTIFIER):
                    parts.append(quantifier[0])
        return "".join(parts)

    def _take(self, pattern: str) -> re.Match[str] | None:
        if match := re.compile(pattern, re.DOTALL).match(self._text, self._at):
            self._at = match.end()
        return match

    def _letter(self) -> str:
        if match := self._take("."):
            return match[0]
        raise self.invalid("an unexpected end")

    def _opening(self) -> str:
        outer = self._flags
        if change := self._take(r"\?([a-zA-Z]*)(?:-([a-zA-Z]*))?([:)])"):
            self._flags = (outer | self._bits(change[1])) & ~self._bits(change[2] or "")
            if change[3] == ")":
                return ""
            opening = "(?:"
        elif special := self._take(r"\?(?:<?[=!]|>)"):
            opening = "(" + special[0]
        else:
            name = self._take(rf"\?{_NAME}")
            opening = f"(?P<{name[1]}>" if name else "("
            self._groups += 1
        self._outer_flags.append(outer)
        return opening

    def _bits(self, letters: str) -> int:
        if unknown := sorted(set(letters) - set(_FLAGS)):
            raise self.unsupported(f"the flag `{unknown[0]}`")
        return sum(_FLAGS[each] for each in set(letters))

    def _atom(self) -> str:
        match letter := self._letter():
            case ")" if self._outer_flags:
                self._flags = self._outer_flags.pop()
                return ")"
            case "{" if self._take("[0-9]"):
                raise self.unsupported("a count that follows no single item")
            case ")" | "*" | "+" | "?" | "{":
                raise self.invalid(f"a stray `{letter}`")
            case ".":
                return "(?s:.)" if self._flags & DOTALL else f"[^{_BREAKS}]"
            case "^":
                return f"(?:{_LINE_START})" if self._flags & MULTILINE else r"(?:\A)"
            case "$":
                return f"(?:{_LINE_END if self._flags & MULTILINE else _END})"
            case "[":
                return classes.written(self._class())
            case "\\":
                return self._escape()
        return classes.written(self._range(ord(letter), ord(letter)))

    def _escape(self) -> str:
        if fixed := self._take(f"[{''.join(_ESCAPES)}]"):
            return f"(?:{_ESCAPES[fixed[0]]})"
        if name := self._take(f"k{_NAME}"):
            return self._reference(f"(?P={name[1]})")
        if digit := self._take("[1-9]"):
            number = int(digit[0])
            while (more := self._text[self._at : self._at + 1]).isdecimal():
                if number * 10 + int(more) > self._groups:
                    break
                number = number * 10 + int(self._letter())
            return self._reference(f"\\{number}")
        if (found := self._named_class()) is None:
            code = self._escaped_code()
            found = self._range(code, code)
        return classes.written(found)

    def _reference(self, code: str) -> str:
        flags = "i" if self._flags & UNICODE_CASE else "ai"
        return f"(?{flags if self._flags & CASE_INSENSITIVE else ''}:{code})"

    def _named_class(self) -> Ranges | None:
        """After a backslash."""
        if match := self._take(r"([pP])(?:\{([^}]*)\}|(\w))"):
            found = classes.named(match[2] or match[3] or "", bool(self._flags & CASE_INSENSITIVE))
            if found is None:
                raise self.unsupported(f"`\\{match[0]}`")
            return classes.complement(found) if match[1] == "P" else found
        found = classes.shorthand(self._text[self._at : self._at + 1])
        self._at += found is not None
        return found

    def _escaped_code(self) -> int:
        """After a backslash."""
        if octal := self._take("0([0-3][0-7]{2}|[0-7]{1,2})"):
            return int(octal[1], 8)
        if pair := self._take(r"u((?i:d[89ab][0-9a-f]{2}))\\u((?i:d[c-f][0-9a-f]{2}))"):
            return ord(bytes.fromhex(pair[1] + pair[2]).decode("utf-16-be"))
        if hexadecimal := self._take(r"x[0-9a-fA-F]{2}|u[0-9a-fA-F]{4}|x\{[0-9a-fA-F]{1,6}\}"):
            return int(hexadecimal[0].strip("ux{}"), 16)
        letter = self._letter()
        if letter == "c":
            return ord(self._letter()) ^ 64
        if letter in "GNX":
            raise self.unsupported(f"`\\{letter}`")
        if letter.isascii() and letter.isalnum() and letter not in _CONTROLS:
            raise self.invalid(f"an unknown escape `\\{letter}`")
        return ord(_CONTROLS.get(letter, letter))

    def _class(self) -> Ranges:
        """After its opening bracket."""
        is_negated = self._take(r"\^")
        found = self._members()
        while self._take("&&"):
            found = classes.intersection(found, self._members())
        self._letter()
        return classes.complement(found) if is_negated else found

    def _members(self) -> Ranges:
        if self._text.startswith("&&", self._at) or self._text.startswith("&&]", self._at - 2):
            raise self.unsupported("`&&` with nothing on one side")
        members = [self._member()]  # here a closing bracket stands for itself
        while not self._text.startswith(("]", "&&"), self._at):
            members.append(self._member())
        return classes.union(*members)

    def _member(self) -> Ranges:
        letter = self._letter()
        if letter == "[":
            return self._class()
        if letter == "\\" and (found := self._named_class()) is not None:
            return found
        low = high = self._code(letter)
        if self._take(r"-(?![\[\]])"):
            high = self._code(self._letter())
        if high < low:
            raise self.invalid("a range that runs backwards")
        return self._range(low, high)

    def _code(self, letter: str) -> int:
        return self._escaped_code() if letter == "\\" else ord(letter)

    def _range(self, low: int, high: int) -> Ranges:
        if self._flags & CASE_INSENSITIVE:
            return classes.in_any_case(low, high, bool(self._flags & UNICODE_CASE))
        return [(low, high)]
