"""Each program's scope, and the symbols of the declarations in it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence, Set
from pathlib import Path

from lbj_lang.analysis.bodies.type_names import resolve_type
from lbj_lang.analysis.facts import Facts
from lbj_lang.analysis.names.headers import definition_of, sort_and_result
from lbj_lang.analysis.names.neighbourhoods import Neighbourhoods
from lbj_lang.analysis.names.packages import Found, Packages
from lbj_lang.analysis.names.search import Search
from lbj_lang.analysis.names.surroundings import Surroundings
from lbj_lang.analysis.scope import Clash
from lbj_lang.analysis.sources.programs import Programs, ProgramText, Site, parts_of
from lbj_lang.analysis.sources.projects import Package
from lbj_lang.analysis.symbols import (
    Basic,
    Declared,
    HostClass,
    HostMembers,
    Signature,
    Symbol,
    Type,
    signature_of,
)
from lbj_lang.syntax import nodes


class Scopes:
    """What it remembers holds as long as no file changes."""

    def __init__(
        self,
        programs: Programs,
        around: Surroundings,
        standalone: Set[Path],
        symbols: dict[nodes.Declaration, Declared],
    ) -> None:
        """`symbols` holds those that are still known, and gains the rest."""
        self._symbols = symbols
        self.around = around
        self._programs = programs
        self._standalone = standalone
        self._scopes: dict[Path, FileScope] = {}
        self._neighbourhoods: Neighbourhoods = {}
        self._abilities: dict[Site, tuple[bool, bool]] = {}

    def release(self) -> None:
        for table in self._scopes, self._neighbourhoods, self._abilities:
            table.clear()

    def of(self, path: Path) -> FileScope:
        if path not in self._scopes:
            program = self._programs.at(path)
            packages = Packages(program, self._programs, self.around, self._neighbourhoods)
            search = Search(program, packages, self.around.classes, path not in self._standalone)
            self._scopes[path] = FileScope(program, search, self)
        return self._scopes[path]

    def site(self, symbol: Declared) -> Site | None:
        return self.of(symbol.path).program.items.by_name.get(symbol.name)

    def declared(self, site: Site) -> Declared:
        symbols = self._symbols
        if site.node not in symbols:
            scope, node = self.of(site.path), site.node
            sort, result = sort_and_result(node)
            has_scores, is_learned = self._ability(site)
            is_scored = has_scores and result is not None and result.is_label
            input = scope.input_type(node.parameter.type, site)
            signature = Signature(input, result, is_scored, is_learned)
            symbols[site.node] = Declared(node.name.text, sort, site.path, scope.package, signature)
        return symbols[site.node]

    def finders(self, inference: Declared) -> tuple[Type, ...]:
        """The types that its head finders take. A syntax error may hide any."""
        site, scope = self.site(inference), self.of(inference.path)
        if not site or not isinstance(site.node, nodes.InferenceDeclaration) or site.chunk.errors:
            return (Basic.UNKNOWN,)
        finders = (each for each in site.node.clauses if isinstance(each, nodes.HeadFinder))
        return tuple(scope.input_type(each.parameter.type, site) for each in finders)

    def _ability(self, site: Site) -> tuple[bool, bool]:
        """Whether it has scores and whether it learns, through any chain of aliases."""
        chain: dict[Site, None] = {}
        current: Found | None = site
        ability = False, False
        while isinstance(current, Site) and current not in chain and current not in self._abilities:
            chain[current] = None
            definition = definition_of(current.node)
            if isinstance(definition, nodes.FunctionName):
                found = self.of(current.path).candidates(parts_of(definition.name))
                current = found[0] if len(found) == 1 else None
            else:
                is_learned = isinstance(definition, nodes.Learn)
                ability, current = (
                    (is_learned or isinstance(definition, nodes.Scored), is_learned),
                    None,
                )
        if isinstance(current, Site):
            ability = self._abilities.get(current, ability)
        elif current and (signature := signature_of(current)):
            ability = signature.is_scored, signature.is_learned
        self._abilities.update(dict.fromkeys(chain, ability))
        return ability


class FileScope:
    def __init__(self, program: ProgramText, search: Search, scopes: Scopes) -> None:
        self.program = program
        self.search = search
        self.scopes = scopes
        self.package = ".".join(program.items.package)
        self._candidates: dict[Package, list[Found]] = {}
        self._answers: dict[Package, Symbol | Clash | None] = {}
        self._inputs: dict[str, Type] = {}
        self._names: frozenset[str] | None = None

    def lookup(self, parts: Sequence[str]) -> Symbol | Clash | None:
        key = tuple(parts)
        if key not in self._answers:
            declared = self.scopes.declared
            found = [
                declared(each) if isinstance(each, Site) else each for each in self.candidates(key)
            ]
            self._answers[key] = Clash(tuple(found)) if found[1:] else next(iter(found), None)
        return self._answers[key]

    def names(self) -> frozenset[str]:
        if self._names is None:
            self._names = frozenset(self.search.names())
        return self._names

    def members(self, host: HostClass) -> HostMembers:
        return self.scopes.around.classes.members(host)

    def candidates(self, parts: Package) -> list[Found]:
        if parts not in self._candidates:
            self._candidates[parts] = self.search.find(parts) if all(parts) else []
        return self._candidates[parts]

    def input_type(self, node: nodes.TypeName, site: Site) -> Type:
        text = site.chunk.text[node.start : node.end]
        if text not in self._inputs:
            self._inputs[text] = resolve_type(node, _ClassesOnly(self), Facts())
        return self._inputs[text]


class _ClassesOnly:
    """Hides declarations, so that no signature needs another."""

    def __init__(self, scope: FileScope) -> None:
        self._scope = scope

    def lookup(self, parts: Sequence[str]) -> Symbol | None:
        found = self._scope.candidates(tuple(parts))
        return found[0] if len(found) == 1 and not isinstance(found[0], Site) else None

    def names(self) -> Iterable[str]:
        return ()

    def members(self, host: HostClass) -> HostMembers:
        return self._scope.members(host)
