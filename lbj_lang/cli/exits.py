"""How a command ends."""

import io
import os
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from lbj_lang.base.errors import LbjError, UsageError
from lbj_lang.base.files import writing
from lbj_lang.base.status import Status
from lbj_lang.reports.console.interrupts import INTERRUPTED, interruptible
from lbj_lang.reports.console.messages import Messages

SUCCESS, FAULT, USAGE, NOT_OPTIMAL = range(4)
PIPE_CLOSED = 141


def exit_status(statuses: Collection[Status]) -> int:
    if Status.ERROR in statuses:
        return FAULT
    return SUCCESS if all(each is Status.OPTIMAL for each in statuses) else NOT_OPTIMAL


@contextmanager
def ending() -> Iterator[None]:
    """Turns whatever stops a command into a message and an exit status."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        with interruptible(), writing("<stdout>"):
            try:
                yield
            finally:
                _flush()
    except LbjError as error:
        Messages(sys.stderr).fault(error)
        sys.exit(USAGE if isinstance(error, UsageError) else FAULT)
    except BrokenPipeError:
        sys.exit(PIPE_CLOSED)
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _flush() -> None:
    try:
        sys.stdout.flush()
    except OSError:
        # Else Python tries again on its way out, and prints the failure.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise
