"""The base of the readers that take a path."""

import io
import os
import re
import sys
from abc import abstractmethod
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from lbj_lang.base.errors import DataError
from lbj_lang.base.files import reading
from lbj_lang.base.spans import Position
from lbj_lang.data.reader import Reader

STANDARD_INPUT = "-"

# What `surrogateescape` makes of a bad byte, which then spoils one line and not the whole file.
_UNDECODED = re.compile("[\udc80-\udcff]")


class FileReader(Reader):
    def __init__(self, path: str | os.PathLike[str]) -> None:
        self._path = os.fspath(path)
        self._encoding = "UTF-8"
        self._stream: io.TextIOWrapper | None = None

    def encoding(self, name: str) -> Self:
        try:
            "".encode(name)
        except LookupError:
            hint = 'use a name that Python knows, such as "latin-1" or "utf-16"'
            raise DataError(f"there is no text encoding `{name}`", hint=hint) from None
        self._encoding = name
        return self

    def file(self) -> Path | None:
        """None for standard input."""
        if self._path == STANDARD_INPUT:
            return None
        return self._folder / self._path if self._folder else Path(self._path)

    def fraction_read(self) -> float | None:
        stream = self._stream
        if stream is None or stream.closed or not stream.seekable():
            return None
        size = os.fstat(stream.fileno()).st_size
        return min(os.lseek(stream.fileno(), 0, os.SEEK_CUR) / size, 1.0) if size else None

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_stream": None}

    def _name(self) -> str:
        file = self.file()
        if file and self._folder and file.is_relative_to(Path.cwd()):
            file = file.relative_to(Path.cwd())
        return str(file or "<stdin>")

    def _lines(self) -> Generator[tuple[int, str]]:
        """Numbered from 1. Each but perhaps the last ends in "\\n"."""
        with reading(self._name()), self._opened() as stream:
            self._stream = stream
            try:
                if first := stream.readline():
                    yield 1, first.removeprefix("\ufeff")
                yield from enumerate(stream, 2)
            except UnicodeError as error:
                raise self._undecodable(None) from error

    def _check_decoded(self, line: str, number: int) -> None:
        if not line.isascii() and _UNDECODED.search(line):
            raise self._undecodable(number)

    def _undecodable(self, number: int | None) -> DataError:
        return DataError(
            f"this {'line' if number else 'file'} is not {self._encoding} text",
            Position(self._name(), number),
            "save the file as UTF-8, or name its encoding after the reader, "
            'as in `.encoding("latin-1")`',
        )

    @contextmanager
    def _opened(self) -> Iterator[io.TextIOWrapper]:
        if file := self.file():
            with file.open(encoding=self._encoding, errors="surrogateescape") as stream:
                yield stream
            return
        stream = io.TextIOWrapper(sys.stdin.buffer, self._encoding, "surrogateescape")
        try:
            yield stream
        finally:
            self._stream = None
            stream.detach()  # which leaves standard input open


class LineReader(FileReader):
    """Splits its file cheaply, so that other processes can do the parsing."""

    @abstractmethod
    def pieces(self) -> Iterator[Any]:
        """The text of each object, as plain data."""

    @abstractmethod
    def parsed(self, piece: Any) -> Any:
        """The object, or the `LbjError` that spoils it."""

    def results(self) -> Iterator[Any]:
        for piece in self.pieces():
            yield self.parsed(piece)
