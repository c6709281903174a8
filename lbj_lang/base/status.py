"""How the solving of one head ended."""

from enum import StrEnum


class Status(StrEnum):
    OPTIMAL = "optimal"
    FEASIBLE = "feasible"
    """The labels satisfy the constraints, but time ran out before they were proved the best."""
    INFEASIBLE = "infeasible"
    UNKNOWN = "unknown"
    """Time ran out with no answer."""
    ERROR = "error"
