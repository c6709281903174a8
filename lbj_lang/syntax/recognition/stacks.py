"""The parser's stack of states, as a value that can be kept and tried from."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from lark.parsers.lalr_analysis import Shift
from lark.parsers.lalr_parser_state import ParseConf

from lbj_lang.syntax.tokens import END, GAP


@dataclass(slots=True)
class _Table:
    actions: Mapping[int, Mapping[str, tuple[Any, ...]]]
    end_state: int
    terminals: Mapping[str, str]
    """Lark's name for each keyword and mark."""
    stacks: int = 0


class Stack:
    """Equal stacks are one object, which remembers its moves: most tokens cost one look-up."""

    __slots__ = ("_above", "_below", "_state", "_table", "moves")

    def __init__(self, table: _Table, state: int, below: Stack | None) -> None:
        table.stacks += 1
        self._table = table
        self._state = state
        self._below = below or self
        self._above: dict[int, Stack] = {}
        self.moves: dict[str, Stack | None] = {}

    @staticmethod
    def empty(parser: ParseConf[int], terminals: Mapping[str, str]) -> Stack:
        return Stack(_Table(parser.states, parser.end_state, terminals), parser.start_state, None)

    @property
    def relatives(self) -> int:
        """How many stacks are remembered along with this one."""
        return self._table.stacks

    def directly_after(self, kind: str) -> Stack | None:
        """The stack after a token of this kind, or None if it cannot come here."""
        if kind not in self.moves:
            self.moves[kind] = self._move(self._table.terminals.get(kind, kind))
        return self.moves[kind]

    def after(self, kind: str) -> Stack | None:
        """The same, with a `GAP` first if only that lets the token in."""
        if moved := self.directly_after(kind):
            return moved
        gap = self.directly_after(GAP)
        return gap and gap.directly_after(kind)

    def _move(self, terminal: str) -> Stack | None:
        actions = self._table.actions
        stack = self
        while action := actions[stack._state].get(terminal):
            verb, argument = action
            if verb is Shift:
                return stack._pushed(argument)
            for _ in argument.expansion:
                stack = stack._below
            stack = stack._pushed(actions[stack._state][argument.origin.name][1])
            if terminal == END and stack._state == self._table.end_state:
                return stack
        return None

    def _pushed(self, state: int) -> Stack:
        if state not in self._above:
            self._above.setdefault(state, Stack(self._table, state, self))  # threads share them
        return self._above[state]
