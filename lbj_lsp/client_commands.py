"""The commands that a client carries out itself."""

from lbj_lsp.server import Server


def client_commands(server: Server) -> list[object]:
    """A client lists them in its capabilities, as `experimental.lbjCommands`."""
    match server.client_capabilities.experimental:
        case {"lbjCommands": list(names)}:
            return names
    return []
