"""Follows a name in Python source, through imports and aliases, to what it means."""

import ast
import builtins
from collections.abc import Iterable
from dataclasses import dataclass

from lbj_lang.analysis.hosts.modules import Module, Modules
from lbj_lang.analysis.hosts.outlines import Imported, flattened
from lbj_lang.analysis.sources.projects import Projects

_SAME_AS_TYPING = ("typing_extensions.", "collections.abc.")
_DEEPEST_CHAIN = 40


@dataclass(frozen=True, slots=True)
class Definition:
    """A class."""

    module: Module
    name: str
    node: ast.ClassDef | None = None
    """None if only running the module can tell what it holds."""


@dataclass(frozen=True, slots=True)
class Foreign:
    """A dotted name in another installed package, which is read only when that cannot wait."""

    name: str


@dataclass(frozen=True, slots=True)
class Assigned:
    """A module's variable: perhaps a type alias, or a class that a call makes."""

    module: Module
    name: str
    value: ast.expr


Target = Module | Definition | Foreign | Assigned | None


class References:
    def __init__(self, modules: Modules, projects: Projects) -> None:
        self.modules = modules
        self._projects = projects
        self._globals: dict[tuple[Module, str], Target] = {}
        self._depth = 0

    def of(self, node: ast.expr, module: Module, within: Definition | None = None) -> Target:
        """What a dotted name means in a module, or in the body of one of its classes."""
        parts: list[str] = []
        while isinstance(node, ast.Attribute):
            parts.insert(0, node.attr)
            node = node.value
        if not isinstance(node, ast.Name):
            return None
        first = self.follow(within, [node.id]) or self._global(module, node.id)
        if first is None:
            stars = (self._imported(module, each) for each in self._stars(module))
            star = next((each.name for each in stars if isinstance(each, Foreign)), None)
            home = "builtins" if hasattr(builtins, node.id) else star
            first = Foreign(f"{home}.{node.id}") if home else None
        return self.follow(first, parts)

    def foreign_name(self, node: ast.expr, module: Module) -> str:
        """Such as `typing.Optional`, however it was imported. Empty for anything local."""
        target = self.of(node.func if isinstance(node, ast.Call) else node, module)
        return usual_name(target) if isinstance(target, Foreign) else ""

    def follow(self, target: Target, parts: Iterable[str]) -> Target:
        for name in parts:
            match target:
                case Module():
                    target = self._attribute(target, name)
                case Foreign():
                    target = Foreign(f"{target.name}.{name}")
                case Definition(node=ast.ClassDef(body=body)):
                    classes = (each for each in flattened(body) if isinstance(each, ast.ClassDef))
                    node = next((each for each in classes if each.name == name), None)
                    if node is None:
                        return None
                    target = Definition(target.module, f"{target.name}.{name}", node)
                case _:
                    return None
        return target

    def submodule(self, module: Module | None, parts: Iterable[str]) -> Module | None:
        for name in parts:
            module = module and self.modules.child(module, name)
        return module

    def opened(self, target: Target) -> Target:
        """Reads the package that a foreign name lies in."""
        if not isinstance(target, Foreign):
            return target
        top, *rest = target.name.split(".")
        return self.follow(self.modules.installed(top), rest)

    def _attribute(self, module: Module, name: str) -> Target:
        found = self._global(module, name) or self.modules.child(module, name)
        if found is None and not module.is_bare_folder:
            outline = self.modules.outline(module.path)
            if module.path is None or outline.defines_class(name):
                return Definition(module, name)
        return found

    def _global(self, module: Module, name: str) -> Target:
        if (module, name) not in self._globals and self._depth < _DEEPEST_CHAIN:
            self._globals[module, name] = None  # ends a circle of imports
            self._depth += 1
            try:
                self._globals[module, name] = self._bound(module, name)
            finally:
                self._depth -= 1
        return self._globals.get((module, name))

    def _bound(self, module: Module, name: str) -> Target:
        match binding := self.modules.outline(module.path).bindings.get(name):
            case ast.ClassDef():
                return Definition(module, name, binding)
            case Imported():
                return self._imported(module, binding)
            case ast.Name() | ast.Attribute():
                return self.of(binding, module)
            case ast.expr():
                return Assigned(module, name, binding)
            case None:
                stars = (self._imported(module, each) for each in self._stars(module))
                found = (self._global(each, name) for each in stars if isinstance(each, Module))
                return next(filter(None, found), None)
        return None

    def _stars(self, module: Module) -> list[Imported]:
        return self.modules.outline(module.path).stars

    def _imported(self, module: Module, imported: Imported) -> Target:
        parts = list(imported.parts)
        if imported.level:
            own = module.name.split(".") + ["__init__"] * bool(module.folders)
            parts = own[: -imported.level] + parts
        for top in self._tops(module, parts[0]) if parts else ():
            # A package may bind a function to the name of the submodule that holds it.
            owner = self.submodule(top, parts[1:-1])
            if found := self.follow(owner, parts[1:][-1:]):
                return found
        return None if imported.level else Foreign(".".join(parts))

    def _tops(self, module: Module, name: str) -> list[Module]:
        if module.root is None:
            own = self.modules.installed(name) if module.name.split(".")[0] == name else None
            return [own] if own else []
        if name == "lbj_lang":
            return []
        found = self.modules.in_project(name, self._projects.reach(module.root))
        if all(each.is_bare_folder for each in found) and self.modules.installed(name):
            return [each for each in found if self.modules.files_in(each)]
        return found


def usual_name(target: Foreign) -> str:
    for prefix in _SAME_AS_TYPING:
        if target.name.startswith(prefix):
            return "typing." + target.name.removeprefix(prefix)
    return target.name
