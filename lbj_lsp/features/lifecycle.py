"""Starts a session. pygls allows one handler for a method, so features share these."""

from lsprotocol import types

from lbj_lsp.features import configuration, diagnostics
from lbj_lsp.server import Server


def register(server: Server) -> None:
    server.feature(types.INITIALIZE)(_initialize)
    server.feature(types.INITIALIZED)(_initialized)


def _initialize(server: Server, params: types.InitializeParams) -> None:
    configuration.apply(server, params.initialization_options)


def _initialized(server: Server, _: types.InitializedParams) -> None:
    diagnostics.watch_files(server)
    configuration.follow(server)
