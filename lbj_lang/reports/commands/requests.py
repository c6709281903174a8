"""What a user asks `lbj run` or `lbj explain` to work on."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import lbj_lang
from lbj_lang.base.errors import UsageError
from lbj_lang.base.suggestions import did_you_mean
from lbj_lang.parallel.jobs import Workers
from lbj_lang.reports.console.messages import Messages

if TYPE_CHECKING:
    from lbj_lang.program.program import Program

_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class Request:
    file: Path
    properties: Mapping[str, str]
    models: Path | None
    data: str | None = None
    inference: str | None = None
    function: str | None = None
    solver: str = "highs"
    translation: str = "tight"
    time_limit: float | None = None
    jobs: int = 1
    cluster: str | None = None

    @property
    def workers(self) -> Workers:
        return Workers(self.jobs, self.cluster)

    def load(self, is_forced: bool = False) -> Program:
        """Trains what is stale, and prints the program's warnings."""
        # `lbj check` must not pay for these.
        from lbj_lang.program.settings import Training
        from lbj_lang.reports.console.progress import Bar

        with Bar() as bar:
            program = lbj_lang.load(
                self.file,
                train=Training(is_forced, self.function, bar, self.workers),
                models=self.models,
                properties=self.properties,
                solver=self.solver,
                translation=self.translation,
                time_limit=self.time_limit,
            )
        for notice in program.notices:
            Messages(sys.stderr).notice(notice)
        return program


def chosen(declared: Mapping[str, _T], name: str | None, sort: str = "inference") -> list[_T]:
    """The one that an option names, or else all."""
    if name is None:
        return list(declared.values())
    if name not in declared:
        hint = did_you_mean(name, declared) or f"it has {', '.join(declared) or 'none'}"
        raise UsageError(f"the program has no {sort} `{name}`", hint=hint)
    return [declared[name]]
