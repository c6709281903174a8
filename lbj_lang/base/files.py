"""Reads and writes files, with faults that name them."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from lbj_lang.base.errors import DataError
from lbj_lang.base.spans import Position

ENCODING = "utf-8-sig"


@contextmanager
def reading(name: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise DataError(f"cannot read this file: {error.strerror}", Position(name)) from error
    except UnicodeError as error:
        raise DataError(
            "this file is not UTF-8 text", Position(name), "save it as UTF-8"
        ) from error


@contextmanager
def writing(name: str) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise DataError(f"cannot write here: {error.strerror}", Position(name)) from error


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A new file, which takes the place of the old one only once it is whole and on the disk."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.urandom(4).hex()}.part")
    with writing(str(path)):
        try:
            with draft.open("xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
