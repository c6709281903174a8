"""The outline of a document, and the search for a declaration in the workspace."""

from collections.abc import Iterator, Sequence

from lsprotocol import types

from lbj_lang.analysis.queries.navigation.declarations import find_declarations
from lbj_lang.analysis.queries.structure.outlines import Entry, Part, outline
from lbj_lsp.places import folders, locations, open_file
from lbj_lsp.positions import Positions
from lbj_lsp.server import Server

KINDS = {
    Part.FUNCTION: types.SymbolKind.Function,
    Part.CONSTRAINT: types.SymbolKind.Interface,
    Part.INFERENCE: types.SymbolKind.Module,
    Part.CLAUSE: types.SymbolKind.Property,
    Part.EXTERNAL: types.SymbolKind.Class,
}
"""Only kinds of the protocol's first version, which every client knows."""


def register(server: Server) -> None:
    server.feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)(_document_symbols)
    server.feature(types.WORKSPACE_SYMBOL)(_workspace_symbols)


def _document_symbols(
    server: Server, params: types.DocumentSymbolParams
) -> list[types.DocumentSymbol] | list[types.SymbolInformation] | None:
    uri = params.text_document.uri
    if not (file := open_file(server, uri)):
        return None
    ability, positions = server.document_abilities.document_symbol, server.positions(file.source)
    if ability and ability.hierarchical_document_symbol_support:
        return [_nested(each, positions) for each in outline(file)]
    return list(_flat(outline(file), None, uri, positions))


def _nested(entry: Entry, positions: Positions) -> types.DocumentSymbol:
    return types.DocumentSymbol(
        entry.name,
        KINDS[entry.part],
        positions.range(entry.span),
        positions.range(entry.name_span),
        entry.detail,
        children=[_nested(each, positions) for each in entry.children] or None,
    )


def _flat(
    entries: Sequence[Entry], container: str | None, uri: str, positions: Positions
) -> Iterator[types.SymbolInformation]:
    for entry in entries:
        location = types.Location(uri, positions.range(entry.span))
        yield types.SymbolInformation(
            location, entry.name, KINDS[entry.part], container_name=container
        )
        yield from _flat(entry.children, entry.name, uri, positions)


def _workspace_symbols(
    server: Server, params: types.WorkspaceSymbolParams
) -> list[types.SymbolInformation]:
    found = find_declarations(server.analysis, folders(server), params.query)
    places = locations(server, (each.place for each in found))
    return [
        types.SymbolInformation(
            location, each.name, KINDS[each.part], container_name=each.package or None
        )
        for each, location in zip(found, places, strict=True)
    ]
