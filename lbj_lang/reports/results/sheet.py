"""Writes labelled rows as CSV, in the order of the user's data."""

import csv
import json
import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from typing import TextIO

from lbj_lang.base.results import printable
from lbj_lang.data.numerals import readings
from lbj_lang.reports.results.labelled_rows import LabelledRow

_FORMULA_STARTS = ("=", "+", "-", "@")


class Sheet:
    """Rows wait on the disk, since a later head may have an earlier row or another column."""

    def __init__(self, store: sqlite3.Connection, functions: Iterable[str]) -> None:
        self._store = store
        self._columns: dict[tuple[str, int], int] = {}
        self._layouts: dict[tuple[str, ...], list[int]] = {}
        self._functions = dict.fromkeys(functions)
        store.execute("create table rows (place, content)")

    def add(self, rows: Iterable[LabelledRow]) -> None:
        self._store.executemany("insert into rows values (?, ?)", map(self._stored, rows))

    def write(self, stream: TextIO) -> None:
        # With "\r" in its line ending, the writer quotes a cell that holds one.
        writer = csv.writer(_Lines(stream), lineterminator="\r\n")
        names = [name for name, _ in self._columns]
        for name in self._functions:
            while name in names:
                name += "_predicted"
            names.append(name)
        for texts in self._table(names):
            cells = map(_inert, texts)
            writer.writerow(map(printable, cells) if stream.isatty() else cells)
        stream.flush()

    def _table(self, header: Sequence[str]) -> Iterator[Sequence[str]]:
        if header:
            yield header
        for (content,) in self._store.execute("select content from rows order by place, rowid"):
            texts, labels = json.loads(content)
            texts += [""] * (len(self._columns) - len(texts))
            yield [*texts, *(labels.get(each, "") for each in self._functions)]

    def _stored(self, row: LabelledRow) -> tuple[int, str]:
        places = self._places(tuple(name for name, _ in row.fields))
        texts = [""] * len(self._columns)
        for place, (_, text) in zip(places, row.fields, strict=True):
            texts[place] = text
        self._functions.update(dict.fromkeys(row.labels))
        return row.place, json.dumps([texts, row.labels])

    def _places(self, names: tuple[str, ...]) -> list[int]:
        if names not in self._layouts:
            seen: Counter[str] = Counter()
            places = self._layouts[names] = []
            for name in names:
                seen[name] += 1
                places.append(self._columns.setdefault((name, seen[name]), len(self._columns)))
        return self._layouts[names]


class _Lines:
    """Ends each row as the stream ends its lines."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def write(self, row: str) -> None:
        self._stream.write(row.removesuffix("\r\n") + "\n")


@contextmanager
def sheet_for(stream: TextIO, functions: Iterable[str]) -> Iterator[Sheet]:
    """It is written when the block ends without a fault."""
    with closing(sqlite3.connect("")) as store:  # a temporary file
        sheet = Sheet(store, functions)
        yield sheet
        sheet.write(stream)


def _inert(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running text as a formula."""
    start = text.lstrip()
    if not start.startswith(_FORMULA_STARTS) or start in ("+", "-"):
        return text
    is_number = not start[-1].isalpha() and readings(text)
    return text if is_number else f"'{text}"
