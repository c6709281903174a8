"""`reference/expected.json` holds what LBJava 1.3.1 gives for the program beside it."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import lbj_lang

FOLDER = Path(__file__).with_name("reference")
EXPECTED = json.loads((FOLDER / "expected.json").read_text())
PREDICT = """
import json, sys, lbj_lang
program = lbj_lang.load(sys.argv[1], models=sys.argv[2])
rows = list(lbj_lang.JsonLines(sys.argv[3]))
answers = {
    name: [{"value": f(x), "scores": f.scorer and f.scores(x)} for x in rows]
    for name, f in program.learners.items()
}
print(json.dumps({"answers": answers, "modules": list(sys.modules)}))
"""


@pytest.fixture(scope="module")
def reloaded(tmp_path_factory):
    models, program = tmp_path_factory.mktemp("models"), FOLDER / "learners.lbj"
    lbj_lang.load(program, train=True, models=models)
    command = [sys.executable, "-c", PREDICT, program, models, FOLDER / "test.jsonl"]
    return json.loads(subprocess.check_output(command))


@pytest.mark.parametrize("name", EXPECTED)
def test_a_reloaded_model_gives_the_originals_values_and_scores(name, reloaded):
    for ours, theirs in zip(reloaded["answers"][name], EXPECTED[name], strict=True):
        assert ours == {key: pytest.approx(value, abs=1e-4) for key, value in theirs.items()}


def test_predicting_imports_no_compiler_or_solver(reloaded):
    assert not {"numba", "sklearn", "pulp"} & set(reloaded["modules"])


def test_teaching_on_line_gives_what_training_gives(tmp_path):
    program = lbj_lang.load(FOLDER / "learners.lbj", models=tmp_path)
    first = next(iter(lbj_lang.JsonLines(FOLDER / "test.jsonl")))
    for name, learner in program.learners.items():
        for x in list(lbj_lang.JsonLines(FOLDER / "train.jsonl")) * 3:
            learner.learn(x)
        found = learner.scores(first) if learner.scorer else learner(first)
        wanted = EXPECTED[name][0]
        assert found == pytest.approx(wanted["scores"] or wanted["value"], abs=1e-4), name
