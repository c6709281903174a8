"""Keeps the settings current, whether the client sends them or waits to be asked."""

from concurrent.futures import Future
from functools import partial
from typing import Any

from lsprotocol import types

from lbj_lsp.registration import register_with_client
from lbj_lsp.server import Server
from lbj_lsp.settings import SECTION


def register(server: Server) -> None:
    server.feature(types.WORKSPACE_DID_CHANGE_CONFIGURATION)(_changed)


def follow(server: Server) -> None:
    method = types.WORKSPACE_DID_CHANGE_CONFIGURATION
    register_with_client(server, server.workspace_abilities.did_change_configuration, method)
    _ask(server)


def apply(server: Server, section: object) -> None:
    try:
        server.settings = server.settings.updated(section)
    except ValueError as error:
        server.window_show_message(types.ShowMessageParams(types.MessageType.Warning, str(error)))


def _changed(server: Server, params: types.DidChangeConfigurationParams) -> None:
    if isinstance(params.settings, dict) and SECTION in params.settings:
        apply(server, params.settings[SECTION])
    else:
        _ask(server)


def _ask(server: Server) -> None:
    if server.workspace_abilities.configuration:
        params = types.ConfigurationParams([types.ConfigurationItem(section=SECTION)])
        server.workspace_configuration(params).add_done_callback(partial(_answered, server))


def _answered(server: Server, answer: "Future[Any]") -> None:
    """Shutting down cancels the question, and a client may refuse it."""
    if not (answer.cancelled() or answer.exception()):
        apply(server, next(iter(answer.result()), None))
