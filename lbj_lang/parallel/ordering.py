"""Spreads a stream of items over workers, and gives the results in order, in bounded memory."""

import sys
import threading
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from typing import Any, Generic, TypeVar

from lbj_lang.base.errors import RunError
from lbj_lang.base.extras import optional
from lbj_lang.parallel.jobs import Job, Workers
from lbj_lang.parallel.parcels import Parcel, Unsendable, dumps, loads
from lbj_lang.parallel.pools import Pool, WorkerDied
from lbj_lang.parallel.worker import Report

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_MOMENT_SECONDS = 0.4
"""About what it takes to start a worker."""
_BATCHES_PER_WORKER = 4
_MOST_ITEMS, _MOST_BYTES = 2000, 1 << 21


def ordered(
    job: Job[_Item, _Result], items: Iterable[_Item], workers: Workers
) -> Generator[_Result]:
    """Like `map(job.here, items)`, down to what is printed and to where a fault ends it."""
    if workers.is_serial:
        yield from map(job.here, items)
    else:
        yield from _Flow(job, iter(items), workers).results()


class _Batch:
    def __init__(self, first: int, items: list[Any]) -> None:
        self.first, self.items = first, items
        self.parcel: Parcel | None = None
        self.ticket: Any = None


class _Flow(Generic[_Item, _Result]):
    def __init__(self, job: Job[_Item, _Result], items: Iterator[_Item], workers: Workers) -> None:
        self._job, self._items, self._workers = job, items, workers
        self._pending: deque[_Batch] = deque()
        self._pool: Pool | None = None
        self._lock = threading.Lock()
        """Over the two above, which a timer changes while the first items are done here."""
        self._count, self._batch_size = 0, 1
        self._is_read = False
        self._reading_fault: Exception | None = None
        self._starting_fault: Exception | None = None

    def results(self) -> Iterator[_Result]:
        timer = threading.Timer(_MOMENT_SECONDS, self._start_late)
        timer.daemon = True
        try:
            if self._job.starts_at_once or self._workers.cluster is not None:
                self._start()
            else:
                timer.start()
            while batch := self._next():
                yield from self._finished(batch)
        finally:
            timer.cancel()
            with self._lock:
                self._is_read = True
                self._pending.clear()
                if self._pool:
                    self._pool.close()
        if self._reading_fault:
            raise self._reading_fault

    def _start_late(self) -> None:
        """On a timer, so that a slow first item does not hold up the others."""
        with self._lock:
            try:
                if self._pending or not self._is_read:
                    self._start()
            except Exception as error:
                self._starting_fault = error

    def _start(self) -> None:
        try:
            loader = dumps(self._job.loader())
        except Unsendable as error:
            self._job.kept_here(error.message)
            return
        if (address := self._workers.cluster) is not None:
            optional("distributed")
            from lbj_lang.parallel.cluster import Cluster

            self._pool = Cluster(address, loader)
        else:
            from lbj_lang.parallel.processes import Processes

            self._pool = Processes(self._workers.jobs, loader)
        for batch in self._pending:
            self._submit(batch)

    def _next(self) -> _Batch | None:
        size = self._pool.size() if self._pool else self._workers.jobs
        while not self._is_read and len(self._pending) < size * _BATCHES_PER_WORKER:
            batch = self._read()
            with self._lock:
                if batch.items:
                    self._pending.append(batch)
                    self._submit(batch)
        with self._lock:
            if self._starting_fault:
                raise self._starting_fault
            return self._pending.popleft() if self._pending else None

    def _read(self) -> _Batch:
        batch = _Batch(self._count, [])
        try:
            for _ in range(self._batch_size):
                batch.items.append(next(self._items))
        except StopIteration:
            self._is_read = True
        except Exception as error:  # it is raised after the items before it
            self._is_read, self._reading_fault = True, error
        self._count += len(batch.items)
        try:
            batch.parcel = Parcel(batch.items)
        except Unsendable as error:
            self._job.kept_here(error.message)
        return batch

    def _submit(self, batch: _Batch) -> None:
        if self._pool and batch.parcel:
            batch.ticket = self._pool.submit(batch.parcel.data)

    def _finished(self, batch: _Batch) -> Iterator[_Result]:
        job, report = self._job, self._report(batch)
        if report is None:
            yield from map(job.here, batch.items)
            return
        assert batch.parcel
        if report.notes is not None:
            job.noted(report.notes)
        for at, item in enumerate(batch.items):
            for stream, text in report.printed.get(at, ()):
                getattr(sys, stream).write(text)
            if report.error and at == len(report.replies):
                raise report.error
            yield job.received(item, report.replies[at], batch.parcel)

    def _report(self, batch: _Batch) -> Report | None:
        """None if the batch must be done here."""
        if not (self._pool and batch.parcel and batch.ticket):
            return None
        try:
            report: Report = loads(self._pool.result(batch.ticket))
            if isinstance(report.error, Unsendable):
                raise report.error
        except Unsendable as error:
            self._job.kept_here(error.message)
            return None
        except WorkerDied as error:
            raise self._death(batch) from error
        count = len(batch.items)
        in_time = count * self._pool.batch_seconds / max(report.seconds, 1e-6)
        in_space = count * _MOST_BYTES / len(batch.parcel.data)
        self._batch_size = max(1, int(min(in_time, in_space, count * 8, _MOST_ITEMS)))
        batch.parcel.data = b""  # results that the caller keeps may keep the parcel
        return report

    def _death(self, batch: _Batch) -> RunError:
        noun, last = self._job.noun, batch.first + len(batch.items) - 1
        where = f"{noun} {last}" if last == batch.first else f"{noun}s {batch.first} to {last}"
        return RunError(
            f"a worker died each time that it was given {where}",
            hint="it may lack memory, or Python code that the program calls may crash or exit",
        )
