"""LP and MPS files.

PuLP's writers drop the objective's constant, round to 13 digits, and have no place for comments.
"""

import textwrap
from collections.abc import Iterable, Iterator
from itertools import count
from typing import NamedTuple

from lbj_lang.base.results import printable
from lbj_lang.inference.listing import Listing
from lbj_lang.logic.ground_rows import GroundRow
from lbj_lang.logic.schemas import Sense
from lbj_lang.reports.exports.names import legend, short_names
from lbj_lang.reports.results.rows import row_groups

# Readers disagree on how to write a constant, and refuse a row with no column. A column that is
# fixed at 1 serves for both.
_ONE = "one"
# Some readers take the end of a line of over 510 bytes for a new line.
_WIDTH = 100
_LP_SENSES = {Sense.AT_MOST: "<=", Sense.AT_LEAST: ">=", Sense.EQUAL: "="}
_MPS_SENSES = {Sense.AT_MOST: "L", Sense.AT_LEAST: "G", Sense.EQUAL: "E"}


class _Row(NamedTuple):
    name: str
    terms: dict[str, float]
    sense: Sense
    bound: float


class _Program:
    def __init__(self, listing: Listing, title: str) -> None:
        self.columns = [*short_names(listing), _ONE]
        self.preface = [
            title,
            "Each x is 1 if the object takes the label below. Each t is auxiliary.",
            *legend(listing),
        ]
        self.objective = {
            name: listing.objective.get(at, 0.0) for at, name in enumerate(self.columns)
        } | {_ONE: listing.constant}
        self._numbers = count(1)
        self.groups = [
            (source, list(map(self._named, rows))) for source, rows in row_groups(listing)
        ]
        fixed = _Row("fixed", {_ONE: 1.0}, Sense.EQUAL, 1)
        self.groups.append((f"`{_ONE}` carries the objective's constant", [fixed]))

    def _named(self, row: GroundRow) -> _Row:
        terms = {self.columns[column]: each for column, each in row.terms}
        return _Row(f"r{next(self._numbers)}", terms or {_ONE: 0.0}, row.sense, row.bound)


def lp_lines(listing: Listing, title: str) -> Iterator[str]:
    program = _Program(listing, title)
    yield from _comments("\\", program.preface)
    yield "Maximize"
    yield from _wrapped(["score:", *_sum(program.objective)])
    yield "Subject To"
    for source, rows in program.groups:
        yield from _comments("\\", [source])
        for name, terms, sense, bound in rows:
            yield from _wrapped([f"{name}:", *_sum(terms), f"{_LP_SENSES[sense]} {_number(bound)}"])
    yield "Binaries"
    yield from _wrapped(program.columns)
    yield "End"


def mps_lines(listing: Listing, title: str) -> Iterator[str]:
    program = _Program(listing, title)
    yield from _comments("*", program.preface)
    yield from ("NAME          lbj", "OBJSENSE", "    MAX", "ROWS", " N  score")
    entries = {column: {"score": each} for column, each in program.objective.items()}
    bounds = {}
    for source, rows in program.groups:
        yield from _comments("*", [source])
        for name, terms, sense, bound in rows:
            yield f" {_MPS_SENSES[sense]}  {name}"
            bounds[name] = bound
            for column, coefficient in terms.items():
                entries[column][name] = coefficient
    yield "COLUMNS"
    for column, coefficients in entries.items():
        yield from _fields(column, coefficients)
    yield "RHS"
    yield from _fields("RHS", bounds)
    yield "BOUNDS"
    yield from (f" BV BOUND     {column}" for column in program.columns)
    yield "ENDATA"


def _comments(mark: str, texts: Iterable[str]) -> Iterator[str]:
    for text in texts:
        yield from textwrap.wrap(
            printable(text), _WIDTH, initial_indent=f"{mark} ", subsequent_indent=f"{mark}     "
        )


def _sum(terms: dict[str, float]) -> list[str]:
    return [
        f"{'-' if each < 0 else '+'} {'' if abs(each) == 1 else _number(abs(each)) + ' '}{column}"
        for column, each in terms.items()
    ]


def _wrapped(pieces: list[str]) -> Iterator[str]:
    line = ""
    for piece in pieces:
        if len(line) + len(piece) >= _WIDTH:
            yield line
            line = "  "
        line += f" {piece}"
    yield line


def _fields(owner: str, values: dict[str, float]) -> Iterator[str]:
    return (f"    {owner:8}  {row:8}  {_number(each)}" for row, each in values.items())


def _number(value: float) -> str:
    """The shortest text that reads back exactly."""
    return repr(float(value)).removesuffix(".0")
