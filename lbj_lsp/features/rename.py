"""Rename. A refusal is the request's error, which the editor shows."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.protocol import json_rpc

from lbj_lang.analysis.queries.navigation.renaming import RenameError, rename, require_renamable
from lbj_lsp.places import folders, locations, use_under
from lbj_lsp.server import Server


class _RefusalError(JsonRpcException):
    CODE = types.LSPErrorCodes.RequestFailed


def register(server: Server) -> None:
    server.feature(types.TEXT_DOCUMENT_PREPARE_RENAME)(_prepare)
    server.feature(types.TEXT_DOCUMENT_RENAME)(_rename)
    logging.getLogger(json_rpc.__name__).addFilter(_is_worth_logging)


def _prepare(server: Server, params: types.PrepareRenameParams) -> types.Range | None:
    if not (use := use_under(server, params.text_document.uri, params.position)):
        return None
    with _refusing():
        require_renamable(use)
    return server.positions(use.place.source).range(use.place.span)


def _rename(server: Server, params: types.RenameParams) -> types.WorkspaceEdit | None:
    if not (use := use_under(server, params.text_document.uri, params.position)):
        return None
    with _refusing():
        places = rename(server.analysis, folders(server), use, params.new_name)
    edits: dict[str, list[types.TextEdit]] = {}
    for each in locations(server, places):
        edits.setdefault(each.uri, []).append(types.TextEdit(each.range, params.new_name))
    ability = server.workspace_abilities.workspace_edit
    if not (ability and ability.document_changes):
        return types.WorkspaceEdit(changes=edits)
    return types.WorkspaceEdit(
        document_changes=[
            types.TextDocumentEdit(_versioned(server, uri), each) for uri, each in edits.items()
        ]
    )


def _versioned(server: Server, uri: str) -> types.OptionalVersionedTextDocumentIdentifier:
    version = server.workspace.get_text_document(uri).version
    return types.OptionalVersionedTextDocumentIdentifier(uri, version)


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except RenameError as error:
        raise _RefusalError(error.message) from None


def _is_worth_logging(record: logging.LogRecord) -> bool:
    """pygls logs a traceback for every error response, but a refusal is no fault."""
    return not (record.exc_info and isinstance(record.exc_info[1], _RefusalError))
