"""Cuts and mutates the examples, and asks for every feature at many places in them.

`LBJ_FUZZ_ROUNDS` asks for a longer run than the usual one.
"""

import asyncio
import functools
import os
import random
import re
import shutil
from pathlib import Path
from urllib.parse import unquote, urlparse

import attrs
import pytest
from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.workspace import PositionCodec

pytestmark = pytest.mark.asyncio(loop_scope="session")

EXAMPLES = Path(__file__).parents[2] / "examples"
ROUNDS = int(os.environ.get("LBJ_FUZZ_ROUNDS", "1"))
PLACES = 2
SECONDS_TO_HANG = 30
TOKEN = re.compile(r"\w+|\s+|.")
JUNK = [
    *"(){}[].,;@\"'<>\r\t\f😋é",
    "::",
    "=>",
    "/*",
    "//",
    "{{",
    "\r\n",
    " new ",
    " end ",
    " with ",
]


def damaged(text, chance):
    """The text after a few slips, and the offset of the last."""
    pieces = TOKEN.findall(text)
    for _ in range(chance.randint(1, 3)):
        at = chance.randrange(len(pieces) + 1)
        match chance.randrange(5):
            case 0:
                del pieces[at:]
            case 1:
                del pieces[at : at + chance.randint(1, 12)]
            case 2:
                pieces.insert(at, chance.choice(JUNK))
            case 3:
                pieces[at : at + 1] = [chance.choice(TOKEN.findall(text))]
            case 4:
                pieces[at : at + 1] = [each[:-1] for each in pieces[at : at + 1]]
    return "".join(pieces), len("".join(pieces[: at + 1]))


class Inspector:
    """Sends requests, and checks every place in every answer against the text that it is in."""

    def __init__(self, editor, file):
        self.editor, self.file = editor, file
        self.document = types.TextDocumentIdentifier(file.uri)
        self.width = PositionCodec(editor.encoding).client_num_units
        self.answered = set()

    async def ask(self, method, *arguments):
        params = types.METHOD_TO_TYPES[method][2](*arguments)
        try:
            answer = await self.editor.client.protocol.send_request_async(method, params)
        except JsonRpcException as error:
            is_refusal = "ename" in method and error.code == types.LSPErrorCodes.RequestFailed
            assert is_refusal, f"{params} failed with {error} in\n{self.file.text}"
            return None
        self.check(answer, self.file.uri)
        self.answered |= {method} if answer else set()
        return answer

    async def whole_file(self):
        document, end = self.document, self.position(len(self.file.text))
        everything = types.Range(types.Position(0, 0), end)
        problems = await self.editor.diagnostics(self.file)
        self.check(problems, self.file.uri)
        await asyncio.gather(
            self.ask("textDocument/documentSymbol", document),
            self.ask("textDocument/foldingRange", document),
            self.ask("textDocument/codeLens", document),
            self.ask("textDocument/inlayHint", document, everything),
            self.ask("textDocument/semanticTokens/full", document),
            self.ask("textDocument/semanticTokens/range", document, everything),
            self.ask("textDocument/formatting", document, types.FormattingOptions(2, True)),
            self.ask("textDocument/codeAction", document, everything, types.CodeActionContext([])),
            self.ask("workspace/symbol", "e"),
        )

    async def at(self, offset):
        document, position = self.document, self.position(offset)
        simple = "hover definition typeDefinition documentHighlight signatureHelp prepareRename"
        completion, calls, *_ = await asyncio.gather(
            self.ask("textDocument/completion", document, position),
            self.ask("textDocument/prepareCallHierarchy", document, position),
            self.ask("textDocument/references", types.ReferenceContext(True), document, position),
            self.ask("textDocument/rename", document, position, "renamed"),
            self.ask("textDocument/selectionRange", document, [position]),
            *(self.ask(f"textDocument/{each}", document, position) for each in simple.split()),
        )
        for item in completion.items[:1] if completion else ():
            await self.editor.client.completion_item_resolve_async(item)
        for item in calls or ():
            await self.ask("callHierarchy/incomingCalls", item)
            await self.ask("callHierarchy/outgoingCalls", item)

    def position(self, offset):
        *earlier, last = lines(self.file.text[:offset])
        return types.Position(len(earlier), self.width(last))

    def check(self, value, uri):
        match value:
            case types.Range(start=start, end=end):
                assert start <= end
                self.check([start, end], uri)
            case types.Position(line=line, character=column):
                rows = lines(self.text_of(uri))
                assert line < len(rows) and column <= self.width(rows[line]), self.file.text
            case types.FoldingRange(start_line=first, end_line=last):
                assert first <= last < len(lines(self.file.text))
            case types.SemanticTokens(data=data):
                self.check(list(token_ends(data)), uri)
            case types.CallHierarchyIncomingCall(from_=caller, from_ranges=ranges):
                self.check([caller, ranges], caller.uri)
            case types.TextDocumentEdit(text_document=document, edits=edits):
                self.check(edits, document.uri)
            case dict():
                for key, each in value.items():
                    self.check(each, key)
            case list() | tuple():
                for each in value:
                    self.check(each, uri)
            case _ if attrs.has(type(value)):
                parts = attrs.astuple(value, recurse=False)
                self.check([each for each in parts if each], getattr(value, "uri", uri))

    def text_of(self, uri):
        if uri == self.file.uri:
            return self.file.text
        return Path(unquote(urlparse(uri).path)).read_text(encoding="utf-8")


@functools.lru_cache
def lines(text):
    return re.split(r"\r\n|\r|\n", text)


def token_ends(data):
    line = column = 0
    for down, right, length in zip(data[::5], data[1::5], data[2::5], strict=True):
        line, column = line + down, right if down else column + right
        yield types.Position(line, column + length)


async def test_every_feature_survives(editor):
    chance, answered = random.Random(editor.encoding), set()
    for example in sorted(EXAMPLES.glob("*/*.lbj")):
        name = example.relative_to(EXAMPLES)
        (editor.folder / name.parent).mkdir(exist_ok=True)
        for source in (*example.parent.glob("*.py"), example):
            shutil.copy(source, editor.folder / name.parent)
        for _ in range(ROUNDS):
            text, slip = damaged(example.read_text(encoding="utf-8"), chance)
            inspector = Inspector(editor, editor.type(str(name), text))
            async with asyncio.timeout(SECONDS_TO_HANG):
                await inspector.whole_file()
                for offset in slip, *(chance.randint(0, len(text)) for _ in range(PLACES)):
                    await inspector.at(offset)
            answered |= inspector.answered
        editor.close(inspector.file)
    assert len(answered) >= 18, "the places miss too many features"


TYPED = """\
import java.util.*;
discrete{"a", "b"} Tag(Record t) <- scores { return t.scores; }
discrete Guess(Record t) <- learn Tag using { return t.form; } with new NaiveBayes() end
constraint One(Record s) { atmost 1 of (Record t in s.words) Tag(t) :: "a"; }
inference Joint head Record s { Record t { return t.root(); } subjectto { @One(s); } }
"""


@pytest.mark.slow
async def test_every_feature_survives_each_step_of_typing(editor):
    answered = set()
    for token in TOKEN.finditer(TYPED):
        inspector = Inspector(editor, editor.type("a.lbj", TYPED[: token.end()]))
        for offset in token.span():
            await inspector.at(offset)
        answered |= inspector.answered
    assert "textDocument/hover" in answered
