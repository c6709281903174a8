"""The state that the features share."""

from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

from lsprotocol import types
from pygls.lsp.server import LanguageServer

from lbj_lang.analysis.checked import CheckedFile
from lbj_lang.analysis.workspace import Workspace
from lbj_lang.base.spans import Source
from lbj_lsp.documents import Documents
from lbj_lsp.positions import Positions
from lbj_lsp.protocol import Protocol
from lbj_lsp.settings import Settings


class Spot(NamedTuple):
    """Where a request points."""

    path: Path
    file: CheckedFile
    offset: int


class Server(LanguageServer):
    def __init__(self) -> None:
        # pygls misplaces an incremental edit that follows a form feed or U+2028.
        sync = types.TextDocumentSyncKind.Full
        super().__init__("lbj-lsp", version("lbj-lang"), sync, protocol_cls=Protocol)
        self.analysis = Workspace()
        self.documents = Documents(self.analysis)
        self.settings = Settings()
        self.followers: list[Callable[[], None]] = []
        """Called after a document or the disk has changed, once the diagnostics are out."""

    @property
    def workspace_abilities(self) -> types.WorkspaceClientCapabilities:
        return self.client_capabilities.workspace or types.WorkspaceClientCapabilities()

    @property
    def document_abilities(self) -> types.TextDocumentClientCapabilities:
        return self.client_capabilities.text_document or types.TextDocumentClientCapabilities()

    def positions(self, source: Source) -> Positions:
        return Positions(source, self.workspace.position_codec)

    def spot(self, uri: str, position: types.Position) -> Spot | None:
        """None unless the URI is that of an open program."""
        path = self.documents.programs.get(uri)
        if path is None:
            return None
        file = self.analysis.check(path)
        return Spot(path, file, self.positions(file.source).offset(position))
