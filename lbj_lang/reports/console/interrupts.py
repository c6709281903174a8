"""Makes Ctrl-C prompt. Python cannot raise `KeyboardInterrupt` while the solver's C code runs."""

import os
import signal
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

INTERRUPTED = 130
_GRACE_SECONDS = 0.5

_undos: list[Callable[[], object]] = []


@contextmanager
def undoing(undo: Callable[[], object]) -> Iterator[None]:
    """Names what to clean up if the process must end without unwinding."""
    _undos.append(undo)
    try:
        yield
    finally:
        _undos.remove(undo)


@contextmanager
def interruptible() -> Iterator[None]:
    """Ends the process if the main thread has not left this block soon after Ctrl-C."""
    listener, bell = socket.socketpair()
    bell.setblocking(False)
    has_left = threading.Event()
    former = signal.set_wakeup_fd(bell.fileno(), warn_on_full_buffer=False)
    threading.Thread(target=_watch, args=(listener, has_left), daemon=True).start()
    try:
        yield
    finally:
        has_left.set()
        signal.set_wakeup_fd(former)
        bell.close()


def _watch(listener: socket.socket, has_left: threading.Event) -> None:
    with listener:
        while signals := listener.recv(64):
            if signal.SIGINT in signals and not has_left.wait(_GRACE_SECONDS):
                for undo in _undos[::-1]:
                    with suppress(OSError):
                        undo()
                os._exit(INTERRUPTED)
