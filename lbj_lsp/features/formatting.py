"""Document formatting. The style is fixed, so the client's options do not count."""

from functools import lru_cache
from pathlib import Path

from lsprotocol import types

from lbj_lang.base.spans import Span
from lbj_lang.syntax.formatting.formatter import format_text
from lbj_lsp.server import Server


def register(server: Server) -> None:
    server.feature(types.TEXT_DOCUMENT_FORMATTING)(_format)


def _format(server: Server, params: types.DocumentFormattingParams) -> list[types.TextEdit] | None:
    path = server.documents.programs.get(params.text_document.uri)
    if path is None:
        return None
    source = server.analysis.check(path).source
    formatted = format_text(source.text, server.analysis.program(path).parsed, _layouts(path))
    if formatted == source.text:
        return None
    return [types.TextEdit(server.positions(source).range(Span(0, len(source.text))), formatted)]


@lru_cache(maxsize=16)
def _layouts(_path: Path) -> dict[str, str]:
    """What the formatter remembers of a file, so that formatting on each save is quick."""
    return {}
