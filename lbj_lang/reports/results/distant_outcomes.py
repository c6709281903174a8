"""Makes outcomes in workers, so that the command only adds them up and writes them."""

from collections.abc import Callable
from typing import Any

from lbj_lang.base.errors import Infeasible
from lbj_lang.parallel.parcels import Delivery, Parcel
from lbj_lang.program.inferences import Inference
from lbj_lang.program.workers.heads import Errand
from lbj_lang.reports.results.outcomes import Outcome, Wanted, outcome_of

_MOST_SHARED = 10_000


class Reporting(Errand[Outcome]):
    """A tag is the head's number, and whether details are wanted."""

    def __init__(self, wanted: Wanted) -> None:
        self._wanted = wanted
        self._shared: dict[Any, Any] = {}

    def result(self, inference: Inference, head: Any, tag: tuple[int, bool]) -> Outcome:
        [solution] = inference.evaluate_all([head])
        return outcome_of(inference, solution, tag[0], self._wanted, tag[1])

    def packed(self, inference: Inference, result: Outcome, delivery: Delivery) -> Outcome:
        """Equal grades and counts become one object, which a batch pickles once."""
        if len(self._shared) > _MOST_SHARED:
            self._shared.clear()
        share = self._shared.setdefault
        result.grades = {share(each, each): times for each, times in result.grades.items()}
        result.statements = [
            each if each.example else share(each, each) for each in result.statements
        ]
        for error in result.errors:
            if isinstance(error, Infeasible):
                error.head = None
        return result

    def unpacked(
        self, inference: Inference, reply: Outcome, head: Callable[[], Any], parcel: Parcel
    ) -> Outcome:
        return reply
