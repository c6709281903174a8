"""Finds a table's delimiter and its header among the first lines of its file."""

import csv
import re
from collections import Counter
from typing import NamedTuple

from lbj_lang.data.numerals import readings

# In a tie the comma loses, since it is also common in text and in numbers.
_DELIMITERS = "\t;|,"
_DECLARED = re.compile(r'"?sep=(.)"?\n')


class _Row(NamedTuple):
    place: int
    """Of its first line."""
    cells: list[str]
    follows_blank: bool

    @property
    def extent(self) -> int:
        """Its width without the empty cells that a spreadsheet pads it with."""
        return max(place for place, cell in enumerate(self.cells, 1) if cell.strip())

    @property
    def numbers(self) -> int:
        return sum(bool(readings(cell)) for cell in self.cells)


def layout(lines: list[str], delimiter: str | None, may_have_title: bool) -> tuple[int, str]:
    """The header's place among the lines, and the delimiter."""
    start = 0
    if lines and (declared := _DECLARED.fullmatch(lines[0])):
        start, delimiter = 1, delimiter or declared[1]
    splits = {mark: _rows(lines, start, mark) for mark in delimiter or _DELIMITERS}
    mark = max(splits, key=lambda each: _fit(splits[each]))
    rows = splits[mark]
    header = _header(rows) if may_have_title else next(iter(rows), None)
    if header is None or len(header.cells) == 1:
        return start, delimiter or ","
    return header.place, mark


def _rows(lines: list[str], start: int, mark: str) -> list[_Row]:
    reader = csv.reader(lines[start:], delimiter=mark, skipinitialspace=True)
    rows, place, follows_blank = [], start, False
    for cells in reader:
        is_blank = not "".join(cells).strip()
        if not is_blank:
            rows.append(_Row(place, cells, follows_blank))
        place, follows_blank = start + reader.line_num, is_blank
    return rows


def _fit(rows: list[_Row]) -> tuple[int, int]:
    """The true delimiter splits the most rows, and splits them alike."""
    widths = Counter(len(each.cells) for each in rows if len(each.cells) > 1)
    width, count = widths.most_common(1)[0] if widths else (0, 0)
    return widths.total() + count, width


def _header(rows: list[_Row]) -> _Row | None:
    """The first row of several cells, unless a wider one plainly starts the table."""
    wide = [each for each in rows if each.extent > 1 and not each.cells[0].startswith("# ")]
    for rank, row in enumerate(wide[1:-1], 1):
        if _starts_table(row, wide[:rank], wide[rank + 1]):
            return row
    if len(wide) > 1 and wide[0].numbers < len(wide[0].cells):
        return wide[0]
    return next(iter(rows), None)


def _starts_table(row: _Row, above: list[_Row], below: _Row) -> bool:
    """Whether the rows above are notes, such as `Exported:,2024`."""
    if row.numbers or len(below.cells) != len(row.cells):
        return False
    if row.follows_blank:
        return all(each.extent < row.extent for each in above)
    return below.numbers > 0 and all(len(each.cells) < len(row.cells) for each in above)
