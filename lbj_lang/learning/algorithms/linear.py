"""What the on-line linear algorithms share."""

import numpy as np

from lbj_lang.base.errors import RunError
from lbj_lang.learning.algorithms.base import Algorithm, State
from lbj_lang.learning.algorithms.table import Table
from lbj_lang.learning.examples import Array, Examples


class Linear(Algorithm):
    def reset(self) -> None:
        self.labels: tuple[str, ...] = ()
        """In the order that they first occurred."""
        self.weights = Table()
        self.extra = Table()
        """Whatever else the rule keeps for each weight."""

    def numbered(self, examples: Examples) -> Array:
        """The targets as places in `labels`, which gains the new ones."""
        targets = examples.targets.astype(np.int64)
        present, firsts = np.unique(targets, return_index=True)
        places = {label: place for place, label in enumerate(self.labels)}
        own = np.zeros(len(examples.labels), np.int64)
        for each in present[np.argsort(firsts)]:
            own[each] = places.setdefault(examples.labels[each], len(places))
        self.labels = tuple(places)
        return own[targets]

    def finish(self) -> None:
        if not np.isfinite(self.weights.values).all():
            raise RunError(
                "the weights have grown without bound",
                hint="lower the learning rate, or scale the real features down",
            )

    def state(self) -> State:
        return {"labels": self.labels, "weights": self.weights.state(), "extra": self.extra.state()}

    def restore(self, state: State) -> None:
        self.labels = state["labels"]
        self.weights.restore(state["weights"])
        self.extra.restore(state["extra"])
