import pytest
from lsprotocol import types

pytestmark = pytest.mark.asyncio(loop_scope="session")

PYTHON = '''\
from dataclasses import dataclass

@dataclass
class Token:
    form: str
    place: int = 0
    def near(self, distance: int, *skipped: str) -> "Token":
        """A neighbour."""
'''
ABOVE = """\
/** The kind. */
discrete{"😋", "b"} Kind(Token token) <- { return "b"; }
constraint Sane(Token t) { true; }
constraint C(Token t) { """
NEAR = "Token near(distance: int, *skipped: str)"


async def help_at(editor, text):
    """The chosen signature, with its active parameter in brackets, and its documentation."""
    editor.write("tokens.py", PYTHON)
    file = editor.type("a.lbj", ABOVE + text)
    params = types.SignatureHelpParams(types.TextDocumentIdentifier(file.uri), file.cursor)
    found = await editor.client.text_document_signature_help_async(params)
    if found is None:
        return None, None
    signature = found.signatures[found.active_signature]
    active = signature.parameters[found.active_parameter].label
    if not isinstance(active, str):
        codec, width = ("utf-8", 1) if editor.encoding == "utf-8" else ("utf-16-le", 2)
        active = signature.label.encode(codec)[active[0] * width : active[1] * width].decode(codec)
    return signature.label.replace(active, f"[{active}]"), signature.documentation


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        ("Kind(", 't) :: "b"; }', 'discrete{"😋", "b"} Kind([Token token])'),
        ("@Sane(t", "); }", "constraint Sane([Token t])"),
        ("t.near(", "1); }", NEAR.replace("distance: int", "[distance: int]")),
        ('t.near(1, "a,", "b', '"); }', NEAR.replace("*skipped: str", "[*skipped: str]")),
        ("t.near(Math.abs(1) ", "); }", NEAR.replace("distance: int", "[distance: int]")),
        ('new Token("a", ', "1); }", "Token(form: str, [place: int = 0])"),
        ("t.form.substring(1, ", "2); }", "String substring(int start, [int end])"),
        ("t.near(t.form.charAt(", "0)); }", "char charAt([int index])"),
        ("Kind(t) ", ':: "b"; }', None),
        ("@Sane", "(t); }", None),
        ("unknown(", "); }", None),
    ],
)
async def test_whole_and_half_typed(editor, before, after, expected):
    for rest in after, "":
        assert (await help_at(editor, f"{before}$0{rest}"))[0] == expected


async def test_documentation(editor):
    assert (await help_at(editor, "Kind($0"))[1] == "The kind."
    assert (await help_at(editor, "t.near($0"))[1] == "A neighbour."
