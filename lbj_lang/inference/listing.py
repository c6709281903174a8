"""One head's whole 0-1 program, for people and for other solvers."""

from itertools import islice
from typing import NamedTuple

from lbj_lang.base.errors import Instance
from lbj_lang.base.results import quoted
from lbj_lang.logic.ground_rows import IMPOSSIBLE, GroundRow
from lbj_lang.logic.grounding import Grounding
from lbj_lang.logic.schemas import Sense, Translation
from lbj_lang.runtime.problem import Problem
from lbj_lang.runtime.values import shown


class Listing(NamedTuple):
    columns: list[str]
    """The name of each 0-1 column: `x[F(/a/0) = "b"]`, or `t3` for an auxiliary one."""
    objective: dict[int, float]
    """The coefficient of each column in the sum to maximise."""
    constant: float
    """What the objective has besides."""
    choices: list[GroundRow]
    """The rows that give each variable one label."""
    instances: list[tuple[Instance, list[GroundRow]]]
    """The rows that each executed statement added. A row that is already there is not repeated."""


def listing(problem: Problem, head: object, translation: Translation) -> Listing:
    grounding = Grounding(problem.domains, translation)
    columns: list[str] = []
    objective: dict[int, float] = {}
    constant, choices = 0.0, []
    for scorer, table in problem.variables.items():
        for x, variable in table.objects():
            domain, scores = problem.domains[variable], problem.scores[variable]
            if len(domain) < 2:
                constant += sum(scores)
                choices += [] if domain else [IMPOSSIBLE]
                continue
            own = [grounding.indicator(variable, label)[2] for label in domain]
            columns += (f"x[{scorer.name}({shown(x, head)}) = {quoted(each)}]" for each in domain)
            objective.update(zip(own, scores, strict=True))
            choices.append(GroundRow(tuple((each, 1.0) for each in own), Sense.EQUAL, 1))
    instances = []
    for statement, fillings in problem.tape.items():
        for filling in fillings:
            before = len(grounding.rows)
            if statement.is_soft:
                holds, sign, column = grounding.measure(statement, filling)
                constant -= filling[0] * (1 - holds)
                if sign:
                    objective[column] = objective.get(column, 0.0) + filling[0] * sign
            else:
                grounding.enforce(statement, (filling,))
            if added := list(islice(reversed(grounding.rows), len(grounding.rows) - before)):
                instances.append((statement.instance(filling, head), added[::-1]))
    columns += (f"t{each + 1}" for each in range(len(grounding.columns) - len(columns)))
    return Listing(columns, objective, constant, choices, instances)
