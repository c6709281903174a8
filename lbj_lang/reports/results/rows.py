"""One head's 0-1 program and its answer, as text."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from lbj_lang.base.results import printable, quoted
from lbj_lang.inference.listing import Listing
from lbj_lang.logic.ground_rows import GroundRow
from lbj_lang.program.answers.solution import Solution
from lbj_lang.reports.console.columns import aligned
from lbj_lang.reports.console.terminal import counted
from lbj_lang.reports.results.outcomes import changed

_LINE = 100
_MOST_REASONS = 5


def program_lines(listing: Listing) -> Iterator[str]:
    yield size(listing)
    yield from _counts(listing)
    yield "\nMaximise"
    yield from objective_lines(listing, listing.columns)
    for source, rows in row_groups(listing):
        yield f"\n{printable(source)}"
        yield from row_lines(rows, listing.columns)


def size(listing: Listing) -> str:
    count = len(listing.choices) + sum(len(rows) for _, rows in listing.instances)
    return f"{counted(len(listing.columns), 'variable')}, each 0 or 1, and {counted(count, 'row')}"


def row_groups(listing: Listing) -> Iterator[tuple[str, list[GroundRow]]]:
    """The rows, under what made them."""
    if listing.choices:
        yield "Each object takes one label", listing.choices
    yield from ((str(instance), rows) for instance, rows in listing.instances)


def objective_lines(listing: Listing, columns: Sequence[str]) -> Iterator[str]:
    terms = [(each, columns[column]) for column, each in listing.objective.items()]
    return _wrapped(_sum([*terms, (listing.constant, "")]))


def row_lines(rows: Iterable[GroundRow], columns: Sequence[str]) -> Iterator[str]:
    for terms, sense, bound in rows:
        left = _sum([(coefficient, columns[column]) for column, coefficient in terms])
        yield from _wrapped([*left, f"{sense} {'−' if bound < 0 else ''}{_magnitude(bound)}"])


def answer_lines(solution: Solution) -> Iterator[str]:
    yield f"The answer is {solution.status}, with objective {solution.objective:.6g}."
    for instance, cost in solution.penalties:
        yield printable(f"It pays {cost:.6g} for breaking {instance}")
    changes = changed(solution, {})
    yield f"The constraints changed {counted(len(changes), 'label') if changes else 'no label'}."
    for each in changes:
        before, after = (
            f"{quoted(each.local)} ({each.local_score:.6g})",
            f"{quoted(each.final)} ({each.score:.6g})",
        )
        yield "\n" + printable(f"{each.function}({each.object}): {before} → {after}")
        reasons = each.broken or each.bound_by
        for instance in reasons[:_MOST_REASONS]:
            yield printable(f"  {each.cause} {instance}")
        if more := len(reasons[_MOST_REASONS:]):
            yield f"  … and {more:,} more"


def _counts(listing: Listing) -> list[str]:
    counts: Counter[tuple[str, int, str]] = Counter()
    for instance, rows in listing.instances:
        counts[instance.file, instance.line, instance.text] += len(rows)
    table = [["rows", "from", ""], [f"{len(listing.choices):,}", "", "one label for each object"]]
    table += (
        [f"{n:,}", f"{file}:{line}", text] for (file, line, text), n in sorted(counts.items())
    )
    return ["", *aligned(table, "><<")]


def _sum(terms: Iterable[tuple[float, str]]) -> list[str]:
    pieces: list[str] = []
    for coefficient, name in terms:
        if coefficient:
            sign = (("+ ", "− ") if pieces else ("", "−"))[coefficient < 0]
            factor = "" if name and abs(coefficient) == 1 else _magnitude(coefficient)
            pieces.append(sign + "·".join(filter(None, (factor, printable(name)))))
    return pieces or ["0"]


def _magnitude(number: float) -> str:
    return f"{abs(number):.15g}"


def _wrapped(pieces: list[str]) -> Iterator[str]:
    line = f"  {pieces[0]}"
    for piece in pieces[1:]:
        if len(line) + len(piece) >= _LINE and piece[0] in "+−":
            yield line
            line = "   "
        line += f" {piece}"
    yield line
