"""Finds Python modules as `import` would, without importing them."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from lbj_lang.analysis.hosts.outlines import Outline
from lbj_lang.analysis.sources.disk import Disk

_INIT = "__init__.py"


@dataclass(frozen=True, slots=True)
class Module:
    name: str
    root: Path | None
    """The folder from which `import` finds it; None if it is installed."""
    path: Path | None
    """None for a compiled module, and for a folder without `__init__.py`."""
    folders: tuple[Path, ...] = ()
    """Where its submodules lie."""

    @property
    def is_bare_folder(self) -> bool:
        return self.path is None and bool(self.folders)


class Modules:
    def __init__(self, disk: Disk, outlines: dict[Path, Outline]) -> None:
        self._disk = disk
        self._outlines = outlines
        self._installed: dict[str, Module | None] = {}

    def outline(self, path: Path | None) -> Outline:
        text = (path and self._disk.text(path)) or ""
        if path is None:
            return Outline(text)
        if path not in self._outlines or self._outlines[path].text != text:
            self._outlines[path] = Outline(text)
        return self._outlines[path]

    def at(self, path: Path) -> Module:
        """A file of the project, named after the packages that hold it."""
        root, prefix = self._top(path.parent)
        return self.named(".".join([*prefix, path.stem]).removesuffix(".__init__"), root, path)

    def named(self, name: str, root: Path | None, path: Path | None) -> Module:
        return Module(name, root, path, (path.parent,) if path and path.name == _INIT else ())

    def in_project(self, name: str, reach: Sequence[Path]) -> list[Module]:
        """The top-level modules of a name, nearest first."""
        found = []
        for folder in (*reach, reach[-1] / "src"):
            root, prefix = self._top(folder)
            found.append(self._inside([folder], ".".join([*prefix, name]), root))
        return [each for each in found if each]

    def installed(self, name: str) -> Module | None:
        if name not in self._installed:
            self._installed[name] = _installed(name)
            if self._installed[name] is None:
                for entry in sys.path:  # so that a later installation is noticed
                    self._disk.listing(Path(entry).absolute())
        return self._installed[name]

    def child(self, package: Module, name: str) -> Module | None:
        return self._inside(package.folders, f"{package.name}.{name}", package.root)

    def files_in(self, package: Module) -> list[str]:
        """The names of the submodules that are single source files."""
        names = (each for folder in package.folders for each in self._disk.listing(folder).files)
        return sorted(each.removesuffix(".py") for each in names if each.endswith(".py"))

    def _inside(self, folders: Iterable[Path], name: str, root: Path | None) -> Module | None:
        last, bare = name.rpartition(".")[2], []
        for folder in folders:
            files, subfolders = self._disk.listing(folder)
            if last in subfolders:
                if _INIT in self._disk.listing(folder / last).files:
                    return Module(name, root, folder / last / _INIT, (folder / last,))
                bare.append(folder / last)
            if f"{last}.py" in files:
                return Module(name, root, folder / f"{last}.py")
            if any(
                each.startswith(f"{last}.") and each.endswith((".so", ".pyd")) for each in files
            ):
                return Module(name, root, None)
        return Module(name, root, None, tuple(bare)) if bare else None

    def _top(self, folder: Path) -> tuple[Path, list[str]]:
        """The first folder upwards that is no package, and the packages on the way down."""
        packages: list[str] = []
        while folder.name.isidentifier() and self._disk.exists(folder / _INIT):
            packages.insert(0, folder.name)
            folder = folder.parent
        return folder, packages


def _installed(name: str) -> Module | None:
    """`find_spec` imports only the parents of a module, and this one has none."""
    try:
        spec = find_spec(name)
    except ImportError:
        return None
    except ValueError:  # loaded without a spec, as a script or a notebook is
        return Module(name, None, None) if name in sys.modules else None
    if spec is None:
        return None
    path = Path(spec.origin).resolve() if spec.origin and spec.origin.endswith(".py") else None
    folders = tuple(Path(each).resolve() for each in spec.submodule_search_locations or ())
    return Module(name, None, path, folders)
