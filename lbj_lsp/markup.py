"""Renders a document in the format that the client prefers."""

from collections.abc import Sequence

from lsprotocol import types

from lbj_lang.notation import markdown, text
from lbj_lang.notation.blocks import Document


def markup(document: Document, formats: Sequence[types.MarkupKind] | None) -> types.MarkupContent:
    if formats and formats[0] == types.MarkupKind.Markdown:
        return types.MarkupContent(types.MarkupKind.Markdown, markdown.render(document))
    return types.MarkupContent(types.MarkupKind.PlainText, text.render(document))
