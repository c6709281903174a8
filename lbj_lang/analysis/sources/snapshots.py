"""What a check has read, as plain data from which another process can repeat it."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class Snapshot:
    texts: dict[Path, str]
    names: dict[Path, str]
    """What messages call each text."""
    standalone: set[Path]
    markers: set[Path]
    """Those that mattered just by being there, as a project's root and a package are marked."""

    def moved(self, place: Callable[[Path], Path]) -> "Snapshot":
        return Snapshot(
            {place(path): text for path, text in self.texts.items()},
            {place(path): name for path, name in self.names.items()},
            set(map(place, self.standalone)),
            set(map(place, self.markers)),
        )
