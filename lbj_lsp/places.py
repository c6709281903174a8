"""Converts the places that a search finds, and says where it should look."""

from collections.abc import Iterable
from pathlib import Path

from lsprotocol import types
from pygls.uris import to_fs_path

from lbj_lang.analysis.checked import CheckedFile
from lbj_lang.analysis.queries.definitions import Place
from lbj_lang.analysis.queries.navigation.references import Use, use_at
from lbj_lsp.server import Server


def folders(server: Server) -> list[Path]:
    uris = list(server.workspace.folders) or [server.workspace.root_uri]
    return [Path(path) for uri in uris if uri and (path := to_fs_path(uri))]


def open_file(server: Server, uri: str) -> CheckedFile | None:
    path = server.documents.programs.get(uri)
    return server.analysis.check(path) if path else None


def use_under(server: Server, uri: str, position: types.Position) -> Use | None:
    spot = server.spot(uri, position)
    return use_at(server.analysis, spot.file, spot.offset) if spot else None


def locations(server: Server, places: Iterable[Place]) -> list[types.Location]:
    found, path = [], None
    for place in places:
        if place.path is not path:
            path = place.path
            uri, positions = server.documents.uri(path), server.positions(place.source)
        found.append(types.Location(uri, positions.range(place.span)))
    return found
