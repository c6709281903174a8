"""What a learner's model depends on in the program, and digests that ignore comments and layout."""

import ast
import hashlib
import re
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from pathlib import Path

from lbj_lang.analysis.bodies.constants import literal_value
from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.analysis.symbols import Declared, HostClass, Symbol
from lbj_lang.base.files import reading
from lbj_lang.syntax import nodes

# Not the parser's tokens: saved models hold these digests, so they must never change.
_WORD = re.compile(r""""(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\w+|\+\+|--|\S""")


class Dependencies:
    """Of a declaration that holds a `learn` expression."""

    def __init__(
        self, checked: CheckedDeclaration, resolve: Callable[[Declared], CheckedDeclaration]
    ) -> None:
        self._resolve = resolve
        self._own = own = checked.symbol
        self._mentions: dict[Declared, list[Symbol]] = {}
        self.reached = self._reached(own, lambda _: True)
        self.is_recursive = own in self.reached
        self._symbols = self._reached(own, lambda each: not self._trains_first(each))
        self.learners = [
            each
            for each in self._symbols
            if isinstance(each, Declared) and self._trains_first(each)
        ]
        """Those that it uses, and that do not use it."""

    def mentioned(self) -> set[Symbol]:
        """All that it reaches, with the learners of which that asks only `isTraining`."""
        declared = (each for each in (self._own, *self.reached) if isinstance(each, Declared))
        return {each for one in declared for each in self._resolve(one).facts.symbols.values()}

    @cached_property
    def modules(self) -> dict[Path, tuple[str, bytes]]:
        """The project's Python files that it runs, each with its name and its text."""
        return {
            path: (path.relative_to(symbol.root).as_posix(), content)
            for symbol in self._symbols
            if isinstance(symbol, HostClass) and symbol.root and symbol.path
            for path, content in with_imports(symbol.path, symbol.root).items()
        }

    def digests(
        self, properties: Mapping[str, str], running: Callable[[Path, bytes], bytes]
    ) -> dict[str, str]:
        """By how a message names each part. `running` gives a module's text as it was imported."""
        digests = {}
        for symbol in dict.fromkeys([self._own, *self._symbols]):
            if isinstance(symbol, Declared) and symbol not in self.learners:
                checked = self._resolve(symbol)
                name = f"{symbol.package}.{symbol.name}".removeprefix(".")
                digests[f"the declaration of `{name}`"] = _digest(_words(checked))
                for key in _properties_read(checked, properties):
                    digests[f"the property `{key}`"] = _digest(properties.get(key))
        for path, (name, content) in self.modules.items():
            digests[f"the module {name}"] = _digest(running(path, content))
        return digests

    def _trains_first(self, symbol: Declared) -> bool:
        return (
            symbol != self._own
            and any(isinstance(each, nodes.Learn) for each in self._resolve(symbol).node.walk())
            and self._own not in self._reached(symbol, lambda _: True)
        )

    def _reached(
        self, start: Declared, may_enter: Callable[[Declared], bool]
    ) -> dict[Symbol, None]:
        reached: dict[Symbol, None] = {}
        pending = [start]
        while pending:
            for symbol in self._mentioned(pending.pop()):
                if symbol not in reached:
                    reached[symbol] = None
                    if isinstance(symbol, Declared) and may_enter(symbol):
                        pending.append(symbol)
        return reached

    def _mentioned(self, symbol: Declared) -> list[Symbol]:
        if symbol not in self._mentions:
            checked = self._resolve(symbol)
            facts, parts = checked.facts, list(_relevant(checked))
            # Asking whether a learner is training does not use it.
            asked = {
                each.target
                for each in parts
                if isinstance(each, nodes.Field) and each.name.text == "isTraining"
            }
            found = (
                facts.symbols.get(each)
                for each in parts
                if each not in asked and each is not checked.node.name
            )
            self._mentions[symbol] = [each for each in found if each]
        return self._mentions[symbol]


def _reporting_clauses(checked: CheckedDeclaration) -> list[nodes.Node]:
    """Those that change no model. `testFrom` does where it may choose parameters."""
    parts = list(checked.node.walk())
    tunes = any(isinstance(each, nodes.Tuned) for each in parts)
    ignored = ("progressOutput",) if tunes else ("progressOutput", "testFrom")
    return [each for each in parts if isinstance(each, nodes.Setting) and each.keyword in ignored]


def _relevant(checked: CheckedDeclaration) -> Iterator[nodes.Node]:
    ignored = {node for clause in _reporting_clauses(checked) for node in clause.walk()}
    return (each for each in checked.node.walk() if each not in ignored)


def _words(checked: CheckedDeclaration) -> list[str]:
    clauses = sorted(each.span for each in _reporting_clauses(checked))
    edges = [checked.node.start, *(edge for each in clauses for edge in each), checked.node.end]
    pieces = (nodes.Node(start, end) for start, end in zip(edges[::2], edges[1::2], strict=True))
    return [word for each in pieces for word in _WORD.findall(checked.text(each))]


def _properties_read(checked: CheckedDeclaration, properties: Mapping[str, str]) -> Iterator[str]:
    for node in _relevant(checked):
        if isinstance(node, nodes.Call) and node.name.text == "getProperty" and node.arguments:
            key = literal_value(node.arguments[0])
            yield from [str(key.value)] if key else properties


def with_imports(module: Path, root: Path) -> dict[Path, bytes]:
    """A module's text, and that of each module under the root that it imports, directly or not."""
    contents: dict[Path, bytes] = {}
    pending = [module]
    while pending:
        path = pending.pop()
        if path not in contents and path.is_relative_to(root) and path.is_file():
            with reading(str(path)):
                contents[path] = path.read_bytes().replace(b"\r\n", b"\n")
            for base, parts in _imports(contents[path], path, root):
                for place in (base.joinpath(*parts[: count + 1]) for count in range(len(parts))):
                    pending += place.parent / f"{place.name}.py", place / "__init__.py"
    return contents


def _imports(content: bytes, path: Path, root: Path) -> Iterator[tuple[Path, list[str]]]:
    try:
        tree = ast.parse(content)
    except SyntaxError:  # importing it reports that
        return
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((root, each.name.split(".")) for each in node.names)
        elif isinstance(node, ast.ImportFrom) and node.level <= len(path.parents):
            base = path.parents[node.level - 1] if node.level else root
            package = node.module.split(".") if node.module else []
            yield from ((base, [*package, each.name]) for each in node.names)


def _digest(value: object) -> str:
    return hashlib.sha256(ascii(value).encode()).hexdigest()
