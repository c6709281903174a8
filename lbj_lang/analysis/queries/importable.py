"""What a program could import from its project."""

import re
from collections.abc import Iterator
from pathlib import Path

from lbj_lang.analysis.names.scopes import FileScope
from lbj_lang.analysis.sources.projects import Package
from lbj_lang.analysis.symbols import Declared, HostClass, OpaqueClass
from lbj_lang.library.catalog import CLASSES
from lbj_lang.syntax.tokens import is_name

_JAVA_PACKAGE = re.compile(r"^\s*package\s+([\w.$]+)\s*;", re.MULTILINE)


def known_packages(scope: FileScope) -> set[Package]:
    """The library's Java packages, and the project's packages and Python modules."""
    packages, disk = scope.search.packages, scope.scopes.around.disk
    found = {tuple(each.package.split(".")) for each in CLASSES.values() if each.package != "lbj"}
    found.update(each.items.package for each in packages.programs() if "package" in each.text)
    for folder in packages.contents.python_folders:
        for file in disk.files(folder, ".py"):
            found.add(_module(file, packages.reach))
    return {each for each in found if all(map(is_name, each))}


def imports_of(name: str, scope: FileScope) -> list[str]:
    """The qualified names whose import would give the simple name a meaning."""
    found: dict[Path | None, str] = {}
    for package in sorted(_possible_homes(name, scope), key=lambda each: (len(each), each)):
        symbol = scope.lookup([*package, name]) if package and all(map(is_name, package)) else None
        if isinstance(symbol, Declared | HostClass | OpaqueClass) and symbol.path:
            found.setdefault(symbol.path, ".".join((*package, name)))
    return list(found.values())


def _possible_homes(name: str, scope: FileScope) -> Iterator[Package]:
    packages, around = scope.search.packages, scope.scopes.around
    yield from (each.items.package for each in packages.programs() if each.declaration(name))
    for folder in packages.contents.python_folders:
        for file in around.python.index(folder).get(name, ()):
            yield _module(file, packages.reach)
    for folders in packages.contents.java_folders.values():
        for folder in folders:
            if f"{name}.java" in around.disk.listing(folder).files:
                yield _java_package(around.disk.text(folder / f"{name}.java") or "")


def _module(file: Path, reach: tuple[Path, ...]) -> Package:
    """Its name from the nearest folder in which the program looks for modules."""
    above = next(each for each in reach if file.is_relative_to(each))
    parts = file.relative_to(above).with_suffix("").parts
    return parts[parts[0] == "src" : -1 if parts[-1] == "__init__" else None]


def _java_package(text: str) -> Package:
    line = _JAVA_PACKAGE.search(text)
    return tuple(line[1].split(".")) if line else ()
