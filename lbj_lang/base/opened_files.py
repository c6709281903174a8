"""Notices which files some code reads."""

import os
import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import takewhile
from pathlib import Path
from traceback import walk_stack
from types import CodeType
from typing import Any, TypeVar

_EVENTS = ("open", "os.listdir", "os.scandir")
PACKAGE = Path(__file__).parents[1]
_Function = TypeVar("_Function", bound=Callable[..., Any])
_watching: list[set[str]] = []
_read_by: dict[str, set[str]] = {}
_example_readers: set[CodeType] = set()


@contextmanager
def watching(found: set[str]) -> Iterator[None]:
    """Adds each file that is read, and each folder that is listed."""
    _install()
    _watching.append(found)
    try:
        yield
    finally:
        _watching[:] = [each for each in _watching if each is not found]


def reads_examples(function: _Function) -> _Function:
    """Marks code whose files belong to one training, whichever module opens them."""
    _example_readers.add(function.__code__)
    return function


def read_by(modules: Collection[Path]) -> set[str]:
    """All that these have been seen to read: a module may keep a word list for later trainings."""
    return {
        path
        for file, paths in _read_by.items()
        if Path(file).resolve() in modules
        for path in paths
    }


@contextmanager
def unwatched() -> Iterator[None]:
    """For reading that has no bearing on a model."""
    suspended, _watching[:] = _watching[:], []
    try:
        yield
    finally:
        _watching.extend(suspended)


@cache
def _install() -> None:
    """A hook cannot be removed, so only training installs one."""
    sys.addaudithook(_notice)


def _notice(event: str, arguments: tuple[Any, ...]) -> None:
    if not (_watching and event in _EVENTS and isinstance(arguments[0], str | bytes | os.PathLike)):
        return
    is_written = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
    caller = sys._getframe(1).f_globals.get("__name__", "")
    if is_written or caller.startswith(("importlib", "zipimport")):
        return
    path = str(Path(os.fsdecode(arguments[0])).absolute())
    for found in _watching:
        found.add(path)
    callers = [frame.f_code for frame, _ in walk_stack(sys._getframe(1))]
    if _example_readers.isdisjoint(callers):
        # Only the code that LBJ called: what called LBJ is on the stack for every file.
        for code in takewhile(lambda each: not each.co_filename.startswith(str(PACKAGE)), callers):
            _read_by.setdefault(code.co_filename, set()).add(path)
