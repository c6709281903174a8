"""Go to definition."""

from lsprotocol import types

from lbj_lang.analysis.queries.definitions import definition_at
from lbj_lsp.server import Server


def register(server: Server) -> None:
    server.feature(types.TEXT_DOCUMENT_DEFINITION)(_definition)


def _definition(server: Server, params: types.DefinitionParams) -> types.Location | None:
    uri = params.text_document.uri
    spot = server.spot(uri, params.position)
    place = spot and definition_at(server.analysis, spot.path, spot.offset)
    if not spot or not place:
        return None
    return types.Location(
        uri if place.path == spot.path else server.documents.uri(place.path),
        server.positions(place.source).range(place.span),
    )
