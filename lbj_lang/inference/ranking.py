"""The next-best answers: each is the best that differs from all before it."""

from collections.abc import Iterable, Iterator, Sequence

from lbj_lang.base.spans import Position
from lbj_lang.base.status import Status
from lbj_lang.inference.optimum import Method
from lbj_lang.inference.search import Answer, search
from lbj_lang.logic import formulas as f
from lbj_lang.logic.formulas import Filling
from lbj_lang.logic.translations import Schemas
from lbj_lang.runtime.problem import Problem
from lbj_lang.runtime.tape import Statement


def _repeated(fillings: Iterable[Filling], labels: Sequence[str]) -> list[Filling]:
    return [each for each in fillings if all(labels[at] == label for at, label in each[0])]


_CHANGES = f.Not(f.Takes(f.Hole(1, 0, "variable"), f.Hole(1, 1, "label")))
_DIFFERS = Statement(
    Schemas(
        f.Quantified(f.Quantity.EXISTS, 0, f.Members("each", f.Hole(0, 0, "answer")), _CHANGES)
    ),
    _repeated,
    is_constant=False,
    is_soft=False,
    width=1,
    bindings=(),
    written_labels=(),
    constraint="",
    position=Position(""),
    text="some label differs from an earlier answer's",
)


def following(problem: Problem, best: Answer, method: Method, deadline: float) -> Iterator[Answer]:
    """Those after the best, until none is left, or one cannot be proved to be next."""
    answer, earlier = best, []
    while answer.status is Status.OPTIMAL:
        earlier.append((tuple(enumerate(answer.labels)),))
        answer = search(problem, {**problem.tape, _DIFFERS: earlier}, method, deadline)
        if answer.status is not Status.INFEASIBLE:
            yield answer
