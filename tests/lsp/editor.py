"""Drives the real server as an editor does, on fixtures that mark places in their text.

`$0` is the cursor, and `«` and `»` enclose an expected range.
"""

import re
from typing import NamedTuple

from lsprotocol import types

_MARK = re.compile(r"\$0|[«»]")
_UNITS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class Marked(NamedTuple):
    uri: str
    text: str
    cursor: types.Position | None
    ranges: list[types.Range]


class Editor:
    def __init__(self, client, folder, encoding):
        self.client = client
        self.folder = folder
        self.encoding = encoding
        self._versions = {}

    def write(self, name, marked):
        """Puts a file on the disk, without opening it."""
        file, path = self._read(name, marked), self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(file.text.encode())
        return file

    def type(self, name, marked):
        """Opens a document, or replaces its text. The name may be a whole URI."""
        file = self._read(name, marked)
        version = self._versions[file.uri] = self._versions.get(file.uri, 0) + 1
        if version == 1:
            item = types.TextDocumentItem(file.uri, "lbj", version, file.text)
            self.client.text_document_did_open(types.DidOpenTextDocumentParams(item))
        else:
            document = types.VersionedTextDocumentIdentifier(version, file.uri)
            changes = [types.TextDocumentContentChangeWholeDocument(file.text)]
            self.client.text_document_did_change(
                types.DidChangeTextDocumentParams(document, changes)
            )
        return file

    def close(self, file):
        del self._versions[file.uri]
        document = types.TextDocumentIdentifier(file.uri)
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(document))

    def close_all(self):
        for uri in list(self._versions):
            self.close(Marked(uri, "", None, []))

    async def settle(self):
        """The server answers in order, so after any reply it has published all that it will."""
        await self.hover(Marked("untitled:never-opened", "", types.Position(0, 0), []))

    async def diagnostics(self, file):
        await self.settle()
        return list(self.client.diagnostics[file.uri])

    async def hover(self, file):
        params = types.HoverParams(types.TextDocumentIdentifier(file.uri), file.cursor)
        return await self.client.text_document_hover_async(params)

    async def definition(self, file):
        params = types.DefinitionParams(types.TextDocumentIdentifier(file.uri), file.cursor)
        return await self.client.text_document_definition_async(params)

    def _read(self, name, marked):
        places = {"$0": [], "«": [], "»": []}
        for mark in _MARK.finditer(marked):
            places[mark[0]].append(self._end_of(_MARK.sub("", marked[: mark.start()])))
        return Marked(
            name if ":" in name else (self.folder / name).as_uri(),
            _MARK.sub("", marked),
            next(iter(places["$0"]), None),
            list(map(types.Range, places["«"], places["»"])),
        )

    def _end_of(self, text):
        *earlier, last = re.split(r"\r\n|\r|\n", text)
        codec, width = _UNITS[self.encoding]
        return types.Position(len(earlier), len(last.encode(codec)) // width)
