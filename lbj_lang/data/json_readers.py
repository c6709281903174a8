"""JSON and JSON Lines files."""

import json
import re
from collections.abc import Iterator
from typing import Any

import jiter

from lbj_lang.base.errors import DataError
from lbj_lang.base.spans import Position, Source
from lbj_lang.data.file_reader import FileReader, LineReader
from lbj_lang.data.record import Record

_KINDS = {list: "an array", str: "a string", bool: "a boolean", type(None): "null"}
_TOKEN = re.compile(r"[^ \t\n]|\Z")


class JsonLines(LineReader):
    """A Record for each line that is not blank."""

    def pieces(self) -> Iterator[tuple[str, str, int]]:
        name = self._name()
        for number, line in self._lines():
            if line and not line.isspace():
                yield line, name, number

    def parsed(self, piece: tuple[str, str, int]) -> Record | DataError:
        line, name, number = piece
        position = Position(name, number)
        try:
            self._check_decoded(line, number)
            value = _loaded(line)
        except DataError as error:
            return error
        except (ValueError, RecursionError) as error:
            if line.strip() in ("[", "{") and position.line == 1:
                hint = "JSON Lines has one object a line; read any other JSON with `Json`"
                raise DataError("this file is not JSON Lines", position, hint) from error
            return _malformed(error, position)
        return _record(value, position)


class Json(FileReader):
    """One Record for an object, or one for each element of an array."""

    _fraction: float | None = None

    def results(self) -> Iterator[Record | DataError]:
        source = Source(self._name(), self._text())
        try:
            for offset, value in _top_values(source.text):
                self._fraction = offset / len(source.text)
                yield _record(value, Position(source.name, source.line_at(offset)))
        except (ValueError, RecursionError) as error:
            raise _malformed(error, Position(source.name)) from error

    def fraction_read(self) -> float | None:
        return self._fraction

    def _text(self) -> str:
        lines = []
        for number, line in self._lines():
            self._check_decoded(line, number)
            lines.append(line)
        return "".join(lines)


def _loaded(text: str) -> Any:
    try:
        return jiter.from_json(text.encode(), cache_mode="keys")  # three times as fast
    except ValueError:  # `json` places a fault exactly, and takes deep nesting and lone surrogates
        return json.loads(text)


def _top_values(text: str) -> Iterator[tuple[int, Any]]:
    """Decodes an array an element at a time, so that each knows its line and can be freed."""
    token = _token(text, 0)
    if token[0] != "[":
        yield token.start(), _loaded(text)
        return
    decode = json.JSONDecoder().raw_decode
    if (first := _token(text, token.end()))[0] == "]":
        token = first
    while token[0] != "]":
        start = _token(text, token.end()).start()
        value, end = decode(text, start)
        yield start, value
        token = _token(text, end)
        if token[0] not in (",", "]"):
            raise json.JSONDecodeError("Expecting ',' delimiter", text, token.start())
    if (rest := _token(text, token.end()))[0]:
        raise json.JSONDecodeError("Extra data", text, rest.start())


def _token(text: str, offset: int) -> re.Match[str]:
    match = _TOKEN.search(text, offset)
    assert match
    return match


def _record(value: Any, position: Position) -> Record | DataError:
    if type(value) is dict:
        return Record(value, position)
    found = _KINDS.get(type(value), "a number")
    return DataError(f"expected a JSON object, but found {found}", position)


def _malformed(error: Exception, position: Position) -> DataError:
    """`position` is that of a line of JSON Lines, or of a whole file."""
    if not isinstance(error, json.JSONDecodeError):
        is_deep = isinstance(error, RecursionError)
        cause = "it is nested too deeply" if is_deep else "a number has too many digits"
        return DataError(f"cannot read this JSON: {cause}", position)
    source = Source(position.file, error.doc.rstrip())
    cause, hint, offset = error.msg.removesuffix(" at"), None, error.pos
    if not source.text:
        cause = "the file is empty"
    elif offset >= len(source.text) or cause.startswith("Unterminated"):
        cause, offset = "it ends too soon", len(source.text)
    elif cause == "Extra data":
        cause = "more follows the first value"
        hint = None if position.line else "if each line is an object, read it with `JsonLines`"
    place = source.position(offset)
    place = Position(position.file, position.line or place.line, place.column)
    return DataError(f"this is not valid JSON: {cause[0].lower()}{cause[1:]}", place, hint)
