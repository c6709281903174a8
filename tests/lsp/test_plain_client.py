"""Navigation for a client that claims almost no capability, and has a root but no folders."""

import pytest
import pytest_lsp
from lsprotocol import types

from tests.lsp.conftest import SERVER
from tests.lsp.editor import Editor
from tests.lsp.navigation import at, whole

pytestmark = pytest.mark.asyncio(loop_scope="session")

PROGRAM = """\
inference «$0Joint» head Record d {
  subjectto {
    @C(d);
  }
}
"""


@pytest_lsp.fixture(config=pytest_lsp.ClientServerConfig(SERVER), scope="session")
async def plain(lsp_client: pytest_lsp.LanguageClient, tmp_path_factory):
    lsp_client.editor = Editor(lsp_client, folder := tmp_path_factory.mktemp("root"), "utf-16")
    folding = types.FoldingRangeClientCapabilities(range_limit=1)
    abilities = types.TextDocumentClientCapabilities(folding_range=folding)
    capabilities = types.ClientCapabilities(text_document=abilities)
    await lsp_client.initialize_session(
        types.InitializeParams(capabilities, root_uri=folder.as_uri())
    )
    yield
    await lsp_client.shutdown_session()


async def test_the_outline_is_flat(plain):
    params = types.DocumentSymbolParams(whole(plain.editor.type("untitled:1", PROGRAM)))
    found = await plain.text_document_document_symbol_async(params)
    assert [(each.name, each.container_name, each.location.range.end.line) for each in found] == [
        ("Joint", "", 4),
        ("subjectto", "Joint", 3),
    ]


async def test_a_rename_has_plain_changes(plain):
    file = plain.editor.type("untitled:1", PROGRAM)
    edit = await plain.text_document_rename_async(types.RenameParams(*at(file), "All"))
    assert list(edit.changes[file.uri]) == [types.TextEdit(*file.ranges, "All")]


async def test_the_longest_folds_are_kept(plain):
    params = types.FoldingRangeParams(whole(plain.editor.type("untitled:1", PROGRAM)))
    assert list(await plain.text_document_folding_range_async(params)) == [types.FoldingRange(0, 3)]


async def test_the_root_is_searched(plain):
    file = plain.editor.write("a/b.lbj", "real «Length»(Record t) <- G")
    (found,) = await plain.workspace_symbol_async(types.WorkspaceSymbolParams("len"))
    assert found.location == types.Location(file.uri, *file.ranges)
