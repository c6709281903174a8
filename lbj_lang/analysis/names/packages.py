"""What a package holds, as seen from one program: declarations, Python and Java classes."""

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path

from lbj_lang.analysis.hosts.modules import Module
from lbj_lang.analysis.names.library import is_library_package, library_class
from lbj_lang.analysis.names.neighbourhoods import Neighbourhood, Neighbourhoods
from lbj_lang.analysis.names.surroundings import Surroundings
from lbj_lang.analysis.sources.programs import Programs, ProgramText, Site
from lbj_lang.analysis.sources.projects import Contents, Package
from lbj_lang.analysis.symbols import OpaqueClass, Symbol

Found = Site | Symbol


class Packages:
    def __init__(
        self,
        program: ProgramText,
        programs: Programs,
        around: Surroundings,
        neighbourhoods: Neighbourhoods,
    ) -> None:
        self._neighbourhoods = neighbourhoods
        self._program = program
        self._programs = programs
        self._around = around
        self._folder = program.path.parent
        self.reach = around.projects.reach(self._folder, program.items.package)
        self._root = self.reach[-1]
        self._contents: dict[Package, tuple[list[ProgramText], list[Path]]] = {}
        self._python: dict[Package, list[Module]] = {}

    @cached_property
    def is_java_project(self) -> bool:
        projects = self._around.projects
        return projects.has_java_build(self._root) or bool(
            projects.contents(self._root).java_folders
        )

    @property
    def contents(self) -> Contents:
        return self._around.projects.contents(self._root)

    def programs(self) -> list[ProgramText]:
        """All of the project's that are on the disk."""
        return list(map(self._programs.at, self.contents.programs))

    def neighbours(self, name: str) -> list[Found]:
        """A Python class hides the Java class that it replaces."""
        return [
            *self._own_package.declarations(name, self._program),
            *self._around.python.beside(self._folder, name),
        ] or self._java(self._own_package.java_folders, name)

    def neighbour_names(self) -> Iterator[str]:
        yield from self._names(self._neighbours(), self._own_package.java_folders)
        for name in self._around.python.index(self._folder):
            if self._around.python.beside(self._folder, name):
                yield name

    def neighbour_declarations(self) -> Iterator[str]:
        return self._names(self._neighbours(), [])

    def readers(self) -> list[ProgramText]:
        """The other programs that can see this one's declarations."""
        if not self._program.items.package:
            return self._neighbours()
        others = (each for each in self.programs() if each is not self._program)
        return [*self._neighbours(), *others]

    def members(self, package: Package, name: str, is_named: bool = True) -> list[Found]:
        library = library_class(package, name)
        if is_library_package(package):
            return [library] if library else []
        if host := self._around.python.member(self._modules(package), name, is_named):
            return [host]
        programs, java_folders = self._sources(package)
        return (
            _declarations(programs, name)
            or self._java(java_folders, name)
            or ([library] if library else [])
        )

    def names_in(self, package: Package) -> Iterator[str]:
        if not is_library_package(package):
            yield from self._around.python.names_in(self._modules(package))
            yield from self._names(*self._sources(package))

    def exists(self, package: Package) -> bool:
        return is_library_package(package) or bool(
            self._modules(package) or any(self._sources(package))
        )

    def is_compiled(self, package: Package) -> bool:
        """Whether it is a Python module whose classes cannot be listed."""
        modules = [] if is_library_package(package) else self._modules(package)
        return any(each.path is None and not each.is_bare_folder for each in modules[:1])

    @cached_property
    def _own_package(self) -> Neighbourhood:
        key = self._folder, self._program.items.package
        if key not in self._neighbourhoods:
            self._neighbourhoods[key] = self._survey(self._program.items.package)
        return self._neighbourhoods[key]

    def _survey(self, package: Package) -> Neighbourhood:
        """A Java project spreads one package over several folders."""
        programs = list(map(self._programs.at, self._around.disk.files(self._folder, ".lbj")))
        java_folders = [self._folder]
        if package or self._around.projects.has_java_build(self._root):
            others, folders = self._sources(package)
            programs += others if package else ()
            java_folders += folders
        return Neighbourhood(list(dict.fromkeys(programs)), java_folders)

    def _neighbours(self) -> list[ProgramText]:
        return [each for each in self._own_package.programs if each is not self._program]

    def _modules(self, package: Package) -> list[Module]:
        if package not in self._python:
            self._python[package] = self._around.python.modules(package, self.reach)
        return self._python[package]

    def _sources(self, package: Package) -> tuple[list[ProgramText], list[Path]]:
        if package not in self._contents:
            projects = self._around.projects
            paths = dict.fromkeys([self._program.path, *projects.contents(self._root).programs])
            programs = map(self._programs.at, paths if package else ())
            self._contents[package] = (
                [each for each in programs if each.is_in(package)],
                projects.java_folders(self._root, package),
            )
        return self._contents[package]

    def _java(self, folders: list[Path], name: str) -> list[Found]:
        file, listing = f"{name}.java", self._around.disk.listing
        folder = next((each for each in folders if file in listing(each).files), None)
        return [OpaqueClass(name, folder / file)] if folder else []

    def _names(self, programs: list[ProgramText], java_folders: list[Path]) -> Iterator[str]:
        for program in programs:
            yield from program.items.by_name
        for folder in java_folders:
            yield from (each.stem for each in self._around.disk.files(folder, ".java"))


def _declarations(programs: list[ProgramText], name: str) -> list[Found]:
    return [site for each in programs if (site := each.declaration(name))]
