"""LBJava's readers, which give one object a call. A user's Python class may extend them."""

from __future__ import annotations

import os
from abc import abstractmethod
from collections.abc import Generator, Iterable, Iterator
from typing import Any, ClassVar

from lbj_lang.base.errors import DataError, LbjError
from lbj_lang.base.spans import Position
from lbj_lang.data.file_reader import FileReader
from lbj_lang.data.reader import Reader


class FoldSeparator:
    """A parser gives `FoldSeparator.separator` between two folds."""

    separator: ClassVar[FoldSeparator]


FoldSeparator.separator = FoldSeparator()


class Parser(Reader):
    _has_started = False

    @abstractmethod
    def next(self) -> Any:
        """The next object, or None at the end."""

    def reset(self) -> None:
        """Goes back to the start. It is called before every loop but the first."""
        raise DataError(f"`{type(self).__name__}` defines no `reset`, so it can be read only once")

    def close(self) -> None:
        """Frees what the parser holds open."""

    def results(self) -> Iterator[Any]:
        return (each for each in self.with_separators() if not isinstance(each, FoldSeparator))

    def with_separators(self) -> Iterator[Any]:
        """The objects, and the marks between folds."""
        if self._has_started:
            self.reset()
        self._has_started = True
        while (each := self.next()) is not None:
            yield each


class LineByLine(Parser, FileReader):
    """A subclass defines `next`, which calls `readLine`."""

    def __init__(self, file: str | os.PathLike[str]) -> None:
        super().__init__(file)
        self._unread: Generator[tuple[int, str]] | None = None
        self._number = 0

    def readLine(self) -> str | None:
        """The next line without its ending, or None at the end."""
        self._unread = self._unread or self._lines()
        if (numbered := next(self._unread, None)) is None:
            return None
        self._number, line = numbered
        self._check_decoded(line, self._number)
        return line.removesuffix("\n")

    def reset(self) -> None:
        self.close()
        self._unread, self._number = None, 0

    def close(self) -> None:
        if self._unread:
            self._unread.close()

    def with_separators(self) -> Iterator[Any]:
        try:
            yield from super().with_separators()
        except LbjError:
            raise
        except Exception as error:
            message = f"`{type(self).__name__}` raised {type(error).__name__}: {error}"
            raise DataError(message, Position(self._name(), self._number or None)) from error


class _Iterating(Parser):
    _unread: Iterator[Any] | None = None

    def next(self) -> Any:
        if self._unread is None:
            self._unread = self._objects()
        return next(self._unread, None)

    def reset(self) -> None:
        self._unread = None

    @abstractmethod
    def _objects(self) -> Iterator[Any]: ...


class ArrayParser(_Iterating):
    def __init__(self, array: Iterable[Any]) -> None:
        self._array = array

    def _objects(self) -> Iterator[Any]:
        return iter(self._array)


class ChildrenFromVectors(_Iterating):
    def __init__(self, parser: Iterable[Any]) -> None:
        self._parser = parser

    def close(self) -> None:
        if isinstance(self._parser, Parser):
            self._parser.close()

    def fraction_read(self) -> float | None:
        return self._parser.fraction_read() if isinstance(self._parser, Reader) else None

    def _objects(self) -> Iterator[Any]:
        parser = self._parser
        for vector in parser.with_separators() if isinstance(parser, Parser) else parser:
            yield from [vector] if isinstance(vector, FoldSeparator) else vector
