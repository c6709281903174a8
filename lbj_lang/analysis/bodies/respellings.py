"""Suggests, for an unknown name, only one that could stand in its place."""

from collections.abc import Callable, Collection
from itertools import chain

from lbj_lang.analysis.scope import Clash, Scope
from lbj_lang.analysis.symbols import Declared, Sort, Symbol, signature_of
from lbj_lang.base.suggestions import close_matches, did_you_mean
from lbj_lang.syntax.habits import IN_JAVA


def respelling(name: str, sort: Sort, scope: Scope) -> str | None:
    return _hint(name, scope, lambda symbol: _sort_of(symbol) is sort)


def type_respelling(name: str, scope: Scope, primitives: Collection[str]) -> str | None:
    return _hint(name, scope, lambda symbol: _sort_of(symbol) is None, primitives)


def _hint(
    name: str, scope: Scope, fits: Callable[[Symbol], bool], keywords: Collection[str] = ()
) -> str | None:
    """A look-up may parse a file, so the nearest go first."""
    if IN_JAVA.get(name) == "!":  # `not (a)` reads as a call, and `not a;` as a declaration
        return "did you mean `!`?"
    for match in close_matches(name, chain(scope.names(), keywords)):
        found = None if match in keywords else scope.lookup([match])
        if match in keywords or (found and not isinstance(found, Clash) and fits(found)):
            return did_you_mean(name, [match])
    return None


def _sort_of(symbol: Symbol) -> Sort | None:
    """None for a class that is not an external function."""
    if isinstance(symbol, Declared):
        return symbol.sort
    return Sort.FUNCTION if signature_of(symbol) else None
