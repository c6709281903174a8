"""Show inequalities: all the rows of a declaration, in a document that follows edits.

A client with documents of its own asks for the text. For any other, the server keeps a file.
"""

import hashlib
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from lsprotocol import types
from platformdirs import user_cache_path
from pygls.exceptions import JsonRpcException

from lbj_lang.analysis.checked import CheckedDeclaration
from lbj_lang.analysis.queries.cursor import cursor_at
from lbj_lang.analysis.symbols import Sort
from lbj_lang.base.errors import LbjError
from lbj_lang.base.files import writing
from lbj_lang.notation.documents import describe
from lbj_lang.notation.text import render
from lbj_lsp.client_commands import client_commands
from lbj_lsp.server import Server

_TEXT_REQUEST = "lbj/inequalities"
_SHOW_IN_CLIENT = "lbj.showInequalities"
_SHOW_IN_FILE = "lbj.openInequalities"


class _Subject(NamedTuple):
    uri: str
    name: str


def register(server: Server) -> None:
    files = _Files(server)
    server.followers.append(files.refresh)

    @server.command(_SHOW_IN_FILE)
    async def show(uri: str, name: str) -> None:
        await files.show(_Subject(uri, name))

    @server.feature(_TEXT_REQUEST)
    def text(params: Any) -> str | None:
        return _text(server, _Subject(params.uri, params.name))


def show_command(server: Server, uri: str, checked: CheckedDeclaration) -> types.Command | None:
    if checked.symbol.sort is Sort.FUNCTION or not checked.symbol.name:
        return None
    command = _SHOW_IN_CLIENT if _SHOW_IN_CLIENT in client_commands(server) else _SHOW_IN_FILE
    return types.Command("Show inequalities", command, arguments=[uri, checked.symbol.name])


def actions(server: Server, params: types.CodeActionParams) -> list[types.CodeAction]:
    """For clients without lenses. In the others it would light a bulb on every line."""
    uri = params.text_document.uri
    if params.context.only or _SHOW_IN_CLIENT in client_commands(server):
        return []
    spot = server.spot(uri, params.range.start)
    cursor = spot and cursor_at(spot.file, spot.offset)
    command = show_command(server, uri, cursor.checked) if cursor else None
    return [types.CodeAction(command.title, command=command)] if command else []


def _text(server: Server, subject: _Subject) -> str | None:
    """None once the program is closed."""
    if (path := server.documents.programs.get(subject.uri)) is None:
        return None
    for checked in server.analysis.check(path).declarations:
        if checked.symbol.name == subject.name and checked.symbol.sort is not Sort.FUNCTION:
            rows = describe(checked, server.settings.translation, server.analysis.declaration)
            return render(rows) + "\n"
    return f"The program no longer has a constraint or an inference named {subject.name}.\n"


class _Files:
    """They are in the user's cache, so that nothing is written into a project."""

    def __init__(self, server: Server) -> None:
        self._server = server
        self._written: dict[_Subject, str | None] = {}

    async def show(self, subject: _Subject) -> None:
        self._written[subject] = None
        self.refresh()
        if subject not in self._written:
            return
        path = _path(subject)
        # Asked of every client, since Helix can do it without saying so.
        with suppress(JsonRpcException):
            params = types.ShowDocumentParams(path.as_uri(), take_focus=False)
            if (await self._server.window_show_document_async(params)).success:
                return
        self._say(types.MessageType.Info, f"The inequalities are in {path}")

    def refresh(self) -> None:
        for subject, former in list(self._written.items()):
            text = _text(self._server, subject)
            if text is not None and (text == former or self._write(_path(subject), text)):
                self._written[subject] = text
            else:
                del self._written[subject]

    def _write(self, path: Path, text: str) -> bool:
        try:
            with writing(str(path)):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text, encoding="utf-8")
        except LbjError as error:
            self._say(types.MessageType.Warning, str(error))
            return False
        return True

    def _say(self, kind: types.MessageType, message: str) -> None:
        self._server.window_show_message(types.ShowMessageParams(kind, message))


def _path(subject: _Subject) -> Path:
    program = hashlib.sha256(subject.uri.encode()).hexdigest()[:12]
    name = "".join(each for each in subject.name if each.isalnum() or each in "_$")
    return user_cache_path("lbj", appauthor=False) / "inequalities" / program / f"{name}.txt"
