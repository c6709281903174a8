"""A function whose labels respect an inference's constraints."""

from collections.abc import Callable
from typing import Any

from lbj_lang.program.inferences import Inference
from lbj_lang.runtime.functions import Body, Function, Header, for_python


class Constrained(Function):
    """`Joint(F)`."""

    def __init__(
        self, header: Header, inference: Callable[[], Inference], local: Function, find_head: Body
    ) -> None:
        super().__init__(header, self._label)
        self.labeler = local.labeler
        self._inference, self._local, self._find_head = inference, local, find_head

    def answer(self, x: Any) -> Any:
        label, is_boolean = self._decision(x)
        return for_python(label, is_boolean or self.is_boolean)

    def _label(self, x: Any) -> str:
        return self._decision(x)[0]

    def _decision(self, x: Any) -> tuple[str, bool]:
        if x is not None:
            solution = self._inference().remembered(self._find_head(x))
            if (variable := solution.variable(self._local, x)) is not None:
                assert solution.problem
                return solution.answer.labels[variable], solution.problem.domains[
                    variable
                ].is_boolean
        assert self._local.scorer
        domain, scores = self._local.scorer.score(x)
        return domain.top(scores), domain.is_boolean
