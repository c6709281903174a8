import pytest
from lsprotocol import types

pytestmark = pytest.mark.asyncio(loop_scope="session")

PYTHON = '''\
class Token:
    """One word."""
    form: str
    """As it is written."""
    tags: list[str]
    _hidden: int
    def near(self, distance: int = 1) -> "Token":
        """A neighbour."""

class Forest:
    def fit(self, x, y): ...
'''
ABOVE = """\
discrete{"per", "loc"} Kind(Token t) <- scores { return Map.of("per", 1.0); }
discrete Gold(Token t) <- { return t.form.isEmpty() ? "none" : "some"; }
/** Guesses. */
discrete Guess(Token t) <- learn Gold using Gold end
constraint Sane(Token t) { Kind(t) :: "per"; }
"""
BELOW = "\nreal Last(Record r) <- { return r.size + r.cost; }\n"
RULE = "constraint C(Token t) { "
CODE = "discrete F(Token t) <- { "
LEARN = "discrete F(Token t) <- learn Gold "
JOINT = "inference J head Token t { "

# The text up to the cursor, the text that would finish it, what is offered, and what is not.
PLACES = [
    ("", "", "discrete real mixed constraint inference", "import Kind if using"),
    ("con", "", "constraint", "continue"),
    ("discrete F(", "Token t) <- Gold", "Token Record String", "Kind forall"),
    ("discrete F(Token t) ", "<- Gold", "cached cachedin", "Gold"),
    ("discrete F(Token t) <- ", "Gold", "learn scores Gold Kind", "Token return"),
    ("discrete F(Token t) <- J(", "Kind)", "Kind Guess", "Gold Sane"),
    (LEARN, "using Gold end", "using from with cval end", "Gold subjectto"),
    (LEARN + "using Gold with new NaiveBayes() ", "end", "from cval end", "using with"),
    (LEARN + "using Gold, ", "Kind end", "Kind Gold", "Token from"),
    (LEARN + "using Gold with new ", "NaiveBayes() end", "NaiveBayes Forest", "Softmax Token"),
    (LEARN + "using Gold with ", "NaiveBayes end", "new SparsePerceptron", "ArrayList"),
    (LEARN + "with SparseWinnow { ", "} using Gold end", "beta thickness", "t smoothing return"),
    (LEARN + "with NaiveBayes { sm", " = 1; } using Gold end", "smoothing", ""),
    (LEARN + "using Gold cval 5 ", "end", '"kth" alpha', "cval Gold"),
    (LEARN + 'using Gold prune "global" ', '"count" 2 end', '"count"', '"global"'),
    (JOINT, "subjectto {} }", "with predict normalizedby Token Kind", "using Gold"),
    (JOINT + "subjectto { @Sane(t); } ", "}", "with", "subjectto"),
    (JOINT + "Kind ", "normalizedby Softmax }", "normalizedby", "Token"),
    (JOINT + "normalizedby new ", "Softmax() }", "Softmax Sigmoid", "NaiveBayes"),
    (JOINT + "predict ", "Kind on t.tags; }", "Kind Guess", "Gold"),
    (JOINT + "Token w { return ", "w; } }", "w", "t"),
    (RULE, "}", "t forall soft if Kind", "sense return break discrete"),
    (RULE + "@", "Sane(t); }", "Sane", "Kind t Token"),
    (RULE + "Kind(t) :: ", '"per"; }', '"per" "loc" Guess', '"none"'),
    (RULE + 'true => Guess(t) !: "s', 'ome"; }', '"some"', '"none" Sane'),
    (RULE + "forall (String s in ", "t.tags) true; }", "t", "s"),
    (RULE + "forall (String s in t.tags) s.", "isEmpty(); }", "length charAt", "valueOf form"),
    (RULE + "(exists (String s in t.tags) true) /\\ ", "true; }", "t", "s"),
    (RULE + "atmost 1 ", "of (String s in t.tags) true; }", "of", "t"),
    (CODE + "int a = 1; { int b; } ", "int c; }", "a t return", "b c forall sense"),
    (CODE + "for (int i = 0; ; ) { ", "} }", "i break continue", ""),
    (CODE + "try {} catch (Exception e) { return ", "e; } }", "e t", "return"),
    (CODE + "return t.", "form; }", "form tags near toString", "_hidden Kind"),
    (CODE + "return t.near(1).tags.get(0).toU", "pperCase(); }", "toUpperCase", "trim"),
    (CODE + "return Math.", "abs(1); }", "abs PI", "toString"),
    (CODE + "java.util.", "List all; }", "List regex", "String"),
    (LEARN + 'from new JsonLines("a") ', "using Gold end", "using", "new instanceof Gold"),
    (CODE + "Map.", "Entry e; }", "Entry of", "get"),
    (CODE + 'return t.form.split(" ").', "length; }", "length", "size"),
    (CODE + "return Guess.", "name; }", "scores name", "form"),
    (CODE + "List<String> all = new Arr", "ayList<>(); }", "ArrayList", "Arrays"),
    (CODE + "int x = ; foo(]; return t.", "form; }", "form", ""),
    ("discrete% F(Token t) <- { ", "}", "sense senseall", "return"),
    ('discrete{"a", "b"} F(Token t) <- { return ', '"a"; }', '"a" "b" t', ""),
    ("real F(Record r) <- { return r.", "size; }", "cost size", "form"),
    ("real F(Record r) <- { return r.rows.", "size(); }", "cost get startsWith parent", "valueOf"),
]


async def complete(editor, file):
    params = types.CompletionParams(types.TextDocumentIdentifier(file.uri), file.cursor)
    return await editor.client.text_document_completion_async(params)


async def offered(editor, text):
    found = await complete(editor, editor.type("a.lbj", text))
    return [each.label for each in found.items] if found else []


async def accepted(editor, file, label):
    """The item, and the range and text of its edit."""
    found = await complete(editor, file)
    (item,) = (each for each in found.items if each.label == label)
    if item.text_edit:
        return item, item.text_edit.range, item.text_edit.new_text
    return item, found.item_defaults.edit_range, item.text_edit_text


@pytest.fixture(autouse=True)
def tokens(editor):
    editor.write("tokens.py", PYTHON)


@pytest.mark.parametrize("is_whole", [True, False], ids=["whole", "half-typed"])
async def test_each_place(editor, is_whole):
    wrong = []
    for before, after, wanted, unwanted in PLACES:
        labels = set(await offered(editor, f"{ABOVE}{before}$0{after * is_whole}{BELOW}"))
        missing, extra = set(wanted.split()) - labels, labels & set(unwanted.split())
        wrong += [(before, missing, extra)] * bool(missing or extra)
    assert not wrong


async def test_a_clause_after_the_cursor_is_spent_too(editor):
    labels = await offered(editor, ABOVE + LEARN + "using Gold $0 cval 5 with NaiveBayes end")
    assert "from" in labels and not {"cval", "with"} & set(labels)


@pytest.mark.parametrize(
    "text", ["// t.$0", "/* t.$0 */", 'return "t.$0";', "int $0", "return 1.$0"]
)
async def test_nothing_in_comments_strings_numbers_and_new_names(editor, text):
    assert await offered(editor, CODE + text + "\n}") == []


async def test_the_nearest_variable_comes_first(editor):
    labels = await offered(editor, ABOVE + RULE + "forall (String s in t.tags) $0")
    assert labels[:2] == ["s", "t"]


async def test_imports(editor):
    editor.write("text/spans.py", "class Span: ...")
    editor.write("lib/rules.lbj", "package my.rules;\nconstraint Fine(Record r) { true; }")
    assert await offered(editor, "$0") == [
        "constraint",
        "discrete",
        "inference",
        "mixed",
        "real",
        "import",
        "package",
    ]
    assert await offered(editor, "import $0") == ["java", "my", "text", "tokens"]
    assert await offered(editor, "import text.$0") == ["spans"]
    assert await offered(editor, "import text.spans.$0;") == ["Span"]
    assert await offered(editor, "import my.rules.$0\n" + ABOVE) == ["Fine"]
    assert await offered(editor, "import java.util.regex.P$0") == [
        "Pattern",
        "PatternSyntaxException",
    ]
    assert await offered(editor, "import my.rules.*;\n" + RULE + "@F$0") == ["Fine"]


async def test_a_label_replaces_the_whole_string(editor):
    file = editor.type("a.lbj", ABOVE + RULE + '/* 😋 */ Kind(t) :: «"l$0"»; }')
    _, where, text = await accepted(editor, file, '"loc"')
    assert ([where], text) == (file.ranges, '"loc"')


async def test_parentheses_come_only_where_there_are_none(editor):
    file = editor.type("a.lbj", ABOVE + RULE + "@«Sa$0»")
    item, where, text = await accepted(editor, file, "Sane")
    is_snippet = item.insert_text_format == types.InsertTextFormat.Snippet
    assert ([where], text) == (file.ranges, "Sane($0)" if is_snippet else "Sane")
    file = editor.type("a.lbj", ABOVE + RULE + "@Sa$0(t); }")
    assert (await accepted(editor, file, "Sane"))[2] == "Sane"


@pytest.mark.parametrize(
    ("text", "label", "doc"),
    [
        (CODE + "return t.$0", "form", "As it is written"),
        (CODE + "return Gu$0", "Guess", "Guesses"),
        (LEARN + "$0", "using", "The features that the learner sees"),
    ],
)
async def test_documentation_on_request(editor, text, label, doc):
    item, _, _ = await accepted(editor, editor.type("a.lbj", ABOVE + text), label)
    assert doc in (await editor.client.completion_item_resolve_async(item)).documentation.value


async def test_a_long_list_is_cut_until_the_word_narrows_it(editor):
    many = "".join(f"real F{n}(Token t) <- {{ return 1; }}\n" for n in range(300))
    found = await complete(editor, editor.type("a.lbj", many + CODE + "return F$0"))
    assert found.is_incomplete and len(found.items) == 150
    assert await offered(editor, many + CODE + "return F299$0") == ["F299"]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        (LEARN + "«us$0ing» Gold end", "The features that the learner sees"),
        ("«re$0al» F(Token t) <- { return ", "gives a number"),
        (CODE + "return t.«ne$0ar»(2); }", "Token near(distance: int = 1)\n```\n\nA neighbour"),
        (CODE + "return t.«fo$0rm»", "As it is written"),
        ("real F(«To$0ken» t) <- { return 1; }", "One word"),
        (CODE + "return «Gu$0ess»(t); }", 'Its labels are "none", "some"'),
    ],
)
async def test_hover_gives_the_same_documentation(editor, text, shown):
    file = editor.type("a.lbj", ABOVE + text)
    hover = await editor.hover(file)
    assert shown in hover.contents.value.replace("\\", "") and [hover.range] == file.ranges


async def test_a_keyword_that_is_a_name_has_no_keyword_hover(editor):
    assert (
        await editor.hover(editor.type("a.lbj", "real F(Record r) <- { return r.e$0nd; }")) is None
    )
