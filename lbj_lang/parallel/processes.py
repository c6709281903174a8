"""Workers on this machine. loky starts them afresh, and never imports the user's script."""

import gc
import os
import signal
import threading
import time
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any

from loky import BrokenProcessPool, ProcessPoolExecutor

from lbj_lang.parallel import worker
from lbj_lang.parallel.pools import Pool, WorkerDied

_KEY = "local"
_MOST_ATTEMPTS = 3
_WATCH_SECONDS = 0.2
_YOUNG_OBJECTS = 50_000


@dataclass(eq=False, slots=True)
class _Ticket:
    parcel: bytes
    future: "Future[bytes]"


class Processes(Pool):
    batch_seconds = 0.05

    def __init__(self, count: int, loader: bytes) -> None:
        self._count, self._loader = count, loader
        self._executor = self._started()

    def size(self) -> int:
        return self._count

    def submit(self, parcel: bytes) -> _Ticket:
        try:
            future = self._executor.submit(worker.work, _KEY, parcel)
        except BrokenProcessPool:  # one death ends all of an executor's processes
            self.close()
            self._executor = self._started()
            return self.submit(parcel)
        return _Ticket(parcel, future)

    def result(self, ticket: _Ticket) -> bytes:
        for attempt in range(_MOST_ATTEMPTS):
            try:
                return (self.submit(ticket.parcel) if attempt else ticket).future.result()
            except BrokenProcessPool:
                continue
        raise WorkerDied

    def close(self) -> None:
        queue = self._executor._call_queue
        self._executor.shutdown(kill_workers=True)
        # loky leaves this thread to free semaphores. An exit that cuts it short prints a warning.
        if feeder := getattr(queue, "_thread", None):
            feeder.join(_WATCH_SECONDS)

    def _started(self) -> Any:
        return ProcessPoolExecutor(
            self._count, initializer=_prepare, initargs=(self._loader, os.getpid())
        )


def _prepare(loader: bytes, parent: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to handle
    threading.Thread(target=_end_with, args=(parent,), daemon=True).start()
    # A batch is many new objects at once, each of which the collector would pass again and again.
    gc.set_threshold(_YOUNG_OBJECTS)
    worker.admit(_KEY, loader)


def _end_with(parent: int) -> None:
    """A parent that is killed cannot stop its workers. On Windows, loky sees to this."""
    while os.name == "nt" or os.getppid() == parent:
        time.sleep(_WATCH_SECONDS)
    os._exit(1)
