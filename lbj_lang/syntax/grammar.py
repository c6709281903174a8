"""Loads `lbj.lark`, and runs its parser over tokens."""

import sys
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, cast

from lark import Lark
from platformdirs import user_cache_path

from lbj_lang.syntax.building.builders import Builders
from lbj_lang.syntax.nodes import Declaration, Import, Package
from lbj_lang.syntax.recognition.stacks import Stack
from lbj_lang.syntax.tokens import END, GAP, Token

GRAMMAR_FILE = Path(__file__).with_name("lbj.lark")
_MOST_STACKS = 10_000


def compile_grammar(**options: object) -> Lark:
    return Lark(
        GRAMMAR_FILE.read_text(encoding="utf-8"),
        parser="lalr",
        lexer="basic",
        keep_all_tokens=True,
        transformer=Builders(),
        **options,
    )


class Grammar:
    def __init__(self, lark: Lark) -> None:
        self._lark = lark
        self._terminals = {terminal.pattern.value: terminal.name for terminal in lark.terminals}
        self._empty: Stack | None = None

    def empty_stack(self) -> Stack:
        """Parses share what it has learnt of the moves, until that is too much to keep."""
        if self._empty is None or self._empty.relatives > _MOST_STACKS:
            table = self._lark.parse_interactive("").parser_state.parse_conf
            self._empty = Stack.empty(table, self._terminals)
        return self._empty

    def build(self, tokens: list[Token]) -> list[Package | Import | Declaration]:
        """The tree of tokens that recognition has made valid."""
        feed: Any = self._lark.parse_interactive("").parser_state.feed_token
        terminal = self._terminals.get
        for token in tokens:
            if token.follows_gap:
                feed(Token((GAP,), "", token.start, token.start, GAP, type=GAP))
            token.type = terminal(token.kind, token.kind)
            items = feed(token, token.kind == END)
        return cast("list[Package | Import | Declaration]", items)


@cache
def load_grammar() -> Grammar:
    """Lark checks the cached tables against the grammar, and does without them if it must."""
    folder = user_cache_path("lbj", appauthor=False)
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    file = folder / f"grammar.{sys.implementation.cache_tag}.pickle"
    return Grammar(compile_grammar(cache=str(file)))
