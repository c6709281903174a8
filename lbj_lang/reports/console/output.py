"""Where results go: standard output, or a file that is replaced only once it is whole."""

import io
import os
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TextIO

from lbj_lang.base.errors import DataError
from lbj_lang.base.files import replacing, writing
from lbj_lang.base.opened_files import watching
from lbj_lang.base.spans import Position
from lbj_lang.data.file_reader import STANDARD_INPUT
from lbj_lang.reports.console.interrupts import undoing

_SOURCES = (".lbj", ".py", ".java")


class Output:
    def __init__(self, path: Path | None) -> None:
        self._path = None if path == Path("-") else path
        self._inputs: set[str] = set()

    @contextmanager
    def opened(self) -> Iterator[TextIO]:
        path = self._path
        if path is None:
            yield sys.stdout
        elif os.access(path, os.F_OK) and not path.is_file():
            # A device or a pipe must not be replaced.
            with writing(str(path)), path.open("w", encoding="utf-8") as stream:
                yield stream
        else:
            with self._draft(path) as stream:
                yield stream

    def protect(self, inputs: Iterable[str | Path | None] = ()) -> None:
        """Refuses to go on if the output is one of these, or any file that has been read so far."""
        path = self._path
        if path and path.is_file():
            is_read = any(_is_same(path, each) for each in (*inputs, *self._inputs) if each)
            if is_read or path.suffix in _SOURCES:
                what = "an input of this run" if is_read else "a source file"
                message = f"writing here would overwrite {what}"
                raise DataError(message, Position(str(path)), "choose another name")

    @contextmanager
    def _draft(self, path: Path) -> Iterator[TextIO]:
        with replacing(path) as file, undoing(Path(file.name).unlink), watching(self._inputs):
            stream = io.TextIOWrapper(file, "utf-8", "backslashreplace", "\n")
            try:
                yield stream
            finally:
                stream.detach()
            self.protect()


def _is_same(path: Path, other: str | Path) -> bool:
    with suppress(OSError, ValueError):
        status = os.fstat(sys.stdin.fileno()) if other == STANDARD_INPUT else Path(other).stat()
        return os.path.samestat(path.stat(), status)
    return False
