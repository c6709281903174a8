"""Threads, the disk, and damaged model files."""

import os
import random
import subprocess
import sys
import zipfile
from concurrent.futures import ThreadPoolExecutor

import pytest

import lbj_lang
from benchmarks.shapes import SHAPES
from tests.learning.programs import FEATURES, json_lines, rows

LEARNER = (
    FEATURES
    + """discrete L(Record r) cached <-
  learn Kind using Words, Size from new JsonLines("rows.jsonl")
  with new SparseNetworkLearner() end"""
)


@pytest.fixture
def trained(project):
    path = project({"p.lbj": LEARNER, "rows.jsonl": json_lines(rows(30))}) / "p.lbj"
    lbj_lang.load(path, train=True)
    return path


@pytest.fixture
def eager_switching():
    before = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    yield
    sys.setswitchinterval(before)


def test_threads_solve_and_predict_as_one_does(trained, eager_switching):
    shape, rng = SHAPES["counting"], random.Random(0)
    jobs = [(shape.head(rng, 1), row) for row in rows(80, seed=3)]

    def answers(run):
        inference, learner = lbj_lang.loads(shape.program).Joint, lbj_lang.load(trained).L
        return list(run(lambda job: (inference.solve(job[0]).objective, learner(job[1])), jobs))

    with ThreadPoolExecutor(4) as pool:
        assert answers(pool.map) == answers(map)


@pytest.mark.slow
def test_ten_thousand_solves_write_no_file(tmp_path):
    script = """
import lbj_lang, os, sys
inference = lbj_lang.loads('''discrete F(Long x) <- scores { return Map.of("a", 1, "b", 0); }
inference Joint head Long x { subjectto { F(x) :: "b" \\\\/ F(x + 1) :: "b"; } }''',
  translation=sys.argv[1]).Joint
inference.solve(0)
written = []
writes = os.O_WRONLY | os.O_RDWR
sys.addaudithook(lambda event, on: event == "open" and on[2] & writes and written.append(on))
print(sum(inference.solve(n).objective for n in range(int(sys.argv[2]))), written)"""
    for translation, count in (("tight", 10_000), ("paper", 100)):
        command, env = (
            [sys.executable, "-c", script, translation, str(count)],
            {**os.environ, "TMPDIR": str(tmp_path)},
        )
        assert (
            subprocess.check_output(command, cwd=tmp_path, env=env, text=True) == f"{count}.0 []\n"
        )
    assert list(tmp_path.iterdir()) == []


@pytest.mark.slow
def test_two_trainings_at_once_leave_a_whole_model(trained):
    expected = lbj_lang.load(trained).L.scores(rows(1)[0])
    script = "import lbj_lang\nfor _ in range(10): lbj_lang.load('p.lbj', train='force')"
    runs = [subprocess.Popen([sys.executable, "-c", script], cwd=trained.parent) for _ in range(2)]
    assert [each.wait() for each in runs] == [0, 0]
    assert [each.name for each in trained.with_suffix(".models").iterdir()] == ["L.lbjmodel"]
    assert lbj_lang.load(trained).L.scores(rows(1)[0]) == expected


@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on the size of files")
def test_a_full_disk_leaves_the_old_model(trained):
    [model] = trained.with_suffix(".models").iterdir()
    before = model.read_bytes()
    script = """
import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
from lbj_lang.cli.main import main; main(["train", "p.lbj", "--force"])"""
    ended = subprocess.run(
        [sys.executable, "-Bc", script], cwd=trained.parent, capture_output=True, text=True
    )
    assert (ended.returncode, "Traceback" in ended.stderr) == (1, False)
    assert "cannot write here" in ended.stderr
    assert [each.read_bytes() for each in model.parent.iterdir()] == [before]


def test_a_model_with_any_byte_changed_is_refused_or_unharmed(trained):
    [model] = trained.with_suffix(".models").iterdir()
    whole, rng, row = model.read_bytes(), random.Random(0), rows(1)[0]
    expected, refusals = lbj_lang.load(trained).L.scores(row), 0
    learner = lbj_lang.load(trained).learners["L"]
    for _ in range(400):
        at = rng.randrange(len(whole))
        model.write_bytes(whole[:at] + rng.randbytes(rng.randint(0, 2)) + whole[at + 1 :])
        learner.install(None)
        try:
            assert learner.scores(row) == expected
        except lbj_lang.DataError as error:
            assert "L.lbjmodel" in str(error)
            refusals += 1
    assert refusals > 300


def test_a_well_formed_file_with_wrong_contents_is_an_lbj_error(trained):
    [model] = trained.with_suffix(".models").iterdir()
    with zipfile.ZipFile(model) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    for name in parts:
        for content in (b"", b"[]", b"{}", b"null", b'{"format": 1}', parts["0.npy"]):
            with zipfile.ZipFile(model, "w") as archive:
                for each, own in (parts | {name: content}).items():
                    archive.writestr(each, own)
            if content != parts[name]:
                with pytest.raises(lbj_lang.DataError, match="damaged"):
                    lbj_lang.load(trained).L(rows(1)[0])
