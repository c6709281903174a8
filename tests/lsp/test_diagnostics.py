import pytest
from lsprotocol import types

pytestmark = pytest.mark.asyncio(loop_scope="session")

TAG = 'discrete{"a", "b"} Tag(Record t) <- scores { return t.scores; }\n'


async def check(editor, file):
    """Exactly the marked ranges have diagnostics."""
    found = await editor.diagnostics(file)
    assert [each.range for each in found] == file.ranges, found
    return found


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
async def test_columns_after_an_emoji(editor, newline):
    lines = ["// é \f \u2028 😋", "discrete F(Record t) <- {", '  return "😋😋é" + «nope»;', "}"]
    (found,) = await check(editor, editor.type("a.lbj", newline.join(lines)))
    assert (found.code, found.severity) == ("unknown-name", types.DiagnosticSeverity.Error)
    assert found.range.start.line == 2


async def test_they_follow_the_typing(editor):
    await check(editor, editor.type("a.lbj", TAG + 'constraint C(Record t) { Tag(t) :: "a"; }'))
    broken = editor.type("a.lbj", TAG + 'constraint C(Record t) { «Tga»(t) :: "a"; }')
    (found,) = await editor.diagnostics(broken)
    assert [found.range] == broken.ranges
    await check(editor, editor.type("a.lbj", TAG + 'constraint C(Record t) { Tag(t) :: "b"; }'))


async def test_a_hint_follows_the_message(editor):
    file = editor.type("a.lbj", "discrete F(Record token) <- { return «tokem».form; }")
    (found,) = await check(editor, file)
    assert found.message.endswith("\nhint: did you mean `token`?")


async def test_a_syntax_error_hides_no_later_error(editor):
    text = "discrete F(Record t) <- { return 1 + ; }\ndiscrete G(Record t) <- { return «nope»; }"
    file = editor.type("a.lbj", text)
    first, second = await editor.diagnostics(file)
    assert first.range.start.line == 0 and [second.range] == file.ranges


async def test_a_changed_header_reaches_other_open_files(editor):
    editor.write("tags.lbj", TAG)
    text = 'constraint C(Record t) { «Tag»(t) :: "a"; }'
    user = editor.type("user.lbj", text)
    assert await editor.diagnostics(user) == []
    renamed = editor.type("tags.lbj", TAG.replace("Tag", "Label"))
    await check(editor, user)
    editor.close(renamed)  # without saving, so the file on the disk counts again
    assert await editor.diagnostics(user) == []


async def test_a_file_that_appears_on_the_disk(editor):
    user = editor.type("user.lbj", "discrete F(«Token» t) <- { return t.form; }")
    await check(editor, user)
    module = editor.write("tokens.py", "class Token:\n    form: str\n")
    event = types.FileEvent(module.uri, types.FileChangeType.Created)
    editor.client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([event]))
    assert await editor.diagnostics(user) == []


async def test_a_notice_counts_at_once_in_a_very_large_project(editor):
    for number in range(1100):
        editor.write(f"module{number}.py", "")
    user = editor.type("user.lbj", "discrete F(«Token» t) <- { return t.form; }")
    await check(editor, user)
    for text, count in (("class Token:\n    form: str\n", 0), ("", 1)):
        event = types.FileEvent(editor.write("module7.py", text).uri, types.FileChangeType.Changed)
        editor.client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([event]))
        assert len(await editor.diagnostics(user)) == count


async def test_the_server_asks_to_hear_of_such_files(editor):
    await editor.settle()
    ability = editor.client.capabilities.workspace.did_change_watched_files
    is_asked = types.WORKSPACE_DID_CHANGE_WATCHED_FILES in editor.client.registered
    assert is_asked == bool(ability.dynamic_registration)


async def test_an_unsaved_python_buffer_counts_and_gets_no_diagnostics(editor):
    editor.write("tokens.py", "class Token:\n    form: str\n")
    user = editor.type("user.lbj", "discrete F(Token t) <- { return t.«form»; }")
    assert await editor.diagnostics(user) == []
    module = editor.type("tokens.py", "class Token:\n    word: str\n")
    await check(editor, user)
    assert module.uri not in editor.client.diagnostics


async def test_closing_clears_them(editor):
    file = editor.type("a.lbj", "discrete F(Record t) <- { return «nope»; }")
    await check(editor, file)
    editor.close(file)
    assert await editor.diagnostics(file) == []


async def test_untitled_documents_stand_alone(editor):
    editor.type("untitled:Untitled-1", TAG)
    await check(editor, editor.type("untitled:Untitled-2", "discrete F(Record t) <- «Tag»"))


async def test_a_uri_comes_back_as_it_was_sent(editor):
    uri = editor.folder.as_uri() + "/%61%20b%3Aé.lbj"
    await check(editor, editor.type(uri, "discrete F(Record t) <- { return «nope»; }"))
