"""`lbj run` with `--top`, `--solver`, `--null`, `--function` and a report of figures."""

import json
import re
from itertools import product

import pytest

from tests.cli.command import (
    AWKWARD,
    CHANGED,
    INFEASIBLE,
    LEARNING,
    awkward_project,
    lbj,
    lines,
    sentence,
)

VERBS = (0.9, 0.7, 0.2)
THREE = sentence(*(("word", "N", each) for each in VERBS))


def run(*options, program="tag.lbj", input=None):
    return lbj("run", program, *options, *(("--data", "-") if input else ()), input=input)


@pytest.mark.parametrize("count", [2, 9])
def test_the_top_answers_are_those_of_brute_force(count):
    legal = [each for each in product("NV", repeat=3) if each.count("V") <= 1]
    worth = {x: sum(v if t == "V" else 1 - v for t, v in zip(x, VERBS, strict=True)) for x in legal}
    expected = sorted(legal, key=worth.get, reverse=True)[:count]
    result = run("--top", str(count), "--format", "jsonl", input=THREE)
    assert [
        (each["rank"], tuple(x["value"] for x in each["labels"]), each["objective"])
        for each in lines(result.stdout)
    ] == [(rank, each, pytest.approx(worth[each])) for rank, each in enumerate(expected, 1)]
    assert "1 head in" in result.stderr


def test_the_table_gives_each_runner_up_by_its_differences():
    result = run("--top", "2", input=THREE + INFEASIBLE)
    assert result.exit_code == 3
    assert result.stdout.startswith(
        "head 0\n"
        "  rank  objective  how it differs from the first\n"
        "     1          2\n"
        '     2        1.6  Tag(/tokens/0) = "N", Tag(/tokens/1) = "V"\n'
        "head 1\n"
    )
    assert re.search(r"\n +1 +infeasible\n", result.stdout)


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("translation", ["tight", "paper"])
def test_another_solver_gives_the_same_lines(translation):
    options = "--format", "jsonl", "--translation", translation, "--top", "3"
    ours, theirs = (
        run(*options, "--solver", each, input=THREE + INFEASIBLE) for each in ("highs", "SCIP")
    )
    assert (theirs.exit_code, theirs.stdout) == (3, ours.stdout) and len(lines(ours.stdout)) == 4


@pytest.mark.parametrize(
    ("name", "message"), [("hihgs", "did you mean `HiGHS`"), ("gurobi", "is not installed")]
)
def test_a_solver_that_is_not_there(name, message):
    result = run("--solver", name)
    assert (result.exit_code, result.stdout) == (2, "") and message in result.stderr


def test_null_names_a_label_to_leave_out():
    assert "all but" not in run().stdout
    assert re.search(r"\(all but N\) +2 +66.67 → 100.00 +100.00 → 100", run("--null", "N").stdout)


def test_null_also_serves_a_learner(project):
    project(LEARNING)
    text = run("--null", "cold", program="colours.lbj").stdout
    assert re.search(r"\(all but cold\)( +100.000){3} +1 +1\n", text)


def test_the_figures_as_json(folder):
    result = run("--report", "figures.JSON", "--null", "N", input=CHANGED + INFEASIBLE)
    joint = json.loads((folder / "figures.JSON").read_text())["inferences"]["Joint"]
    assert result.exit_code == 3 and joint["heads"] == {"optimal": 1, "infeasible": 1}
    assert [(each["line"], each["broken_locally"]) for each in joint["statements"]] == [
        (6, 1),
        (7, 2),
    ]
    tag = joint["functions"]["Tag"]
    assert (tag["fixed"], tag["local"]["accuracy"], tag["constrained"]["accuracy"]) == (1, 0.5, 1)
    assert tag["local"]["overall"]["gold"] == 1


def test_a_learners_figures_as_json(project):
    folder = project(LEARNING)
    run("--report", "figures.json", program="colours.lbj")
    figures = json.loads((folder / "figures.json").read_text())["learners"]["Warmth"]
    assert (figures["training"]["examples"], figures["test"]["score"]) == (8, 1)


@pytest.mark.parametrize("name", ["report.txt", "report", "-"])
def test_a_reports_suffix_must_name_its_format(folder, name):
    result = run("--report", name)
    assert result.exit_code == 2 and ".html or .json" in result.stderr
    assert not (folder / name).exists()


def test_a_report_never_replaces_the_data(project):
    folder = project({"heads.json": f"[{CHANGED}]"})
    result = run("--data", "heads.json", "--report", "heads.json")
    assert result.exit_code == 1 and (folder / "heads.json").read_text() == f"[{CHANGED}]"


def test_a_function_is_applied_to_each_object_and_a_fault_spares_the_rest():
    tokens = '{"scores": {"N": 1, "V": 2}}\n{}\n{"form": "up", "scores": {"N": 2}}\n'
    result = run("--function", "Tag", "--format", "jsonl", input=tokens)
    assert result.exit_code == 1 and "scores" in lines(result.stdout)[1]["error"]
    assert [each.get("value") for each in lines(result.stdout)] == ["V", None, "N"]
    rows = [each.split("\t") for each in run("--function", "Tag", input=tokens).stdout.splitlines()]
    assert rows == [["0", "the head", '"V"'], ["2", '"up"', '"N"']]


def test_a_learner_is_tested_or_applied(project):
    project(LEARNING)
    options = "--function", "Warmth", "--data", "train.jsonl"
    assert "100.000% on 8 test examples" in run(*options, program="colours.lbj").stdout
    applied = lines(run(*options, "--format", "jsonl", program="colours.lbj").stdout)
    assert [each["value"] for each in applied] == ["warm", "cold"] * 4


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--function", "Tagg"], "did you mean `Tag`"),
        (["--function", "Tag"], "pass `--data FILE`"),
        (["--function", "Tag", "--inference", "Joint"], "cannot go with `--function`"),
        (["--function", "Tag", "--top", "2"], "cannot go with `--function`"),
        (["--top", "0"], "--top"),
    ],
)
def test_mistakes_in_the_options(options, message):
    result = run(*options)
    assert result.exit_code == 2 and message in result.stderr


def test_labels_stay_text_in_the_table_and_the_lines(project):
    project(awkward_project())
    [line] = lines(run("--format", "jsonl").stdout)
    assert [each["value"] for each in line["labels"]] == AWKWARD
    changes = re.findall(r"^ +0  Tag .* plain  (.*)$", run().stdout, re.MULTILINE)
    assert changes == [each.replace("\n", "\\n") for each in AWKWARD]
