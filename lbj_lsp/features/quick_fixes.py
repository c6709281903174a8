"""Quick fixes for the diagnostics that a range touches."""

from lsprotocol import types

from lbj_lang.analysis.queries.fixes import fixes_for
from lbj_lsp.features.diagnostics import converted
from lbj_lsp.server import Server

_KIND = types.CodeActionKind.QuickFix


def actions(server: Server, params: types.CodeActionParams) -> list[types.CodeAction]:
    ability, uri = server.document_abilities.code_action, params.text_document.uri
    is_wanted = _KIND in (params.context.only or [_KIND])
    spot = server.spot(uri, params.range.start)
    if not (spot and is_wanted and ability and ability.code_action_literal_support):
        return []
    positions = server.positions(spot.file.source)
    end = positions.offset(params.range.end)
    found = []
    for problem in spot.file.diagnostics:
        if problem.span.start <= end and spot.offset <= problem.span.end:
            for fix in fixes_for(server.analysis, spot.file, problem):
                target = uri if fix.path == spot.file.path else server.documents.uri(fix.path)
                where = server.positions(fix.source).range
                edits = [types.TextEdit(where(span), text) for span, text in fix.edits]
                edit = types.WorkspaceEdit(changes={target: edits})
                shown = [converted(problem, positions)]
                found.append(types.CodeAction(fix.title, _KIND, shown, edit=edit))
    return found
