import csv
import io
import itertools
import shutil
import sys
from pathlib import Path

import numpy as np
import pytest

import lbj_lang
from tests.cli.command import lbj

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize("unmatched", ["zero", "complement"])
@pytest.mark.parametrize("shape", [(1, 1), (6, 6), (4, 11), (14, 9)])
def test_matching_agrees_with_scipy(tmp_path, shape, unmatched):
    optimize = pytest.importorskip("scipy.optimize")
    random = np.random.default_rng(shape)
    p = random.random(shape) ** 3
    pairs = random.permutation(list(np.ndindex(shape))).tolist()
    table = tmp_path / "pairs.csv"
    table.write_text("crm,billing,p\n" + "".join(f"{a},{b},{p[a, b]}\n" for a, b in pairs))
    options = "--data", str(table), "--format", "csv", "-D", f"unmatched={unmatched}"
    result = lbj("run", str(EXAMPLES / "record_matching/match.lbj"), *options)
    rows = list(csv.reader(io.StringIO(result.stdout)))[1:]
    assert [[int(a), int(b)] for a, b, *_ in rows] == pairs

    gains = p if unmatched == "zero" else np.maximum(2 * p - 1, 0)
    best = zip(*optimize.linear_sum_assignment(gains, maximize=True), strict=True)
    matched = {(int(a), int(b)) for a, b, _, label in rows if label == "true"}
    assert matched == {each for each in best if gains[each] > 0}


@pytest.mark.skipif(sys.platform == "win32", reason="the kernel is reached by a Unix socket")
def test_the_notebook_finds_the_best_consistent_labels(tmp_path, monkeypatch):
    nbclient, nbformat = map(pytest.importorskip, ("nbclient", "nbformat"))
    from jupyter_client import AsyncKernelManager

    monkeypatch.chdir(shutil.copytree(EXAMPLES / "label_hierarchy", tmp_path / "copy"))
    notebook = nbformat.read("hierarchy.ipynb", as_version=4)
    notebook.cells.append(nbformat.v4.new_code_cell("np.savez('saved.npz', P, labels)"))
    kernel = AsyncKernelManager(transport="ipc")
    nbclient.NotebookClient(notebook, km=kernel).execute(cleanup_kc=True)
    shown = str([each.get("outputs") for each in notebook.cells])
    assert "x[Applies(topic) = true] ≤" in shown and "<b>optimal</b>" in shown

    p, labels = np.load("saved.npz").values()
    sets = np.array(list(itertools.product([False, True], repeat=6)))
    sets = sets[sets.any(axis=1) & (sets[:, [1, 2, 4, 5]] <= sets[:, [0, 0, 3, 3]]).all(axis=1)]
    assert (labels == sets[((2 * p - 1) @ sets.T).argmax(axis=1)]).all()


def test_a_transformers_tags_become_coherent(monkeypatch):
    for package in ("torch", "transformers"):
        pytest.importorskip(package)
    monkeypatch.setattr(sys, "path", sys.path[:])
    program = lbj_lang.load(EXAMPLES / "coherent_ner/ner.lbj")
    types = []
    for solution in program.Coherent.solve_all(program.Coherent.test_heads()):
        types.append({})
        for sentence in solution.head.sentences:
            before = "O"
            for word in sentence.words:
                tag = solution.value(program.Tag, word)
                assert not tag.startswith("I-") or before[2:] == tag[2:]
                if tag != "O" and word.form[0].isupper():
                    assert types[-1].setdefault(word.form, tag[2:]) == tag[2:]
                before = tag
        assert solution.changes
    assert (types[0]["Jordan"], types[1]["Halden"]) == ("PER", "ORG")
