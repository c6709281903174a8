"""Ties the client's URIs to the paths that the analysis knows."""

from os.path import realpath
from pathlib import Path
from urllib.parse import quote

from pygls.uris import to_fs_path

from lbj_lang.analysis.workspace import Workspace

_HOST_SUFFIXES = (".py", ".java")
_UNSAVED = Path("/unsaved").resolve()


class Documents:
    """A URI goes back to the client exactly as it came; only paths are compared."""

    def __init__(self, analysis: Workspace) -> None:
        self.programs: dict[str, Path] = {}
        """The open LBJ documents."""
        self._paths: dict[str, Path] = {}
        """All open documents: a client may also send its Python buffers."""
        self._analysis = analysis

    def set_text(self, uri: str, text: str) -> None:
        on_disk = to_fs_path(uri)
        if uri not in self._paths:
            path = Path(realpath(on_disk)) if on_disk else _UNSAVED / f"{quote(uri, safe='')}.lbj"
            self._paths[uri] = path
            if path.suffix not in _HOST_SUFFIXES:
                self.programs[uri] = path
        self._analysis.set_text(self._paths[uri], text, standalone=not on_disk)

    def close(self, uri: str) -> None:
        self.programs.pop(uri, None)
        path = self._paths.pop(uri, None)
        if path and path not in self._paths.values():
            self._analysis.close(path)

    def uri(self, path: Path) -> str:
        return next((uri for uri, each in self._paths.items() if each == path), path.as_uri())
