"""Lays rows out under their loops and conditions."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from lbj_lang.notation.blocks import Listing

WIDTH = 100
_INDENT = "    "

Path = tuple[str, ...]
"""Loops and conditions, outermost first."""


class _Line(NamedTuple):
    text: str
    rule: str = ""


class Outline:
    def __init__(self) -> None:
        self._lines: list[_Line] = []
        self._path: Path = ()

    def add(self, path: Path, pieces: Sequence[str], rule: str = "") -> None:
        """Opens whatever part of the path is not open. A long row breaks between its pieces."""
        for depth in range(self._shared(path), len(path)):
            self._lines.append(_Line(f"{_INDENT * depth}{path[depth]}:"))
        self._path = path
        line = _INDENT * len(path) + pieces[0]
        for piece in pieces[1:]:
            if len(line) + len(piece) >= WIDTH:
                self._lines.append(_Line(line))
                line = _INDENT * (len(path) + 1) + piece
            else:
                line += " " + piece
        self._lines.append(_Line(line, rule))

    def comment(self, path: Path, text: str) -> None:
        """Introduces what is about to be added at a path."""
        self._path = path[: self._shared(path)]
        self._lines.append(_Line(clipped(f"{_INDENT * len(self._path)}// {text}", WIDTH)))

    def listing(self) -> Listing:
        lines: list[str] = []
        for has_rule, group in groupby(self._lines, lambda line: bool(line.rule)):
            run = list(group)
            column = min(WIDTH, max(len(line.text) for line in run))
            lines += (f"{text:{column}}   ({rule})" if has_rule else text for text, rule in run)
        return Listing(tuple(lines))

    def _shared(self, path: Path) -> int:
        pairs = list(zip(self._path, path, strict=False))
        return next((depth for depth, (a, b) in enumerate(pairs) if a != b), len(pairs))


def clipped(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1].rstrip() + "…"
