"""Says why a head has no answer."""

from typing import Any

from lbj_lang.base.errors import Infeasible, RunError
from lbj_lang.inference import plugins
from lbj_lang.inference.conflicts import Conflict
from lbj_lang.runtime.functions import Header
from lbj_lang.runtime.problem import Problem
from lbj_lang.runtime.values import described, shown


def unanswered(header: Header, head: Any, algorithm: plugins.Inference | None) -> RunError:
    cause = f"`{type(algorithm).__name__}` found" if algorithm else "the time limit passed with"
    return RunError(f"{cause} no answer for {described(head)}", header.position)


def infeasible(header: Header, head: Any, problem: Problem, conflict: Conflict) -> Infeasible:
    instances = [statement.instance(filling, head) for statement, filling in conflict.instances]
    if not instances:
        name, x = next(
            (scorer.name, x)
            for scorer, table in problem.variables.items()
            for x, variable in table.objects()
            if not problem.domains[variable]
        )
        cause = f"the scores of `{name}` forbid every label of {shown(x, head)}"
    elif len(instances) == 1:
        cause = "this statement cannot hold"
    else:
        cause = f"these {len(instances)} statements cannot hold together"
        cause += "" if conflict.is_minimal else " (time ran out while narrowing them down)"
    error = Infeasible(
        f"`{header.name}` has no answer for {described(head)}: {cause}", header.position, instances
    )
    error.head = head
    return error
