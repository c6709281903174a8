"""Inferences, and the checks that follow a constraint into other declarations."""

import random

import pytest

from lbj_lang.analysis.declarations.graphs import Graph
from lbj_lang.analysis.lints.linter import Linter
from tests.checker.body_marks import check

BASE = """
discrete S(Record r) <- scores { return r.scores; }
discrete Text(String s) <- scores { return Map.of(s, 1.0); }
discrete Gold(Record r) <- { return r.gold; }
real Size(Record r) <- { return r.size; }
discrete Wrapper(Record r) <- { return S(r) + "!"; }
discrete Outer(Record r) <- Wrapper && Gold
constraint C(Record r) { S(r) :: "a"; }
constraint Soft(Record r) { soft 1 : S(r) :: "a"; }
constraint ReachesSoft(Record r) { @Soft(r); }
inference J head Record h { Record r { return r.root(); } subjectto { @C(h); } }
discrete Best(Record r) <- J(S)
"""


@pytest.fixture(autouse=True)
def without_lints(monkeypatch):
    """These fragments leave constraints unused, which is a matter for the lints' own tests."""
    monkeypatch.setattr(Linter, "file_warnings", lambda *_: [])


@pytest.mark.parametrize(
    "clauses",
    [
        "",
        "Record h { return h; } String s { return null; } normalizedby Softmax; "
        "S normalizedby new Log(new Sigmoid(2)) with new ILPInference(new GurobiHook()) "
        'predict S on h.tokens against Gold; testFrom new JsonLines("a.jsonl")',
        "«repeated-clause|subjectto» { @C(h); }",
        "with new GLPK() «repeated-clause|with» new GLPK()",
        "normalizedby Softmax; «repeated-clause|normalizedby» Sigmoid;",
        "S normalizedby Softmax; «repeated-clause|S» normalizedby Sigmoid;",
        "Record a { return a; } «repeated-clause|Record» b { return b; }",
        "«primitive-input|int» n { return null; }",
        "Record r { return «unknown-name|h»; } predict S on h.tokens;",
        "String s { return «type-mismatch|s»; }",
        "with new «wrong-role|Softmax»()",
        "normalizedby «wrong-role|NaiveBayes»;",
        "«not-scored|Gold» normalizedby Softmax;",
        "predict «not-scored|Gold» on h.tokens;",
        "predict «unknown-name|Nope» on h.tokens against «unknown-name|Nor»;",
        "predict S on «not-iterable|h»;",
        "predict «input-mismatch|Text» on List.of(h) against Gold;",
        "predict S on h.tokens against «result-mismatch|Size»;",
        'testFrom «not-iterable|"a.jsonl"»',
        "testFrom «unknown-name|h».others",
    ],
)
def test_clauses(clauses):
    check(f"{BASE} inference I head Record h {{ subjectto {{ @C(h); }} {clauses} }}")


@pytest.mark.parametrize(
    "program",
    [
        "inference «missing-clause|I» head Record h { Record r { return r; } }",
        "discrete F(Record r) <- «not-an-inference|Gold»(S)",
        "discrete F(Record r) <- «unknown-name|Joint»(S)",
        "discrete F(Record r) <- J(«not-scored|Gold»)",
        "discrete F(Record r) <- J(«not-scored|Best»)",
        "discrete F(String s) <- «missing-head-finder|J(Text)»",
        "discrete F(String s) <- J(«input-mismatch|S»)",
        "real F(Record r) <- «result-mismatch|J(S)»",
        "discrete Any(Object x) <- scores { return null; } discrete F(Record r) <- J(Any)",
        "discrete A(Record r) <- S discrete F(Record r) <- J(A)",
    ],
)
def test_applications(program):
    check(BASE + program)


@pytest.mark.parametrize(
    "body",
    [
        '«local-label|Wrapper(r)» :: "a!";',
        '«local-label|Outer(r)» :: "a!&b";',
        '«local-label|S(r)» + "" :: "a";',
        'if («local-label|S(r)».equals("a")) @C(r);',
        'if («local-label|S.discreteValue(r)».equals("a")) @C(r);',
        'Text(«local-label|S(r)») :: "a";',
        "«local-label|C(r)» :: true;",
        "(S(r)) :: Gold(r) /\\ S(r) !: Best(r.next()) /\\ Size(r) > 0;",
        "!(«nested-soft|@Soft(r)»);",
        "@C(r) \\/ «nested-soft|@ReachesSoft(r)»;",
        'S(r) :: "b" => «nested-soft|@Soft(r)»;',
        "exists (Record x in r.xs) «nested-soft|@Soft(x)»;",
        "soft 2 : «nested-soft|@Soft(r)»;",
        "forall (Record x in r.xs) @ReachesSoft(x) /\\ !(@C(x));",
        "r.next() != null => @Soft(r.next()); if (r.ok) @Soft(r);",
        "«circular-constraint|@X(r)»;",
        'S(r) :: "a" \\/ !(«circular-constraint|@X(r.next())»);',
        "r.next() != null => @X(r.next());",
        "if (r.ok) @X(r.next()); forall (Record x in r.xs) @X(x);",
    ],
)
def test_across_declarations(body):
    check(f"{BASE} constraint X(Record r) {{ {body} }}")


def test_links_cross_files(project):
    folder = project({"base.lbj": BASE + "constraint Back(Record r) { @X(r); }"})
    _, wrapped, _ = check(
        """constraint X(Record r) {
             «circular-constraint|@Back(r)»;
             «local-label|Outer(r)» :: S(r) \\/ «nested-soft|@ReachesSoft(r)»;
           }""",
        folder,
    )
    assert wrapped.message.startswith("`Outer` reads the local label of `S`")


@pytest.mark.parametrize("seed", range(40))
def test_graph_agrees_with_transitive_closure(seed):
    chance, points = random.Random(seed), range(9)
    edges = {a: [b for b in points if chance.random() < 0.17] for a in points}
    marked = set(chance.sample(points, 2))
    reach = {a: {a, *edges[a]} for a in points}
    for via in points:
        for a in points:
            reach[a] |= reach[via] if via in reach[a] else set()
    graph = Graph(edges.get, lambda point: str(point) if point in marked else None)
    for a in chance.sample(points, len(points)):
        assert graph.reached_mark(a) in ({str(each) for each in reach[a] & marked} or {None})
        for b in edges[a]:
            assert graph.are_on_a_circle(a, b) == (a in reach[b])
