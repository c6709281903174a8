"""A loaded program as plain data, from which a worker builds its like."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from types import ModuleType
from typing import Any

from lbj_lang.analysis.sources.snapshots import Snapshot
from lbj_lang.analysis.workspace import Workspace
from lbj_lang.parallel.parcels import dumps, loads
from lbj_lang.program.building.assembly import Assembly
from lbj_lang.program.program import Program
from lbj_lang.program.settings import Settings
from lbj_lang.program.workers.shipments import Shipment, shipment_of
from lbj_lang.runtime.functions import Header

Key = tuple[str, int | None]
"""Names a declaration alike in every process."""


def key_of(header: Header) -> Key:
    return header.owner, header.position.line


def learners_of(assembly: Assembly) -> list[Any]:
    """In an order that every process shares."""
    learners = (each for some in assembly.learners.values() for each in some)
    return sorted(learners, key=lambda each: each.header.owner)


@dataclass(frozen=True, slots=True)
class Blueprint:
    path: Path
    sources: Snapshot
    settings: Settings
    script: Path | None
    roots: list[Path]
    """The folders from which its host modules are imported."""
    objects: bytes
    """The script's classes, and the models that no file holds. They may need host modules."""
    shipment: Shipment | None
    """For workers that share no disk with this process."""

    @staticmethod
    def of(assembly: Assembly, is_remote: bool, untrained: object = None) -> "Blueprint":
        hosts, script = assembly.namespace.hosts, sys.modules["__main__"]
        tops = (each.name.partition(".")[0] for each in hosts)
        classes = {name: vars(script)[name] for name in tops if name in vars(script)}
        models = {
            at: each.model
            for at, each in enumerate(learners_of(assembly))
            if each is not untrained and _is_unsaved(each)
        }
        file = getattr(script, "__file__", None)
        sources, settings = assembly.workspace.snapshot(), assembly.settings
        files = [each.store.path for each in learners_of(assembly) if each.store.path]
        return Blueprint(
            assembly.path,
            sources,
            replace(settings, train=None, models=settings.models and settings.models.absolute()),
            Path(file).resolve() if file else None,
            sorted({each.root for each in hosts if each.root}),
            dumps((classes, models)),
            shipment_of(sources, hosts, files) if is_remote else None,
        )

    @contextmanager
    def built(self) -> Iterator[Assembly]:
        with ExitStack() as exits:
            if self.shipment:
                place = exits.enter_context(self.shipment.unpacked(self.roots))
                models = self.settings.models
                self = replace(
                    self,
                    path=place(self.path),
                    sources=self.sources.moved(place),
                    settings=replace(self.settings, models=models and place(models)),
                    script=self.script and place(self.script),
                )
            yield self._assembled()

    def _assembled(self) -> Assembly:
        classes, models = loads(self.objects)
        with _as_script(self.script, classes):
            workspace = Workspace.restored(self.sources)
            file = workspace.check(self.path)
            file.require_no_errors()
            assembly = Assembly(workspace, self.settings, self.path)
            Program(file, assembly)
        learners = learners_of(assembly)
        for at, model in models.items():
            learners[at].install(model)
        return assembly


def _is_unsaved(learned: Any) -> bool:
    model = learned.model
    return bool(model and (model.is_taught or not model.is_ready or not learned.store.exists()))


@contextmanager
def _as_script(path: Path | None, classes: dict[str, type]) -> Iterator[None]:
    """Stands in for the caller's script, since importing that would run it again."""
    own, script = sys.modules["__main__"], ModuleType("__main__")
    vars(script).update(classes, __file__=path and str(path))
    sys.modules["__main__"] = script
    try:
        yield
    finally:
        sys.modules["__main__"] = own
