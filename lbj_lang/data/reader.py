"""What all readers share."""

from __future__ import annotations

import os
from abc import ABC, abstractmethod
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Self

from lbj_lang.base.errors import DataError, LbjError
from lbj_lang.data.groups import group_stream
from lbj_lang.data.record import Record, origin


class Reader(ABC):
    """A stream of objects, which starts afresh for each loop over it."""

    _folder: Path | None = None

    @abstractmethod
    def results(self) -> Iterator[Any]:
        """Each object, or the `LbjError` that spoils it. A fault that ends the stream is raised."""

    def __iter__(self) -> Iterator[Any]:
        for result in self.results():
            if isinstance(result, LbjError):
                raise result
            yield result

    def anchor(self, folder: str | os.PathLike[str]) -> Self:
        """Makes a relative path start at a folder, and not at the working directory."""
        self._folder = Path(folder)
        return self

    def fraction_read(self) -> float | None:
        """How far the latest loop has come, from 0 to 1, if that can be known."""
        return None

    def each(self, key: str) -> Reader:
        """The elements of one field of every record."""
        return _Elements(self, key)

    def groupBy(self, key: str) -> Reader:
        """A Record of `key` and `rows` for each value of a field, in order of first appearance."""
        return _Groups(self, key)

    def all(self) -> Reader:
        """One Record, whose `rows` are all of them."""
        return _Groups(self, None)


class _Groups(Reader):
    """A bad row ends the stream, since any group might be incomplete without it."""

    def __init__(self, records: Reader, key: str | None) -> None:
        self._records = records
        self._key = key

    def results(self) -> Iterator[Any]:
        return group_stream(self._records, self._key)


class _Elements(Reader):
    def __init__(self, records: Reader, key: str) -> None:
        self._records = records
        self._key = key

    def results(self) -> Iterator[Any]:
        for result in self._records.results():
            try:
                elements = [result] if isinstance(result, LbjError) else self._elements(result)
            except DataError as error:
                elements = [error]
            yield from elements

    def fraction_read(self) -> float | None:
        return self._records.fraction_read()

    def _elements(self, record: object) -> list[Any]:
        call = f'each("{self._key}")'
        if not isinstance(record, Record):
            raise DataError(f"`{call}` needs Records, but got a {type(record).__name__}")
        elements = record.get(self._key)
        if not isinstance(elements, list):
            raise DataError(f"`{call}` needs a list under that key", origin(record))
        return elements
