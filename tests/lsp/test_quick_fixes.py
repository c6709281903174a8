import pytest
from lsprotocol import types
from pygls.workspace import PositionCodec, TextDocument

pytestmark = pytest.mark.asyncio(loop_scope="session")

KIND = 'discrete{"person", "place"} Kind(Record r) <- scores { return r.scores; }\n'
RULE = KIND + "constraint C(Record thing) { /* 😋 */ "


async def fixes(editor, file):
    context = types.CodeActionContext([], only=[types.CodeActionKind.QuickFix])
    where = types.Range(file.cursor, file.cursor)
    params = types.CodeActionParams(types.TextDocumentIdentifier(file.uri), where, context)
    return {
        each.title: each for each in await editor.client.text_document_code_action_async(params)
    }


def fixed(editor, file, action):
    document = TextDocument(file.uri, file.text, position_codec=PositionCodec(editor.encoding))
    for edit in reversed(action.edit.changes[file.uri]):
        document.apply_change(types.TextDocumentContentChangePartial(edit.range, edit.new_text))
    return document.source


async def errors(editor, name, text):
    found = await editor.diagnostics(editor.type(name, text))
    return [each.message for each in found if each.severity == types.DiagnosticSeverity.Error]


@pytest.mark.parametrize(
    ("text", "wrong", "right"),
    [
        (RULE + 'Ki$0md(thing) :: "place"; }', "Kimd", "Kind"),
        (RULE + 'Kind(thi$0gn) :: "place"; }', "thign", "thing"),
        (RULE + 'Kind(thing) :: "pr$0eson"; }', '"preson"', '"person"'),
        (RULE + "Kind(thing) :: Pl$0ace; }", "Place", '"place"'),
        (RULE + 'thing.a -$0> Kind(thing) :: "place"; }', "->", "=>"),
        (RULE + 'thing.a a$0nd Kind(thing) :: "place"; }', "and", "/\\"),
        (RULE + '"a".isEm$0pyt(); }', "isEmpyt", "isEmpty"),
        ("real F(Str$0nig s) <- { return 1; }", "Strnig", "String"),
        ("import tokens.To$0kne;", "Tokne", "Token"),
        (RULE + "thing.next != No$0ne; }", "None", "null"),
        (RULE + "thing.flag == Tr$0ue; }", "True", "true"),
        ("constraint Rest(Record r) { }\n" + RULE + "@Rs$0et(thing); }", "Rset", "Rest"),
    ],
)
async def test_a_misspelling(editor, text, wrong, right):
    editor.write("tokens.py", "class Token: ...")
    for each in text, text.removesuffix("; }"):
        file = editor.type("a.lbj", each)
        action = (await fixes(editor, file))[f"Change to {right}"]
        assert fixed(editor, file, action) == file.text.replace(wrong, right)


@pytest.mark.parametrize(
    ("use", "name"),
    [
        ("real F(Sp$0an s) <- { return s.size; }", "text.spans.Span"),
        ("real F(Wo$0rd w) <- { return 1; }", "org.words.Word"),
        ("constraint C(Record r) { @Fi$0ne(r); }", "my.rules.Fine"),
    ],
)
async def test_a_missing_import(editor, use, name):
    editor.write("text/spans.py", "class Span:\n    size: int")
    editor.write("java/org/words/Word.java", "package org.words;\nclass Word {}")
    editor.write("lib/rules.lbj", "package my.rules;\nconstraint Fine(Record r) { true; }")
    file = editor.type("a.lbj", f"package mine; // ours\r\n\r\n{use}")
    text = fixed(editor, file, (await fixes(editor, file))[f"Import {name}"])
    assert text.startswith(f"package mine; // ours\r\nimport {name};\r\n\r\n")
    assert not await editor.diagnostics(editor.type("a.lbj", text))


@pytest.mark.parametrize(
    "text",
    [
        RULE + "@Ki$0md(thing); }",
        RULE + 'Ma$0t(thing) :: "place"; }',
        KIND + "discrete F(Record r) <- Ki$0md(Kind)",
        KIND + "discrete F(Record r) <- learn Kind using Li$0s end",
    ],
)
async def test_a_name_of_another_sort_is_not_suggested(editor, text):
    assert len(await errors(editor, "a.lbj", text)) == 1
    titles = await fixes(editor, editor.type("a.lbj", text))
    assert not [each for each in titles if each.startswith("Change to")]


async def test_a_missing_constraint(editor):
    file = editor.type("a.lbj", RULE + "@Ne$0at(thing); }\n")
    text = fixed(editor, file, (await fixes(editor, file))["Declare the constraint Neat"])
    assert text == file.text + "\nconstraint Neat(Record thing) {\n}\n"
    assert not await errors(editor, "a.lbj", text)


async def test_a_missing_head_finder_in_another_file(editor):
    editor.write("tokens.py", "class Line: ...\nclass Token:\n    line: Line")
    other = editor.write("joint.lbj", "inference J head Line s {\n  subjectto { true; }\n}")
    scored = 'discrete K(Token t) <- scores { return Map.of("a", 1.0); }\n'
    file = editor.type("a.lbj", scored + "discrete F(Token t) <- J$0(K)")
    text = fixed(editor, other, (await fixes(editor, file))["Add a head finder for Token to J"])
    assert "{\n  Token x { return x.line; }\n  subjectto" in text
    assert not await errors(editor, "joint.lbj", text)
    assert not await editor.diagnostics(file)


async def test_a_chain_of_implications(editor):
    file = editor.type("a.lbj", RULE + "thing.a => (thing.b => thing.c) =$0> thing.d => thing.e; }")
    texts = [fixed(editor, file, each) for each in (await fixes(editor, file)).values()]
    assert [each.removeprefix(RULE).replace("thing.", "") for each in texts] == [
        "a => ((b => c) => (d => e)); }",
        "((a => (b => c)) => d) => e; }",
    ]
    for each in texts:
        assert not await errors(editor, "a.lbj", each)


async def test_none_for_a_chain_past_the_nesting_limit(editor):
    assert not await fixes(
        editor, editor.type("a.lbj", RULE + "a => a =$0> " + "a => " * 500 + "a; }")
    )


async def test_none_away_from_a_diagnostic(editor):
    assert not await fixes(editor, editor.type("a.lbj", "$0" + RULE + "Kimd(thing) :: 1; }"))
