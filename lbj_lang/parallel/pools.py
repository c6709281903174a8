"""What local processes and a cluster have in common."""

from abc import ABC, abstractmethod
from typing import Any


class WorkerDied(Exception):
    """Again and again, on the same batch."""


class Pool(ABC):
    batch_seconds: float
    """How long a batch should take, for sending it to cost little."""

    @abstractmethod
    def size(self) -> int:
        """How many workers it has now."""

    @abstractmethod
    def submit(self, parcel: bytes) -> Any:
        """Gives a ticket."""

    @abstractmethod
    def result(self, ticket: Any) -> bytes:
        """Waits. A batch whose worker dies is given to another."""

    @abstractmethod
    def close(self) -> None:
        """Drops whatever is under way."""
