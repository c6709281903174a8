"""The base of a user's own learning algorithm."""

from collections.abc import Mapping
from typing import Any

from lbj_lang.base.errors import RunError


class Learner:
    """Name a subclass in a `with` clause. Features come as a dict from number to strength.

    Define `learn`, and either `scores` (for a discrete function) or `value` (for a real one).
    """

    def learn(self, features: dict[int, float], label: Any) -> None:
        raise self._missing("learn(self, features, label)")

    def done_learning(self) -> None:
        """Follows the last example of the last round."""

    def scores(self, features: dict[int, float]) -> Mapping[Any, float]:
        raise self._missing("scores(self, features)")

    def value(self, features: dict[int, float]) -> float:
        raise self._missing("value(self, features)")

    def state(self) -> dict[str, Any]:
        """What the model file keeps: plain data and numpy arrays. By default, the attributes."""
        return {
            name: dict(each) if isinstance(each, dict) else each
            for name, each in vars(self).items()
        }

    def restore(self, state: dict[str, Any]) -> None:
        """Takes back what `state` gave, in a new instance."""
        for name, value in state.items():
            if isinstance(own := vars(self).get(name), dict) and isinstance(value, dict):
                own.clear()  # a defaultdict stays one
                dict.update(own, value)
            else:
                setattr(self, name, value)

    def _missing(self, method: str) -> RunError:
        return RunError(f"the learner `{type(self).__name__}` must define `{method}`")
