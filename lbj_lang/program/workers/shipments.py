"""The files that a worker on another machine needs, and the folder in which it lays them out."""

import ast
import os
import sys
import sysconfig
import tempfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from lbj_lang.analysis.fingerprints import with_imports
from lbj_lang.analysis.sources.snapshots import Snapshot
from lbj_lang.analysis.symbols import HostClass
from lbj_lang.base.files import reading


@dataclass(frozen=True, slots=True)
class Shipment:
    files: dict[Path, bytes]

    @contextmanager
    def unpacked(self, roots: Iterable[Path]) -> Iterator[Callable[[Path], Path]]:
        """Gives the place of each path. A worker lives on, so it is left as it was found."""
        with tempfile.TemporaryDirectory(prefix="lbj-") as name:
            top = Path(name).resolve()

            def place(path: Path) -> Path:
                return Path(os.path.normpath(top.joinpath(*path.parts[1:])))

            for path, content in self.files.items():
                place(path).parent.mkdir(parents=True, exist_ok=True)
                place(path).write_bytes(content)
            sys.path[:0] = (str(place(each)) for each in roots)
            try:
                yield place
            finally:
                _forget_modules(top)


def shipment_of(sources: Snapshot, hosts: Iterable[HostClass], models: list[Path]) -> Shipment:
    installed = [Path(each).resolve() for each in _installed_folders()]
    files = dict.fromkeys(sources.markers, b"")
    files |= {path: text.encode() for path, text in sources.texts.items()}
    files = {
        path: content
        for path, content in files.items()
        if path not in sources.standalone
        and not (path.suffix == ".py" and any(map(path.is_relative_to, installed)))
    }
    others = {Path(os.path.normpath(each.absolute())) for each in models if each.exists()}
    for file, root in {(each.path, each.root) for each in hosts if each.path and each.root}:
        for start in (file, *(each / "__init__.py" for each in file.parents)):
            for path, content in with_imports(start, root).items():
                files[path] = content
                others.update(_files_named(content, path.parent, root))
    for path in others - files.keys():
        with reading(str(path)):
            files[path] = path.read_bytes()
    return Shipment(files)


def _files_named(module: bytes, folder: Path, root: Path) -> Iterator[Path]:
    """Such as the word list of `Path(__file__).parent / "lists" / "words.txt"`."""
    try:
        tree = ast.parse(module)
    except SyntaxError:  # importing it reports that, if anything does import it
        return
    for node in ast.walk(tree):
        if parts := _literal_path(node):
            path = Path(os.path.normpath(folder.joinpath(*parts)))
            with suppress(OSError):  # a long text is no file's name
                if path.is_relative_to(root) and path.is_file():
                    yield path


def _literal_path(node: ast.AST) -> list[str]:
    match node:
        case ast.Constant(value=str(text)):
            return [text]
        case ast.BinOp(op=ast.Div()):
            return _literal_path(node.left) + _literal_path(node.right)
        case ast.Call(func=ast.Attribute(attr="join" | "joinpath")):
            return [part for each in node.args for part in _literal_path(each)]
    return []


def _installed_folders() -> Iterator[str | Path]:
    yield from map(sysconfig.get_path, ("stdlib", "purelib", "platlib"))
    yield Path(__file__).parents[2]


def _forget_modules(top: Path) -> None:
    mark = str(top)
    for name, module in list(sys.modules.items()):
        attributes = getattr(module, "__dict__", {})
        if mark in repr(attributes.get("__file__") or attributes.get("__path__")):
            del sys.modules[name]
    sys.path[:] = (each for each in sys.path if mark not in each)
    for each in [each for each in sys.path_importer_cache if mark in each]:
        del sys.path_importer_cache[each]
