"""`lbj new` and `lbj train`."""

import shlex

import pytest

from tests.cli.command import LEARNING, lbj


@pytest.mark.parametrize("options", [[], ["--example", "summary"]])
def test_a_new_project_runs_with_the_command_that_it_prints(options):
    result = lbj("new", "my project", *options)
    _, *command = shlex.split(result.stdout.splitlines()[-1])
    ran = lbj(*command)
    assert (result.exit_code, ran.exit_code) == (0, 0) and " optimal\n" in ran.stdout


def test_an_empty_folder_will_do(folder):
    (folder / "empty").mkdir()
    assert lbj("new", "empty").exit_code == 0 and (folder / "empty" / "joint.lbj").is_file()


@pytest.mark.parametrize("place", [".", "tag.lbj"])
def test_a_new_project_overwrites_nothing(folder, place):
    before = {each: each.read_bytes() for each in folder.iterdir()}
    result = lbj("new", place)
    assert result.exit_code == 2 and "already exists" in result.stderr
    assert {each: each.read_bytes() for each in folder.iterdir()} == before


@pytest.mark.parametrize(("name", "hint"), [("sumary", "did you mean"), ("../x", "examples are")])
def test_an_unknown_example(folder, name, hint):
    result = lbj("new", "fresh", "--example", name)
    assert result.exit_code == 2 and hint in result.stderr and "summary" in result.stderr
    assert not (folder / "fresh").exists()


def train(*options):
    return lbj("train", "colours.lbj", *options)


def test_training_happens_only_when_it_is_needed_or_forced(project):
    project(LEARNING)
    assert "Warmth: trained on 8 examples" in train().stdout
    again = train()
    assert (again.exit_code, again.stdout, again.stderr) == (0, "", "Warmth is up to date.\n")
    assert "trained on 8 examples" in train("--force").stdout
    project({"train.jsonl": LEARNING["train.jsonl"] * 2})
    assert "trained on 16 examples" in train().stdout


def test_run_uses_the_models_that_train_saved(project):
    folder = project(LEARNING)
    train("--models", "kept")
    result = lbj("run", "colours.lbj", "--models", "kept")
    assert (result.exit_code, result.stderr) == (0, "") and "accuracy 100.000%" in result.stdout
    assert not (folder / "colours.models").exists()


def test_training_one_of_two_learners(project):
    text = LEARNING["colours.lbj"]
    other = text[text.rindex("discrete{") :].replace("Warmth", "Other")
    project(LEARNING | {"colours.lbj": text + other})
    result = train("--function", "Other")
    assert "Other: trained" in result.stdout and "Warmth" not in result.output
    result = train()
    assert "Warmth: trained" in result.stdout and "Other is up to date" in result.stderr


def test_training_what_is_no_learner(project):
    project(LEARNING)
    misspelt, coded = train("--function", "Warmt"), train("--function", "Gold")
    assert misspelt.exit_code == 2 and "did you mean `Warmth`" in misspelt.stderr
    assert coded.exit_code == 0 and "Gold is no learner" in coded.stderr


def test_missing_training_data_is_a_fault(project):
    (project(LEARNING) / "train.jsonl").unlink()
    result = train()
    assert result.exit_code == 1 and "train.jsonl" in result.stderr


def test_a_program_with_no_learner():
    result = lbj("train", "tag.lbj")
    assert result.exit_code == 0 and "nothing to train" in result.stderr
