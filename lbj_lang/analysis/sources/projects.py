"""How far the search for a name reaches."""

from collections import defaultdict, deque
from dataclasses import dataclass, field
from functools import cached_property
from os.path import realpath
from pathlib import Path

from lbj_lang.analysis.sources.disk import Disk

Package = tuple[str, ...]

_ROOT_MARKERS = ("pyproject.toml", "pom.xml", ".git")
_JAVA_BUILDS = ("pom.xml", "build.gradle", "build.gradle.kts", "build.xml")
_NOT_SOURCE = frozenset({"node_modules", "__pycache__", "site-packages"})
_MOST_FOLDERS = 5000


@dataclass
class Contents:
    """The `.lbj`, Python and Java files under a project's root."""

    programs: list[Path] = field(default_factory=list)
    python_folders: list[Path] = field(default_factory=list)
    java_folders: dict[str, list[Path]] = field(default_factory=lambda: defaultdict(list))
    """The folders that hold Java files, by their own name."""

    @cached_property
    def real_programs(self) -> list[Path]:
        """With links resolved, so that a search meets each file once."""
        return [Path(realpath(each)) if each.is_symlink() else each for each in self.programs]


class Projects:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._reaches: dict[tuple[Path, Package], tuple[Path, ...]] = {}
        self._contents: dict[Path, Contents] = {}

    def reach(self, folder: Path, package: Package = ()) -> tuple[Path, ...]:
        """A folder and those above it, up to the project's root.

        Outside any project, the root is where the folders that spell the package begin.
        """
        if (folder, package) not in self._reaches:
            chain = (folder, *folder.parents)
            roots = (at for at, each in enumerate(chain) if self._has(each, _ROOT_MARKERS))
            top = next(roots, len(package) if _spells(folder, package) else 0)
            self._reaches[folder, package] = chain[: top + 1]
        return self._reaches[folder, package]

    def has_java_build(self, root: Path) -> bool:
        return self._has(root, _JAVA_BUILDS)

    def java_folders(self, root: Path, package: Package) -> list[Path]:
        """Where the Java classes of a package lie."""
        by_name = self.contents(root).java_folders
        if not package:
            return [*by_name.get("java", ()), *by_name.get("src", ())]
        return [each for each in by_name.get(package[-1], ()) if _spells(each, package)]

    def contents(self, root: Path) -> Contents:
        if root not in self._contents:
            self._contents[root] = self._survey(root)
        return self._contents[root]

    def _survey(self, root: Path) -> Contents:
        contents, pending = Contents(), deque([root])
        for _ in range(_MOST_FOLDERS):
            if not pending:
                break
            folder = pending.popleft()
            files, folders = self._disk.listing(folder)
            if "pyvenv.cfg" in files and folder != root:
                continue
            contents.programs += (folder / each for each in sorted(files) if each.endswith(".lbj"))
            if any(each.endswith(".py") for each in files):
                contents.python_folders.append(folder)
            if any(each.endswith(".java") for each in files):
                contents.java_folders[folder.name].append(folder)
            below = (folder / each for each in sorted(folders - _NOT_SOURCE))
            pending += (
                each for each in below if not each.is_symlink() and not self._is_output(each)
            )
        return contents

    def _is_output(self, folder: Path) -> bool:
        """A Java build leaves copies of the sources, and classes generated from `.lbj` files."""
        return folder.name in ("target", "build") and self.has_java_build(folder.parent)

    def _has(self, folder: Path, names: tuple[str, ...]) -> bool:
        return any(self._disk.exists(folder / each) for each in names)


def _spells(folder: Path, package: Package) -> bool:
    return folder.parts[len(folder.parts) - len(package) :] == package
