"""What runs in a worker, whether a local process or one of a cluster."""

import io
import threading
import time
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from dataclasses import dataclass, field
from typing import Any

from lbj_lang.base.errors import LbjError, RunError
from lbj_lang.parallel.jobs import Service
from lbj_lang.parallel.parcels import Delivery, Unsendable, dumps, loads


@dataclass(slots=True)
class Report:
    """On one batch."""

    replies: list[Any] = field(default_factory=list)
    printed: dict[int, list[tuple[str, str]]] = field(default_factory=dict)
    """By the item's place in the batch: the name of a stream in `sys`, and text."""
    error: Exception | None = None
    """What the item after the last reply raised."""
    notes: Any = None
    seconds: float = 0.0


class _Recorder(io.TextIOBase):
    def __init__(self, name: str, report: Report) -> None:
        self._name, self._report = name, report

    def write(self, text: str) -> int:
        report = self._report
        report.printed.setdefault(len(report.replies), []).append((self._name, text))
        return len(text)


class _Stage:
    """Holds one job's service at a time, since two programs may have modules of one name."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.key: str | None = None
        self._exits = ExitStack()
        self._service: Service | None = None

    def service(self, key: str) -> Service:
        if self.key != key or self._service is None:
            self.clear()
            self._service, self.key = self._loaded(key), key
        return self._service

    def clear(self) -> None:
        self._service = self.key = None
        self._exits.close()

    def _loaded(self, key: str) -> Service:
        try:
            # The caller has already seen what loading prints.
            with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
                service: Service = self._exits.enter_context(loads(_loaders[key])())
        except Unsendable:
            raise
        except Exception as error:
            cause = error if isinstance(error, LbjError) else RunError(repr(error))
            raise RunError(
                f"a worker could not load the program: {cause.message}",
                cause.position,
                "each worker needs the same LBJ, and the packages that the program imports",
            ) from error
        return service


_loaders: dict[str, bytes] = {}
_stage = _Stage()


def admit(key: str, loader: bytes) -> None:
    _loaders[key] = loader


def dismiss(key: str) -> None:
    with _stage.lock:
        _loaders.pop(key, None)
        if _stage.key == key:
            _stage.clear()


def work(key: str, parcel: bytes) -> bytes:
    """Gives a pickled `Report`. A fault travels in it, so that no executor logs or retries it."""
    with _stage.lock:
        try:
            return dumps(_served(_stage.service(key), Delivery(parcel)))
        except LbjError as error:
            return dumps(Report(error=error))


def _served(service: Service, delivery: Delivery) -> Report:
    report, start = Report(), time.perf_counter()
    out, err = (_Recorder(name, report) for name in ("stdout", "stderr"))
    with redirect_stdout(out), redirect_stderr(err):
        try:
            for item in delivery.value:
                report.replies.append(service.serve(item, delivery))
        except Unsendable:
            raise
        except Exception as error:
            report.error = error
    report.notes, report.seconds = service.notes(), time.perf_counter() - start
    return report
