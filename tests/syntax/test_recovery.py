"""Broken text still gives a tree."""

import random
from pathlib import Path

import pytest

from lbj_lang.syntax import nodes
from lbj_lang.syntax.parser import parse
from lbj_lang.syntax.tokens import tokenize
from tests.syntax.trees import assert_well_formed, declared_names, in_body, items, show

SAMPLE = Path(__file__).with_name("sample.lbj").read_text(encoding="utf-8")
TOKENS = tokenize(SAMPLE).tokens[:-1]
PARSED = parse(SAMPLE)
DECLARATIONS = [
    (offset, item)
    for offset, chunk in PARSED.chunks
    for item in chunk.items
    if isinstance(item, nodes.Declaration)
]


@pytest.mark.parametrize("rest", [" }", "", "\n int y; }", "\n forall (T x in xs) a; }"])
@pytest.mark.parametrize(
    ("typed", "tree"),
    [
        ("t.", "ConstraintStatement(Field(t, _))"),
        ("@", "ConstraintStatement(Invocation(_, {}))"),
        ("f(1, t.", "ExpressionStatement(Call(f, {1, Field(t, _)}))"),
        (
            "int x = t.a().",
            "LocalDeclaration(False, int, {Declarator(x, 0, Field(Call(t, a, {}), _))})",
        ),
    ],
)
def test_half_typed_code_has_an_empty_name_at_the_cursor(typed, tree, rest):
    before = "constraint C(T t) { " + typed
    parsed = parse(before + rest)
    first = items(parsed)[0].body.statements[0]
    assert show(first) == tree
    empty = [node for node in first.walk() if isinstance(node, nodes.Identifier) and not node.text]
    assert [node.span for node in empty] == [(len(before), len(before))]
    assert len(parsed.errors) == 1


@pytest.mark.parametrize(
    ("code", "tree"),
    [
        ("F(x) :: ", "{ConstraintStatement([Call(F, {x}) :: _])}"),
        ("forall (T x in", "{ConstraintStatement(Quantifier(forall, T x, _, _))}"),
        ("a => b => c;", "{ConstraintStatement([[a => b] => c])}"),
        ("a :: b :: c;", "{ConstraintStatement([[a :: b] :: c])}"),
        ("f(x -> 1); return;", "{ExpressionStatement(Call(f, {_})), Return()}"),
        ("foral (T x in xs) a;", "{ConstraintStatement(Quantifier(forall, T x, xs, a))}"),
    ],
)
def test_the_tree_of_a_broken_body(code, tree):
    assert show(items(parse(in_body(code)))[0].body.statements) == tree


@pytest.mark.parametrize("separator", ["\n", " "])
@pytest.mark.parametrize("body", ["", "<-", "<- { if (", "<- } ) ] 1 2", "<- learn G", "<- /* {"])
def test_a_broken_body_keeps_its_header_and_hides_no_neighbour(body, separator):
    parsed = parse(f"real A(T t) <- B\nreal[] B(U u) {body}{separator}constraint C(T t) {{}}")
    assert declared_names(parsed) == ["A", "B", "C"]
    broken = items(parsed)[1]
    assert (show(broken.result), show(broken.parameter)) == ("ResultType(real, array)", "U u")
    assert [len(chunk.errors) for _, chunk in parsed.chunks][::2] == [0, 0]
    assert parsed.errors


def test_a_missing_definition_is_none():
    assert items(parse("real F(T t) <- "))[0].definition is None


def test_each_broken_statement_has_its_own_error():
    text = in_body("int a = ;\n f(1 2);\n int b = 1\n return b;")
    assert [text[slice(*error.span)] for error in parse(text).errors] == [";", "2", "1"]


def test_deleting_any_token_harms_only_its_own_declaration():
    error_counts = []
    for token in TOKENS:
        text = SAMPLE[: token.start] + " " + SAMPLE[token.end :]
        parsed = parse(text, PARSED)
        names = declared_names(parsed)
        for offset, each in DECLARATIONS:
            is_in_header = each.start <= token.start - offset <= each.parameter.end
            assert is_in_header or each.name.text in names, token
        error_counts.append(len(parsed.errors))
    breaking = [count for count in error_counts if count]
    assert len(breaking) > 0.8 * len(TOKENS)
    assert breaking.count(1) > 0.97 * len(breaking)


def test_every_prefix_gives_a_tree():
    for offset, each in DECLARATIONS:
        for token in TOKENS:
            if each.start <= token.start - offset < each.end:
                text = SAMPLE[offset : token.end]
                parsed = parse(text)
                assert len(declared_names(parsed)) == 1
                assert len(parsed.errors) <= 1, text
                assert_well_formed(text, parsed)


def test_random_damage_gives_a_well_formed_tree():
    chance = random.Random(1)
    strays = "\" ' /* \\ # -> >> :: new class this static switch try do ? < {{ é"
    pieces = [token.text for token in TOKENS] + strays.split() * 5
    for _ in range(500):
        _, chunk = chance.choice(PARSED.chunks)
        words = [token.text for token in tokenize(chunk.text).tokens]
        for _ in range(chance.randint(1, 5)):
            at = chance.randrange(len(words) + 1)
            words[at : at + chance.randint(0, 3)] = chance.choices(pieces, k=chance.randint(0, 2))
        text = "".join(word + chance.choice("   \n") for word in words)
        assert_well_formed(text, parse(text))
