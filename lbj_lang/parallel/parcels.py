"""Pickles a batch, so that a reply can refer to the sender's own objects and not to copies."""

import io
import pickle
from collections.abc import Callable
from functools import cached_property
from typing import Any

from lbj_lang.base.errors import RunError


class Unsendable(RunError):
    """Something cannot be pickled, or cannot be read back."""


def dumps(value: object) -> bytes:
    return Parcel(value).data


def loads(data: bytes) -> Any:
    return Delivery(data).value


class Parcel:
    """The sender's side."""

    def __init__(self, value: object) -> None:
        # Unlike pickle, it carries the classes of a script, which a worker must not run again.
        from cloudpickle import Pickler

        stream = io.BytesIO()
        self._pickler = Pickler(stream, pickle.HIGHEST_PROTOCOL)
        _guarded(self._pickler.dump, value)
        self.data = stream.getvalue()
        stream.close()

    def original(self, place: int) -> Any:
        return self._originals[place]

    @cached_property
    def _originals(self) -> dict[int, Any]:
        return dict(self._pickler.memo.copy().values())


class Delivery:
    """The receiver's side. Both ends of a pickle number its objects alike, in their memos."""

    def __init__(self, data: bytes) -> None:
        self._unpickler = pickle.Unpickler(io.BytesIO(data))
        self.value = _guarded(self._unpickler.load)

    def place(self, x: object) -> int | None:
        """What `Parcel.original` takes, if the object came in the parcel."""
        return self._places.get(id(x))

    @cached_property
    def _places(self) -> dict[int, int]:
        memo = self._unpickler.memo.copy()
        return dict(zip(map(id, memo.values()), memo, strict=True))


def _guarded(call: Callable[..., Any], *arguments: object) -> Any:
    try:
        return call(*arguments)
    except Exception as error:  # an object's own hooks may raise anything
        raise Unsendable(f"{type(error).__name__}: {error}") from error
