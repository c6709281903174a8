"""Headers, function expressions and caches."""

import pytest

from tests.checker.body_marks import check, checked

BASE = """
discrete D(Record r) <- { return r.d; }
discrete{"a", "b"} AB(Record r) <- { return r.d; }
discrete[] DA(Record r) <- { sense r.d; }
discrete% DG(Record r) <- { sense r.d; }
real R(Record r) <- { return r.x; }
real[] RA(Record r) <- { sense r.x; }
mixed% M(Record r) <- D, R
discrete S(Record r) <- scores { return r.scores; }
constraint C(Record r) { S(r) :: "a"; }
inference J head Record h { Record r { return r.root(); } subjectto { @C(h); } }
"""


@pytest.mark.parametrize(
    "program",
    [
        "discrete «duplicate-declaration|D»(Record r) <- AB",
        'constraint «duplicate-declaration|J»(Record r) { S(r) :: "a"; }',
        "discrete F(«primitive-input|int» n) <- { return n; }",
        "discrete F(int[] n) <- { return n[0]; } discrete G(Integer n) <- { return n; }",
        "discrete F(«unknown-type|Recrod» r) <- D",
        "«invalid-result|mixed» F(Record r) <- D",
        "«invalid-result|mixed[]» F(Record r) <- { sense 1; }",
        'discrete{"a", 1, «duplicate-label|"1"», -2, true} F(Record r) <- { return r.d; }',
        "mixed% F(Record r) <- D, «mixed-block|{» sense 1; }",
        "mixed% F(Record r) <- D, (real) { return 1; }, (discrete%) ({ sense 1; } && D)",
        "discrete F(Record r) <- «unknown-name|Nope»",
        "discrete% F(Record r) <- «unknown-name|Nope» && D, D",
        "discrete F(Record r) <- «not-a-function|J»",
        "discrete F(Record r) <- «not-a-function|String»",
        "discrete F(Record r) <- «result-mismatch|R»",
        "discrete F(Record r) <- «result-mismatch|DA»",
        "discrete[] F(Record r) <- «result-mismatch|D, AB»",
        "discrete% F(Record r) <- «result-mismatch|D, R»",
        "discrete% F(Record r) <- «result-mismatch|D && R»",
        "real F(Record r) <- «result-mismatch|scores { return r.scores; }»",
        "mixed% F(Record r) <- (real) «result-mismatch|D»",
        'discrete{"a"} F(Record r) <- «result-mismatch|AB»',
        'discrete{"a"} F(Record r) <- «result-mismatch|D»',
        'discrete{"a"} F(Record r) <- (discrete{"a"}) D',
        'discrete{"b", "c", "a"} F(Record r) <- AB',
        "discrete{false, true} F(Record r) <- C discrete[] G(Record r) <- D",
        "discrete F(Object x) <- «input-mismatch|D»",
        "discrete F(String x) <- «input-mismatch|D»",
        "discrete O(Object x) <- { return x; } discrete F(Record r) <- O",
        "discrete F(Record r) <- «self-conjunction|D && (D)»",
        "discrete% F(Record r) <- DG && DG, D && AB && D",
        "discrete% F(Record r) «invalid-cache|cachedinmap» <- DG",
        "discrete F(Record r) «invalid-cache|cachedin r.f» <- D && AB",
        "discrete F(Record r) cachedin «invalid-cache|r» <- D",
        "discrete F(Record r) cachedin «unknown-name|x».f <- D",
        "discrete% F(Record r) cached <- DG discrete G(Record r) cached cachedinmap <- D",
        "discrete F(Record r) <- «circular-definition|F»",
        "discrete F(Record r) <- «circular-definition|G» "
        "discrete G(Record r) <- («circular-definition|F») discrete H(Record r) <- F",
        "discrete% F(Record r) <- D, «circular-definition|F»",
        "discrete F(Record r) <- learn D using «label-as-feature|D», «circular-definition|F» end",
        "discrete F(Record r) <- learn D using { return F(r.previous()); } end",
    ],
)
def test_diagnostics(program):
    check(BASE + program)


@pytest.mark.parametrize(
    ("definition", "result"),
    [
        ("D && DA", "discrete[]"),
        ("R && RA", "real[]"),
        ("DG && D", "discrete%"),
        ("D && R", "real%"),
        ("M && D", "mixed%"),
        ("AB && C", 'discrete{"a&false", "a&true", "b&false", "b&true"}'),
        ("AB, C", 'discrete{"a", "b", false, true}%'),
        ("R, RA", "real%"),
        ("R, D", "mixed%"),
        ("(real[]) { sense 1; }", "real[]"),
        ("J(S)", "discrete"),
        ("learn D using D with new MultiLabelLearner() end", "discrete%"),
    ],
)
def test_results(definition, result):
    last = checked(f"{BASE} mixed% F(Record r) <- {definition}").declarations[-1]
    assert str(last.facts.results[last.node.definition]) == result


@pytest.mark.parametrize(
    ("declaration", "is_scored", "is_learned"),
    [
        ("discrete F(Record r) <- S", True, False),
        ("discrete F(Record r) <- (discrete) (L)", True, True),
        ("discrete% F(Record r) <- S", False, False),
        ("discrete F(Record r) <- J(S)", False, False),
        ("discrete F(Record r) <- { return S(r); }", False, False),
        ("discrete F(Record r) <- S && L", False, False),
        ("real F(Record r) <- learn R using D end", False, True),
    ],
)
def test_what_is_scored(declaration, is_scored, is_learned):
    file = checked(f"{BASE} discrete L(Record r) <- learn D using DG end {declaration}")
    signature = file.declarations[-1].symbol.signature
    assert (file.diagnostics, signature.is_scored, signature.is_learned) == (
        [],
        is_scored,
        is_learned,
    )


def test_long_chains_of_aliases_and_conjunctions():
    aliases = "".join(f"discrete A{n}(Record r) <- A{n + 1}\n" for n in range(1500))
    conjunction = " && ".join(["AB", "C"] * 40)
    file = checked(
        f"{BASE}{aliases}discrete A1500(Record r) <- S\ndiscrete F(Record r) <- {conjunction}"
    )
    assert file.diagnostics == []
    assert all(each.symbol.signature.is_scored for each in file.declarations[-1502:-1])


def test_a_broken_declaration_can_still_be_used():
    file = checked(
        "discrete F(Record r) <- learn D cval ) end\n"
        "discrete G(Record r) <- F\n"
        "discrete D(Record r) <- Nope\n"
    )
    found = [(file.source.line_at(each.span.start), each.code.name) for each in file.diagnostics]
    assert found == [(1, "syntax-error"), (3, "unknown-name")]


def test_messages_say_what_to_do():
    duplicate, misspelt = check(
        BASE + "discrete «duplicate-declaration|D»(Record r) <- «unknown-name|Ab»"
    )
    assert duplicate.message == "`D` is already declared, on line 2"
    assert misspelt.hint == "did you mean `AB`?"
