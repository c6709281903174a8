"""Names a worker's objects so that the caller finds its own, and not copies of them."""

import io
import pickle
import sys
from functools import reduce
from typing import Any

import cloudpickle

from lbj_lang.data.record import Record, followed, route, shared_route
from lbj_lang.parallel.parcels import Delivery, Parcel, Unsendable

Reference = Any
"""None for the head; `[index]` within it; a Record's parent and route; a place in the parcel; the
name of a class in the script; or else a pickle."""
References = list[Reference] | tuple[Any, ...]
"""The tuple is for Records of one list, the usual case, at a fraction of the cost."""


class Namer:
    """In the worker, for one head."""

    def __init__(self, head: Any, delivery: Delivery) -> None:
        self._delivery = delivery
        self._known: dict[int, Reference] = {id(head): None}
        if type(head) is list:  # such as the rows that each side makes of a DataFrame
            self._known |= {id(x): [at] for at, x in enumerate(head) if type(x) is Record}

    def references(self, objects: list[Any]) -> References:
        if shared := shared_route(objects):
            return self.reference(shared[0]), *shared[1:]
        return list(map(self.reference, objects))

    def reference(self, x: Any) -> Reference:
        if id(x) in self._known:
            return self._known[id(x)]
        found = self._known[id(x)] = self.existing(x) or self.pickled(x)
        return found

    def existing(self, x: Any) -> Reference:
        """Falsy for what the caller does not have. The parcel's own list has the place 0."""
        if type(x) is Record and (parent := x.parent()) is not None:
            return self.reference(parent), route(x)
        return self._delivery.place(x)

    def pickled(self, x: Any) -> bytes:
        """A copy of what the worker made, around references to what the caller has."""
        stream = io.BytesIO()
        try:
            _Pickler(stream, self).dump(x)
        except Exception as error:
            raise Unsendable(f"{type(error).__name__}: {error}") from error
        return stream.getvalue()

    def is_head(self, x: Any) -> bool:
        return self._known.get(id(x), 0) is None


class Finder:
    """In the caller, for one head."""

    def __init__(self, head: Any, parcel: Parcel) -> None:
        self._head, self._parcel = head, parcel
        self._copies: dict[int, Any] = {}
        """By the pickle's identity, which tells two equal objects from one used twice."""

    def objects(self, references: References) -> list[Any]:
        if isinstance(references, list):
            return list(map(self.object, references))
        parent, steps, indexes = self.object(references[0]), *references[1:]
        return [followed(parent, (steps, index)) for index in indexes]

    def object(self, reference: Reference) -> Any:
        match reference:
            case None:
                return self._head
            case [at]:
                return self._head[at]
            case (parent, steps):
                return followed(self.object(parent), steps)
            case int():
                return self._parcel.original(reference)
            case str():
                return reduce(getattr, reference.split("."), sys.modules["__main__"])
        if id(reference) not in self._copies:
            self._copies[id(reference)] = reference, _Unpickler(reference, self).load()
        return self._copies[id(reference)][1]


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def __init__(self, stream: io.BytesIO, namer: Namer) -> None:
        super().__init__(stream)
        self._namer = namer

    def persistent_id(self, x: Any) -> bytes | None:
        if x is None or type(x) in (str, bytes, int, float, bool):
            return None
        # Sent back by value, a class of the script would replace the methods of the original.
        if isinstance(x, type) and x.__module__ == "__main__" and "<" not in x.__qualname__:
            return pickle.dumps(x.__qualname__)
        if self._namer.is_head(x):
            return pickle.dumps(None)
        reference = self._namer.existing(x)
        return pickle.dumps(reference) if reference else None


class _Unpickler(pickle.Unpickler):
    def __init__(self, data: bytes, finder: Finder) -> None:
        super().__init__(io.BytesIO(data))
        self._finder = finder

    def persistent_load(self, reference: bytes) -> Any:
        return self._finder.object(pickle.loads(reference))
