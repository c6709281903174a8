"""What constraints mean: the cases where a plausible implementation is silently wrong."""

import math
import os
import subprocess
import sys
from types import SimpleNamespace

import pytest

import lbj_lang
from lbj_lang import Record

PROLOGUE = """
discrete F(Record x) <- scores { return x.scores; }
discrete Alias(Record x) <- F
discrete Coded(Record x) <- { return x == null ? "nothing" : "fixed"; }
"""
AB, BA = {"a": 2.0, "b": 1.0}, {"a": 1.0, "b": 3.0}


@pytest.fixture(params=["tight", "paper"])
def solve(request):
    """Solves statements over `xs`, whose first two elements are `x` and `y`."""

    def solve(statements, *scores, clauses="predict F on h.xs;", extra=""):
        program = lbj_lang.loads(
            f"""{PROLOGUE} {extra}
            inference Joint head Record h {{
              subjectto {{
                List<Record> xs = h.xs;
                Record x = xs.get(0), y = x.next();
                {statements}
              }}
              {clauses}
            }}""",
            translation=request.param,
        )
        return program.Joint.solve({"xs": [{"scores": each} for each in scores]})

    return solve


def values(solution):
    return [each.value for each in solution.labels]


@pytest.mark.parametrize(
    ("statements", "scores", "expected"),
    [
        ('F(x) :: "b";', [AB], ["b"]),
        ('true /\\ (false \\/ F(x) :: "b");', [AB], ["b"]),
        ('!F(x) :: "a";', [AB], ["b"]),
        ('"b" :: F(x);', [AB], ["b"]),
        ('Alias(x) :: "b";', [AB], ["b"]),
        ('Coded(x) :: "fixed" => F(x) :: "b";', [AB], ["b"]),
        ('Coded(y) :: "nothing" => F(x) :: "b";', [AB], ["b"]),
        ('F(y) :: null => F(x) :: "b";', [AB], ["b"]),
        ('F(y) :: "null" => F(x) :: "b";', [AB, {}], ["b", "null"]),
        ("F(x) :: null;", [{"null": 0.0, "a": 1.0}], ["null"]),
        ('F(x) :: "zzz" \\/ F(x) :: "b";', [AB], ["b"]),
        ("F(x) :: F(y);", [AB, BA], ["b", "b"]),
        ("F(x) :: F(y);", [{"a": 0.0, "b": 5.0}, {"a": 0.0, "c": 5.0}], ["a", "a"]),
        ("F(x) !: F(y);", [AB, {"c": 1.0, "d": 0.0}], ["a", "c"]),
        ("F(x) !: F(y);", [{"a": 1.0}, {"b": 1.0}], ["a", "b"]),
        ("F(x) :: 1.50;", [{"1.5": 0.0, "1.50": 1.0}], ["1.5"]),
        ("F(x) :: 'b';", [AB], ["b"]),
        ("F(x) :: true;", [{True: 0.0, False: 1.0}], [True]),
        ('y != null => F(y.next().next()) :: "a";', [AB], ["a"]),
        ('!(y == null \\/ y.next() == null) <=> F(x) :: "a";', [AB], ["b"]),
        ('F(x) :: "b" \\/ (y != null /\\ F(y.next()) :: "a");', [AB], ["b"]),
        ('!(atleast 2 of (Record e in xs) F(e) :: "a");', [AB], ["a"]),
        ('(atleast 0 of (Record e in xs) F(e) :: "a") <=> F(x) :: "a";', [AB, AB], ["a", "a"]),
        (
            'forall (Record e in xs) atmost 1 of (Record f in xs) F(f) :: "a";',
            [AB, {"a": 9, "b": 0}],
            ["b", "a"],
        ),
        (
            'atmost 2 of (Record e in xs) F(e) :: "a"; atmost 0 of (Record e in xs) F(e) :: "a";',
            [AB, AB],
            ["b", "b"],
        ),
        ('Record[] both = {x, y}; forall (Record e in both) F(e) :: "b";', [AB, AB], ["b", "b"]),
        ('exists (String s in Set.of("b", "c")) F(x) :: s;', [AB], ["b"]),
        (
            'for (int i = 0; i < 2; i++) { if (i == 0) continue; F(xs.get(i)) :: "b"; }',
            [AB, AB],
            ["a", "b"],
        ),
        ('F(x) !: "a";', [{"a": 3.0, "b": -math.inf, "c": -7.0}], ["c"]),
        ('F(x) !: "a";', [{"a": 1e-9, "b": 2e-10, "c": 3e-10}], ["c"]),
        ('F(x) !: "a";', [{"a": 1.0, "b": 0.5, "c": 0.5001, "d": -1e30}], ["c"]),
        ("", [{"b": 1.0, "a": 1.0}], ["a"]),
        # The same text is not always the same variable.
        (
            'int i = 0; F(xs.get(i++)) :: "a" => F(xs.get(i++)) :: F(xs.get(i++));',
            [{"a": 9.0, "b": 0.0}, AB, {"b": 0.0}],
            ["a", "b", "b"],
        ),
        (
            'F(x) :: "a" => (x = y) != null /\\ F(x) :: F(xs.get(2));',
            [{"a": 9.0, "b": 0.0}, AB, {"b": 0.0}],
            ["a", "b", "b"],
        ),
        # Instances that differ only in the repeated variable, or in its label, each pay.
        (
            "soft 5 : forall (Record e in List.of(y, x))"
            " F(e) :: F(xs.get(2)) \\/ F(e) :: F(xs.get(3));",
            [BA, {"a": 0.0, "b": 20.0}, {"a": 0.0}, {"c": 0.0}],
            ["a", "b", "a", "c"],
        ),
        (
            'soft 5 : forall (String s in List.of("c", "b")) F(x) :: F(y) \\/ F(x) :: s;',
            [AB, {"d": 0.0}],
            ["b", "d"],
        ),
    ],
)
def test_labels(solve, statements, scores, expected):
    solution = solve(statements, *scores)
    assert (solution.status, values(solution)) == ("optimal", expected)


@pytest.mark.parametrize(
    ("statements", "scores"),
    [
        ("false;", [AB]),
        ('Coded(x) :: "other";', [AB]),
        ('atmost -1 of (Record e in xs) F(e) :: "zzz";', [AB]),
        ('atleast 2 of (Record e in xs) F(e) :: "a";', [AB]),
        ('exists (Record e in List.of()) F(e) :: "a";', [AB]),
        ("F(x) :: F(y);", [AB, {"c": 1.0, "d": 0.0}]),
        ("F(x) !: F(y);", [{"a": 1.0}, {"a": 1.0}]),
        ("", [{"a": -math.inf}]),
    ],
)
def test_infeasible(solve, statements, scores):
    with pytest.raises(lbj_lang.Infeasible):
        solve(statements, *scores)


def test_a_conflict_names_just_the_statements_that_clash(solve):
    with pytest.raises(lbj_lang.Infeasible) as caught:
        solve('forall (Record e in xs) F(e) :: "a"; F(x) !: "c"; F(y) !: "a";', AB, AB)
    found = [(each.text, each.bindings) for each in caught.value.conflict]
    assert found == [('F(e) :: "a"', {"e": "/xs/1"}), ('F(y) !: "a"', {})]


def test_a_variable_counts_even_if_its_formula_simplifies_away(solve):
    solution = solve(
        'F(x) :: "a" \\/ true; atleast 0 of (Record e in xs) F(e) :: "a";', AB, BA, clauses=""
    )
    assert solution.objective == 5


def test_an_alias_shares_its_functions_variables(solve):
    assert solve('Alias(x) :: "b"; F(x) !: "c";', AB, clauses="").objective == 1


def softmax(*scores):
    return math.exp(scores[0]) / sum(map(math.exp, scores))


@pytest.mark.parametrize(
    ("clause", "expected"),
    [
        ("", 1),
        ("normalizedby Softmax;", softmax(1, 2)),
        ("normalizedby new Softmax()", softmax(1, 2)),
        ("normalizedby new Softmax(2);", softmax(2, 4)),
        ("normalizedby new Sigmoid()", softmax(1, 0)),
        ("normalizedby new Log(new Softmax())", math.log(softmax(1, 2))),
        ("normalizedby new Sigmoid() F normalizedby new Softmax()", softmax(1, 2)),
    ],
)
def test_the_objective_adds_normalised_scores(solve, clause, expected):
    assert solve('F(x) :: "b";', AB, clauses=clause).objective == pytest.approx(expected)


def test_softmax_does_not_overflow(solve):
    solution = solve('F(x) :: "b";', {"a": 5000.0, "b": 4999.0}, clauses="normalizedby Softmax;")
    assert solution.objective == pytest.approx(softmax(0, 1))


@pytest.mark.parametrize(
    "algorithm",
    [
        "GLPK()",
        "ILPInference()",
        "BeamSearch(3)",
        "ILPInference(new GurobiHook())",
        "ILPInference(new OwnHook(1))",
    ],
)
def test_every_named_algorithm_is_the_exact_search(solve, algorithm):
    assert values(solve("F(x) :: F(y);", AB, BA, clauses=f"with new {algorithm}")) == ["b", "b"]


def test_a_constraint_called_as_a_function_checks_the_local_labels():
    program = lbj_lang.loads(
        PROLOGUE
        + """constraint IsA(Record x) { F(x) :: "a"; }
        constraint Never(Record x) { atmost -1 of (Record e in List.of(x)) F(e) :: "c"; }"""
    )
    assert [program.IsA({"scores": each}) for each in (AB, BA)] == [True, False]
    assert program.Never({"scores": AB}) is False


def test_a_body_runs_once_for_each_solve():
    program = lbj_lang.loads(
        """discrete F(String s) <- scores { return Map.of("a", 1, "b", 0); }
        inference Joint head List log {
          subjectto { log.add(1); F("x") :: "b"; F("x") :: F("y"); } }"""
    )
    log = []
    assert values(program.Joint.solve(log)) == ["b", "b"]
    assert log == [1]


def test_strings_numbers_and_tuples_are_one_variable_when_equal():
    program = lbj_lang.loads(
        """discrete F(Object x) <- scores { return Map.of("a", 1, "b", 0); }
        inference Joint head String s { subjectto {
          F(s + "1") :: "b"; F("k1") !: "c";
          F(List.of(1, s)) :: "b"; F(List.of(1, "k")) !: "c";
          F(1000 + s.length()) :: "b"; F(1001) !: "c";
        } }"""
    )
    assert [each.object for each in program.Joint.solve("k").labels] == ["k1", (1, "k"), 1001]


class Equal:
    def __eq__(self, other):
        return isinstance(other, Equal)

    def __hash__(self):
        return 0


EACH_IS_B = """discrete F(Object x) <- scores { return Map.of("a", 1, "b", 0); }
inference Joint head List xs { subjectto { forall (Object x in xs) F(x) :: "b"; } }"""


def test_other_objects_go_by_identity():
    twin = [1]
    assert len(lbj_lang.loads(EACH_IS_B).Joint.solve([twin, [1], twin, object()]).labels) == 3


def test_distinct_objects_that_compare_equal_are_refused():
    with pytest.raises(lbj_lang.RunError, match="two distinct objects that compare equal"):
        lbj_lang.loads(EACH_IS_B).Joint.solve([Equal(), Equal()])


def test_labels_that_no_domain_holds_get_a_warning_with_the_nearest():
    program = lbj_lang.loads(
        PROLOGUE
        + """discrete Gold(Record x) <- { return x.gold; }
        inference Joint head Record x {
          subjectto { F(x) !: "Nuon"; } predict F on List.of(x) against Gold; }"""
    )
    solution = program.Joint.solve({"scores": {"Noun": 1, "Verb": 0}, "gold": "verb"})
    assert list(program.Joint.grades(solution)) == [("F", "verb", "Noun", "Noun")]
    assert [each.hint for each in program.warnings()] == [
        'did you mean "Verb"?',
        'did you mean "Noun"?',
    ]


def test_gold_is_not_read_by_solve_and_may_be_absent():
    program = lbj_lang.loads(
        PROLOGUE
        + """discrete Gold(Record x) <- { return x.gold; }
        inference Joint head Record x {
          subjectto { true; } predict F on List.of(x) against Gold; }"""
    )
    assert list(program.Joint.grades(program.Joint.solve({"scores": AB}))) == [
        ("F", None, "a", "a")
    ]


REMEMBERING = """
discrete F(Record x) <- scores { return x.scores; }
inference Joint head Record h {
  Record x { return x.root(); }
  subjectto { System.out.print("solve "); forall (Record x in h.xs) F(x) :: "b"; }
}
discrete Best(Record x) <- Joint(F)
"""


def test_a_constrained_function_solves_each_head_once_until_it_is_forgotten(capsys):
    program = lbj_lang.loads(REMEMBERING)
    heads = [
        Record({"xs": [{"scores": AB}, {"scores": AB}], "other": {"scores": AB}}) for _ in "12"
    ]
    assert [program.Best(head.xs[at]) for at in (0, 1) for head in heads] == ["b"] * 4
    assert program.Best(heads[0].other) == "a"
    assert capsys.readouterr().out == "solve " * 2
    program.Joint.forget()
    program.Best(heads[0].xs[0])
    assert capsys.readouterr().out == "solve "


def test_remembered_solutions_are_bounded(capsys):
    program = lbj_lang.loads(REMEMBERING)
    heads = [Record({"xs": [{"scores": BA}]}) for _ in range(200)]
    for head in [*heads, heads[0]]:
        program.Best(head.xs[0])
    assert capsys.readouterr().out == "solve " * 201


def test_an_inference_that_needs_its_own_answer_is_an_error():
    program = lbj_lang.loads(REMEMBERING.replace("return x.scores;", "Best(x); return x.scores;"))
    with pytest.raises(lbj_lang.RunError, match="needs its own answer"):
        program.Best(Record({"xs": [{"scores": AB}]}).xs[0])


def test_ties_break_the_same_way_under_every_hash_seed():
    script = """
import lbj_lang
program = lbj_lang.loads('''
discrete F(String s) <- scores { return Map.of("a", 0, "b", 0, "c", 0, "d", 0); }
inference Joint head String s { subjectto {
  Set<String> all = new HashSet<>(List.of("w", "x", "y", "z"));
  forall (String p in all) forall (String q in all) p != q => F(p) !: F(q);
} }''')
print(program.Joint.solve("").labels)"""
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", script], env={**os.environ, "PYTHONHASHSEED": seed}
        )
        for seed in "123"
    }
    assert len(outputs) == 1


def test_a_function_of_another_load_is_refused():
    solution = lbj_lang.loads(EACH_IS_B).Joint.solve(["x"])
    with pytest.raises(lbj_lang.RunError, match="another `load`"):
        solution.value(lbj_lang.loads(EACH_IS_B).F, "x")


@pytest.mark.parametrize(
    "filling",
    [
        'Map m = x.parent().map; m.put("a", x.scores.a); m.put("b", x.scores.b);',
        "List m = x.parent().list; m.clear(); m.add(x.scores.a); m.add(x.scores.b);",
    ],
)
def test_a_scorer_may_fill_one_buffer_for_every_object(filling):
    program = lbj_lang.loads(f"""
    discrete{{"a", "b"}} F(Record x) <- scores {{ {filling} return m; }}
    inference Joint head Record h {{ subjectto {{ true; }} predict F on h.xs; }}""")
    head = Record({"xs": [{"scores": AB}, {"scores": BA}]})
    head.map, head.list = {}, []
    assert program.Joint.solve(head).values(program.F) == ["a", "b"]


@pytest.mark.parametrize("spoilt", ["scores", "gold"])
def test_a_host_that_runs_out_of_items_is_a_fault(spoilt):
    program = lbj_lang.loads("""
    discrete F(Record x) <- scores { return x.scores.first(); }
    discrete Gold(Record x) <- { return x.gold.first(); }
    inference Joint head Record h { subjectto { true; } predict F on h.xs against Gold; }""")

    def source(*items):
        return SimpleNamespace(first=lambda: next(iter(items)))

    sound = {"scores": source(AB), "gold": source("a")}
    with pytest.raises(lbj_lang.RunError, match="StopIteration"):
        program.Joint.grades(program.Joint.solve({"xs": [sound, sound | {spoilt: source()}]}))


def test_the_order_of_a_maps_labels_does_not_matter(solve):
    rows = {"b": 1.0, "a": 1.0, "c": 0.0}, {"c": 2.0, "a": 1.0, "b": 0.0}, {"d": 1, "b": 2, "a": 0}
    labels = values(solve('F(y) !: "c";', *rows))
    assert labels == values(solve('F(y) !: "c";', *(dict(sorted(each.items())) for each in rows)))
    assert labels == ["a", "a", "b"]
    program = lbj_lang.loads(PROLOGUE)
    assert [list(program.F.scores({"scores": each})) for each in rows] == list(map(list, rows))


@pytest.mark.parametrize(("declared", "first"), [('{"O", "B", "I"}', "O"), ("", "B")])
def test_a_normalizer_gets_scores_as_declared_or_else_sorted(project, declared, first):
    source = f"""discrete{declared} F(Record x) <- scores {{ return x.scores; }}
    inference Joint head Record x {{
      normalizedby new FavourFirst() subjectto {{ F(x) !: "I"; }} }}"""
    host = """import lbj_lang
class FavourFirst(lbj_lang.Normalizer):
    def normalize(self, scores):
        return [scores[0] + 10, *scores[1:]]"""
    folder = project({"p.lbj": source, "favouring.py": host})
    solution = lbj_lang.load(folder / "p.lbj").Joint.solve({"scores": {"I": 3, "O": 1, "B": 1}})
    assert [(each.local, each.value) for each in solution.labels] == [("I", first)]
