"""The least that a pygls server can do: it publishes no diagnostics, and answers with nothing."""

from lsprotocol import types
from pygls.lsp.server import LanguageServer

server = LanguageServer("empty", "0")


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def edited(params):
    document = params.text_document
    nothing = types.PublishDiagnosticsParams(document.uri, [], document.version)
    server.text_document_publish_diagnostics(nothing)


@server.feature(types.TEXT_DOCUMENT_HOVER)
def hover(params):
    return None


server.start_io()
