"""Checks a program and compiles it."""

import os
from pathlib import Path
from typing import Unpack

from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.analysis.symbols import Declared
from lbj_lang.analysis.workspace import Workspace
from lbj_lang.program.building.assembly import Assembly
from lbj_lang.program.program import Program
from lbj_lang.program.settings import Options, Settings
from lbj_lang.syntax import nodes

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
    file.require_no_errors()
    assembly = Assembly(workspace, settings, path)
    if not (settings.train and any(map(_may_use_a_learner, file.declarations))):
        return Program(file, assembly)
    # Importing numpy takes longer than many a run without a learner.
    from lbj_lang.base.opened_files import watching
    from lbj_lang.program.training import train

    assembly.namespace.importing = lambda: watching(set())  # a module may read a word list
    program = Program(file, assembly)
    program.trained += (each.name for each in train(assembly, settings.train))
    return program


def _may_use_a_learner(checked: CheckedDeclaration) -> bool:
    """A neighbour's function could be one, or use one."""
    symbols = checked.facts.symbols.values()
    return any(isinstance(each, nodes.Learn) for each in checked.node.walk()) or any(
        isinstance(each, Declared) and each.path != checked.symbol.path for each in symbols
    )
