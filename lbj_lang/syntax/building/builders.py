"""Hands Lark the function of each rule."""

from collections.abc import Callable

from lbj_lang.syntax.building import (
    declarations,
    expressions,
    functions,
    literals,
    names,
    precedence,
    statements,
)

_MODULES = (declarations, expressions, functions, literals, names, precedence, statements)


class Builders:
    """A Lark transformer. A rule's parts, tokens included, are its function's arguments."""

    def __getattr__(self, rule: str) -> Callable[[list[object]], object]:
        for module in _MODULES:
            if not rule.startswith("_") and (build := getattr(module, rule, None)):
                return lambda parts: build(*parts)
        raise AttributeError(rule)
