"""Inlay hints."""

from lsprotocol import types

from lbj_lang.analysis.queries.structure.hints import hints
from lbj_lang.base.spans import Span
from lbj_lsp.server import Server
from lbj_lsp.staleness import Staleness


def register(server: Server) -> None:
    def refresh() -> None:
        if (ability := server.workspace_abilities.inlay_hint) and ability.refresh_support:
            server.workspace_inlay_hint_refresh(None)

    staleness = Staleness(server, refresh)

    @server.feature(types.TEXT_DOCUMENT_INLAY_HINT)
    def inlay_hints(params: types.InlayHintParams) -> list[types.InlayHint] | None:
        if not (file := staleness.shown(params.text_document.uri)):
            return None
        positions = server.positions(file.source)
        within = Span(positions.offset(params.range.start), positions.offset(params.range.end))
        return [
            types.InlayHint(
                positions.position(each.offset),
                each.text,
                types.InlayHintKind.Type if each.is_type else types.InlayHintKind.Parameter,
                padding_right=not each.is_type,
            )
            for each in hints(file, within)
        ]
