"""A progress bar on a terminal's standard error."""

import sys
import time
from collections.abc import Callable, Iterator, Sized
from contextlib import contextmanager

from lbj_lang.base.results import printable
from lbj_lang.data.reader import Reader
from lbj_lang.reports.console.interrupts import undoing
from lbj_lang.reports.console.terminal import counted

_PAUSE_SECONDS = 0.1


@contextmanager
def progress(title: str, heads: object, is_wanted: bool) -> Iterator[Callable[[int], None]]:
    """Gives a function to tell how many heads are done. The bar leaves no trace."""
    if not (is_wanted and sys.stderr.isatty()):
        yield lambda _: None
        return
    from rich import progress as bars  # slow to import, and useless in a pipe
    from rich.console import Console

    display = bars.Progress(
        bars.TextColumn("{task.description}", markup=False),
        bars.BarColumn(),
        bars.TaskProgressColumn(),
        bars.TimeElapsedColumn(),
        bars.TimeRemainingColumn(),
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    )
    task = display.add_task(printable(title), total=None)
    due = 0.0

    def update(count: int) -> None:
        nonlocal due
        if (now := time.monotonic()) >= due:
            due = now + _PAUSE_SECONDS
            text, fraction = f"{printable(title)}: {counted(count, 'head')}", _done(heads, count)
            # Reading runs ahead of solving, so a file that is all read is not yet all solved.
            share = None if fraction is None else min(fraction, 0.99)
            display.update(task, description=text, completed=share, total=share and 1)

    with display, undoing(display.stop):
        yield update


def _done(heads: object, count: int) -> float | None:
    if isinstance(heads, Reader):
        return heads.fraction_read()
    return count / len(heads) if isinstance(heads, Sized) and len(heads) else None
