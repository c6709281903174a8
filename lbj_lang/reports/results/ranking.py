"""A head's best answers, each by how it differs from the first."""

from collections.abc import Iterator, Sequence

from lbj_lang.base.results import quoted
from lbj_lang.base.status import Status
from lbj_lang.program.answers.solution import Solution
from lbj_lang.reports.console.columns import aligned
from lbj_lang.runtime.values import shown


def ranking_lines(number: int, solutions: Sequence[Solution]) -> list[str]:
    best = solutions[0]
    rows = [
        [
            str(rank),
            "" if each.objective is None else f"{each.objective:.6g}",
            "" if each.status is Status.OPTIMAL else each.status,
            "" if each.error else ", ".join(_differences(each, best)),
        ]
        for rank, each in enumerate(solutions, 1)
    ]
    titles = ["rank", "objective", "", "how it differs from the first" * (len(rows) > 1)]
    return [f"head {number}", *aligned([titles, *rows], ">><<")]


def _differences(solution: Solution, best: Solution) -> Iterator[str]:
    assert solution.problem
    for variable, function in solution.functions().items():
        if (label := solution.answer.labels[variable]) != best.answer.labels[variable]:
            x = shown(solution.problem.objects[variable], solution.head)
            yield f"{function.name}({x}) = {quoted(label)}"
