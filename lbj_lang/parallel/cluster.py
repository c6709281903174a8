"""Workers of a Dask cluster. Its scheduler gives a dead worker's batches to another."""

import asyncio
import time
import uuid
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from typing import Any

import dask.config
from distributed import Client, KilledWorker, WorkerPlugin

from lbj_lang.base.errors import RunError
from lbj_lang.parallel import worker
from lbj_lang.parallel.pools import Pool, WorkerDied

_LOOK_SECONDS = 1.0


class _Loading(WorkerPlugin):
    """The scheduler gives it to every worker, those that join later included."""

    def __init__(self, key: str, loader: bytes) -> None:
        self.name, self._loader = key, loader

    def setup(self, _: object) -> None:
        worker.admit(self.name, self._loader)

    def teardown(self, _: object) -> None:
        # In a thread, since it waits for the batch under way.
        asyncio.get_running_loop().run_in_executor(None, worker.dismiss, self.name)


class Cluster(Pool):
    batch_seconds = 0.25

    def __init__(self, address: str, loader: bytes) -> None:
        self._address, self._key = address, f"lbj-{uuid.uuid4().hex}"
        self._patience = dask.utils.parse_timedelta(
            dask.config.get("distributed.comm.timeouts.connect")
        )
        self._size, self._looked, self._staffed = 0, 0.0, time.monotonic()
        self._client = self._connected()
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
            return self._client.submit(worker.work, self._key, parcel, pure=False)

    def result(self, ticket: Any) -> bytes:
        while True:
            with self._reaching(), suppress(TimeoutError):
                report: bytes = ticket.result(None if ticket.done() else _LOOK_SECONDS)
                return report
            self.size()

    def close(self) -> None:
        if self._client.status == "running":
            with suppress(OSError, ValueError, KeyError):
                self._client.unregister_worker_plugin(self._key)
        self._client.close()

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
