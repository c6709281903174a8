"""Conflicts, next-best answers, changes, other solvers and plug-ins."""

import itertools
import math
import random
import subprocess
import sys
import time

import pytest

import lbj_lang
from tests.inference.random_formulas import RandomProgram, random_head


def cases(seed, count):
    rng = random.Random(seed)
    for _ in range(count):
        yield RandomProgram(rng), random_head(rng)


def labels_of(solution, program):
    return (*solution.values(program.A), *solution.values(program.B))


@pytest.mark.parametrize("translation", ["tight", "paper"])
def test_the_k_best_are_those_of_brute_force(translation):
    ranked = 0
    for generated, head in cases(100, 40):
        if expected := generated.ranked(head)[:5]:
            program = lbj_lang.loads(generated.text, translation=translation)
            found = program.Joint.best(head, 5)
            assert [labels_of(each, program) for each in found] == [each[1] for each in expected]
            assert [each.objective for each in found] == pytest.approx(
                [each[0] for each in expected]
            )
            ranked += len(expected) > 1
    assert ranked >= 10


@pytest.mark.parametrize("k", [0, 2.5, "3"])
def test_the_number_of_answers_is_a_positive_integer(k):
    with pytest.raises(lbj_lang.LbjError, match="must be an integer, at least 1"):
        lbj_lang.loads(COLOURING % "").Joint.best(graph(1, []), k)


def test_another_solver_reaches_the_same_optima():
    for generated, head in cases(101, 60):
        [solution] = lbj_lang.loads(generated.text, solver="scip").Joint.solve_all([head])
        best = generated.best(head)
        assert solution.objective == (best and pytest.approx(best[0])), generated.text


def test_an_unknown_solver_is_an_error():
    with pytest.raises(lbj_lang.LbjError, match="there is no solver `hihgs`"):
        lbj_lang.loads("", solver="hihgs")


COLOURING = """
discrete Colour(Record v) <- scores { return v.scores; }
inference Joint head Record g {
  subjectto {
    forall (Record e in g.edges) Colour(g.nodes.get(e.a)) !: Colour(g.nodes.get(e.b));
  }
  predict Colour on g.nodes;
  %s
}"""


def graph(size, edges, colours="rg", seed=0):
    rng = random.Random(seed)
    nodes = [{"scores": {each: rng.random() for each in colours}} for _ in range(size)]
    return {"nodes": nodes, "edges": [{"a": a, "b": b} for a, b in edges]}


def can_be_coloured(size, edges):
    return any(all(c[a] != c[b] for a, b in edges) for c in itertools.product("rg", repeat=size))


def test_conflicts_are_minimal():
    inference, rng, conflicts = lbj_lang.loads(COLOURING % "").Joint, random.Random(0), 0
    for seed in range(30):
        edges = rng.sample(list(itertools.combinations(range(7), 2)), 8)
        [solution] = inference.solve_all([graph(7, edges, seed=seed)])
        assert (solution.status == "optimal") == can_be_coloured(7, edges)
        if clash := [edges[int(each.bindings["e"].split("/")[-1])] for each in solution.conflict]:
            assert not can_be_coloured(7, clash)
            assert all(can_be_coloured(7, set(clash) - {each}) for each in clash)
            conflicts += 1
    assert conflicts >= 10


@pytest.mark.slow
def test_a_small_conflict_is_found_among_ten_thousand_rows():
    edges = [(at, at + 1) for at in range(5000)] + [(2500, 2502)]
    [solution] = lbj_lang.loads(COLOURING % "").Joint.solve_all([graph(5001, edges)])
    assert [each.bindings["e"] for each in solution.conflict] == [
        "/edges/2500",
        "/edges/2501",
        "/edges/5000",
    ]


def test_a_time_limit_gives_an_honest_status():
    rng = random.Random(1)
    edges = [each for each in itertools.combinations(range(90), 2) if rng.random() < 0.3]
    inference = lbj_lang.loads(COLOURING % "", time_limit=0.3).Joint
    start = time.monotonic()
    solution = inference.solve(graph(90, edges, colours="abcdefghijkl"))
    assert time.monotonic() - start < 30  # without the limit it takes hours
    assert solution.status in ("feasible", "unknown")
    colours = [each.value for each in solution.labels]
    assert (
        all(colours[a] != colours[b] for a, b in edges)
        if solution.status == "feasible"
        else not colours
    )


def test_changes_name_the_statements_behind_them():
    scores = [{"r": 9, "g": 0}, {"r": 2, "g": 1}, {"r": 0, "g": 1}]
    head = {**graph(3, [(0, 1), (1, 2)]), "nodes": [{"scores": each} for each in scores]}
    direct, indirect = lbj_lang.loads(COLOURING % "").Joint.solve(head).changes
    assert (direct.local, direct.value, direct.local_score, direct.score) == ("r", "g", 2, 1)
    assert [each.bindings for each in direct.broken] == [{"e": "/edges/0"}]
    assert (indirect.broken, [each.bindings for each in indirect.bound_by]) == (
        [],
        [{"e": "/edges/1"}],
    )


SOFT = """
discrete F(Record x) <- scores { return x.scores; }
inference Joint head Record h { subjectto {
  soft h.cost : forall (Record x in h.xs) F(x) :: "b";
  atmost 9 of (Record x in h.xs) weight x.size : F(x) :: "a";
} }"""


def soft_head(cost, size=1):
    return {"cost": cost, "xs": [{"scores": {"a": each, "b": 0}, "size": size} for each in (1, 3)]}


def test_a_solution_lists_the_soft_statements_that_it_broke():
    solution = lbj_lang.loads(SOFT).Joint.solve(soft_head(2))
    assert [(each.statement.bindings, each.cost) for each in solution.penalties] == [
        ({"x": "/xs/1"}, 2)
    ]
    assert solution.objective == 1


@pytest.mark.parametrize(
    ("head", "message"),
    [
        (soft_head(-1), "4:8: a soft cost must be .* at least 0"),
        (soft_head(1, math.nan), "5:41: a weight must be"),
    ],
)
def test_bad_costs_and_weights(head, message):
    with pytest.raises(lbj_lang.RunError, match=message):
        lbj_lang.loads(SOFT).Joint.solve(head)


PLUG_IN = """
import itertools, lbj_lang

class Exhaustive(lbj_lang.Inference):
    def solve(self, task):
        every = itertools.product(*(each.scores for each in task.variables))
        legal = (x for x in every if all(each.holds(x) for each in task.constraints))
        worth = lambda x: sum(v.scores[label] for v, label in zip(task.variables, x))
        return self.proved(max(legal, key=worth, default=None))

class Fixed(lbj_lang.Inference):
    def solve(self, task):
        return task.head.answer
"""


def plugged(project, name):
    return lbj_lang.load(
        project({"own.py": PLUG_IN, "p.lbj": COLOURING % f"with new {name}()"}) / "p.lbj"
    ).Joint


def test_a_plug_in_that_proves_its_answer(project):
    heads = [graph(4, [(0, 1), (2, 3), (1, 3)]), graph(3, [(0, 1), (1, 2), (0, 2)])]
    ours, theirs = (
        [
            (each.status, each.objective, each.conflict and len(each.conflict))
            for each in inference.solve_all(heads)
        ]
        for inference in (lbj_lang.loads(COLOURING % "").Joint, plugged(project, "Exhaustive"))
    )
    assert ours == theirs


@pytest.mark.parametrize(
    ("answer", "status", "message"),
    [
        (["r", "g"], "feasible", "None"),
        (None, "unknown", "`Fixed` found no answer"),
        (["r", "r"], "error", "the answer of `Fixed` breaks a constraint"),
        (["r"], "error", "must give a list of 2 labels"),
        (["r", "blue"], "error", 'the label "blue", which it cannot take'),
    ],
)
def test_a_plug_ins_answer_is_checked(project, answer, status, message):
    [solution] = plugged(project, "Fixed").solve_all([{**graph(2, [(0, 1)]), "answer": answer}])
    assert solution.status == status
    assert message in str(solution.error)


@pytest.mark.parametrize("threads", [1, 3])
def test_the_callers_own_use_of_highs_may_come_first(threads):
    script = f"""
import highspy, lbj_lang
own = highspy.Highs()
own.silent(); own.setOptionValue("threads", {threads}); own.addVar(0, 1); own.run()
inference = lbj_lang.loads({COLOURING % ""!r}, translation="paper").Joint
print(inference.solve({graph(2, [(0, 1)])}).status, own.run() == highspy.HighsStatus.kOk)"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "optimal True\n"
