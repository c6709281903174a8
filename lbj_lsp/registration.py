"""Asks the client for notifications that it sends only on request."""

from typing import Protocol

from lsprotocol import types

from lbj_lsp.server import Server


class _Capability(Protocol):
    dynamic_registration: bool | None


def register_with_client(
    server: Server, capability: _Capability | None, method: str, options: object = None
) -> None:
    if capability and capability.dynamic_registration:
        registration = types.Registration(id=method, method=method, register_options=options)
        server.client_register_capability(types.RegistrationParams([registration]))
