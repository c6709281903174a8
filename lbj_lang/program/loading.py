"""Checks a program and compiles it."""

import os
from pathlib import Path
from typing import Unpack

from lbj_lang.analysis.workspace import Workspace
from lbj_lang.base.errors import ProgramError
from lbj_lang.program.assembly import Assembly
from lbj_lang.program.program import Program
from lbj_lang.program.settings import Options, Settings

_UNSAVED = Path("<string>")


def load(path: str | os.PathLike[str], **options: Unpack[Options]) -> Program:
    """Loads an `.lbj` file, or raises `ProgramError` with its errors."""
    return _load(Workspace(), Path(path), Settings.of(**options))


def loads(source: str, **options: Unpack[Options]) -> Program:
    """Loads a program from its text. Imports and relative paths start at the working directory."""
    workspace = Workspace()
    workspace.set_text(_UNSAVED, source, standalone=True)
    return _load(workspace, _UNSAVED, Settings.of(**options))


def _load(workspace: Workspace, path: Path, settings: Settings) -> Program:
    file = workspace.check(path)
    if errors := [(file.source, each) for each in file.diagnostics if each.is_error]:
        raise ProgramError(errors)
    return Program(file, Assembly(workspace, settings))
