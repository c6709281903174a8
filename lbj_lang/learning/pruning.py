"""`prune`: drops rare features."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from lbj_lang.learning.examples import BIAS, Array, Examples
from lbj_lang.learning.lexicon import Lexicon
from lbj_lang.learning.recipe import Pruning


def pruned(examples: Examples, prunings: Sequence[Pruning]) -> Examples:
    for pruning in prunings:
        columns = examples.columns.astype(np.int64)
        groups = np.zeros(len(columns), np.int64)
        if pruning.is_per_class:
            # An example with several labels counts under its first, and one with none apart.
            has_label = np.diff(examples.target_starts) > 0
            firsts = np.append(examples.targets, 0)[examples.target_starts[:-1]]
            groups = np.unique(np.where(has_label, firsts, -1), return_inverse=True)[1][
                examples.owners()
            ]
        _, places, counts = np.unique(
            groups * examples.width + columns, return_inverse=True, return_counts=True
        )
        seen = np.where(columns == BIAS, 0, counts[places])
        least: float | Array = pruning.limit
        if pruning.is_percent:
            tops = np.zeros(groups.max() + 1, np.int64)
            np.maximum.at(tops, groups, seen)
            least = np.ceil(np.round(pruning.limit * tops, 9))[groups]
        examples = examples.keeping((seen >= least) | (columns == BIAS))
    return examples


def compacted(examples: Examples, lexicon: Lexicon) -> tuple[Examples, Lexicon]:
    """Without the features that no example has any more."""
    is_used = np.bincount(examples.columns, minlength=examples.width) > 0
    is_used[: BIAS + 1] = True
    renumbered = (np.cumsum(is_used) - 1).astype(np.int32)
    smaller = lexicon.keeping(is_used)
    return replace(examples, columns=renumbered[examples.columns], width=smaller.width), smaller
