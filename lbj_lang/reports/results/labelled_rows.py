"""The user's own rows with their labels, as plain data for `--format csv`."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from lbj_lang.data.record import Record, enclosing_row, raw
from lbj_lang.data.rows import TableRow
from lbj_lang.program.answers.solution import Solution
from lbj_lang.program.inferences import Inference
from lbj_lang.runtime.functions import for_python
from lbj_lang.runtime.java.casts import scalar
from lbj_lang.runtime.jdk.text import to_text


class LabelledRow(NamedTuple):
    place: int
    """Rises through the user's data."""
    fields: list[tuple[str, str]]
    """Not a map, since a table may have several columns without a name."""
    labels: dict[str, str]
    """By function."""


def labelled_rows(inference: Inference, solution: Solution, number: int) -> list[LabelledRow]:
    """A head with no answer still gives its rows, with empty labels."""
    rows: dict[object, LabelledRow] = {}
    decisions = _unanswered(inference, solution.head) if solution.error else _answered(solution)
    for function, x, label in list(decisions):  # which keeps each object, and so its id, alive
        if x is not None:
            key = (x,) if isinstance(x, str | int | float) else id(x)
            if key not in rows:
                rows[key] = labelled_row(x, number, {})
            rows[key].labels[function] = _text(label)
    return list(rows.values())


def labelled_row(x: object, number: int, labels: Mapping[str, object]) -> LabelledRow:
    texts = {function: _text(label) for function, label in labels.items()}
    if not isinstance(x, Record):
        return LabelledRow(number, [("object", str(x))], texts)
    placed = enclosing_row(x)
    return LabelledRow(number if placed is None else placed.number, _fields(raw(x)), texts)


def _answered(solution: Solution) -> Iterator[tuple[str, Any, object]]:
    """Without a `predict` clause, every variable."""
    problem, labels = solution.problem, solution.answer.labels
    assert problem
    for function, _, variables in solution.predicted:
        for each in variables:
            label = for_python(labels[each], problem.domains[each].is_boolean)
            yield function.name, problem.objects[each], label
    if not solution.predicted:
        yield from ((each.function, each.object, each.value) for each in solution.labels)


def _unanswered(inference: Inference, head: Any) -> Iterator[tuple[str, Any, object]]:
    for each in inference.predictions if head is not None else ():
        with suppress(Exception):  # only a head's first fault is reported
            yield from ((each.function.name, x, None) for x in each.objects(head))


def _fields(row: Mapping[Any, Any]) -> list[tuple[str, str]]:
    if isinstance(row, TableRow):
        return list(zip(row.table.header, row.texts, strict=True))
    return [(str(key), _text(value)) for key, value in row.items() if _is_scalar(value)]


def _is_scalar(value: object) -> bool:
    return isinstance(value, str) or not hasattr(scalar(value), "__len__")


def _text(value: object) -> str:
    """A float is written as JSON would have it, not as Java would."""
    if value is None:
        return ""
    return repr(value) if type(value) is float else to_text(value)
