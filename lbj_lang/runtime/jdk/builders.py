"""`StringBuilder` and `StringBuffer`."""

from typing import Any, Self

from lbj_lang.base.number_text import float_text
from lbj_lang.runtime.jdk.characters import as_letter
from lbj_lang.runtime.jdk.exceptions import (
    NegativeArraySizeException,
    StringIndexOutOfBoundsException,
)
from lbj_lang.runtime.jdk.objects import to_string
from lbj_lang.runtime.jdk.strings import char_at, substring
from lbj_lang.runtime.jdk.text import to_text


class Builder:
    """Keeps what is appended in pieces, and joins them when the text is read."""

    __slots__ = ("_length", "_pieces")
    _pieces: list[str]

    def __init__(self, text_or_capacity: Any = 0) -> None:
        is_capacity = isinstance(text_or_capacity, int)
        if is_capacity and text_or_capacity < 0:
            raise NegativeArraySizeException(text_or_capacity)
        self._become("" if is_capacity else to_string(text_or_capacity))

    def __str__(self) -> str:
        if len(self._pieces) > 1:
            self._pieces = ["".join(self._pieces)]
        return self._pieces[0]

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, place: int | slice) -> str:
        return str(self)[place]

    def append(self, value: Any) -> Self:
        text = to_text(value)
        self._pieces.append(text)
        self._length += len(text)
        return self

    def append_float(self, value: float) -> Self:
        return self.append(float_text(value))

    def append_chars(self, letters: list[str]) -> Self:
        return self.append("".join(letters))

    def append_part(self, text: Any, start: int, end: int) -> Self:
        return self.append(substring(to_text(text), start, end))

    def append_code_point(self, code: int) -> Self:
        return self.append(as_letter(code))

    def insert(self, offset: int, value: Any) -> Self:
        return self.replace(offset, offset, to_text(value))

    def insert_float(self, offset: int, value: float) -> Self:
        return self.insert(offset, float_text(value))

    def insert_chars(self, offset: int, letters: list[str]) -> Self:
        return self.insert(offset, "".join(letters))

    def replace(self, start: int, end: int, new: str) -> Self:
        text = str(self)
        if not 0 <= start <= min(end, len(text)):
            raise StringIndexOutOfBoundsException(f"start {start}, end {end}, length {len(text)}")
        return self._become(text[:start] + new + text[end:])

    def delete(self, start: int, end: int) -> Self:
        return self.replace(start, end, "")

    def delete_char_at(self, index: int) -> Self:
        self.set_char_at(index, "")
        return self

    def set_char_at(self, index: int, letter: str) -> None:
        char_at(str(self), index)
        self.replace(index, index + 1, letter)

    def set_length(self, length: int) -> None:
        self._become(substring(str(self).ljust(length, "\0"), 0, length))

    def reverse(self) -> Self:
        return self._become(str(self)[::-1])

    def _become(self, text: str) -> Self:
        self._pieces = [text]
        self._length = len(text)
        return self


class StringBuilder(Builder):
    __slots__ = ()


class StringBuffer(Builder):
    __slots__ = ()
