"""Long input parses, and deep input is an error."""

import pytest

from lbj_lang.syntax import nodes
from lbj_lang.syntax.nesting import NESTING_LIMIT
from lbj_lang.syntax.parser import parse
from tests.syntax.trees import declared_names, in_body, items

NESTINGS = {
    "parentheses": lambda n: "x = " + "(" * n + "1" + ")" * n + ";",
    "blocks": lambda n: "{" * n + "}" * n,
    "negations": lambda n: "!" * n + "a :: b;",
    "fields": lambda n: "x = a" + ".b" * n + ";",
    "calls": lambda n: "a" + ".f()" * n + ";",
    "choices": lambda n: "x = " + "a ? b : " * n + "c;",
    "quantifiers": lambda n: "forall (T t in ts) " * n + "a;",
    "types": lambda n: "L<" * n + "T" + ">" * n + " x;",
}


def only_statement(code):
    parsed = parse(in_body(code))
    assert parsed.errors == []
    (statement,) = items(parsed)[0].body.statements
    return statement


def test_a_long_conjunction_is_flat():
    statement = only_statement(" /\\ ".join(["a :: 1"] * 10_000) + ";")
    assert len(statement.formula.operands) == 10_000


def test_a_long_sum():
    statement = only_statement("return " + " + ".join(["a"] * 10_000) + ";")
    assert sum(isinstance(node, nodes.Binary) for node in statement.walk()) == 9_999


def test_a_long_else_if_chain():
    statement = only_statement(" else ".join(["if (a) sense b;"] * 3_000))
    assert sum(isinstance(node, nodes.If) for node in statement.walk()) == 3_000


def test_many_declarations():
    names = [f"F{number}" for number in range(5_000)]
    parsed = parse("".join(f"real {name}(T t) <- G\n" for name in names))
    assert (declared_names(parsed), parsed.errors) == (names, [])


@pytest.mark.parametrize("shape", NESTINGS)
def test_nesting_within_the_limit(shape):
    assert parse(in_body(NESTINGS[shape](NESTING_LIMIT - 10))).errors == []


@pytest.mark.parametrize("depth", [NESTING_LIMIT + 1, 1_500])
@pytest.mark.parametrize("shape", NESTINGS)
def test_nesting_past_the_limit_leaves_the_header(shape, depth):
    parsed = parse(in_body(NESTINGS[shape](depth)) + "\nreal F(T t) <- G")
    assert [error.code.name for error in parsed.errors] == ["nested-too-deeply"]
    assert declared_names(parsed) == ["C", "F"]
    assert items(parsed)[0].body.statements == []


def test_deep_brackets_that_never_close():
    parsed = parse("constraint C(T t) { x = " + "(" * 3_000)
    assert {error.code.name for error in parsed.errors} == {"nested-too-deeply", "syntax-error"}
