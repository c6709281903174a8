import pytest
from lsprotocol import types

from tests.lsp.navigation import at, located, spots, whole

pytestmark = pytest.mark.asyncio(loop_scope="session")

TAGS = "/* 😋 */ discrete «Tag»(Record t) <- scores { return t.Tag; } // Tag\r\n"
RULES = """\
constraint Rule(Record s) { forall (Record w in s.words) «Tag»(w) :: "😋 Tag" \\/ «Tag»(w) :: 1; }
inference Joint head Record doc {
  Record part { return part.root(); }
  subjectto { @Rule(doc); }
  «Tag» normalizedby Softmax;
  predict «Tag» on doc.words;
}
discrete Best(Record t) <- Joint(«Tag»)
discrete Other(Record Tag) <- { return Tag.x; }
"""
TOKENS = """\
from lbj_lang import Classifier

class Base:
    def size(self) -> int: ...

class Token(Base):
    after: "list[Token]"

class Other:
    def size(self) -> int: ...

class Shape(Classifier):
    def scores(self, token: Token): ...
"""


async def references(editor, file, with_declaration=True):
    params = types.ReferenceParams(types.ReferenceContext(with_declaration), *at(file))
    return spots(await editor.client.text_document_references_async(params) or [])


async def test_across_files_that_are_not_open(editor):
    tags, rules = editor.write("tags.lbj", TAGS), editor.write("rules.lbj", RULES)
    editor.write("elsewhere/tags.lbj", TAGS)
    file = editor.type("a.lbj", "discrete F(Record t) <- learn «Ta$0g» using «Tag» end")
    assert await references(editor, file) == located(file, tags, rules)
    assert await references(editor, file, with_declaration=False) == located(file, rules)


async def test_an_unsaved_buffer_hides_its_file_and_a_new_file_counts(editor):
    editor.write("rules.lbj", RULES)
    rules = editor.type("rules.lbj", "\n\nconstraint C(Record t) { «Tag»(t) :: ")
    file = editor.type("tags.lbj", TAGS.replace("«T", "«$0T"))
    assert await references(editor, file) == located(file, rules)
    added = editor.write("new.lbj", "discrete Alias(Record t) <- «Tag»")
    assert await references(editor, file) == located(file, rules, added)


async def test_through_imports_and_qualified_names(editor):
    tags = editor.write("a/b/tags.lbj", "package a.b;\n" + TAGS)
    other = editor.write("c/c.lbj", "discrete G(Record t) <- { return a.b.«Tag»(t); }")
    file = editor.type("m.lbj", "import a.b.«T$0ag»;\nmixed% F(Record t) <- «Tag», a.b.«Tag»")
    assert await references(editor, file) == located(file, tags, other)


@pytest.mark.parametrize(
    "body",
    [
        "for (int «i» = 0; «$0i» < 2; «i»++) sense «i»; for (int i = 0; i < 2; i++) sense i; }",
        'String «w$0» = "😋"; sense «w» + t.w; sense «w».',
    ],
)
async def test_a_variable_and_not_its_namesakes(editor, body):
    file = editor.type("untitled:1", "discrete% F(Record t) <- { " + body)
    assert await references(editor, file) == located(file)


async def test_a_python_member_through_its_subclass(editor):
    module = editor.write("tokens.py", TOKENS.replace("size", "«size»", 1))
    other = editor.write("b.lbj", "real G(Base b) <- { return b.«size»() + new Other().size(); }")
    file = editor.type("a.lbj", "real F(Token t) <- { return t.«si$0ze»() + t.after.size(); }")
    assert await references(editor, file) == located(file, other, module)


async def test_a_java_class(editor):
    java = editor.write("Word.java", "public class «Word» { public String form; }")
    file = editor.type("a.lbj", "discrete F(«Wo$0rd» w) <- { return ((«Word») w.next).form; }")
    assert await references(editor, file) == located(file, java)


async def test_highlights_tell_writes_from_reads(editor):
    file = editor.type("a.lbj", "real F(Record t) <- { int «n» = 1; «n» += «$0n»; («n»)++; «n».")
    params = types.DocumentHighlightParams(*at(file))
    found = await editor.client.text_document_document_highlight_async(params)
    assert [each.range for each in found] == file.ranges
    kinds = [types.DocumentHighlightKind(each.kind).name for each in found]
    assert kinds == ["Write", "Write", "Read", "Write", "Read"]


async def test_highlights_stay_in_their_file(editor):
    editor.write("tags.lbj", TAGS)
    file = editor.type("rules.lbj", RULES.replace("«T", "«$0T", 1))
    params = types.DocumentHighlightParams(*at(file))
    found = await editor.client.text_document_document_highlight_async(params)
    assert [each.range for each in found] == file.ranges


@pytest.mark.parametrize(
    ("body", "is_found"),
    [
        ("return $0t; }", True),
        ("return t.af$0ter; }", True),
        ("var all = new Token[2]; return a$0ll", True),
        ("return $0F(t); }", True),
        ("return t.si$0ze(); }", False),
        ("return $0nothing; }", False),
    ],
)
async def test_type_definition(editor, body, is_found):
    module = editor.write("tokens.py", TOKENS.replace("class Token", "class «Token»"))
    file = editor.type("a.lbj", "discrete F(Token t) <- { " + body)
    params = types.TypeDefinitionParams(*at(file))
    found = await editor.client.text_document_type_definition_async(params)
    assert spots(found or []) == (located(module) if is_found else [])


async def prepared(editor, file):
    params = types.CallHierarchyPrepareParams(*at(file))
    (item,) = await editor.client.text_document_prepare_call_hierarchy_async(params)
    return item


async def incoming(editor, item):
    params = types.CallHierarchyIncomingCallsParams(item)
    return await editor.client.call_hierarchy_incoming_calls_async(params)


async def outgoing(editor, item):
    params = types.CallHierarchyOutgoingCallsParams(item)
    return await editor.client.call_hierarchy_outgoing_calls_async(params)


async def test_the_call_hierarchy_goes_on_through_files_that_are_not_open(editor):
    rules = editor.write("rules.lbj", RULES)
    item = await prepared(editor, editor.type("tags.lbj", TAGS.replace("«T", "«$0T")))
    editor.type("tags.lbj", "\n\n" + TAGS)
    calls = await incoming(editor, item)
    assert [(each.from_.name, each.from_.uri) for each in calls] == [
        (name, rules.uri) for name in ("Rule", "Joint", "Best")
    ]
    assert [place for each in calls for place in each.from_ranges] == rules.ranges
    (above,) = await incoming(editor, calls[0].from_)
    assert [each.to.name for each in await outgoing(editor, above.from_)] == ["Rule", "Tag"]


async def test_the_call_hierarchy_holds_external_functions(editor):
    module = editor.write("tokens.py", TOKENS.replace("Shape", "«Shape»"))
    file = editor.type("a.lbj", "constraint $0C(Token t) { «Shape»(t) :: Math.abs(t.size()")
    (call,) = await outgoing(editor, await prepared(editor, file))
    assert (call.to.uri, [call.to.selection_range]) == (module.uri, module.ranges)
    assert list(call.from_ranges) == file.ranges
    assert [each.from_.name for each in await incoming(editor, call.to)] == ["C"]
    assert not await outgoing(editor, call.to)


async def test_workspace_symbols_in_folders_that_come_and_go(editor):
    async def found(query):
        return await editor.client.workspace_symbol_async(types.WorkspaceSymbolParams(query))

    def change(added, removed):
        event = types.WorkspaceFoldersChangeEvent(added, removed)
        params = types.DidChangeWorkspaceFoldersParams(event)
        editor.client.workspace_did_change_workspace_folders(params)

    one = editor.write("one/a.lbj", "real «WordLength»(Record t) <- G\nreal No(Record t) <- G")
    two = editor.write("two/deep/b.lbj", "package p;\nconstraint «Owl»(Record t) { forall (")
    editor.write("three/c.lbj", "real Owl(Record t) <- G")
    folders = [
        types.WorkspaceFolder((editor.folder / each).as_uri(), each) for each in ("one", "two")
    ]
    change(folders, [])
    try:
        symbols = await found("wl")
        assert [each.name for each in symbols] == ["Owl", "WordLength"]
        assert symbols[0].container_name == "p"
        assert spots(each.location for each in symbols) == located(one, two)
        assert len(await found("")) == 3
    finally:
        change([], folders)
    assert not await found("wl")


async def test_the_outline(editor):
    file = editor.type(
        "a.lbj",
        "/** 😋 */ real «F»(Record t) <- G\n"
        "inference «J» head Record d {\n  «Record p» { return p; }\n"
        "  «subjectto» { @C(d); }\n  predict «F» on d.words;\n}\n"
        "constraint «C»(Record t) { forall (",
    )
    params = types.DocumentSymbolParams(whole(file))
    f, j, c = await editor.client.text_document_document_symbol_async(params)
    symbols = [f, j, *j.children, c]
    assert [each.name for each in symbols] == ["F", "J", "Record p", "subjectto", "predict F", "C"]
    assert [each.selection_range for each in symbols] == file.ranges
    assert (f.detail, j.range.start.line, j.range.end.line) == ("real F(Record t)", 1, 5)


async def test_the_outline_follows_a_declaration_that_moves(editor):
    for above in ("", "\n", "\n/* 😋 */ "):
        file = editor.type("a.lbj", above + "real «F»(Record t) <- G")
        params = types.DocumentSymbolParams(whole(file))
        (symbol,) = await editor.client.text_document_document_symbol_async(params)
        assert [symbol.selection_range] == file.ranges
