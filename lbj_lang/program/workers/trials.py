"""A learner's folds and parameter sets as a job."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from lbj_lang.base.opened_files import unwatched
from lbj_lang.base.progress import Watcher
from lbj_lang.learning.learned import Learned
from lbj_lang.learning.training import Attempt, Marks, Trainer
from lbj_lang.parallel.jobs import Job, Loader, Service, Workers
from lbj_lang.parallel.ordering import ordered
from lbj_lang.parallel.parcels import Delivery, Parcel, dumps, loads
from lbj_lang.program.building.assembly import Assembly
from lbj_lang.program.workers.blueprints import Blueprint, learners_of
from lbj_lang.runtime.faults import reraise


class _Trials(Job[Attempt, Marks]):
    noun = "fit"
    starts_at_once = True

    def __init__(self, assembly: Assembly, trainer: Trainer, workers: Workers) -> None:
        self._assembly, self._trainer, self._workers = assembly, trainer, workers

    def here(self, item: Attempt) -> Marks:
        return self._trainer.attempt(item)

    def loader(self) -> Loader:
        learned, is_remote = self._trainer.learned, self._workers.cluster is not None
        return partial(
            _serving,
            Blueprint.of(self._assembly, is_remote, untrained=learned),
            learners_of(self._assembly).index(learned),
            dumps(self._trainer.material),
            dumps(self._trainer.all_objects()) if is_remote and self._trainer.rereads else None,
        )

    def received(self, item: Attempt, reply: Any, parcel: Parcel) -> Marks:
        marks: Marks = reply[0]
        for message in reply[1]:
            self._trainer.watcher.say(message)
        return marks

    def kept_here(self, cause: str) -> None:
        self._assembly.warn_unsent(self._trainer.learned.header, self.noun, cause)


def spread(
    assembly: Assembly, workers: Workers, trainer: Trainer, attempts: Iterable[Attempt]
) -> Generator[Marks]:
    with unwatched():  # or Dask's settings would count as training data
        yield from ordered(_Trials(assembly, trainer, workers), attempts, workers)


class _Listener(Watcher):
    def __init__(self) -> None:
        self.said: list[str] = []

    def say(self, message: str) -> None:
        self.said.append(message)


class _TrialService(Service):
    def __init__(self, learned: Learned, material: bytes) -> None:
        self._listener = _Listener()
        self._trainer = Trainer(learned, self._listener)
        self._trainer.material = loads(material)

    def serve(self, item: Attempt, delivery: Delivery) -> tuple[Marks, list[str]]:
        said = self._listener.said = []
        try:
            return self._trainer.attempt(item), said
        except Exception as error:  # its line of the program is known only from the traceback
            reraise(error, self._trainer.learned.header.position)


@contextmanager
def _serving(
    blueprint: Blueprint, place: int, material: bytes, objects: bytes | None
) -> Iterator[Service]:
    with blueprint.built() as assembly:
        learned = learners_of(assembly)[place]
        if objects is not None:
            learned.recipe.source = partial(loads, objects)  # fresh ones for each round
        yield _TrialService(learned, material)
