"""Tables in text files, as spreadsheets export them."""

import csv
import os
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from typing import Self

from lbj_lang.base.errors import DataError
from lbj_lang.base.results import quoted
from lbj_lang.base.spans import Position
from lbj_lang.data.csv_layout import layout
from lbj_lang.data.file_reader import FileReader
from lbj_lang.data.numerals import MARKS, Notation
from lbj_lang.data.record import Record
from lbj_lang.data.rows import Table, TableRow

_QUOTED = re.compile(r'"[^"]*"')
_OPENING_LINES = 12
_LONGEST_CELL = 2**31 - 1


class Csv(FileReader):
    """A Record for each row under the header."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        super().__init__(path)
        self._delimiter = "\t" if self._path.lower().endswith(".tsv") else None
        self._decimal: str | None = None
        self._skipped: int | None = None

    def delimiter(self, character: str) -> Self:
        if len(character) != 1 or character in '"\r\n':
            raise DataError(f"a delimiter is one character, so {quoted(character)} cannot be one")
        self._delimiter = character
        return self

    def decimal(self, mark: str) -> Self:
        if mark not in MARKS:
            raise DataError(f'the decimal mark is "." or ",", but this is {quoted(mark)}')
        self._decimal = mark
        return self

    def skip(self, lines: int) -> Self:
        """Says how many lines come before the header."""
        if lines < 0:
            raise DataError(f"cannot skip {lines} lines")
        self._skipped = lines
        return self

    def results(self) -> Iterator[Record | DataError]:
        skipped = self._skipped or 0
        lines = islice((line for _, line in self._lines()), skipped, None)
        opening = list(islice(lines, _OPENING_LINES))
        csv.field_size_limit(_LONGEST_CELL)
        start, delimiter = layout(opening, self._delimiter, self._skipped is None)
        is_spaced = delimiter + " " in _QUOTED.sub("", "".join(opening[start : start + 1]))
        rows = self._rows(chain(opening[start:], lines), skipped + start, delimiter, is_spaced)
        table = None
        for row in rows:
            if isinstance(row, DataError):
                if table is None:
                    raise row
                yield row
                continue
            line, texts = row
            if table is None:
                table = self._table(texts, line, delimiter)
            elif len(texts) == len(table.header):
                yield Record(TableRow(table, tuple(texts), line))
            else:
                yield _ragged(table, len(texts), line)
        if table is None:
            raise DataError("this file is empty, so it has no header", Position(self._name()))

    def _rows(
        self, lines: Iterator[str], skipped: int, delimiter: str, is_spaced: bool
    ) -> Iterator[tuple[int, list[str]] | DataError]:
        """Each that is not blank, with its first line."""
        rows = csv.reader(lines, delimiter=delimiter, skipinitialspace=is_spaced, strict=True)
        while True:
            line = skipped + rows.line_num + 1
            try:
                if (texts := next(rows, None)) is None:
                    return
            except csv.Error as error:
                yield _misquoted(error, Position(self._name(), line))
                continue
            if text := "".join(texts).strip():
                try:
                    self._check_decoded(text, line)
                except DataError as error:
                    yield error
                else:
                    yield line, texts

    def _table(self, texts: list[str], line: int, delimiter: str) -> Table:
        header = [each.strip() for each in texts]
        for name, count in Counter(filter(None, header)).items():
            if count > 1:
                raise DataError(
                    f"{count} columns are named {quoted(name)}",
                    Position(self._name(), line),
                    "the first row is the header, and must give each column its own name",
                )
        # Spreadsheets write semicolons where 1.234 is over a thousand.
        notation = Notation(self._decimal, ",." if delimiter == ";" else ",")
        return Table(self._name(), header, notation)


def _ragged(table: Table, count: int, line: int) -> DataError:
    width = len(table.header)
    hint = "put quotes around a cell that holds the delimiter; " * (count > width)
    return DataError(
        f"this row has {count} cell{'s' * (count != 1)}, but the header has {width}",
        Position(table.file, line),
        f"{hint}if {quoted(table.header[0])} does not start the header, use `.skip(lines)`",
    )


def _misquoted(error: csv.Error, position: Position) -> DataError:
    is_open = "end of data" in str(error)
    cause = "a quote in this row is never closed" if is_open else "text follows a closing quote"
    return DataError(cause, position, 'within a quoted cell, write a quote twice: ""')
