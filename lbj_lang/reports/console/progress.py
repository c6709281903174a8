"""A progress bar on a terminal's standard error."""

import sys
import time
from collections.abc import Sized
from contextlib import ExitStack
from typing import Any, Self

from lbj_lang.base.progress import Watcher
from lbj_lang.base.results import printable
from lbj_lang.data.reader import Reader
from lbj_lang.reports.console.interrupts import undoing
from lbj_lang.reports.console.terminal import say

_PAUSE_SECONDS = 0.1


class Bar(Watcher):
    """It appears at the first news, and leaves no trace."""

    def __init__(self, is_wanted: bool = True) -> None:
        self._is_shown = is_wanted and sys.stderr.isatty()
        self._exits = ExitStack()
        self._display: Any = None
        self._due = self._share = 0.0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._exits.close()

    @property
    def is_due(self) -> bool:
        return self._is_shown and time.monotonic() >= self._due

    def advance(self, name: str, stage: str, fraction: float | None) -> None:
        if not self.is_due:
            return
        self._due = time.monotonic() + _PAUSE_SECONDS
        display = self._display or self._start()
        # Reading runs ahead of the work, so a file that is all read is not yet all done.
        share = min(fraction or 0.0, 0.99)
        text, total = printable(f"{name}: {stage}"), None if fraction is None else 1
        if share < self._share or not display.task_ids:  # a new stage, with a time of its own
            for task in display.task_ids:
                display.remove_task(task)
            display.add_task(text, total=None)
        self._share = share
        display.update(display.task_ids[0], description=text, completed=share, total=total)

    def say(self, message: str) -> None:
        say(printable(message))

    def _start(self) -> Any:
        from rich import progress as bars  # slow to import, and useless in a pipe
        from rich.console import Console

        self._display = bars.Progress(
            bars.TextColumn("{task.description}", markup=False),
            bars.BarColumn(),
            bars.TaskProgressColumn(),
            bars.TimeElapsedColumn(),
            bars.TimeRemainingColumn(),
            console=Console(stderr=True, soft_wrap=True),
            transient=True,
            redirect_stdout=sys.stdout.isatty(),
        )
        self._exits.enter_context(self._display)
        self._exits.enter_context(undoing(self._display.stop))
        return self._display


def fraction_done(objects: object, count: int) -> float | None:
    if isinstance(objects, Reader):
        return objects.fraction_read()
    return count / len(objects) if isinstance(objects, Sized) and len(objects) else None
