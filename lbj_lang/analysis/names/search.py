"""The order in which one program looks for a name."""

from collections.abc import Iterator
from functools import cached_property

from lbj_lang.analysis.hosts.classes import HostClasses
from lbj_lang.analysis.names import codes
from lbj_lang.analysis.names.library import JAVA_ONLY, is_library_package
from lbj_lang.analysis.names.packages import Found, Packages
from lbj_lang.analysis.sources.programs import ProgramText, parts_of
from lbj_lang.analysis.sources.projects import Package
from lbj_lang.analysis.symbols import HostClass, OpaqueClass
from lbj_lang.base.diagnostics import Diagnostic
from lbj_lang.base.suggestions import did_you_mean
from lbj_lang.library.catalog import CLASSES
from lbj_lang.library.model import LibraryClass
from lbj_lang.syntax import nodes


class Search:
    """Each answer is a list: empty for an unknown name, and longer than one for a clash."""

    def __init__(
        self, program: ProgramText, packages: Packages, classes: HostClasses, has_neighbours: bool
    ) -> None:
        self.packages = packages
        self._items = program.items
        self._classes = classes
        self._has_neighbours = has_neighbours
        self._named: dict[str, list[Package]] = {}
        self._wildcards: list[Package] = []
        self._imports = [each for each in program.items.imports if all(parts_of(each[1].name))]
        for _, node in self._imports:
            parts = parts_of(node.name)
            if node.is_wildcard:
                self._wildcards.append(parts)
            else:
                self._named.setdefault(parts[-1], []).append(parts)

    @cached_property
    def is_open(self) -> bool:
        """Whether a wildcard import that was not found may provide any name."""
        return not all(map(self._wildcard_exists, self._wildcards))

    def find(self, parts: Package) -> list[Found]:
        first = self._simple(parts[0])
        if len(parts) == 1 or len(first) > 1:
            return first
        if first and (found := self._nested(first[0], parts[1:])):
            return found
        if first or not _is_class_like(parts[-1]):
            return [] if first else self._qualified(parts, is_named=False)
        is_in_a_jar = len(parts) > 2 and not any(map(_is_class_like, parts[:2]))
        return self._qualified(parts) or (
            [OpaqueClass(parts[-1])] if is_in_a_jar and self.packages.is_java_project else []
        )

    def names(self) -> Iterator[str]:
        yield from self._items.by_name
        yield from self._named
        if self._has_neighbours:
            yield from self.packages.neighbour_names()
        for package in self._wildcards:
            yield from (each for each in self.packages.names_in(package) if self._simple(each))
        yield from (each for each in CLASSES if "." not in each)

    def declared_names(self) -> set[str]:
        """Those of this file's declarations and of its neighbours'."""
        others = self.packages.neighbour_declarations() if self._has_neighbours else ()
        return {*self._items.by_name, *others}

    def readers(self) -> list[ProgramText]:
        return self.packages.readers() if self._has_neighbours else []

    def import_warnings(self) -> Iterator[Diagnostic]:
        for offset, node in self._imports:
            parts = parts_of(node.name)
            if not (self._wildcard_exists if node.is_wildcard else self._qualified)(parts):
                yield self._warning(node).shifted(offset)

    def _simple(self, name: str) -> list[Found]:
        if name in self._items.by_name:
            return [self._items.by_name[name]]
        if name in self._named:
            imported = [each for parts in self._named[name] for each in self._qualified(parts)]
            return list(dict.fromkeys(imported)) or [OpaqueClass(name)]
        if self._has_neighbours and (neighbours := self.packages.neighbours(name)):
            return neighbours
        offered = [each for package in self._wildcards for each in self._offered(package, name)]
        if own := [each for each in offered if not isinstance(each, LibraryClass)]:
            return list(dict.fromkeys(own))
        return [CLASSES[name]] if name in CLASSES else self._unlisted(name)

    def _unlisted(self, name: str) -> list[Found]:
        """A class that may come from somewhere that cannot be read."""
        if not _is_class_like(name):
            return []
        if compiled := next(filter(self.packages.is_compiled, self._wildcards), None):
            return self.packages.members(compiled, name)
        is_possible = self.is_open or (name in JAVA_ONLY and self.packages.is_java_project)
        return [OpaqueClass(name)] if is_possible else []

    def _offered(self, package: Package, name: str) -> list[Found]:
        """By `import a.b.*;`, or by `import a.Outer.*;`."""
        if self.packages.exists(package):
            return self.packages.members(package, name, is_named=False)
        outer = self._qualified(package)
        return self._nested(outer[0], (name,)) if outer else []

    def _wildcard_exists(self, package: Package) -> bool:
        return self.packages.exists(package) or bool(self._qualified(package))

    def _qualified(self, parts: Package, is_named: bool = True) -> list[Found]:
        """`import C;` names the class `C` of the module `C`."""
        if len(parts) == 1:
            return self.packages.members(parts, parts[0], is_named=False)
        for at in range(len(parts) - 1, 0, -1):
            is_whole = at == len(parts) - 1
            outer = self.packages.members(parts[:at], parts[at], is_named and is_whole)
            if found := outer and (outer if is_whole else self._nested(outer[0], parts[at + 1 :])):
                return found
        return []

    def _nested(self, outer: Found, names: Package) -> list[Found]:
        found: Found | None = outer
        for name in names:
            match found:
                case LibraryClass():
                    found = CLASSES.get(f"{found.name}.{name}")
                case HostClass():
                    found = self._classes.nested(found, name)
                case OpaqueClass() if _is_class_like(name):
                    found = OpaqueClass(f"{found.name}.{name}", found.path)
                case _:
                    return []
        return [found] if found else []

    def _warning(self, node: nodes.Import) -> Diagnostic:
        *package, last = parts = parts_of(node.name)
        what = "the names that it may provide are" if node.is_wildcard else f"uses of `{last}` are"
        hint = None
        if parts[0] == "java" or is_library_package(tuple(package)):
            hint = "it is not among the supported parts of the Java libraries"
        elif not node.is_wildcard and self.packages.exists(parts):
            hint = f"to import its classes, write `import {node.name.text}.*;`"
        elif not node.is_wildcard:
            hint = did_you_mean(last, self.packages.names_in(tuple(package)))
        message = f"cannot find `{node.name.text}`, so {what} not checked"
        return Diagnostic(codes.UNRESOLVED_IMPORT, node.name.span, message, hint)


def _is_class_like(name: str) -> bool:
    return name[:1].isupper()
