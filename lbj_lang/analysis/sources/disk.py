"""Remembers what was read from the disk, and notices when it changes."""

import os
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from importlib.util import decode_source
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from lbj_lang.base.files import ENCODING, reading
from lbj_lang.syntax.parser import LONGEST_PROGRAM

_T = TypeVar("_T")
_SUFFIXES = (".lbj", ".py", ".java", ".so", ".pyd", "pyvenv.cfg")
_CLOCK_TICK_NS = 50_000_000
_MANY_READINGS = 1000
_PAUSE_SECONDS = 1.0


class Listing(NamedTuple):
    """The names in a folder that may matter to a check."""

    files: frozenset[str] = frozenset()
    folders: frozenset[str] = frozenset()


@dataclass(slots=True)
class _Reading:
    stamp: tuple[int, int, int] | None
    value: Any
    is_settled: bool
    """False if the file was so new that another write could leave its stamp the same."""


class Disk:
    """Paths are absolute. An open document hides the file of the same path."""

    def __init__(self) -> None:
        self.documents: dict[Path, str] = {}
        self._readings: dict[tuple[Callable[[Path], Any], Path], _Reading] = {}
        self._next_look = 0.0

    def text(self, path: Path) -> str | None:
        """None if it cannot be read."""
        return self.documents[path] if path in self.documents else self._read(_text, path)

    def require(self, path: Path, name: str) -> None:
        """Raises `DataError`, which calls the file `name`, if it cannot be read."""
        if self.text(path) is None:
            with reading(name):
                _text(path)

    def size(self, path: Path) -> int:
        return len(self.documents[path]) if path in self.documents else self._read(_size, path) or 0

    def exists(self, path: Path) -> bool:
        return bool(self._read(Path.exists, path))

    def listing(self, folder: Path) -> Listing:
        return self._read(_listing, folder) or Listing()

    def files(self, folder: Path, suffix: str) -> list[Path]:
        """With the open documents that have not been saved yet."""
        saved = _paths(folder, self.listing(folder).files, suffix)
        opened = (
            each for each in self.documents if each.parent == folder and each.suffix == suffix
        )
        unsaved = [each for each in opened if each.name not in self.listing(folder).files]
        return sorted([*saved, *unsaved]) if unsaved else list(saved)

    def texts(self) -> dict[Path, str]:
        """All that have been read, as they then were."""
        return self._found(_text) | self.documents

    def markers(self) -> set[Path]:
        """The paths that `exists` has found."""
        return {path for path, exists in self._found(Path.exists).items() if exists}

    def _found(self, load: Callable[[Path], _T]) -> dict[Path, _T]:
        return {
            path: reading.value
            for (each, path), reading in self._readings.items()
            if each is load and reading.value is not None
        }

    def has_changed(self, at_once: bool) -> bool:
        """Reads again whatever was touched. A very large project is looked over once a second."""
        may_wait = len(self._readings) > _MANY_READINGS and not at_once
        if may_wait and time.monotonic() < self._next_look:
            return False
        has_changed = False
        for (load, path), old in self._readings.items():
            if not old.is_settled or _stamp(path) != old.stamp:
                new = self._readings[load, path] = _take(load, path)
                has_changed |= new.value != old.value
        self._next_look = time.monotonic() + _PAUSE_SECONDS
        return has_changed

    def _read(self, load: Callable[[Path], _T], path: Path) -> _T | None:
        if (load, path) not in self._readings:
            self._readings[load, path] = _take(load, path)
        value: _T | None = self._readings[load, path].value
        return value


@lru_cache(maxsize=256)
def _paths(folder: Path, names: frozenset[str], suffix: str) -> tuple[Path, ...]:
    """Making, sorting and hashing paths is slow, and each keystroke asks for the same ones."""
    return tuple(sorted(folder / each for each in names if each.endswith(suffix)))


def _take(load: Callable[[Path], Any], path: Path) -> _Reading:
    stamp = _stamp(path)
    is_settled = stamp is None or abs(time.time_ns() - stamp[0]) > _CLOCK_TICK_NS
    try:
        return _Reading(stamp, load(path), is_settled)
    except (OSError, ValueError, SyntaxError):  # the last is a Python file's unknown encoding
        return _Reading(stamp, None, is_settled)


def _stamp(path: Path) -> tuple[int, int, int] | None:
    try:
        status = path.stat()
    except (OSError, ValueError):
        return None
    return status.st_ctime_ns, status.st_mtime_ns, status.st_size


def _text(path: Path) -> str:
    if path.suffix == ".py":
        return decode_source(path.read_bytes())
    with path.open(encoding=ENCODING, newline="") as file:
        return file.read(LONGEST_PROGRAM + 1)  # enough for the parser to refuse it


def _size(path: Path) -> int:
    return path.stat().st_size


def _listing(folder: Path) -> Listing:
    with os.scandir(folder) as found:
        entries = [each for each in found if not each.name.startswith(".")]
    return Listing(
        frozenset(
            each.name for each in entries if each.name.endswith(_SUFFIXES) and each.is_file()
        ),
        frozenset(each.name for each in entries if each.is_dir()),
    )
