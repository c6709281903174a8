"""Faults that users of similar tools have met."""

import itertools
import json
import subprocess
import sys

import pytest

import lbj_lang
from tests.cli.command import lbj
from tests.learning.programs import FEATURES, json_lines, rows, taught

TAG = "discrete Tag(Record t) <- scores { return t.scores; }\n"


def joint(statements, clauses=""):
    return f"""{TAG} inference Joint head Record s {{
      subjectto {{ {statements} }} predict Tag on s.toks; {clauses} }}"""


def sentence(*scores, **fields):
    return {"toks": [{"scores": each} for each in scores], **fields}


def printed(script, *arguments):
    return subprocess.check_output([sys.executable, "-c", script, *arguments], text=True)


@pytest.mark.parametrize("translation", ["tight", "paper"])
@pytest.mark.parametrize("quantifier", ["atleast", "atmost"])
def test_a_negated_count_at_every_bound_even_of_nothing(translation, quantifier):
    source = joint(f'!({quantifier} s.bound of (Record t in s.toks) Tag(t) :: "V");')
    inference = lbj_lang.loads(source, translation=translation).Joint
    for size, bound in itertools.product(range(3), range(-1, 4)):
        [solution] = inference.solve_all([sentence(*[{"N": 0, "V": 1}] * size, bound=bound)])
        counts = [
            n for n in range(size + 1) if (n < bound if quantifier == "atleast" else n > bound)
        ]
        assert solution.objective == max(counts, default=None)


def test_inference_in_a_new_process_is_as_just_after_training(project):
    source = f"""{FEATURES}
    discrete L(Record r) <- learn Kind using Words, Size from new JsonLines("rows.jsonl")
      with new SparseNetworkLearner() end
    inference Joint head Record h {{
      subjectto {{ atmost 1 of (Record r in h.rows) L(r) :: "bird"; }} predict L on h.rows;
    }}"""
    path = project({"p.lbj": source, "rows.jsonl": json_lines(rows(30))}) / "p.lbj"
    head = {"rows": rows(12, seed=1)}
    program = lbj_lang.load(path, train=True)
    solution = program.Joint.solve(head)
    assert solution.changes
    script = """
import json, sys, lbj_lang
program = lbj_lang.load(sys.argv[1])
solution = program.Joint.solve(json.loads(sys.argv[2]))
print(json.dumps([solution.objective, solution.values(program.L)]))"""
    found = json.loads(printed(script, path, json.dumps(head)))
    assert found == [solution.objective, solution.values(program.L)]


def test_predicting_with_new_features_does_not_change_a_model():
    # Naive Bayes smooths over its whole lexicon, so it would show one that grew.
    learner, [probe] = taught("new NaiveBayes()", rows(30), using="Words"), rows(1, seed=1)
    before = learner.scores(probe)
    learner({"words": [f"unseen{n}" for n in range(50)]})
    assert learner.scores(dict(probe)) == before


def test_a_commercial_solver_is_replaced_and_that_is_said_once(project):
    clauses = 'with new ILPInference(new GurobiHook()) testFrom new JsonLines("heads.jsonl")'
    source = joint('exists (Record t in s.toks) Tag(t) :: "V";', clauses)
    folder = project({"p.lbj": source, "heads.jsonl": json_lines([sentence({"N": 1, "V": 0})] * 3)})
    result = lbj("run", str(folder / "p.lbj"))
    assert result.exit_code == 0
    assert "3 optimal" in result.output
    assert result.output.count("note:") == 1


def test_a_java_test_in_a_formula_orders_two_labels():
    program = lbj_lang.loads(
        joint("""forall (Record a in s.toks) forall (Record b in s.toks)
          (b.index() < a.index()) :: true => !(Tag(a) :: "S" /\\ Tag(b) :: "E");""")
    )
    start, end = {"S": 3, "E": 0, "O": 1}, {"S": 0, "E": 2, "O": 1}
    assert program.Joint.solve(sentence(start, end)).values(program.Tag) == ["S", "E"]
    assert program.Joint.solve(sentence(end, start)).values(program.Tag) == ["O", "S"]


def test_local_labels_that_break_nothing_need_no_solver():
    script = """
import sys, lbj_lang
head = {"toks": [{"scores": {"N": 1, "V": 0}}] * 200}
solution = lbj_lang.loads(sys.argv[1]).Joint.solve(head)
print(solution.objective, {"pulp", "highspy"} & set(sys.modules))"""
    source = joint('forall (Record t in s.toks) Tag(t) :: "V" => Tag(t.previous()) :: "N";')
    assert printed(script, source) == "200.0 set()\n"


@pytest.mark.parametrize("translation", ["tight", "paper"])
def test_renaming_does_not_change_how_ties_break(translation):
    source = joint("""atmost 3 of (Record t in s.toks) Tag(t) :: "V";
      forall (Record t in s.toks) Tag(t) :: "V" => Other(t) :: "N";""")
    source += TAG.replace("Tag", "Other")
    answers = []
    for name in ("Aardvark", "Zebra"):
        program = lbj_lang.loads(source.replace("Other", name), translation=translation)
        solution = program.Joint.solve(sentence(*[{"N": 0, "V": 1}] * 30))
        answers.append([each.value for each in solution.labels])
    assert answers[0] == answers[1]
