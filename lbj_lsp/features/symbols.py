"""The outline of a document, and the search for a declaration in the workspace."""

from types import SimpleNamespace

from lsprotocol import types

from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.analysis.queries.navigation.declarations import find_declarations
from lbj_lang.analysis.queries.remembering import per_declaration
from lbj_lang.analysis.queries.structure.outlines import Entry, Part, entry_of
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
) -> list[SimpleNamespace] | None:
    """pygls writes a namespace's attributes as they are, with no conversion."""
    uri = params.text_document.uri
    if not (file := open_file(server, uri)):
        return None
    ability, positions = server.document_abilities.document_symbol, server.positions(file.source)
    named = [each for each in file.declarations if each.node.name.text]
    if ability and ability.hierarchical_document_symbol_support:
        return [_symbol(each, positions) for each in named]
    return [
        SimpleNamespace(
            name=each.name,
            kind=KINDS[each.part],
            location={
                "uri": uri,
                "range": positions.json_range(*each.span.shifted(checked.offset)),
            },
            containerName="" if each is entry else entry.name,
        )
        for checked, entry in zip(named, map(entry_of, named), strict=True)
        for each in (entry, *entry.children)
    ]


def _symbol(checked: CheckedDeclaration, positions: Positions) -> SimpleNamespace:
    """Most keystrokes move no other declaration."""
    place, known = positions.line_and_column(checked.offset), _latest(checked)
    if place not in known:
        known.clear()
        known[place] = _nested(entry_of(checked), checked.offset, positions)
    return known[place]


@per_declaration
def _latest(_: CheckedDeclaration) -> dict[tuple[int, int], SimpleNamespace]:
    return {}


def _nested(entry: Entry, offset: int, positions: Positions) -> SimpleNamespace:
    name, part, detail, (start, end), (name_start, name_end), children = entry
    return SimpleNamespace(
        name=name,
        kind=KINDS[part],
        detail=detail,
        range=positions.json_range(offset + start, offset + end),
        selectionRange=positions.json_range(offset + name_start, offset + name_end),
        children=[_nested(each, offset, positions) for each in children],
    )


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
