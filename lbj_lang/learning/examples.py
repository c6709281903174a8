"""Training examples, as arrays of feature numbers."""

from __future__ import annotations

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

UNSEEN, BIAS = 0, 1
"""The numbers of every feature that training never met, and of the one that all examples end in."""

Example = tuple[list[int], list[float] | None]
"""The numbers of its features, and their strengths unless all are 1."""

Array = NDArray[Any]


@dataclass(frozen=True, slots=True)
class Examples:
    starts: Array
    """Example i has the features from `starts[i]` up to `starts[i + 1]`."""
    columns: Array
    strengths: Array
    target_starts: Array
    targets: Array
    """Numbers to predict, or places in `labels`. Only a multi-label example has other than one."""
    labels: Sequence[str]
    width: int
    """More than any feature's number."""

    def __len__(self) -> int:
        return len(self.starts) - 1

    def __iter__(self) -> Iterator[Example]:
        for start, end in zip(self.starts, self.starts[1:], strict=False):
            yield self.columns[start:end].tolist(), self.strengths[start:end].tolist()

    def owners(self) -> Array:
        """The example that each feature belongs to."""
        return np.repeat(np.arange(len(self)), np.diff(self.starts))

    def select(self, chosen: Array) -> Examples:
        starts, features = _ranges(self.starts, chosen)
        target_starts, targets = _ranges(self.target_starts, chosen)
        return replace(
            self,
            starts=starts,
            columns=self.columns[features],
            strengths=self.strengths[features],
            target_starts=target_starts,
            targets=self.targets[targets],
        )

    def keeping(self, is_kept: Array) -> Examples:
        """With only some of the features."""
        starts = np.concatenate(([0], np.cumsum(is_kept)))[self.starts]
        return replace(
            self, starts=starts, columns=self.columns[is_kept], strengths=self.strengths[is_kept]
        )

    @staticmethod
    def joined(parts: Sequence[Examples]) -> Examples:
        """A later part's labels and features include those of an earlier one."""
        if len(parts) == 1:
            return parts[0]
        return replace(
            parts[-1],
            starts=_starts(np.concatenate([np.diff(each.starts) for each in parts])),
            columns=np.concatenate([each.columns for each in parts]),
            strengths=np.concatenate([each.strengths for each in parts]),
            target_starts=_starts(np.concatenate([np.diff(each.target_starts) for each in parts])),
            targets=np.concatenate([each.targets for each in parts]),
        )


class Collector:
    """Gathers examples at about 4 bytes a feature."""

    def __init__(self) -> None:
        self._starts, self._target_starts = array("q", [0]), array("q", [0])
        self._columns, self._targets = array("i"), array("d")
        self._weighted, self._strengths = array("q"), array("d")

    def __len__(self) -> int:
        return len(self._starts) - 1

    def add(self, example: Example, targets: list[float]) -> None:
        columns, strengths = example
        start = len(self._columns)
        self._columns.fromlist(columns)
        if strengths:
            self._weighted.extend(range(start, start + len(columns)))
            self._strengths.fromlist(strengths)
        self._starts.append(start + len(columns))
        self._targets.fromlist(targets)
        self._target_starts.append(len(self._targets))

    def examples(self, labels: Sequence[str], width: int) -> Examples:
        strengths = np.ones(len(self._columns))
        strengths[np.asarray(self._weighted)] = self._strengths
        starts, columns, target_starts, targets = map(
            np.asarray, (self._starts, self._columns, self._target_starts, self._targets)
        )
        return Examples(starts, columns, strengths, target_starts, targets, labels, width)


def _starts(lengths: Array) -> Array:
    return np.concatenate(([0], np.cumsum(lengths)))


def _ranges(starts: Array, chosen: Array) -> tuple[Array, Array]:
    """The new starts of the chosen ranges, and the old place of each of their entries."""
    lengths = starts[chosen + 1] - starts[chosen]
    packed = _starts(lengths)
    return packed, np.arange(packed[-1]) + np.repeat(starts[chosen] - packed[:-1], lengths)
