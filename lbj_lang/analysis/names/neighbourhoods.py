"""The programs that see each other's declarations without an import."""

from collections import defaultdict
from functools import cached_property
from pathlib import Path

from lbj_lang.analysis.sources.programs import ProgramText, Site
from lbj_lang.analysis.sources.projects import Package


class Neighbourhood:
    """Its programs share it, so that a folder of n files costs n steps and not n²."""

    def __init__(self, programs: list[ProgramText], java_folders: list[Path]) -> None:
        self.programs = programs
        self.java_folders = java_folders

    def declarations(self, name: str, asker: ProgramText) -> list[Site]:
        others = (each for each in self._index.get(name, ()) if each is not asker)
        return [site for each in others if (site := each.declaration(name))]

    @cached_property
    def _index(self) -> dict[str, list[ProgramText]]:
        index = defaultdict(list)
        for program in self.programs:
            for name in program.likely_names:
                index[name].append(program)
        return index


Neighbourhoods = dict[tuple[Path, Package], Neighbourhood]
"""By folder and package. They hold as long as no file changes."""
