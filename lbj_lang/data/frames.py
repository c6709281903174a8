"""Reads pandas objects, without importing pandas."""

import sys
from collections.abc import Iterator
from typing import Any

from lbj_lang.base.errors import DataError
from lbj_lang.base.spans import Position
from lbj_lang.data.rows import MovedRow


def is_frame(value: object) -> bool:
    return is_frame_class(type(value))


def is_frame_class(kind: type) -> bool:
    pandas = sys.modules.get("pandas")
    return pandas is not None and issubclass(kind, pandas.DataFrame)


def is_series(value: object) -> bool:
    pandas = sys.modules.get("pandas")
    return pandas is not None and isinstance(value, pandas.Series)


def is_grouped_frame(value: object) -> bool:
    pandas = sys.modules.get("pandas")
    return pandas is not None and isinstance(value, pandas.api.typing.DataFrameGroupBy)


def frame_rows(frame: Any) -> Iterator[MovedRow]:
    """A named index counts as a column, and a missing value is null."""
    labels = frame.index
    if named := [each for each in labels.names if each is not None and each not in frame.columns]:
        frame = frame.reset_index(named)
    if not frame.columns.is_unique:
        repeated = frame.columns[frame.columns.duplicated()][0]
        raise DataError(f"two columns of the DataFrame are named {repeated!r}")
    names = frame.columns.tolist()
    columns = [_values(column) for _, column in frame.items()]
    for number, (label, *values) in enumerate(zip(labels.tolist(), *columns, strict=True)):
        fields = dict(zip(names, values, strict=True))
        yield MovedRow(fields, number, Position(f"DataFrame row {label!r}"))


def series_row(series: Any) -> dict[Any, Any]:
    return dict(zip(series.index.tolist(), _values(series), strict=True))


def _values(series: Any) -> list[Any]:
    pairs = zip(series.tolist(), series.isna().tolist(), strict=True)
    return [None if is_missing else value for value, is_missing in pairs]
