"""Lenses, and the inequalities of a declaration for a client that has no commands of its own."""

from pathlib import Path

import pytest
import pytest_lsp
from lsprotocol import types
from pygls.uris import to_fs_path

from tests.lsp.conftest import SERVER
from tests.lsp.editor import Editor

PROGRAM = """package news;
discrete Gold(Record r) <- { return r.gold; }
«discrete Guess»(Record r) <- learn Gold using Gold end
/** 🙂 */ «constraint Rule»(Record r) { $0Guess(r) :: "sport"; }
«inference Bare» head Record r { subjectto { @Rule(r); } }
«inference Sampled» head Record r { subjectto { @Rule(r); } testFrom new JsonLines("a.jsonl") }
"""
COMMANDS = ["lbj.showInequalities", "lbj.run", "lbj.showOnSample", "lbj.train"]


@pytest_lsp.fixture(config=pytest_lsp.ClientServerConfig(SERVER))
async def extension(lsp_client: pytest_lsp.LanguageClient):
    capabilities = types.ClientCapabilities(experimental={"lbjCommands": COMMANDS})
    await lsp_client.initialize_session(types.InitializeParams(capabilities))
    yield
    await lsp_client.shutdown_session()


async def lenses(editor, file):
    params = types.CodeLensParams(types.TextDocumentIdentifier(file.uri))
    return await editor.client.text_document_code_lens_async(params)


async def test_a_client_with_commands_gets_lenses_for_them(extension, tmp_path):
    (tmp_path / "pyproject.toml").touch()
    editor = Editor(extension, tmp_path, "utf-16")
    file = editor.type("a.lbj", PROGRAM)
    guess, rule, bare, sampled = file.ranges
    assert [(each.range, each.command.title) for each in await lenses(editor, file)] == [
        (guess, "Train (no model yet)"),
        (rule, "Show inequalities"),
        (bare, "Show inequalities"),
        (bare, "Run"),
        (sampled, "Show inequalities"),
        (sampled, "Run"),
        (sampled, "Show on sample"),
    ]
    editor.write("a.models/news.Guess.lbjmodel", "")
    assert (await lenses(editor, file))[0].command.title == "Train (has a model)"
    unsaved = await lenses(editor, editor.type("untitled:1", PROGRAM))
    assert {each.command.command for each in unsaved} == {"lbj.showInequalities"}

    ask = extension.protocol.send_request_async
    assert "x[Guess(r) = " in await ask("lbj/inequalities", {"uri": file.uri, "name": "Rule"})
    assert "no longer" in await ask("lbj/inequalities", {"uri": file.uri, "name": "Gone"})
    await extension.workspace_execute_command_async(
        types.ExecuteCommandParams("lbj.openInequalities", ["untitled:closed", "Rule"])
    )
    assert not extension.shown_documents
    editor.close(file)
    assert await ask("lbj/inequalities", {"uri": file.uri, "name": "Rule"}) is None


@pytest.mark.asyncio(loop_scope="session")
async def test_any_other_client_gets_a_file_that_follows_edits(editor):
    file = editor.type("a.lbj", PROGRAM)
    offered = [each.command for each in await lenses(editor, file)]
    assert [each.arguments[1] for each in offered] == ["Rule", "Bare", "Sampled"]
    params = types.CodeActionParams(
        text_document=types.TextDocumentIdentifier(file.uri),
        range=types.Range(file.cursor, file.cursor),
        context=types.CodeActionContext([]),
    )
    actions = await editor.client.text_document_code_action_async(params)
    assert "Show inequalities" in [each.title for each in actions]

    show = types.ExecuteCommandParams(offered[0].command, offered[0].arguments)
    await editor.client.workspace_execute_command_async(show)
    rows = Path(to_fs_path(editor.client.shown_documents[-1].uri))
    assert "sport" in rows.read_text(encoding="utf-8")
    editor.type("a.lbj", PROGRAM.replace("sport", "money"))
    await editor.settle()
    assert "money" in rows.read_text(encoding="utf-8")
    rows.unlink()
    rows.parent.rmdir()
