"""What is known about the files around programs. It outlives edits to the programs themselves."""

from pathlib import Path

from lbj_lang.analysis.hosts.classes import HostClasses
from lbj_lang.analysis.hosts.modules import Modules
from lbj_lang.analysis.hosts.outlines import Outline
from lbj_lang.analysis.hosts.references import References
from lbj_lang.analysis.names.python import PythonNames
from lbj_lang.analysis.sources.disk import Disk
from lbj_lang.analysis.sources.projects import Projects


class Surroundings:
    def __init__(self, disk: Disk, outlines: dict[Path, Outline]) -> None:
        self.disk = disk
        self.projects = Projects(disk)
        self.classes = HostClasses(References(Modules(disk, outlines), self.projects))
        self.python = PythonNames(disk, self.classes)
