"""`System`."""

import os
import sys
import time
from collections.abc import Mapping
from typing import Any, NoReturn, Self

from lbj_lang.base.errors import RunError
from lbj_lang.base.number_text import float_text
from lbj_lang.runtime.jdk.formatting import formatted
from lbj_lang.runtime.jdk.text import to_text

_STANDARD_PROPERTIES = {
    "line.separator": os.linesep,
    "file.separator": os.sep,
    "path.separator": os.pathsep,
}


class PrintStream:
    def __init__(self, name: str) -> None:
        self._name = name  # the stream is looked up on each use, as a caller may redirect it

    def write(self, value: Any) -> None:
        getattr(sys, self._name).write(to_text(value))

    def write_float(self, value: float) -> None:
        self.write(float_text(value))

    def write_chars(self, letters: list[str]) -> None:
        self.write("".join(letters))

    def line(self, value: Any = "") -> None:
        self.write(to_text(value) + "\n")

    def line_float(self, value: float) -> None:
        self.line(float_text(value))

    def line_chars(self, letters: list[str]) -> None:
        self.line("".join(letters))

    def printf(self, template: str, *arguments: Any) -> Self:
        self.write(formatted(template, *arguments))
        return self

    def flush(self) -> None:
        getattr(sys, self._name).flush()


OUT = PrintStream("stdout")
ERR = PrintStream("stderr")


def get_property(properties: Mapping[str, str], key: str, default: str | None = None) -> str | None:
    return properties.get(key, _STANDARD_PROPERTIES.get(key, default))


def line_separator() -> str:
    return os.linesep


def current_time_millis() -> int:
    return time.time_ns() // 1_000_000


def stop(status: int) -> NoReturn:
    raise RunError(f"the program called System.exit({status})")
