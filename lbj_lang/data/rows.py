"""Rows that know their own place in a file, and the cells of a table."""

import unicodedata
from abc import abstractmethod
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from lbj_lang.base.errors import DataError
from lbj_lang.base.results import quoted
from lbj_lang.base.spans import Position
from lbj_lang.data.numerals import Notation

_LONGEST_SHOWN = 60


class Row(Mapping[Any, Any]):
    """Its place goes with it when `groupBy` takes it out of the file's order."""

    __slots__ = ("number",)
    number: int
    """Rises through the data."""

    @abstractmethod
    def position(self) -> Position | None: ...


class MovedRow(Row):
    """A row of a DataFrame, or any mapping once it is in a group."""

    __slots__ = ("_fields", "_position")

    def __init__(self, fields: Mapping[Any, Any], number: int, position: Position | None) -> None:
        self._fields, self.number, self._position = fields, number, position

    def position(self) -> Position | None:
        return self._position

    def __getitem__(self, key: Any) -> Any:
        return self._fields[key]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)

    def __repr__(self) -> str:
        return repr(self._fields)


class Table:
    """What the rows of one file share."""

    def __init__(self, file: str, header: Sequence[str], notation: Notation) -> None:
        self.file, self.header, self.notation = file, header, notation
        self.columns = {name: place for place, name in enumerate(header) if name}
        counts = Counter(map(_folded, self.columns))
        self._alike = {
            _folded(name): place
            for name, place in self.columns.items()
            if counts[_folded(name)] == 1
        }

    def place(self, column: object) -> int | None:
        """Of the column of that name, or else of the only one that differs in letter case."""
        if not isinstance(column, str):
            return None
        place = self.columns.get(column)
        return self._alike.get(_folded(column)) if place is None else place


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


class TableRow(Row):
    """Holds plain text, and makes a `Cell` only of what is read. Its number is its line."""

    __slots__ = ("table", "texts")

    def __init__(self, table: Table, texts: tuple[str, ...], line: int) -> None:
        self.table, self.texts, self.number = table, texts, line

    def position(self) -> Position:
        return Position(self.table.file, self.number)

    def __getitem__(self, column: str) -> "Cell | None":
        if (place := self.table.place(column)) is None:
            raise KeyError(column)
        if not (text := self.texts[place]):
            return None
        cell = Cell(text)
        cell.row, cell.column = self, self.table.header[place]
        return cell

    def __contains__(self, column: object) -> bool:
        return self.table.place(column) is not None

    def __iter__(self) -> Iterator[str]:
        return iter(self.table.columns)

    def __len__(self) -> int:
        return len(self.table.columns)

    def __repr__(self) -> str:
        return repr(dict(self))


class Cell(str):
    """Text that is read as a number, or a boolean, wherever only that fits."""

    __slots__ = ("column", "row")
    column: str
    row: TableRow

    def as_number(self) -> int | float:
        number = self.row.table.notation.read(self)
        if number is None:
            raise self.fault("must be a number", self.row.table.notation.hint(self))
        return number

    def as_boolean(self) -> bool:
        if (word := self.strip().lower()) not in ("true", "false"):
            raise self.fault("must be true or false")
        return word == "true"

    def fault(self, rule: str, hint: str | None = None) -> DataError:
        text = self[:_LONGEST_SHOWN] + "…" * (len(self) > _LONGEST_SHOWN)
        message = f"the column {quoted(self.column)} {rule}, but holds {quoted(text)}"
        return DataError(message, self.row.position(), hint)
