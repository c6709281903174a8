"""Finds the programs that the paths of a command line name."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from lbj_lang.base.errors import DataError
from lbj_lang.base.spans import Position

_SKIPPED_FOLDERS = ("node_modules", "site-packages", "__pycache__")


def programs(paths: Iterable[Path]) -> list[Path]:
    """Each file once. A path that leads to none stands for itself, so that it is reported."""
    found = (file for path in paths for file in list(_below(path)) or [path])
    return list({os.path.realpath(file): file for file in found}.values())


def refuse_folder(path: Path) -> None:
    if path.is_dir():
        raise DataError("this folder holds no .lbj file", Position(str(path)))


def _below(path: Path) -> Iterator[Path]:
    for folder, folders, names in os.walk(path):
        folders[:] = sorted(
            each for each in folders if not each.startswith(".") and each not in _SKIPPED_FOLDERS
        )
        for name in sorted(names):
            if name.endswith(".lbj") and not name.startswith("."):
                yield Path(folder, name)
