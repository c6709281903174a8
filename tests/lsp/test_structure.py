"""Semantic tokens, inlay hints, folding and selection ranges."""

import pytest
from lsprotocol import types

from tests.lsp.navigation import whole

pytestmark = pytest.mark.asyncio(loop_scope="session")

FUNCTIONS = """\
discrete Tag(Record t) <- scores { return t.scores; } discrete Form(Record t) <- { return 1; }
"""
EVERYTHING = types.Range(types.Position(0, 0), types.Position(10_000, 0))


async def tokens(editor, file):
    params = types.SemanticTokensParams(whole(file))
    return await editor.client.text_document_semantic_tokens_full_async(params)


def marked(editor, file, answer):
    """The type and the modifiers of the token at each marked range."""
    legend = editor.client.server_capabilities.semantic_tokens_provider.legend
    found, line, column = {}, 0, 0
    for lines, columns, length, type, bits in zip(*[iter(answer.data)] * 5, strict=True):
        line, column = line + lines, columns if lines else column + columns
        modifiers = [each for at, each in enumerate(legend.token_modifiers) if bits >> at & 1]
        found[line, column, column + length] = " ".join([legend.token_types[type], *modifiers])
    return [found.get((r.start.line, r.start.character, r.end.character)) for r in file.ranges]


@pytest.mark.parametrize("ending", ["1; }", ""])
async def test_an_inference_variable_differs_from_a_constant(editor, ending):
    rule = (
        'constraint C(Record t) {\r\n  if («Tag»(t).equals("😋")) («Tag»(t)) :: «Form»(t);\r\n'
        '  «Tag»(t) + "" :: 1 \\/ «Tag»(t) !: '
    )
    file = editor.type("a.lbj", FUNCTIONS + rule + ending)
    variable, constant = "enum inferenceVariable", "function readonly"
    found = marked(editor, file, await tokens(editor, file))
    assert found == [constant, variable, constant, constant, variable]


async def test_the_other_names(editor):
    file = editor.type(
        "a.lbj",
        FUNCTIONS + "/* 😋 */ real «Größe»(«Record» «t») <- { final int «end» = «Math».«abs»(1);"
        " int n; «n» = «end»; «nope»(t); return «Tag»(«t».«x»).length(); }\n"
        "inference «J» head Record d { subjectto { @«C»(d); } } constraint C(Record t) {}",
    )
    assert marked(editor, file, await tokens(editor, file)) == [
        "function declaration",
        "class defaultLibrary",
        "parameter declaration",
        "variable declaration readonly",
        "class defaultLibrary",
        "method static defaultLibrary",
        "variable modification",
        "variable readonly",
        None,
        "function",
        "parameter",
        "property",
        "namespace declaration",
        "macro",
    ]


async def test_tokens_follow_another_file(editor):
    editor.type("functions.lbj", FUNCTIONS)
    file = editor.type("a.lbj", "constraint C(Record t) { «Tag»(t) :: 1; }")
    assert marked(editor, file, await tokens(editor, file)) == ["enum inferenceVariable"]
    editor.client.refreshed.clear()
    editor.type("functions.lbj", FUNCTIONS + "// a comment")
    await editor.settle()
    assert not editor.client.refreshed
    editor.type("functions.lbj", FUNCTIONS.replace("scores {", "{"))
    assert marked(editor, file, await tokens(editor, file)) == ["function readonly"]
    assert editor.client.refreshed == [types.WORKSPACE_SEMANTIC_TOKENS_REFRESH]


async def test_a_change_of_tokens_leads_to_the_whole(editor):
    lines = [f"real F{each}(Record t) <- {{ return t.x; }}\n" for each in range(4)]
    texts = [lines, ["\n", *lines], lines[:2] + lines[3:], [*lines, "real G(Record t"], [], lines]
    old = await tokens(editor, editor.type("a.lbj", ""))
    for text in texts:
        file = editor.type("a.lbj", "".join(text))
        params = types.SemanticTokensDeltaParams(whole(file), old.result_id)
        (edit,) = (await editor.client.text_document_semantic_tokens_full_delta_async(params)).edits
        data = list(old.data)
        data[edit.start : edit.start + edit.delete_count] = edit.data or ()
        old = await tokens(editor, file)
        assert data == list(old.data)
    outdated = await editor.client.text_document_semantic_tokens_full_delta_async(params)
    assert outdated.data == old.data


async def test_the_tokens_of_a_range(editor):
    file = editor.type("a.lbj", "\n\n".join(f"real «F{n}»(Record t) <- F0" for n in range(3)))
    params = types.SemanticTokensRangeParams(whole(file), file.ranges[1])
    answer = await editor.client.text_document_semantic_tokens_range_async(params)
    assert marked(editor, file, answer) == [None, "function declaration", None]


async def test_inlay_hints(editor):
    file = editor.type(
        "a.lbj",
        "discrete L(Record t) <- learn G using G with new SparsePerceptron(«»0.5, «»{{1, 2}}) end\n"
        'real G(Record t) <- { var s«» = "😋"; var x = t.x; int n = s.indexOf("a");\n'
        "  for (var c«» : List.of(1, 2)) s.substring(«»0, n",
    )

    async def hints(within):
        params = types.InlayHintParams(whole(file), within)
        found = await editor.client.text_document_inlay_hint_async(params)
        return [(each.position, each.label) for each in found]

    labels = ["learningRate:", "threshold:", ": String", ": Integer", "start:"]
    expected = [(each.start, label) for each, label in zip(file.ranges, labels, strict=True)]
    assert await hints(EVERYTHING) == expected
    assert await hints(types.Range(types.Position(1, 0), types.Position(2, 0))) == [expected[2]]


FOLDED = """\
import java.util.List;
import java.util.Map;
// one
// two
/** A
    function. */
real F(Record t) <- {
  if (t.a) { // a
    // b
    return 1;
  } else {
    return 2; }
}
discrete L(Record t) <-
  learn F
    using F
  end
constraint C(Record t) {
  forall (Record w in t.words)
    L(w) ::
"""


async def test_folding(editor):
    params = types.FoldingRangeParams(whole(editor.type("a.lbj", FOLDED)))
    found = await editor.client.text_document_folding_range_async(params)
    assert [(each.start_line, each.end_line, each.kind) for each in found] == [
        (0, 1, "imports"),
        (2, 3, "comment"),
        (4, 5, "comment"),
        (6, 11, None),
        (7, 9, None),
        (10, 11, None),
        (13, 15, None),
        (14, 15, None),
        (17, 19, None),
        (18, 19, None),
    ]


@pytest.mark.parametrize(
    ("program", "pieces"),
    [
        (
            "constraint C(Record t) { F(t.fo$0rm) :: 1 \\/ ",
            ["form", "t.form", "F(t.form)", "F(t.form) :: 1", "F(t.form) :: 1 \\/"],
        ),
        ("import a.b$0b.C; real F(Record t) <- G", ["bb", "a.bb.C", "import a.bb.C;"]),
        ("real F(Record t) <- { /* n$0o */ }", ["/* no */", "{ /* no */ }"]),
        ("$0", [""]),
    ],
)
async def test_selections_grow(editor, program, pieces):
    file = editor.type("a.lbj", program)
    params = types.SelectionRangeParams(whole(file), [file.cursor])
    (selection,) = await editor.client.text_document_selection_range_async(params)
    found = []
    while selection:
        found.append(file.text[selection.range.start.character : selection.range.end.character])
        selection = selection.parent
    assert (found[: len(pieces)], found[-1]) == (pieces, file.text)
