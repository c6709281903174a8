import pytest
from lsprotocol import types

pytestmark = pytest.mark.asyncio(loop_scope="session")

TIDY = 'discrete F(Record r) <- {\r\n  return "😋"; }\r\n'


async def edits(editor, file):
    document, options = types.TextDocumentIdentifier(file.uri), types.FormattingOptions(8, False)
    params = types.DocumentFormattingParams(document, options)
    return list(await editor.client.text_document_formatting_async(params) or [])


async def test_the_unsaved_text_is_formatted(editor):
    editor.write("a.lbj", TIDY)
    file = editor.type("a.lbj", '«discrete F(Record r)<-{\r\nreturn"😋";}»')
    assert await edits(editor, file) == [types.TextEdit(file.ranges[0], TIDY)]


@pytest.mark.parametrize("text", [TIDY, "discrete F(Record r)<-{return"])
async def test_tidy_or_broken_text_gets_no_edit(editor, text):
    assert await edits(editor, editor.type("a.lbj", text)) == []


async def test_formatting_again_after_an_edit(editor):
    untidy = 'discrete F(Record r)<-{\r\nreturn"😋";}\r\n\r\n\r\n'
    for last in "G", "H":
        file = editor.type("a.lbj", f"{untidy}real {last}(Record r)<-F")
        (edit,) = await edits(editor, file)
        assert edit.new_text == f"{TIDY}\r\nreal {last}(Record r) <- F\r\n"
