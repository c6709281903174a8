"""Folding ranges and selection ranges."""

from lsprotocol import types

from lbj_lang.analysis.queries.structure.folds import folds
from lbj_lang.analysis.queries.structure.selections import selections
from lbj_lsp.places import open_file
from lbj_lsp.server import Server


def register(server: Server) -> None:
    server.feature(types.TEXT_DOCUMENT_FOLDING_RANGE)(_folding)
    server.feature(types.TEXT_DOCUMENT_SELECTION_RANGE)(_selection)


def _folding(server: Server, params: types.FoldingRangeParams) -> list[types.FoldingRange] | None:
    """Whole lines, which every client can fold."""
    if not (file := open_file(server, params.text_document.uri)):
        return None
    found = folds(file, server.analysis.program(file.path))
    ability = server.document_abilities.folding_range
    if ability and ability.range_limit is not None and len(found) > ability.range_limit:
        longest = sorted(found, key=lambda each: each.first - each.last)
        found = sorted(longest[: ability.range_limit])
    return [types.FoldingRange(first - 1, last - 1, kind=kind) for first, last, kind in found]


def _selection(
    server: Server, params: types.SelectionRangeParams
) -> list[types.SelectionRange] | None:
    if not (file := open_file(server, params.text_document.uri)):
        return None
    program, positions = server.analysis.program(file.path), server.positions(file.source)
    found = []
    for position in params.positions:
        whole, *inner = selections(file, program, positions.offset(position))
        selection = types.SelectionRange(positions.range(whole))
        for span in inner:
            selection = types.SelectionRange(positions.range(span), selection)
        found.append(selection)
    return found
