"""The functions, constraints and classes that a program can name."""

from collections.abc import Callable, Iterable, Iterator

from lbj_lang.analysis.declarations.context import may_play
from lbj_lang.analysis.queries.completion.proposals import Category, Proposal, fits
from lbj_lang.analysis.queries.probes import Probe
from lbj_lang.analysis.scope import Clash
from lbj_lang.analysis.symbols import (
    ClassType,
    Declared,
    HostClass,
    Sort,
    Symbol,
    signature_of,
)
from lbj_lang.library.catalog import CLASSES
from lbj_lang.library.model import LibraryClass, Role

_COMMON = {"List", "Map", "Math", "Record", "String"}
Test = Callable[[Symbol], bool]


def declarations(probe: Probe, test: Test, tail: str = "") -> Iterator[Proposal]:
    """Declared and external functions, constraints and inferences. The file's own come first."""
    own = probe.scope.program.items.by_name
    for name, symbol in _named(probe, own):
        if test(symbol):
            yield proposal(name, symbol, tail)
    for name, symbol in _named(probe, probe.scope.names() - own.keys()):
        if (isinstance(symbol, Declared) or signature_of(symbol)) and test(symbol):
            yield proposal(name, symbol, tail)


def classes(probe: Probe, test: Test = bool, tail: str = "") -> Iterator[Proposal]:
    """The project's come before the library's."""
    names = probe.scope.names() - probe.scope.search.declared_names()
    for group in names - CLASSES.keys(), names & _COMMON, (names & CLASSES.keys()) - _COMMON:
        for name, symbol in _named(probe, group):
            if not isinstance(symbol, Declared) and test(symbol):
                yield proposal(name, symbol, tail)


def players(probe: Probe, role: Role, tail: str) -> Iterator[Proposal]:
    """The classes that a clause can make for a role."""

    def plays(symbol: Symbol) -> bool:
        return can_be_made(symbol) and may_play(ClassType(symbol), role, probe.scope)

    return classes(probe, plays, tail)


def proposal(name: str, symbol: Symbol, tail: str = "") -> Proposal:
    if isinstance(symbol, Declared):
        signature = symbol.signature
        gives = signature.result if symbol.sort is Sort.FUNCTION else None
        detail = f"{gives or symbol.sort} {name}({signature.input})"
        return Proposal(name, Category.FUNCTION, detail, symbol, tail)
    home = symbol.module if isinstance(symbol, HostClass) else None
    home = symbol.package if isinstance(symbol, LibraryClass) else home
    return Proposal(name, Category.CLASS, home, symbol, tail)


def can_be_made(symbol: Symbol) -> bool:
    return not isinstance(symbol, LibraryClass) or any(
        each.heading.type is None for each in symbol.members
    )


def is_function(symbol: Symbol) -> bool:
    return not (isinstance(symbol, Declared) and symbol.sort is Sort.INFERENCE)


def _named(probe: Probe, names: Iterable[str]) -> Iterator[tuple[str, Symbol]]:
    """Lazily, since a look-up may parse a neighbour, and only the first few are shown."""
    for name in sorted(each for each in names if fits(probe.word, each)):
        symbol = probe.scope.lookup([name])
        if symbol and not isinstance(symbol, Clash):
            yield name, symbol
