"""One learner's model file, and whether it still fits the program."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Callable, Mapping
from dataclasses import asdict
from itertools import count
from pathlib import Path

from lbj_lang.base.errors import DataError, RunError
from lbj_lang.base.files import writing
from lbj_lang.base.opened_files import read_by
from lbj_lang.base.spans import Position
from lbj_lang.learning.algorithms.base import Algorithm
from lbj_lang.learning.model import Model
from lbj_lang.learning.recipe import Choice
from lbj_lang.learning.storage import model_file
from lbj_lang.learning.storage.stamps import has_changed, stamps
from lbj_lang.learning.summary import Summary, Trial


class Store:
    def __init__(
        self,
        name: str,
        position: Position,
        path: Path | None,
        folder: Path,
        fingerprints: Callable[[], dict[str, str]],
        modules: list[Path],
        used: Callable[[], Mapping[str, Store]],
        has_source: bool,
    ) -> None:
        """`fingerprints` gives a digest for each part of the program that the model depends on."""
        self.path = path
        """None for a program without a file or a `models` folder."""
        self.summary: Summary | None = None
        self.kept_aside: Path | None = None
        """Where the latest save put a former file that training could not make again."""
        self._name, self._position, self._folder = name, position, folder
        self._fingerprints, self._has_source = fingerprints, has_source
        self.used, self._modules = used, modules
        self._program: dict[str, str] = {}
        self._files: dict[str, list[object]] = {}
        self._loaded: tuple[Model, str] | None = None

    def take_fingerprints(self) -> None:
        """Once the program's modules are imported, and before their files can change."""
        self._program = self._fingerprints()

    def exists(self) -> bool:
        return self.path is not None and self.path.exists()

    def staleness(self) -> str | None:
        """Why it must be trained, if it must."""
        if not (self.path and self.exists()):
            return "it has no model yet"
        with model_file.opened(self.path) as file:
            return self._change(file.header)

    def load(self, make: Callable[[Choice], Algorithm]) -> Model:
        retrain = "run `lbj train`, or load the program with train=True"
        if not (self.path and self.exists()):
            cause = f": there is no {self.path}" if self.path else ""
            hint = (
                retrain if self._has_source else "it has no `from` clause, so teach it with `learn`"
            )
            raise RunError(f"`{self._name}` is untrained{cause}", self._position, hint)
        with model_file.opened(self.path) as file:
            if change := self._change(file.header):
                hint = retrain if self._has_source else "call `forget()`, and teach it again"
                raise RunError(
                    f"the model of `{self._name}` is stale: {change}", self._position, hint
                )
            model, summary = file.model(make), file.header["summary"]
            self.summary = summary and Summary(
                **{**summary, "trials": [Trial(**each) for each in summary["trials"]]}
            )
            self._files, self._loaded = file.header["files"], (model, file.header["digest"])
        return model

    def check_writable(self) -> None:
        """Fails before the training, and not after it."""
        if self.path:
            with writing(str(self.path.parent)):
                self.path.parent.mkdir(parents=True, exist_ok=True)
                tempfile.TemporaryFile(dir=self.path.parent).close()

    def save_trained(self, model: Model, summary: Summary, opened: set[str]) -> None:
        opened = opened | read_by(self._modules)
        self.summary, self._files, self._loaded = summary, stamps(opened, self._folder), (model, "")
        if self.path:
            self.save(model)

    def save(self, model: Model) -> None:
        if self.path is None:
            raise RunError(
                f"`{self._name}` has nowhere to save its model",
                self._position,
                "pass `models=` to `loads`",
            )
        self.check_writable()
        if not (self._loaded and self._loaded[0] is model):
            self.summary, self._files, self._loaded = None, {}, (model, "")
        header = {
            "learner": self._name,
            "algorithm": type(model.algorithm).__name__,
            "program": self._program,
            "learners": self._digests(),
            "files": self._files,
            "summary": self.summary and asdict(self.summary),
        }
        self._loaded = model, model_file.write(self.path, model, header, self._keep_aside)["digest"]

    def digest(self) -> str | None:
        if not (self.path and self.exists()):
            return None
        with model_file.opened(self.path) as file:
            return str(file.header["digest"])

    def _digests(self) -> dict[str, str | None]:
        return {name: store.digest() for name, store in self.used().items()}

    def _change(self, header: model_file.Header) -> str | None:
        now, then = self._program, header["program"]
        changed = [each for each in now if each in then and now[each] != then[each]]
        if changed := changed or sorted(now.keys() ^ then.keys()):
            return f"{changed[0]} has changed"
        for name, digest in self._digests().items():
            if header["learners"].get(name) != digest:
                return f"the model of `{name}`, which it uses, has changed"
        for name, stamp in header["files"].items():
            if has_changed(self._folder / name, stamp):
                return f"its training data {name} has changed"
        return None

    def _keep_aside(self) -> None:
        """Copies a file that holds on-line lessons which the new model lacks, or is unreadable."""
        self.kept_aside = None
        if not (self.path and self._loaded and self.exists()):
            return
        try:
            with model_file.opened(self.path) as file:
                if not file.header["is_taught"] or file.header["digest"] == self._loaded[1]:
                    return
        except DataError:
            pass
        names = (self.path.with_suffix(f".kept-{each}{self.path.suffix}") for each in count(1))
        self.kept_aside = next(each for each in names if not each.exists())
        shutil.copyfile(self.path, self.kept_aside)
