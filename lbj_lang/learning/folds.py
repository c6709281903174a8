"""Splits examples for cross-validation."""

from collections.abc import Sequence

import numpy as np

from lbj_lang.base.errors import RunError
from lbj_lang.learning.examples import Array


def folds(count: int, wanted: int, policy: str, separators: Sequence[int]) -> list[Array]:
    """The numbers of each fold's examples, in order."""
    numbers = np.arange(count)
    if policy == "manual":
        parts = [each for each in np.split(numbers, list(separators)) if len(each)]
        if len(parts) < 2:
            raise RunError(
                '`cval` with "manual" needs a FoldSeparator between examples of the data'
            )
        return parts
    if count < wanted:
        raise RunError(f"`cval {wanted}` needs at least {wanted} examples, but there are {count}")
    if policy == "kth":
        return [numbers[first::wanted] for first in range(wanted)]
    if policy == "random":
        np.random.RandomState(0).shuffle(numbers)
    return [np.sort(each) for each in np.array_split(numbers, wanted)]
