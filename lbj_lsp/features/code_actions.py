"""Code actions. pygls allows one handler for a method, so each feature's are gathered here."""

from lsprotocol import types

from lbj_lsp.features import inequalities, quick_fixes
from lbj_lsp.server import Server

_SOURCES = (quick_fixes.actions, inequalities.actions)


def register(server: Server) -> None:
    server.feature(types.TEXT_DOCUMENT_CODE_ACTION)(_actions)


def _actions(server: Server, params: types.CodeActionParams) -> list[types.CodeAction]:
    return [action for source in _SOURCES for action in source(server, params)]
