"""Follows the documents and the disk, and publishes what the checker finds."""

from lsprotocol import types

from lbj_lang.base.diagnostics import Diagnostic, Severity
from lbj_lsp.positions import Positions
from lbj_lsp.registration import register_with_client
from lbj_lsp.server import Server

_SEVERITIES = {
    Severity.ERROR: types.DiagnosticSeverity.Error,
    Severity.WARNING: types.DiagnosticSeverity.Warning,
}


def register(server: Server) -> None:
    publisher = _Publisher(server)

    @server.feature(types.TEXT_DOCUMENT_DID_OPEN)
    @server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
    def edited(params: types.DidOpenTextDocumentParams | types.DidChangeTextDocumentParams) -> None:
        uri = params.text_document.uri
        server.documents.set_text(uri, server.workspace.get_text_document(uri).source)
        publisher.refresh(edited=uri)

    @server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
    def closed(params: types.DidCloseTextDocumentParams) -> None:
        server.documents.close(params.text_document.uri)
        publisher.clear(params.text_document.uri)
        publisher.refresh()

    @server.feature(types.TEXT_DOCUMENT_DID_SAVE)
    @server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
    def written(_: types.DidSaveTextDocumentParams | types.DidChangeWatchedFilesParams) -> None:
        server.analysis.notice_disk()
        publisher.refresh()


def watch_files(server: Server) -> None:
    watchers = [types.FileSystemWatcher("**/*.{lbj,py,java}")]
    register_with_client(
        server,
        server.workspace_abilities.did_change_watched_files,
        types.WORKSPACE_DID_CHANGE_WATCHED_FILES,
        types.DidChangeWatchedFilesRegistrationOptions(watchers),
    )


class _Publisher:
    def __init__(self, server: Server) -> None:
        self._server = server
        self._shown: dict[str, list[types.Diagnostic]] = {}

    def refresh(self, edited: str | None = None) -> None:
        """The edited document first, and always; any other only if its diagnostics differ."""
        server = self._server
        for uri in sorted(server.documents.programs, key=lambda each: each != edited):
            file = server.analysis.check(server.documents.programs[uri])
            positions = server.positions(file.source)
            found = [converted(each, positions) for each in file.diagnostics]
            if uri == edited or found != self._shown.get(uri):
                self._shown[uri] = found
                version = server.workspace.get_text_document(uri).version
                server.text_document_publish_diagnostics(
                    types.PublishDiagnosticsParams(uri, found, version)
                )
        for follow in server.followers:
            follow()

    def clear(self, uri: str) -> None:
        if self._shown.pop(uri, None) is not None:
            self._server.text_document_publish_diagnostics(types.PublishDiagnosticsParams(uri, []))


def converted(diagnostic: Diagnostic, positions: Positions) -> types.Diagnostic:
    hint = f"\nhint: {diagnostic.hint}" if diagnostic.hint else ""
    return types.Diagnostic(
        range=positions.range(diagnostic.span),
        message=diagnostic.message + hint,
        severity=_SEVERITIES[diagnostic.code.severity],
        code=diagnostic.code.name,
        source="lbj",
    )
