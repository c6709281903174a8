import re

import pytest
from lsprotocol import types

pytestmark = pytest.mark.asyncio(loop_scope="session")

PROGRAM = """\
/* 😋 */ discrete Tag(Record t) <- scores { return t.scores; }
constraint Rule(Record s) {
  String wanted = "😋"; int limit = 1;
  atmost limit of (Record w in s.words) Tag(w) :: wanted;
}
inference Joint head Record doc {
  Record part { return part.root(); }
  subjectto { @Rule(doc); }
  predict Tag on doc.words;
}
discrete Best(Record t) <- Joint(Tag)
""".replace("\n", "\r\n")

TOKENS = """\
class Base:
    def size(self) -> int: ...

class Token(Base):
    NONE = "😋"; kind: str
    def __init__(self):
        self.form = ""
"""


def located(file):
    return types.Location(file.uri, *file.ranges)


@pytest.mark.parametrize(
    ("use", "definition"),
    [
        ("$0Tag(w)", "discrete «Tag»"),
        ("Tag$0(w)", "discrete «Tag»"),
        ("predict T$0ag", "discrete «Tag»"),
        ("Joint(T$0ag)", "discrete «Tag»"),
        ("@Ru$0le", "constraint «Rule»"),
        ("<- Jo$0int", "inference «Joint»"),
        (":: want$0ed", "String «wanted»"),
        ("atmost $0limit", "int «limit»"),
        ("Tag($0w)", "(Record «w» in"),
        ("in $0s.words", "Rule(Record «s»)"),
        ("return pa$0rt", "Record «part»"),
        ("on d$0oc", "head Record «doc»"),
    ],
)
async def test_within_a_file(editor, use, definition):
    text = PROGRAM.replace(use.replace("$0", ""), use)
    file = editor.type("a.lbj", text.replace(re.sub("[«»]", "", definition), definition))
    assert await editor.definition(file) == located(file)


async def test_into_a_file_that_is_not_open(editor):
    other = editor.write("rules.lbj", PROGRAM.replace("constraint Rule", "constraint «Rule»"))
    file = editor.type("a.lbj", "constraint Both(Record s) { @Ru$0le(s); }")
    assert await editor.definition(file) == located(other)


async def test_into_an_open_file_under_the_uri_that_the_client_gave(editor):
    uri = editor.folder.as_uri() + "/%72ules.lbj"
    other = editor.type(uri, PROGRAM.replace("constraint Rule", "constraint «Rule»"))
    file = editor.type("a.lbj", "constraint Both(Record s) { @Ru$0le(s); }")
    assert await editor.definition(file) == located(other)


@pytest.mark.parametrize(
    ("program", "name"),
    [
        ("discrete F(To$0ken t) <- { return t.form; }", "Token"),
        ("import tokens.To$0ken;\ndiscrete F(Token t) <- { return t.form; }", "Token"),
        ("discrete F(Token t) <- { return t.fo$0rm; }", "form"),
        ("discrete F(Token t) <- { return t.ki$0nd; }", "kind"),
        ("discrete F(Token t) <- { return t.si$0ze(); }", "size"),
        ("discrete F(Token t) <- { return Token.NO$0NE; }", "NONE"),
        ("discrete F(Token t) <- { return new To$0ken().form; }", "Token"),
    ],
)
async def test_into_python(editor, program, name):
    module = editor.write("tokens.py", TOKENS.replace(name, f"«{name}»"))
    assert await editor.definition(editor.type("a.lbj", program)) == located(module)


@pytest.mark.parametrize(("use", "name"), [("To$0ken", "Token"), ("fo$0rm", "form")])
async def test_into_a_java_file(editor, use, name):
    java = 'public class Token {\n  public String form() { return ""; }\n}'
    source = editor.write("Token.java", java.replace(name, f"«{name}»"))
    file = editor.type("a.lbj", "discrete F(Token t) <- { return t.form(); }".replace(name, use))
    assert await editor.definition(file) == located(source)


WORD = """\
package text;
import far.Line;
public class Word {
  public Word previous, next;
  public Word[] parts;
  public java.util.List<Word> all;
  public Line line() { return null; }
  public String «form»;
}"""
LINE = "package far;\nimport text.*;\nclass Line {\n  Word first;\n  String form;\n}"


@pytest.mark.parametrize(
    ("chain", "is_found"),
    [
        *((each, True) for each in ("w.next", "(w.previous.next)", "w.parts[0]", "w.line().first")),
        *((each, False) for each in ("w.all", "w.form", "w.missing", "w.all.next")),
    ],
)
async def test_along_a_chain_of_java_members(editor, chain, is_found):
    word = editor.write("text/Word.java", WORD)
    editor.write("far/Line.java", LINE)
    program = f"import text.Word;\ndiscrete F(Word w) <- {{ return {chain}.fo$0rm; }}"
    found = await editor.definition(editor.type("a.lbj", program))
    assert found == (located(word) if is_found else None)


async def test_in_half_typed_code_of_an_untitled_document(editor):
    text = (
        "discrete «Tag»(Record t) <- scores { return t.s; }\nconstraint C(Record t) { T$0ag(t) :: "
    )
    file = editor.type("untitled:Untitled-1", text)
    assert await editor.definition(file) == located(file)


@pytest.mark.parametrize("body", ["no$0pe", "t.fo$0rm", '"a".len$0gth()', '"$0t"', "Ma$0th.PI"])
async def test_nothing_to_go_to(editor, body):
    file = editor.type("a.lbj", f"discrete F(Record t) <- {{ return {body}; }}")
    assert await editor.definition(file) is None
