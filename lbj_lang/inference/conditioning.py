"""Keeps rows of weights clear of a solver's tolerances.

Within them, a solver may call a row broken that holds, and so lose the optimum or every answer. The
rows made here admit all that the exact ones do. The search cuts off whatever else they admit.
"""

import math

from lbj_lang.logic.ground_rows import GroundRow
from lbj_lang.logic.schemas import Sense

_WEIGHT_BITS = 10


def loosened(row: GroundRow, tolerance: float) -> GroundRow:
    """`tolerance` is a share of the largest coefficient."""
    terms, sense, bound = row
    if sense is Sense.EQUAL or not any(weight % 1 for _, weight in terms):
        return row
    if bound > 0 and all(weight > 0 for _, weight in terms):
        # Any weight beyond the bound settles the row, and a huge one would drown the rest.
        terms = tuple([(column, min(weight, 2 * bound)) for column, weight in terms])
    largest = max(abs(weight) for _, weight in terms)
    least, shift = largest * tolerance, _WEIGHT_BITS - math.frexp(largest)[1]
    margin = least + sum(abs(weight) for _, weight in terms if abs(weight) < least)
    kept = [(column, math.ldexp(weight, shift)) for column, weight in terms if abs(weight) >= least]
    bound += margin if sense is Sense.AT_MOST else -margin
    return GroundRow(tuple(kept), sense, math.ldexp(bound, shift))
