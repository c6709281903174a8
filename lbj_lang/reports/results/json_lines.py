"""One line of JSON for each head."""

import json
import math
from typing import Any

from lbj_lang.base.errors import Infeasible
from lbj_lang.program.solution import Solution
from lbj_lang.runtime.values import name_of


def json_line(number: int, inference: str, solution: Solution) -> str:
    """All ASCII, so that no terminal obeys it and no locale garbles it."""
    head, objective, error = solution.head, solution.objective, solution.error
    line: dict[str, Any] = {
        "head": number,
        "inference": inference,
        "status": solution.status,
        "objective": objective if objective is not None and math.isfinite(objective) else None,
        "labels": [
            {"function": function, "object": name_of(x, head), "value": value, "local": local}
            for function, x, value, local in solution.labels
        ],
    }
    if isinstance(error, Infeasible):
        line["conflict"] = [
            {
                "constraint": each.constraint,
                "file": each.file,
                "line": each.line,
                "bindings": dict(each.bindings),
            }
            for each in error.conflict
        ]
    elif error:
        line["error"] = str(error)
    return json.dumps(line)
