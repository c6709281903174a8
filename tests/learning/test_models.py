"""Model files: when they are stale, and that none is ever lost."""

import json
import os
import shutil
import signal
import subprocess
import sys
import zipfile

import pytest

import lbj_lang
from tests.learning.programs import FEATURES, json_lines, rows

SOURCE = (
    FEATURES
    + """
discrete Listed(Record r) <- { return Lists.has(r.words) + System.getProperty("suffix", ""); }
discrete First(Record r) <- learn Kind using Words, Listed from new JsonLines("train.jsonl")
  with new NaiveBayes() testFrom new JsonLines("test.jsonl") end
discrete Second(Record r) <- learn Binary using First from new JsonLines("other.jsonl")
  with new NaiveBayes(-15) end
"""
)
FILES = {
    "p.lbj": SOURCE,
    "train.jsonl": json_lines(rows(20)),
    "other.jsonl": json_lines(rows(20, seed=2)),
    "test.jsonl": json_lines(rows(5, seed=1)),
    "lists.py": """
from pathlib import Path
from helping import overlap
WORDS = Path(__file__).with_name("words.txt").read_text().split()
class Lists:
    @staticmethod
    def has(words) -> bool:
        return overlap(words, WORDS)
""",
    "helping.py": "def overlap(a, b):\n    return bool({*a} & {*b})\n",
    "words.txt": "fin gill",
}
BIRD = {"words": ["wing"], "kind": "bird"}


@pytest.fixture
def path(project):
    path = project(FILES) / "p.lbj"
    assert lbj_lang.load(path, train=True).trained == ["First", "Second"]
    return path


def restart():
    del sys.modules["lists"], sys.modules["helping"]


def model(path, name="First"):
    return path.with_suffix(".models") / f"{name}.lbjmodel"


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        ("p.lbj", "senseall r.words;", "senseall r.words; sense 1;", "the declaration of `Words`"),
        ("p.lbj", "new NaiveBayes()", "new NaiveBayes(-3)", "the declaration of `First`"),
        ("train.jsonl", "wing", "claw", "its training data train.jsonl"),
        ("lists.py", "class", "\nX = 1\nclass", "the module lists.py"),
        ("helping.py", "&", "|", "the module helping.py"),
        ("words.txt", "fin", "bark", "its training data words.txt"),
    ],
)
def test_what_makes_a_model_stale(project, path, file, old, new, cause):
    project({file: FILES[file].replace(old, new)})
    restart()
    with pytest.raises(
        lbj_lang.RunError, match=f"the model of `First` is stale: {cause} has changed"
    ):
        lbj_lang.load(path).First(BIRD)
    assert lbj_lang.load(path, train=True).trained[0] == "First"
    assert lbj_lang.load(path, train=True).trained == []


def test_a_property_or_a_used_learner_makes_a_model_stale(path):
    assert lbj_lang.load(path, train=True, properties={"unread": 1}).trained == []
    assert lbj_lang.load(path, train=True, properties={"suffix": "!"}).trained == [
        "First",
        "Second",
    ]


@pytest.mark.parametrize(
    "files",
    [
        {
            "p.lbj": "// A note.\r\n"
            + SOURCE.replace(" using ", "\n\t/* features */ using ").replace(
                "discrete First", "/** Doc. */ discrete First"
            )
        },
        {
            "p.lbj": SOURCE.replace("return r.size;", "return 0;").replace(
                "test.jsonl", "train.jsonl"
            )
        },
        {"test.jsonl": "", "unrelated.py": "", "train.jsonl": FILES["train.jsonl"]},
    ],
)
def test_what_does_not(project, path, files):
    project(files)
    assert lbj_lang.load(path, train=True).trained == []


def test_a_model_moves_without_its_training_data(path, tmp_path_factory):
    copy = shutil.copytree(
        path.parent,
        tmp_path_factory.mktemp("elsewhere") / "copy",
        ignore=shutil.ignore_patterns("*.jsonl"),
    )
    script = f"import lbj_lang; print(lbj_lang.load('p.lbj', train=True).Second({BIRD}))"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=copy, text=True) == "yes\n"


def test_loading_needs_no_model_but_predicting_does(project):
    program = lbj_lang.load(project(FILES) / "p.lbj")
    assert program.Kind(BIRD) == "bird"
    with pytest.raises(lbj_lang.RunError, match="`First` is untrained"):
        program.First(BIRD)


def test_retraining_keeps_what_was_taught_on_line(project, path):
    first = lbj_lang.load(path).First
    first.learn({"words": ["spore"], "kind": "moss"})
    first.save()
    assert lbj_lang.load(path).First({"words": ["spore"]}) == "moss"
    taught = model(path).read_bytes()
    project({"train.jsonl": json_lines(rows(21))})
    assert "moss" not in lbj_lang.load(path, train=True).First.scores(BIRD)
    assert model(path, "First.kept-1").read_bytes() == taught


def cut(file):
    file.write_bytes(file.read_bytes()[:-40])


def from_the_future(file):
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("header.json", json.dumps({"format": 99}))


@pytest.mark.parametrize(
    ("spoil", "message"), [(cut, "cut short or damaged"), (from_the_future, "has format 99")]
)
def test_an_unreadable_model_is_an_error_and_is_kept(path, spoil, message):
    spoil(model(path))
    spoiled = model(path).read_bytes()
    for use in (lambda: lbj_lang.load(path).First(BIRD), lambda: lbj_lang.load(path, train=True)):
        with pytest.raises(lbj_lang.DataError, match=f"First.lbjmodel: .*{message}"):
            use()
    assert lbj_lang.load(path, train="force").First(BIRD) == "bird"
    assert model(path, "First.kept-1").read_bytes() == spoiled


def test_a_folder_that_cannot_be_written_is_an_error(path):
    with pytest.raises(lbj_lang.DataError, match="cannot write here"):
        lbj_lang.load(path, train=True, models=path / "models")


def test_a_failed_training_leaves_the_old_model(project, path):
    before = model(path).read_bytes()
    project({"train.jsonl": ""})
    with pytest.raises(lbj_lang.RunError, match="gives no examples"):
        lbj_lang.load(path, train=True)
    assert model(path).read_bytes() == before


def test_a_kill_while_writing_leaves_the_old_model(project, path):
    before = model(path).read_bytes()
    project({"train.jsonl": json_lines(rows(30))})
    script = """
import os, signal, zipfile, lbj_lang
zipfile.ZipFile.writestr = lambda *_: os.kill(os.getpid(), signal.SIGTERM)
lbj_lang.load("p.lbj", train=True)"""
    ended = subprocess.run([sys.executable, "-c", script], cwd=path.parent, env=os.environ)
    assert (ended.returncode, model(path).read_bytes()) == (-signal.SIGTERM, before)


def test_a_model_holds_no_pickle(path):
    with zipfile.ZipFile(model(path)) as archive:
        names = archive.namelist()
        assert {name.rpartition(".")[2] for name in names} == {"json", "npy"}
        assert not any(b"'|O'" in archive.read(name)[:128] for name in names)


def test_a_list_that_a_module_reads_once_matters_to_every_learner_that_uses_it(project):
    lazy = """
import functools, pathlib
@functools.cache
def words(): return pathlib.Path(__file__).with_name("words.txt").read_text().split()
class Lists:
    @staticmethod
    def has(some) -> bool: return bool({*some} & {*words()})
"""
    source = SOURCE.replace("using First from", "using Listed from")
    path = project({**FILES, "p.lbj": source, "lists.py": lazy}) / "p.lbj"
    lbj_lang.load(path, train=True)
    project({"words.txt": "bark"})
    assert lbj_lang.load(path, train=True).trained == ["First", "Second"]


def test_a_model_is_stamped_with_the_module_that_ran_not_with_its_edited_file(project, path):
    project({"helping.py": FILES["helping.py"].replace("&", "|")})
    lbj_lang.load(path, train="force")
    restart()
    assert lbj_lang.load(path, train=True).trained[0] == "First"
