"""Tells a client when a change elsewhere has outdated what it shows over a document."""

from collections.abc import Callable
from operator import is_not

from lbj_lang.analysis.checked import CheckedFile
from lbj_lsp.places import open_file
from lbj_lsp.server import Server


class Staleness:
    """A client asks again by itself about a document that was edited, but about no other."""

    def __init__(self, server: Server, refresh: Callable[[], None]) -> None:
        self._server = server
        self._refresh = refresh
        self._shown: dict[str, CheckedFile] = {}
        server.followers.append(self._follow)

    def shown(self, uri: str) -> CheckedFile | None:
        """The open program that a request is about to be answered from."""
        if file := open_file(self._server, uri):
            self._shown[uri] = file
        return file

    def _follow(self) -> None:
        for uri, old in list(self._shown.items()):
            new = open_file(self._server, uri)
            if new is None or new.source.text != old.source.text:
                del self._shown[uri]
            elif _has_new_facts(old, new):
                self._shown.clear()
                self._refresh()
                return


def _has_new_facts(old: CheckedFile, new: CheckedFile) -> bool:
    before, after = ([each.facts for each in file.declarations] for file in (old, new))
    return any(map(is_not, before, after))
