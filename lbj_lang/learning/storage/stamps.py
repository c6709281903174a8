"""Tells whether the files that a training read have changed since."""

import hashlib
import os
import sysconfig
from pathlib import Path
from typing import Any

from lbj_lang.base.files import reading
from lbj_lang.base.opened_files import PACKAGE

_CODE = (".py", ".pyc", ".nbi", ".nbc", ".lbj", ".lbjmodel", ".models")

Stamp = list[Any]
"""A size, a time of change and a digest."""


def stamps(paths: set[str], base: Path) -> dict[str, Stamp]:
    """By path from `base`, so that a project can move. Code and installed files are left out."""
    installed = [
        Path(sysconfig.get_path(each)).resolve() for each in ("stdlib", "purelib", "platlib")
    ]
    installed += (PACKAGE.resolve(), Path("/proc"), Path("/sys"), Path("/dev"))
    return {
        _relative(path, base): [path.stat().st_size, path.stat().st_mtime_ns, _digest(path)]
        for path in map(Path, sorted(paths))
        if (path.is_file() or path.is_dir())
        and path.suffix not in _CODE
        and not any(map(path.resolve().is_relative_to, installed))
    }


def has_changed(path: Path, stamp: Stamp) -> bool:
    """A file that is absent has not: a model may move without its data."""
    if not path.exists():
        return False
    status = path.stat()
    return [status.st_size, status.st_mtime_ns] != stamp[:2] and _digest(path) != stamp[2]


def _digest(path: Path) -> str:
    with reading(str(path)):
        if path.is_dir():
            names = (each.name for each in path.iterdir() if each.suffix not in _CODE)
            listed = sorted(name for name in names if not name.startswith((".", "__")))
            return hashlib.sha256(repr(listed).encode()).hexdigest()
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()


def _relative(path: Path, base: Path) -> str:
    base = base.absolute()
    return Path(os.path.relpath(path, base) if path.drive == base.drive else path).as_posix()
