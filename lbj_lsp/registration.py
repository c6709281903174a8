"""Asks the client for notifications that it sends only on request."""

from lsprotocol import types
from pygls.capabilities import get_capability

from lbj_lsp.server import Server


def register_with_client(
    server: Server, capability: str, method: str, options: object = None
) -> None:
    if get_capability(server.client_capabilities, f"{capability}.dynamic_registration"):
        registration = types.Registration(id=method, method=method, register_options=options)
        server.client_register_capability(types.RegistrationParams([registration]))
