"""The Python classes that a program can name."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from lbj_lang.analysis.hosts.classes import HostClasses
from lbj_lang.analysis.hosts.lineages import exported
from lbj_lang.analysis.hosts.modules import Module
from lbj_lang.analysis.hosts.references import Assigned, Definition, Foreign
from lbj_lang.analysis.sources.disk import Disk
from lbj_lang.analysis.sources.projects import Package
from lbj_lang.analysis.symbols import HostClass, Symbol

LARGEST_NEIGHBOUR = 1_000_000
"""In bytes. A larger Python file is read only if it is imported."""


class PythonNames:
    def __init__(self, disk: Disk, classes: HostClasses) -> None:
        self._disk = disk
        self._classes = classes
        self._references = classes.references
        self._modules = classes.references.modules
        self._folders: dict[Path, dict[str, list[Path]]] = {}

    def beside(self, folder: Path, name: str) -> list[HostClass]:
        """Files that do not parse count only if no other defines the name."""
        outlines = {each: self._modules.outline(each) for each in self.index(folder).get(name, ())}
        paths = [path for path, each in outlines.items() if each.defines_class(name)]
        paths = [each for each in paths if outlines[each].tree] or paths
        found = (self._class_in(self._modules.at(each), name, is_named=True) for each in paths)
        return [each for each in found if isinstance(each, HostClass)]

    def index(self, folder: Path) -> dict[str, list[Path]]:
        """The files of a folder that may define each class."""
        if folder not in self._folders:
            index = self._folders[folder] = {}
            for path in self._disk.files(folder, ".py"):
                if "." not in path.stem and self._disk.size(path) <= LARGEST_NEIGHBOUR:
                    for name in self._modules.outline(path).likely_classes:
                        index.setdefault(name, []).append(path)
        return self._folders[folder]

    def modules(self, package: Package, reach: Sequence[Path]) -> list[Module]:
        """Those of a dotted name: the project's, nearest first, then the installed one."""
        if not package or package[0] == "lbj_lang":
            return []
        tops = [*self._modules.in_project(package[0], reach), self._modules.installed(package[0])]
        found = (self._references.submodule(each, package[1:]) for each in tops)
        return [
            each
            for each in found
            if each and (not each.is_bare_folder or self._modules.files_in(each))
        ]

    def member(self, modules: Iterable[Module], name: str, is_named: bool) -> Symbol | None:
        """`C` in a module, or in its submodule `C`. A wildcard import does not name it."""
        for module in modules:
            for owner in (module, self._modules.child(module, name)):
                if owner and (found := self._class_in(owner, name, is_named)):
                    return found
        return None

    def names_in(self, modules: Iterable[Module]) -> Iterator[str]:
        for module in modules:
            outline = self._modules.outline(module.path)
            names = (*outline.bindings, *self._modules.files_in(module))
            yield from (each for each in names if each[0].isupper())

    def _class_in(self, module: Module, name: str, is_named: bool) -> Symbol | None:
        target = self._references.follow(module, [name])
        outline = self._modules.outline(module.path)
        if library := exported(target):
            return library
        if isinstance(target, Definition) and (is_named or target.module.path):
            return self._classes.symbol(target)
        if isinstance(target, Assigned):
            is_made = self._modules.outline(target.module.path).defines_class(target.name)
            if is_made or is_named:
                return self._classes.symbol(Definition(target.module, target.name))
        if not is_named:
            return None
        opened = self._references.opened(target)
        if isinstance(opened, Definition) and opened.node:
            return self._classes.symbol(opened)
        is_hidden = outline.stars or "__getattr__" in outline.bindings
        if isinstance(target, Foreign) or (target is None and is_hidden):
            return self._classes.symbol(Definition(module, name))
        return None
