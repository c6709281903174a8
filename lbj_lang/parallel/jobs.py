"""What a caller supplies: the work, and where to do it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from lbj_lang.base.errors import UsageError

if TYPE_CHECKING:
    from lbj_lang.parallel.parcels import Delivery, Parcel

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")


@dataclass(frozen=True, slots=True)
class Workers:
    jobs: int = 1
    cluster: str | None = None
    """The address of a Dask scheduler."""

    def __post_init__(self) -> None:
        if not isinstance(self.jobs, int) or self.jobs < 1:
            raise UsageError(f"the number of jobs must be at least 1, but is {self.jobs!r}")
        if self.jobs > 1 and self.cluster is not None:
            raise UsageError("choose either jobs or a cluster: a cluster uses all its workers")

    @property
    def is_serial(self) -> bool:
        return self.jobs == 1 and self.cluster is None


class Service(ABC):
    """A job's half in a worker. It serves one batch at a time."""

    @abstractmethod
    def serve(self, item: Any, delivery: Delivery) -> Any:
        """Gives a picklable reply."""

    def notes(self) -> Any:
        """What the caller should also learn, after each batch."""
        return None


Loader = Callable[[], AbstractContextManager[Service]]


class Job(ABC, Generic[_Item, _Result]):
    noun: str
    """What messages call an item."""

    starts_at_once = False
    """Otherwise local workers start only if the job outlasts a moment."""

    @abstractmethod
    def here(self, item: _Item) -> _Result:
        """Does an item in this process."""

    @abstractmethod
    def loader(self) -> Loader:
        """It is pickled, and called once in each worker."""

    @abstractmethod
    def received(self, item: _Item, reply: Any, parcel: Parcel) -> _Result:
        """The same result as `here` would give, from a worker's reply."""

    @abstractmethod
    def kept_here(self, cause: str) -> None:
        """Some items are done in this process, since something cannot be pickled."""

    def noted(self, notes: Any) -> None:
        """Takes what `Service.notes` gave."""
        return
