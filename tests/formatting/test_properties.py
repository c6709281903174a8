"""Formatting keeps trees and comments, and is idempotent, however a program is laid out."""

import random
import re
from pathlib import Path

import pytest

from lbj_lang.syntax.formatting.formatter import format_text
from lbj_lang.syntax.parser import parse
from lbj_lang.syntax.tokens import tokenize
from tests.formatting.test_style import LAYOUT
from tests.java import corpus
from tests.syntax import test_forms as forms
from tests.syntax.trees import in_body, items, show

SAMPLE = (Path(__file__).parents[1] / "syntax" / "sample.lbj").read_text(encoding="utf-8")
BODIES = [
    *(f"return {code};" for code, _ in forms.table(forms.JAVA) + forms.table(forms.FORMULAS)),
    *(code for code, _ in forms.table(forms.STATEMENTS)),
    *(corpus.body(each) for topic in corpus.TOPICS for each in corpus.snippets(topic)),
]
DECLARATIONS = [
    *map(in_body, BODIES),
    *(f"mixed% F(T t) <- {code}" for code, _ in forms.table(forms.DEFINITIONS)),
    *(f"inference I head T t {{ {code} }}" for code, _ in forms.table(forms.INFERENCE_CLAUSES)),
]
WHITE_SPACE = [" ", "   ", "\t", "\n", "\n", "\n\n\n", "\r\n     ", " \r \n\t", "\f"]
COMMENTS = [
    "// a  b \n",
    "   // { ;\r\n",
    "/**/",
    "/* a /* b */ */",
    "/** doc\n   * more\n*/",
    "\n    /* a\n      b\n\n    */\n",
    "\n\t/* a\r\n b */",
]


def scrambled(text, rng):
    """Tokens that touch are mostly left so, since `>>` and `{{` change meaning when split."""
    rate = rng.choice([0.03, 0.2, 0.7])
    parts, position = [], 0
    for token in tokenize(text).tokens:
        gap = text[position : token.start]
        is_glued = not gap and token.text[:1] in (">", "{")
        if rng.random() < rate and not is_glued:
            gap = "".join(rng.choices(WHITE_SPACE * 3 + COMMENTS, k=rng.randint(1, 2)))
            gap = " " + gap if text[:position].endswith("/") else gap
        parts += gap, token.text
        position = token.end
    return "".join(parts)


def tree(text):
    parsed = parse(text)
    assert parsed.errors == [], text
    return show(items(parsed))


def comments(text):
    """Each one's lines, and the count of other characters before it."""
    found, position, count = [], 0, 0
    for start, end in tokenize(text).comments:
        count += len("".join(text[position:start].split()))
        found.append((count, [line.strip() for line in text[start:end].splitlines()]))
        position = end
    return found


def assert_properties(text):
    formatted = format_text(text)
    assert tree(formatted) == tree(text)
    assert comments(formatted) == comments(text)
    assert "".join(formatted.split()) == "".join(text.split())
    assert format_text(formatted) == formatted


def test_every_form_as_written():
    assert_properties("\n".join(DECLARATIONS))


@pytest.mark.parametrize("seed", range(30))
def test_any_layout(seed):
    rng = random.Random(seed)
    for text in rng.choice([SAMPLE, LAYOUT]), "\n".join(rng.sample(DECLARATIONS, 25)):
        assert_properties(scrambled(text, rng))


@pytest.mark.parametrize("seed", range(30))
def test_any_columns(seed):
    rng = random.Random(seed)

    def line():
        name, value = "a" * rng.randint(1, 2), rng.choice(["1", "22", "f(1,\n2)"])
        comment = rng.choice(["", "// c", " // c", "  // c"])
        return f"{name:{rng.randint(3, 4)}}= {value};{comment}\n"

    assert_properties(in_body("\n" + "".join(line() for _ in range(40))))


@pytest.mark.parametrize("seed", range(20))
def test_a_syntax_error_leaves_the_text_alone(seed):
    rng = random.Random(seed)
    text = scrambled(SAMPLE, rng)
    marks = [each for each in tokenize(text).tokens if re.fullmatch(r"[(){}]", each.text)]
    lost = rng.choice(marks)
    broken = text[: lost.start] + text[lost.end :]
    assert format_text(text) != text
    assert format_text(broken) == broken
