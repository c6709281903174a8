"""What a user asks `lbj run` or `lbj explain` to work on."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import lbj_lang
from lbj_lang.base.errors import LbjError
from lbj_lang.base.suggestions import did_you_mean
from lbj_lang.reports.console.messages import Messages

if TYPE_CHECKING:
    from lbj_lang.program.program import Program

_T = TypeVar("_T")


class UsageError(LbjError):
    """The command line does not fit the program."""


@dataclass(frozen=True, slots=True)
class Request:
    file: Path
    data: str | None
    inference: str | None
    properties: Mapping[str, str]
    solver: str
    translation: str
    time_limit: float | None

    def load(self) -> Program:
        """Prints the program's warnings too."""
        program = lbj_lang.load(
            self.file,
            properties=self.properties,
            solver=self.solver,
            translation=self.translation,
            time_limit=self.time_limit,
        )
        for notice in program.notices:
            Messages(sys.stderr).notice(notice)
        return program


def chosen(inferences: Mapping[str, _T], name: str | None) -> list[_T]:
    """The one that `--inference` names, or else all."""
    if name is None:
        return list(inferences.values())
    if name not in inferences:
        hint = did_you_mean(name, inferences) or f"it has {', '.join(inferences) or 'none'}"
        raise UsageError(f"the program has no inference `{name}`", hint=hint)
    return [inferences[name]]
