"""Files with a word on each line, and a blank line after each sentence."""

import os
import re
from abc import abstractmethod
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from lbj_lang.base.errors import DataError
from lbj_lang.base.results import quoted
from lbj_lang.base.spans import Position
from lbj_lang.data.file_reader import LineReader
from lbj_lang.data.record import Record

_CONLLU = ("id", "form", "lemma", "upos", "xpos", "feats", "head", "deprel", "deps", "misc")
_INTEGER = re.compile(r"[0-9]{1,9}")
_NOT_A_WORD = re.compile(r"[0-9]+[-.][0-9]+")

_Lines = list[tuple[int, str]]


class _Sentences(LineReader):
    def pieces(self) -> Iterator[_Lines]:
        for is_text, group in groupby(self._lines(), lambda each: bool(each[1].strip())):
            lines = list(group)
            # The last line nearly always shows that the group is a sentence.
            if is_text and (self.parsed(lines[-1:]) or self.parsed(lines)):
                yield lines

    def parsed(self, lines: _Lines) -> Record | DataError | None:
        try:
            for number, line in lines:
                self._check_decoded(line, number)
            sentence = self._sentence(lines)
        except DataError as error:
            return error
        return Record(sentence, self._position(lines[0][0])) if sentence["tokens"] else None

    def _position(self, number: int) -> Position:
        return Position(self._name(), number)

    @abstractmethod
    def _sentence(self, lines: _Lines) -> dict[str, Any]: ...


class Conll(_Sentences):
    """Every line has the named columns, parted by tabs or else by spaces."""

    def __init__(self, path: str | os.PathLike[str], *columns: str) -> None:
        super().__init__(path)
        self._columns = " ".join(columns).replace(",", " ").split()
        if not self._columns:
            hint = 'name them, as in new Conll("train.txt", "form", "tag")'
            raise DataError("a `Conll` reader needs the names of its columns", hint=hint)
        if repeated := [each for each in self._columns if self._columns.count(each) > 1]:
            raise DataError(f"two columns are named {quoted(repeated[0])}")

    def _sentence(self, lines: _Lines) -> dict[str, Any]:
        tokens, columns = [], self._columns
        for number, line in lines:
            if line.startswith("-DOCSTART-"):
                continue
            # Not `str.split()`: a no-break space is part of a word.
            cells = line.strip(" \t\n").split("\t" if "\t" in line else " ")
            if len(cells) != len(columns):
                cells = [each for each in cells if each]
            if len(cells) != len(columns):
                raise DataError(
                    f"expected {len(columns)} columns ({', '.join(columns)}), "
                    f"but this line has {len(cells)}",
                    self._position(number),
                )
            tokens.append(dict(zip(columns, cells, strict=True)))
        return {"tokens": tokens}


class ConllU(_Sentences):
    """Multiword ranges and empty nodes are left out, so a word's `id` is its index plus 1."""

    def _sentence(self, lines: _Lines) -> dict[str, Any]:
        tokens, metadata = [], {}
        for number, line in lines:
            if line.startswith("#"):
                key, equals, value = line[1:].partition("=")
                metadata[key.strip()] = value.strip() if equals else None
                continue
            cells = line.rstrip(" \t\n").split("\t")
            if not _NOT_A_WORD.fullmatch(cells[0]):
                tokens.append(self._token(cells, number))
        return {"tokens": tokens, "metadata": metadata}

    def _token(self, cells: list[str], number: int) -> dict[str, Any]:
        if len(cells) < len(_CONLLU):
            raise DataError(
                f"expected {len(_CONLLU)} columns parted by tabs, but this line has {len(cells)}",
                self._position(number),
                "for another layout, use `Conll` and name the columns",
            )
        token: dict[str, Any] = dict(zip(_CONLLU, cells, strict=False))
        token["id"] = self._integer(token, "id", number)
        token["head"] = None if token["head"] == "_" else self._integer(token, "head", number)
        token["extra"] = cells[len(_CONLLU) :]
        return token

    def _integer(self, token: dict[str, Any], column: str, number: int) -> int:
        if not _INTEGER.fullmatch(token[column]):
            message = f"the column `{column}` must be a number, but is {quoted(token[column])}"
            raise DataError(message, self._position(number))
        return int(token[column])
