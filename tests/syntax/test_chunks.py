"""Splitting, reuse and comments."""

import random
from pathlib import Path

import pytest

from lbj_lang.syntax.parser import parse
from tests.syntax.trees import declared_names, items, show, valid

SAMPLE = Path(__file__).with_name("sample.lbj").read_text(encoding="utf-8")


def chunks(parsed):
    return [chunk for _, chunk in parsed.chunks]


def test_an_edit_parses_only_its_own_chunk_again():
    before = parse(SAMPLE)
    after = parse(SAMPLE.replace('"last"', '"the last"'), before)
    changed = [
        new for old, new in zip(chunks(before), chunks(after), strict=True) if new is not old
    ]
    assert [item.name.text for chunk in changed for item in chunk.items] == ["Endings"]


def test_a_reused_chunks_error_moves_with_it():
    before = parse("real A(T t) <- B\nreal B(T t) <- ;")
    text = "real Longer(T t) <- B\nreal B(T t) <- ;"
    after = parse(text, before)
    assert chunks(after)[1] is chunks(before)[1]
    assert [text[slice(*error.span)] for error in after.errors] == [";"]


def test_equal_declarations_are_distinct_objects():
    line = "real A(T t) <- B\n"
    assert len(set(items(parse(line * 3, parse(line * 2))))) == 3


def test_reuse_gives_what_a_fresh_parse_does():
    chance = random.Random(2)
    text, parsed = SAMPLE, parse(SAMPLE)
    for _ in range(30):
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice(["", "/*", "*/", '"', "}", "\n", "x"]) + text[at + 1 :]
        parsed, fresh = parse(text, parsed), parse(text)
        assert (show(items(parsed)), parsed.errors) == (show(items(fresh)), fresh.errors)


@pytest.mark.parametrize(
    "inside",
    [
        "// real B(T t) <- C\n",
        "/* /* */\nreal B(T t) <- C\n*/",
        'x = "real B(T t) <- C";',
        "x = '\"'; /* \"\nreal B(T t) <- C */",
        "x =\n  real % f(y);",
    ],
)
def test_what_only_looks_like_a_header_starts_no_chunk(inside):
    parsed = parse(f"real A(T t) <- {{ {inside} }}")
    assert (declared_names(parsed), len(parsed.chunks), parsed.errors) == (["A"], 1, [])


def test_comments_are_kept_as_spans():
    parsed = parse("// a\r\nreal A(T t) <- /* b /* c */ */ B /**/\n/** d */ real B(T t) <- A // e")
    comments = [[chunk.text[slice(*span)] for span in chunk.comments] for chunk in chunks(parsed)]
    assert comments == [["// a"], ["/* b /* c */ */", "/**/"], ["/** d */", "// e"]]


def test_doc_comments():
    text = """/** One. */ real A(T t) <- { /** Inside. */ }
        real B(T t) <- A
        /**\r
         * Two lines,\r
         *   the second indented.
         **/
        // A note.
        constraint C(T t) {}
        /* Plain. */ /**/ real D(T t) <- A"""
    docs = [item.doc for item in valid(text)]
    assert docs == ["One.", None, "Two lines,\n  the second indented.", None]
