import pytest
from lsprotocol import types
from pygls.exceptions import JsonRpcException

from tests.lsp.navigation import at, located, spots

pytestmark = pytest.mark.asyncio(loop_scope="session")

TAG = "discrete Tag(Record t) <- scores { return t.scores; }\n"
MARKED_TAG = TAG.replace("Tag", "«T$0ag»")


async def renamed(editor, file, name):
    edit = await editor.client.text_document_rename_async(types.RenameParams(*at(file), name))
    changes = edit.changes or {
        each.text_document.uri: each.edits for each in edit.document_changes or ()
    }
    assert all(each.new_text == name for edits in changes.values() for each in edits)
    return spots(types.Location(uri, each.range) for uri in changes for each in changes[uri])


async def prepared(editor, file):
    params = types.PrepareRenameParams(*at(file))
    return await editor.client.text_document_prepare_rename_async(params)


async def test_a_declaration_in_every_file_that_uses_it(editor):
    editor.write("p/tags.lbj", "package p;")
    file = editor.type("p/tags.lbj", "package p;\n/* 😋 Tag */ " + MARKED_TAG)
    user = editor.write(
        "q/a.lbj",
        'import p.«Tag»;\r\nconstraint C(Record t) { if («Tag».isTraining) p.«Tag»(t) :: "Tag"; }',
    )
    editor.write("r/a.lbj", TAG + TAG.replace("Tag", "Kind"))
    assert await prepared(editor, file) == file.ranges[0]
    assert await renamed(editor, file, "Kind") == located(file, user)


@pytest.mark.parametrize(
    ("program", "name"),
    [
        ("constraint C(Record «s») { forall (Record w in «$0s».s) Tag(«s») :: w.", "größe"),
        ("real F(Record t) <- { { int «$0a» = 1; «a»++; } int b = 2; return b; }", "b"),
        ("real F(Record t) <- { int «$0a» = 1; return «a» + t.weight; }", "weight"),
        ("real F(Record t) <- { int «$0a» = 1; return Tag(«a»); }", "Tag"),
        ("real F(Record «$0t») cachedin «t».f <- { return «t».x; }", "u"),
        ("discrete F(Record «$0t») <- learn Tag using Tag evaluate valueOf(«t», «t».c) end", "u"),
        ("real F(Record t) <- { try { } catch (Exception «$0e») { throw «e»; } return 1; }", "u"),
        ("inference J head Record d { Record «$0p» { return «p»; } subjectto { } }", "d"),
    ],
)
async def test_a_variable(editor, program, name):
    file = editor.type("a.lbj", TAG + program)
    assert await renamed(editor, file, name) == located(file)


@pytest.mark.parametrize(
    ("program", "name", "reason"),
    [
        (MARKED_TAG, "", "is not a name"),
        (MARKED_TAG, "2nd", "is not a name"),
        (MARKED_TAG, "a b", "is not a name"),
        (MARKED_TAG, "class", "is a reserved word"),
        (MARKED_TAG, "null", "is a reserved word"),
        (MARKED_TAG, "Near", "already defined, in near.lbj"),
        (MARKED_TAG, "Token", "already defined, in tokens.py"),
        (MARKED_TAG, "Math", "already defined, in the library"),
        (MARKED_TAG + "real G(Record t) <- Near", "G", "already defined, in a.lbj"),
        ("import x.*;\n" + MARKED_TAG + "real G(Word t) <- Near", "Word", "an import of a.lbj"),
        (MARKED_TAG + "discrete G(Record k) <- { return Tag.isTraining; }", "k", "would hide it"),
        (MARKED_TAG + "discrete G(Record t) <- learn Tag using Near end", "cval", "as a keyword"),
        (MARKED_TAG + "real G(Record t) <- { return () -> Tag(t); }", "K", "syntax error hides"),
        ("real F(Record t) <- { int $0a = 1; return a; }", "t", "already declared, on line 1"),
        ("real F(Record $0t) <- {\n{ int a = 1; } return 1; }", "a", "already declared, on line 2"),
        ("real F(Record $0t) <- { return Math.PI; }", "Math", "would hide the `Math`"),
        (
            "constraint C(Record $0t) { exists (Record w in t.x) Near(w) :: ",
            "w",
            "already declared",
        ),
    ],
)
async def test_refusals(editor, program, name, reason):
    editor.write("near.lbj", TAG.replace("Tag", "Near"))
    editor.write("tokens.py", "class Token: ...")
    with pytest.raises(JsonRpcException, match=reason):
        await renamed(editor, editor.type("a.lbj", program), name)


async def test_a_function_as_an_object(editor):
    use = "discrete G(Record t) <- { «Tag» f = new «Tag»(); return «Tag».discreteValue(t); }"
    file = editor.type("a.lbj", MARKED_TAG + use)
    assert await renamed(editor, file, "Kind") == located(file)


async def test_a_clash_that_only_an_importing_file_has(editor):
    editor.write("p/tags.lbj", "package p;")
    file = editor.type("p/tags.lbj", "package p;\n" + MARKED_TAG)
    editor.write("q/a.lbj", "import p.*;\ndiscrete Kind(Record t) <- Tag")
    with pytest.raises(JsonRpcException, match=r"already defined, in a\.lbj"):
        await renamed(editor, file, "Kind")


@pytest.mark.parametrize(
    ("value", "home"),
    [("t.fo$0rm", "Python"), ("(To$0ken) t", "Python"), ("Math.a$0bs(1)", "the library")],
)
async def test_what_lbj_does_not_define(editor, value, home):
    editor.write("tokens.py", "class Token:\n    form: str")
    file = editor.type("a.lbj", f"discrete F(Token t) <- {{ return {value}; }}")
    with pytest.raises(JsonRpcException, match=f"is defined in {home}"):
        await prepared(editor, file)


@pytest.mark.parametrize("value", ["t.fo$0rm", '"$0t"', "no$0thing"])
async def test_nothing_to_rename(editor, value):
    file = editor.type("a.lbj", f"discrete F(Record t) <- {{ return {value}; }}")
    assert await prepared(editor, file) is None
