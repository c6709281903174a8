"""Turns the faults of reading a file into messages that name it."""

from collections.abc import Iterator
from contextlib import contextmanager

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
