"""Chooses a reader for a file that no program describes."""

from collections.abc import Callable
from pathlib import Path

from lbj_lang.base.errors import DataError
from lbj_lang.base.spans import Position
from lbj_lang.data.conll import ConllU
from lbj_lang.data.csv_reader import Csv
from lbj_lang.data.file_reader import STANDARD_INPUT, FileReader
from lbj_lang.data.json_readers import Json, JsonLines

_BY_SUFFIX: dict[str, Callable[[str], FileReader]] = {
    ".jsonl": JsonLines,
    ".ndjson": JsonLines,
    ".json": Json,
    ".conllu": ConllU,
    ".csv": Csv,
    ".tsv": Csv,
}


def reader_for(path: str) -> FileReader:
    if path == STANDARD_INPUT:
        return JsonLines(path)
    if reader := _BY_SUFFIX.get(Path(path).suffix.lower()):
        return reader(path)
    hint = f"use one of {', '.join(_BY_SUFFIX)}, or name a reader in a `testFrom` clause"
    raise DataError("the suffix does not tell how to read this file", Position(path), hint)
