import pytest
from lsprotocol import types

pytestmark = pytest.mark.asyncio(loop_scope="session")

PROGRAM = """\
discrete Kind(Record c) <- scores { return c.scores; }\r
constraint NoOverlap(Record s) {\r
  forall (Record w in s.words) /* 😋😋 */ «at$0most 1 of (Record c in w.chunks) Kind(c) !: null»;\r
}"""
TIGHT = "for each w in s.words:\n    Σ[c ∈ w.chunks] (1 − x[Kind(c) = null]) ≤ 1   (at most)\n"
PAPER = "Σ[c ∈ w.chunks] x[Kind(c) = null] ≥ |w.chunks| − 1"


def configure(editor, settings):
    editor.client.workspace_did_change_configuration(types.DidChangeConfigurationParams(settings))


async def test_inequalities_after_an_emoji(editor):
    file = editor.type("a.lbj", PROGRAM)
    hover = await editor.hover(file)
    assert hover.contents.kind == types.MarkupKind.Markdown
    assert f"```text\n{TIGHT}```" in hover.contents.value
    assert [hover.range] == file.ranges


async def test_the_translation_setting(editor):
    file = editor.type("a.lbj", PROGRAM)
    configure(editor, {"lbj": {"translation": "paper"}})
    assert PAPER in (await editor.hover(file)).contents.value

    configure(editor, {"lbj": {"translation": ["loose"]}})
    assert PAPER in (await editor.hover(file)).contents.value
    (warning,) = editor.client.messages
    assert warning.message == 'lbj.translation must be "tight" or "paper"; using paper'

    editor.client.set_configuration({"translation": "tight"}, section="lbj")
    configure(editor, {})  # the server must ask
    await editor.settle()
    assert TIGHT in (await editor.hover(file)).contents.value
    editor.client.set_configuration(None, section="lbj")


async def test_an_invoked_constraint_in_another_file(editor):
    editor.write("rules.lbj", PROGRAM)
    file = editor.type("a.lbj", "constraint All(Record doc) { «@No$0Overlap(doc)»; }")
    hover = await editor.hover(file)
    assert TIGHT in hover.contents.value and [hover.range] == file.ranges


async def test_a_python_member(editor):
    editor.write("tokens.py", "class Token:\n    forms: list[str]\n")
    file = editor.type("a.lbj", 'discrete F(Token t) <- { return "😋" + t.«for$0ms»; }')
    hover = await editor.hover(file)
    assert hover.contents.value.startswith("```lbj\nList<String> forms\n```")
    assert [hover.range] == file.ranges


@pytest.mark.parametrize("position", [(0, 999), (3, 999), (999, 0)])
async def test_a_position_outside_the_text(editor, position):
    file = editor.type("a.lbj", PROGRAM)._replace(cursor=types.Position(*position))
    assert await editor.hover(file) is None


async def test_a_parameter_in_a_learners_block(editor):
    learner = "discrete F(Record r) <- learn G using G with SparsePerceptron { "
    file = editor.type("a.lbj", learner + "«learning$0Rate» = 1; } end")
    hover = await editor.hover(file)
    assert hover.contents.value.startswith("```lbj\ndouble learningRate\n```")
    assert "Default: 0.1" in hover.contents.value and [hover.range] == file.ranges


RULES = "discrete Tag(Record w) <- scores { return w.s; }\nconstraint C(Record w) {\n"


@pytest.mark.parametrize(
    "rest",
    [
        "Tag(w) $0:: ",
        "Tag(w) $0:: ; }",
        "Tag(w) $0:: Pe; }",
        'Tag(w) $0:: "Pe\n}',
        'Tag(w) $0::\nTag(w) :: "b"; }',
        "Tag(w) $0::\n@C(w.next); }",
        'Tag(w) $0:: "a" => Tag(w) :: ; }',
        'Tag(w) $0:: "a" xor Tag(w) :: "b"; }',
        'Tag(w) :: "a" xor Tag(w) $0:: "b"; }',
    ],
)
async def test_a_half_typed_statement_has_no_rows(editor, rest):
    hover = await editor.hover(editor.type("a.lbj", RULES + rest))
    assert hover.contents.value.strip() == "This statement has an error, so it has no rows yet."


async def test_the_sound_statements_beside_it_keep_their_rows(editor):
    text = RULES.replace("C(", "$0C(") + 'Tag(w) :: "a";\nTag(w) :: ;\nTag(w) !: "b";\n}'
    shown = (await editor.hover(editor.type("a.lbj", text))).contents.value
    assert "left out" in shown and "line 3" in shown and "line 5" in shown
    assert "line 4" not in shown
