"""One head's 0-1 program and its answer, as text."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from lbj_lang.base.results import printable
from lbj_lang.inference.listing import Listing
from lbj_lang.logic.ground_rows import GroundRow
from lbj_lang.program.solution import Solution
from lbj_lang.reports.console.columns import aligned
from lbj_lang.reports.console.terminal import counted
from lbj_lang.reports.results.changes import captioned, changes
from lbj_lang.runtime.problem import broken

_LINE = 100


def program_lines(listing: Listing) -> Iterator[str]:
    columns = listing.columns
    count = len(listing.choices) + sum(len(rows) for _, rows in listing.instances)
    yield f"{counted(len(columns), 'variable')}, each 0 or 1, and {counted(count, 'row')}"
    yield from _counts(listing)
    yield "\nMaximise"
    terms = [(each, columns[column]) for column, each in listing.objective.items()]
    yield from _wrapped(_sum([*terms, (listing.constant, "")]))
    if listing.choices:
        yield "\nEach object takes one label"
        yield from _rows(listing.choices, columns)
    for instance, rows in listing.instances:
        yield f"\n{printable(str(instance))}"
        yield from _rows(rows, columns)


def answer_lines(solution: Solution) -> Iterator[str]:
    problem, head = solution.problem, solution.head
    assert problem
    yield f"The answer is {solution.status}, with objective {solution.objective:.6g}."
    rows = [["function", "object", "local", "score", "constrained", "score"]]
    for function, x, local, final, variable in changes(solution):
        scores = dict(zip(problem.domains[variable], problem.scores[variable], strict=True))
        before, after = (f"{scores[each]:.6g}" if each in scores else "" for each in (local, final))
        rows.append([function, captioned(x, head), local, before, final, after])
    if len(rows) == 1:
        yield "The constraints changed no label."
        return
    yield f"\nThe constraints changed {counted(len(rows) - 1, 'label')}"
    yield from aligned(rows, "<<<><>")
    if failed := broken(problem.tape, problem.local):
        yield "\nbecause the local labels break"
    for statement, fillings in failed.items():
        yield from (f"  {printable(str(statement.instance(each, head)))}" for each in fillings)


def _counts(listing: Listing) -> list[str]:
    counts: Counter[tuple[str, int, str]] = Counter()
    for instance, rows in listing.instances:
        counts[instance.file, instance.line, instance.text] += len(rows)
    table = [["rows", "from", ""], [f"{len(listing.choices):,}", "", "one label for each object"]]
    table += (
        [f"{n:,}", f"{file}:{line}", text] for (file, line, text), n in sorted(counts.items())
    )
    return ["", *aligned(table, "><<")]


def _rows(rows: Iterable[GroundRow], columns: Sequence[str]) -> Iterator[str]:
    for terms, sense, bound in rows:
        left = _sum([(coefficient, columns[column]) for column, coefficient in terms])
        yield from _wrapped([*left, f"{sense} {'−' if bound < 0 else ''}{_magnitude(bound)}"])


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
