"""An inference's heads as a job."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import repeat
from typing import Any, Generic, TypeVar

from lbj_lang.base.errors import RunError
from lbj_lang.data.file_reader import LineReader
from lbj_lang.parallel.jobs import Job, Loader, Service, Workers
from lbj_lang.parallel.ordering import ordered
from lbj_lang.parallel.parcels import Delivery, Parcel
from lbj_lang.program.answers.review import LabelCensus
from lbj_lang.program.building.assembly import Assembly
from lbj_lang.program.inferences import Inference
from lbj_lang.program.sources import streamed
from lbj_lang.program.workers.blueprints import Blueprint, Key, key_of

_Result = TypeVar("_Result")
_Item = tuple[Any, Any]
"""A head, or the text of one, and its tag."""
_Parse = Callable[[Any], Any] | None


class Errand(ABC, Generic[_Result]):
    """What to make of each head, and how to carry that home. Each worker gets a copy."""

    @abstractmethod
    def result(self, inference: Inference, head: Any, tag: Any) -> _Result:
        """The head may be the `LbjError` that spoils it."""

    @abstractmethod
    def packed(self, inference: Inference, result: _Result, delivery: Delivery) -> Any: ...

    @abstractmethod
    def unpacked(
        self, inference: Inference, reply: Any, head: Callable[[], Any], parcel: Parcel
    ) -> _Result: ...


def spread(
    inference: Inference,
    heads: Iterable[Any],
    errand: Errand[_Result],
    workers: Workers,
    tags: Iterable[Any] = repeat(None),
) -> Generator[_Result]:
    """Each head takes the next tag as it is read."""
    parse: _Parse = None
    if isinstance(heads, LineReader) and type(heads).results is LineReader.results:
        parse, heads = heads.parsed, heads.pieces()
    items = zip(streamed(heads, inference.header.position), tags, strict=False)
    return ordered(_Heads(inference, errand, parse, workers), items, workers)


class _Heads(Job[_Item, _Result]):
    noun = "head"

    def __init__(
        self, inference: Inference, errand: Errand[_Result], parse: _Parse, workers: Workers
    ) -> None:
        self._inference, self._errand, self._parse = inference, errand, parse
        self._is_remote = workers.cluster is not None
        self._changes = inference.assembly.model_changes

    def here(self, item: _Item) -> _Result:
        result = self._errand.result(self._inference, _head(item, self._parse), item[1])
        _check_models(self._inference, self._changes)
        return result

    def loader(self) -> Loader:
        blueprint = Blueprint.of(self._inference.assembly, self._is_remote)
        key = key_of(self._inference.header)
        return partial(_serving, blueprint, key, self._errand, self._parse)

    def received(self, item: _Item, reply: Any, parcel: Parcel) -> _Result:
        _check_models(self._inference, self._changes)
        head = partial(_head, item, self._parse)
        return self._errand.unpacked(self._inference, reply, head, parcel)

    def kept_here(self, cause: str) -> None:
        self._inference.assembly.warn_unsent(self._inference.header, self.noun, cause)

    def noted(self, notes: LabelCensus) -> None:
        assembly = self._inference.assembly
        for census in (notes, _census(assembly)):
            assembly.census_elsewhere.merge(census)


class _HeadService(Service):
    def __init__(self, inference: Inference, errand: Errand[Any], parse: _Parse) -> None:
        self._inference, self._errand, self._parse = inference, errand, parse
        self._changes = inference.assembly.model_changes

    def serve(self, item: _Item, delivery: Delivery) -> Any:
        result = self._errand.result(self._inference, _head(item, self._parse), item[1])
        _check_models(self._inference, self._changes)
        return self._errand.packed(self._inference, result, delivery)

    def notes(self) -> LabelCensus:
        return _census(self._inference.assembly)


@contextmanager
def _serving(
    blueprint: Blueprint, key: Key, errand: Errand[Any], parse: _Parse
) -> Iterator[Service]:
    with blueprint.built() as assembly:
        inferences = {key_of(each.header): each for each in assembly.inferences.values()}
        yield _HeadService(inferences[key], errand, parse)


def _head(item: _Item, parse: _Parse) -> Any:
    return parse(item[0]) if parse else item[0]


def _check_models(inference: Inference, changes: int) -> None:
    if inference.assembly.model_changes != changes:
        raise RunError(
            f"a model changed while `{inference.name}` was solving heads in parallel",
            inference.header.position,
            "each worker has a copy of it: teach before or afterwards, or use one job",
        )


def _census(assembly: Assembly) -> LabelCensus:
    """With the labels of every function, which a constraint may name only in another process."""
    scorers = (each.scorer for each in assembly.functions.values() if each.scorer)
    census = LabelCensus()
    for scorer in scorers:
        census.merge(LabelCensus({scorer.name: scorer.reader.labels_seen}))
    for inference in assembly.inferences.values():
        census.merge(inference.review.census())
    return census
