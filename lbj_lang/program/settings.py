"""The options of `load`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, TypedDict

from lbj_lang.base.errors import UsageError
from lbj_lang.base.progress import Watcher
from lbj_lang.base.suggestions import did_you_mean
from lbj_lang.logic.schemas import Translation
from lbj_lang.parallel.jobs import Workers
from lbj_lang.runtime.jdk.text import to_text


@dataclass(frozen=True, slots=True)
class Training:
    is_forced: bool = False
    only: str | None = None
    """A function's name: just it, and the learners that it uses."""
    watcher: Watcher = field(default_factory=Watcher)
    workers: Workers = field(default_factory=Workers)
    """For folds and parameter sets."""


class Options(TypedDict, total=False):
    train: bool | Literal["force"] | Training
    models: str | Path | None
    properties: Mapping[str, object] | None
    solver: str
    translation: str
    time_limit: float | None


@dataclass(frozen=True, slots=True)
class Settings:
    train: Training | None
    models: Path | None
    properties: Mapping[str, str]
    solver: str
    translation: Translation
    time_limit: float | None
    """In seconds, for each head."""

    @staticmethod
    def of(
        train: bool | Literal["force"] | Training = False,
        models: str | Path | None = None,
        properties: Mapping[str, object] | None = None,
        solver: str = "highs",
        translation: str = "tight",
        time_limit: float | None = None,
    ) -> "Settings":
        if time_limit is not None and not (isinstance(time_limit, int | float) and time_limit > 0):
            raise UsageError(f"the time limit must be above 0 seconds, but is {time_limit!r}")
        return Settings(
            train if isinstance(train, Training) else Training(train == "force") if train else None,
            None if models is None else Path(models),
            {key: to_text(value) for key, value in (properties or {}).items()},
            _solver(solver),
            Translation(_one_of("translation", translation, tuple(Translation))),
            time_limit,
        )


def _solver(name: str) -> str:
    if str(name).lower() == "highs":
        return "highs"
    # Importing PuLP takes longer than most runs that never need it.
    from lbj_lang.inference.other_solvers import pulp_name

    return pulp_name(str(name))


def _one_of(option: str, value: str, choices: tuple[str, ...]) -> str:
    if str(value).lower() not in choices:
        hint = did_you_mean(str(value), choices) or f"the choices are: {', '.join(choices)}"
        raise UsageError(f"there is no {option} `{value}`", hint=hint)
    return value.lower()
