"""Workers of a Dask cluster. Its scheduler gives a dead worker's batches to another."""

import asyncio
import logging
import time
import uuid
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import ExitStack, closing, contextmanager, suppress
from typing import Any

import dask.config
import dask.utils
from distributed import Client, KilledWorker, WorkerPlugin

from lbj_lang.base.errors import RunError
from lbj_lang.parallel.pools import Pool, WorkerDied
from lbj_lang.parallel.worker import admit, dismiss, work

_LOOK_SECONDS = 1.0


class _Loading(WorkerPlugin):  # type: ignore[misc]
    """The scheduler gives it to every worker, those that join later included."""

    def __init__(self, key: str, loader: bytes) -> None:
        self.name, self._loader = key, loader

    def setup(self, worker: object) -> None:
        admit(self.name, self._loader)

    def teardown(self, worker: object) -> None:
        # In a thread, since it waits for the batch under way.
        asyncio.get_running_loop().run_in_executor(None, dismiss, self.name)


class Cluster(Pool):
    batch_seconds = 0.25

    def __init__(self, address: str, loader: bytes) -> None:
        self._address, self._key = address, f"lbj-{uuid.uuid4().hex}"
        self._patience = dask.utils.parse_timedelta(
            dask.config.get("distributed.comm.timeouts.connect")
        )
        self._size, self._looked, self._staffed = 0, 0.0, time.monotonic()
        with ExitStack() as exits:
            exits.enter_context(_quiet())
            self._client = exits.enter_context(closing(self._connected()))
            self._exits = exits.pop_all()
        try:
            self._client.register_plugin(_Loading(self._key, loader))
        except Exception as error:
            self.close()
            raise RunError(
                f"the cluster at {address} could not take the program: {error}",
                hint="its scheduler and workers need the same LBJ and Python as this process",
            ) from error

    def size(self) -> int:
        if (now := time.monotonic()) - self._looked > _LOOK_SECONDS:
            with self._reaching():
                self._size, self._looked = len(self._client.nthreads()), now
            if self._size:
                self._staffed = now
            elif now - self._staffed > self._patience:
                raise RunError(
                    f"the cluster at {self._address} has had no worker for {self._patience:g} s",
                    hint=f"start one with: dask worker {self._address} --nthreads 1",
                )
        return max(self._size, 1)

    def submit(self, parcel: bytes) -> Any:
        with self._reaching():
            return self._client.submit(work, self._key, parcel, pure=False)

    def result(self, ticket: Any) -> bytes:
        while True:
            with self._reaching(), suppress(TimeoutError):
                report: bytes = ticket.result(self._patience if ticket.done() else _LOOK_SECONDS)
                return report
            self.size()

    def close(self) -> None:
        # A scheduler that is lost, or never took the program, has nothing to drop.
        with self._exits, suppress(Exception):
            if self._client.status == "running":
                self._client.unregister_worker_plugin(self._key)

    def _connected(self) -> Any:
        try:
            return Client(self._address, set_as_default=False)
        except (OSError, ValueError, RuntimeError, TypeError) as error:
            raise RunError(
                f"cannot reach a Dask scheduler at {self._address}: {error.__cause__ or error}",
                hint="start one with `dask scheduler`, and pass the address that it prints",
            ) from error

    @contextmanager
    def _reaching(self) -> Iterator[None]:
        try:
            yield
        except KilledWorker as error:
            raise WorkerDied from error
        except Exception as error:
            if self._client.status == "running" and not isinstance(error, OSError | CancelledError):
                raise
            raise RunError(f"lost the Dask scheduler at {self._address}") from error


@contextmanager
def _quiet() -> Iterator[None]:
    """Dask logs tracebacks for the faults that are raised here as messages."""
    with ExitStack() as exits:
        for logger in map(logging.getLogger, ("distributed", "distributed.client")):
            exits.callback(logger.setLevel, logger.level)
            logger.setLevel(logging.CRITICAL)
        yield
