"""Hover: inequalities on a constraint, and a description on any other name."""

from lsprotocol import types

from lbj_lang.notation.hovers import hover_at
from lbj_lsp.markup import markup
from lbj_lsp.server import Server


def register(server: Server) -> None:
    server.feature(types.TEXT_DOCUMENT_HOVER)(_hover)


def _hover(server: Server, params: types.HoverParams) -> types.Hover | None:
    spot = server.spot(params.text_document.uri, params.position)
    hover = spot and hover_at(server.analysis, spot.path, spot.offset, server.settings.translation)
    if not spot or not hover:
        return None
    ability = server.document_abilities.hover
    formats = ability.content_format if ability else None
    return types.Hover(
        markup(hover.document, formats), server.positions(spot.file.source).range(hover.span)
    )
