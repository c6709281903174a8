"""One line of JSON for each head."""

import json
import math
from typing import Any

from lbj_lang.base.errors import Infeasible, Instance
from lbj_lang.program.answers.solution import Solution
from lbj_lang.runtime.values import name_of


def json_line(number: int, inference: str, solution: Solution, rank: int | None = None) -> str:
    """All ASCII, so that no terminal obeys it and no locale garbles it."""
    head, objective, error = solution.head, solution.objective, solution.error
    line: dict[str, Any] = {
        "head": number,
        "inference": inference,
        **({"rank": rank} if rank else {}),
        "status": solution.status,
        "objective": objective if objective is not None and math.isfinite(objective) else None,
        "labels": [
            {"function": function, "object": name_of(x, head), "value": value, "local": local}
            for function, x, value, local in solution.labels
        ],
    }
    if isinstance(error, Infeasible):
        line["conflict"] = list(map(instance_figures, error.conflict))
    elif error:
        line["error"] = str(error)
    elif solution.answer.paid:
        line["penalties"] = [
            {**instance_figures(each), "cost": cost} for each, cost in solution.penalties
        ]
    return json.dumps(line)


def instance_figures(instance: Instance) -> dict[str, Any]:
    return {
        "constraint": instance.constraint,
        "file": instance.file,
        "line": instance.line,
        "bindings": dict(instance.bindings),
    }
