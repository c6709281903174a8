"""All that the reports need of one head, as plain data that outlives its solution."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import repeat
from operator import is_not
from typing import NamedTuple

from lbj_lang.base.errors import Instance, LbjError
from lbj_lang.base.status import Status
from lbj_lang.program.answers.captions import captioned
from lbj_lang.program.answers.review import Grade, Usage
from lbj_lang.program.answers.solution import Solution
from lbj_lang.program.inferences import Inference
from lbj_lang.reports.results.json_lines import json_line
from lbj_lang.reports.results.labelled_rows import LabelledRow, labelled_rows
from lbj_lang.reports.results.ranking import ranking_lines
from lbj_lang.runtime.jdk.text import to_text
from lbj_lang.runtime.values import described


class Wanted(NamedTuple):
    format: str
    top: int


class Changed(NamedTuple):
    function: str
    object: str
    local: str
    final: str
    local_score: float
    score: float
    gold: str | None
    broken: list[Instance]
    bound_by: list[Instance]

    @property
    def is_fixed(self) -> bool:
        return self.final == self.gold

    @property
    def is_spoiled(self) -> bool:
        return self.local == self.gold

    @property
    def cause(self) -> str:
        """The words that lead up to the statements."""
        if self.broken:
            return "the local labels break"
        return "beside the other changes, the local label would break"


@dataclass(slots=True)
class Outcome:
    number: int
    statuses: list[Status]
    """Of each answer, the best first."""
    errors: list[LbjError]
    text: str = ""
    """What the results hold for it."""
    rows: list[LabelledRow] = field(default_factory=list)
    """In place of the text, for `csv`."""
    place: str = ""
    labels: int = 0
    changed: int = 0
    changes: list[Changed] = field(default_factory=list)
    """Empty unless details were asked for."""
    grades: Mapping[Grade, int] = field(default_factory=dict)
    """How often each occurs."""
    statements: list[Usage] = field(default_factory=list)


def outcome_of(
    inference: Inference, solution: Solution, number: int, wanted: Wanted, is_detailed: bool
) -> Outcome:
    answers = [solution, *inference.runners_up(solution, wanted.top - 1)]
    outcome = Outcome(
        number, [each.status for each in answers], [each.error for each in answers if each.error]
    )
    if wanted.format == "jsonl":
        ranked = enumerate(answers, 1)
        lines = [
            json_line(number, inference.name, each, rank if wanted.top > 1 else None)
            for rank, each in ranked
        ]
    else:
        lines = ranking_lines(number, answers) if wanted.top > 1 else []
    outcome.text = "".join(each + "\n" for each in lines)
    if wanted.format == "csv":
        outcome.rows = labelled_rows(inference, solution, number)
    if problem := solution.problem:
        gold: dict[int, str | None] = {}
        try:
            gold = inference.review.gold(solution)
        except LbjError as error:
            outcome.statuses.append(Status.ERROR)
            outcome.errors.append(error)
        outcome.statements = inference.review.usages(solution, gold)
        if not solution.error:
            outcome.grades = Counter(inference.review.grades(solution, gold))
            outcome.labels = sum(map(is_not, problem.objects, repeat(None)))
            outcome.changed = sum(map(str.__ne__, problem.local, solution.answer.labels))
            outcome.changes = changed(solution, gold) if is_detailed and outcome.changed else []
    if (is_detailed or outcome.errors) and solution.head is not None:
        outcome.place = described(solution.head)
    return outcome


def changed(solution: Solution, gold: dict[int, str | None]) -> list[Changed]:
    return [
        Changed(
            each.function,
            captioned(each.object, solution.head),
            to_text(each.local),
            to_text(each.value),
            each.local_score,
            each.score,
            gold.get(each.variable),
            each.broken,
            each.bound_by,
        )
        for each in solution.changes
    ]
