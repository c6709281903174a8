"""A model file: a zip of JSON and numpy arrays. docs/models.md describes it."""

import hashlib
import json
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from lbj_lang.base.errors import DataError
from lbj_lang.base.files import reading, replacing
from lbj_lang.base.spans import Position
from lbj_lang.learning.algorithms.base import Algorithm
from lbj_lang.learning.lexicon import Lexicon
from lbj_lang.learning.model import Model
from lbj_lang.learning.recipe import Choice
from lbj_lang.learning.storage.codec import decoded, encoded

FORMAT = 1
_HEADER, _LEXICON, _STATE = "header.json", "lexicon.json", "state.json"

Header = dict[str, Any]


def write(path: Path, model: Model, header: Header, before_replacing: Callable[[], None]) -> Header:
    """Gives the whole header, whose `digest` tells this model from any other."""
    parts: dict[str, bytes] = {}
    parts[_STATE] = json.dumps(encoded(model.algorithm.state(), parts)).encode()
    parts[_LEXICON] = json.dumps(model.lexicon.state(), separators=(",", ":")).encode()
    header = {
        "format": FORMAT,
        "digest": _digest(header, parts.values()),
        "choice": model.choice,
        "is_taught": model.is_taught,
        **header,
    }
    with replacing(path) as file:
        with zipfile.ZipFile(file, "w") as archive:
            for name, content in {_HEADER: json.dumps(header, indent=1).encode(), **parts}.items():
                archive.writestr(zipfile.ZipInfo(name), content)
        before_replacing()
    return header


@contextmanager
def opened(path: Path) -> Iterator["ModelFile"]:
    hint = "`lbj train --force` trains again, and keeps this file aside"
    with reading(str(path)):
        file = path.open("rb")
    try:
        with file, zipfile.ZipFile(file) as archive:
            yield ModelFile(path, archive)
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        OSError,
        AttributeError,
        RuntimeError,
        ValueError,
        LookupError,
        TypeError,
    ) as error:
        raise DataError(
            "this model file is cut short or damaged", Position(str(path)), hint
        ) from error


class ModelFile:
    def __init__(self, path: Path, archive: zipfile.ZipFile) -> None:
        self._archive, self._read = archive, archive.read
        self.header: Header = json.loads(archive.read(_HEADER))
        if self.header["format"] > FORMAT:
            message = (
                f"this model has format {self.header['format']}, but this LBJ reads up to {FORMAT}"
            )
            raise DataError(message, Position(str(path)), "upgrade LBJ")

    def model(self, make: Callable[[Choice], Algorithm]) -> Model:
        names = (each for each in self._archive.namelist() if each != _HEADER)
        if _digest(self.header, map(self._read, names)) != self.header["digest"]:
            raise zipfile.BadZipFile
        choice = tuple(self.header["choice"])
        model = Model(Lexicon.restored(json.loads(self._read(_LEXICON))), make(choice), choice)
        model.algorithm.restore(decoded(json.loads(self._read(_STATE)), self._read))
        model.is_ready, model.is_taught = True, self.header["is_taught"]
        return model


def _digest(header: Header, parts: Iterable[bytes]) -> str:
    digest = hashlib.sha256(json.dumps(header["program"], sort_keys=True).encode())
    for content in parts:
        digest.update(content)
    return digest.hexdigest()
