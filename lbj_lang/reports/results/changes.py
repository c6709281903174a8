"""The labels that the constraints changed."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lbj_lang.data.record import Record, raw
from lbj_lang.program.solution import Solution
from lbj_lang.runtime.values import shown

_CAPTION_KEYS = ("text", "form", "word", "name", "title", "id")


class Change(NamedTuple):
    function: str
    object: object
    local: str
    final: str
    variable: int


def changes(solution: Solution) -> Iterator[Change]:
    problem, final = solution.problem, solution.answer.labels
    if solution.error or problem is None or final == problem.local:
        return
    for variable, function in solution.functions().items():
        if (local := problem.local[variable]) != final[variable]:
            yield Change(function.name, problem.objects[variable], local, final[variable], variable)


def captioned(x: object, head: object) -> str:
    """An object's name, and for a Record a field that people would know it by."""
    row = raw(x) if isinstance(x, Record) else {}
    captions: Sequence[str] = [row[key] for key in _CAPTION_KEYS if isinstance(row.get(key), str)]
    return " ".join(shown(each, head) for each in (x, *captions[:1]))
