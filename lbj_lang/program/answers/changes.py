"""Why the constraints changed a label."""

from collections import defaultdict
from typing import Any, NamedTuple

from lbj_lang.base.errors import Instance
from lbj_lang.runtime.functions import Function, for_python
from lbj_lang.runtime.problem import Instances, Problem


class Change(NamedTuple):
    function: str
    object: Any
    value: str | bool
    local: str | bool
    score: float
    local_score: float
    """Both are normalised."""
    broken: list[Instance]
    """The statements about this decision that the local answer broke."""
    bound_by: list[Instance]
    """If there are none: those that the final answer would break, with this one label put back."""
    variable: int


def changes(
    problem: Problem,
    labels: list[str],
    functions: dict[int, Function],
    broken_locally: Instances,
    head: object,
) -> list[Change]:
    changed = [each for each in functions if labels[each] != problem.local[each]]
    direct = _by_variable(broken_locally) if changed else {}
    everything = _by_variable(problem.tape) if any(each not in direct for each in changed) else {}
    found, trial = [], labels[:]
    for variable in changed:
        domain, scores = problem.domains[variable], problem.scores[variable]
        value, local = labels[variable], problem.local[variable]
        trial[variable] = local
        binding = () if variable in direct else everything.get(variable, ())
        found.append(
            Change(
                functions[variable].name,
                problem.objects[variable],
                for_python(value, domain.is_boolean),
                for_python(local, domain.is_boolean),
                scores[domain[value]],
                scores[domain[local]] if local in domain else float("-inf"),
                [statement.instance(each, head) for statement, each in direct.get(variable, ())],
                [
                    statement.instance(each, head)
                    for statement, each in binding
                    if statement.broken((each,), trial)
                ],
                variable,
            )
        )
        trial[variable] = value
    return found


def _by_variable(instances: Instances) -> dict[int, list[tuple[Any, Any]]]:
    found = defaultdict(list)
    for statement, fillings in instances.items():
        for filling in fillings:
            for variable in statement.variables(filling):
                found[variable].append((statement, filling))
    return found
