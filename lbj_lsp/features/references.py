"""References, highlights, and go to type definition."""

from lsprotocol import types

from lbj_lang.analysis.queries.navigation.references import highlights, references
from lbj_lang.analysis.queries.navigation.type_definitions import type_definitions
from lbj_lang.analysis.queries.occurrences import Access
from lbj_lsp.places import folders, locations, use_under
from lbj_lsp.server import Server

_KINDS = {
    Access.DECLARES: types.DocumentHighlightKind.Write,
    Access.WRITES: types.DocumentHighlightKind.Write,
    Access.READS: types.DocumentHighlightKind.Read,
}


def register(server: Server) -> None:
    server.feature(types.TEXT_DOCUMENT_REFERENCES)(_references)
    server.feature(types.TEXT_DOCUMENT_DOCUMENT_HIGHLIGHT)(_highlights)
    server.feature(types.TEXT_DOCUMENT_TYPE_DEFINITION)(_type_definition)


def _references(server: Server, params: types.ReferenceParams) -> list[types.Location] | None:
    if not (use := use_under(server, params.text_document.uri, params.position)):
        return None
    found = references(server.analysis, folders(server), use)
    unwanted = None if params.context.include_declaration else Access.DECLARES
    return locations(server, (each.place for each in found if each.access is not unwanted))


def _highlights(
    server: Server, params: types.DocumentHighlightParams
) -> list[types.DocumentHighlight] | None:
    if not (use := use_under(server, params.text_document.uri, params.position)):
        return None
    positions = server.positions(use.place.source)
    return [
        types.DocumentHighlight(positions.range(each.place.span), _KINDS[each.access])
        for each in highlights(server.analysis, use)
    ]


def _type_definition(
    server: Server, params: types.TypeDefinitionParams
) -> list[types.Location] | None:
    if not (spot := server.spot(params.text_document.uri, params.position)):
        return None
    return locations(server, type_definitions(server.analysis, spot.file, spot.offset)) or None
