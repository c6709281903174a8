"""`lbj explain --format`: other solvers read the LP and MPS files, and TeX reads the LaTeX."""

import json
import random
import re
import shutil
import subprocess
from pathlib import Path

import highspy
import pyscipopt
import pytest

from tests.cli.command import AWKWARD, INFEASIBLE, PROGRAM, awkward_project, lbj
from tests.inference.random_formulas import RandomProgram, random_head

needs_tex = pytest.mark.skipif(
    not (shutil.which("pdflatex") and shutil.which("pdftotext")),
    reason="pdflatex or pdftotext is not on the PATH",
)


def exported(format, *options, input=None):
    result = lbj("explain", "tag.lbj", "--format", format, *options, input=input)
    assert result.exit_code == 0, result.stderr
    path = Path(f"out.{format}")
    path.write_text(result.stdout, "utf-8")
    return path


def scip(path):
    """The optimum and the columns that are 1, or None if there is no answer."""
    model = pyscipopt.Model()
    model.hideOutput()
    model.readProblem(str(path))
    model.optimize()
    if model.getStatus() == "infeasible":
        return None
    return model.getObjVal(), {each.name for each in model.getVars() if model.getVal(each) > 0.5}


def highs(path):
    model = highspy.Highs()
    model.silent()
    assert model.readModel(str(path)) == highspy.HighsStatus.kOk
    model.run()
    is_solved = model.getModelStatus() == highspy.HighsModelStatus.kOptimal
    return model.getObjectiveValue() if is_solved else None


def legend(path):
    text = re.sub(r"\n[\\*] {5}", " ", path.read_text("utf-8"))
    return dict(re.findall(r"^[\\*] (x\d+): (.*)$", text, re.MULTILINE))


@pytest.mark.parametrize("translation", ["tight", "paper"])
@pytest.mark.parametrize("format", ["lp", "mps"])
def test_other_solvers_find_the_optimum_of_brute_force(project, format, translation):
    rng, solved = random.Random(f"{format} {translation}"), 0
    for _ in range(15):
        generated, head = RandomProgram(rng), random_head(rng)
        project({"tag.lbj": generated.text, "heads.jsonl": json.dumps(head)})
        options = "--head", "0", "--data", "heads.jsonl", "--translation", translation
        path, best = exported(format, *options), generated.best(head)
        expected, found = best and pytest.approx(best[0]), scip(path)
        assert (found and found[0]) == expected and highs(path) == expected, generated.text
        solved += best is not None
    assert 3 <= solved < 15


@pytest.mark.parametrize("format", ["lp", "mps"])
def test_the_legend_leads_back_to_the_labels(format):
    path = exported(format, "--head", "0")
    chosen = [text for name, text in legend(path).items() if name in scip(path)[1]]
    assert chosen == ['Tag(/tokens/0) = "N"', 'Tag(/tokens/1) = "V"']


@pytest.mark.parametrize("format", ["lp", "mps"])
def test_a_head_with_no_columns(format):
    assert scip(exported(format, "--head", "0", "--data", "-", input=INFEASIBLE)) is None


@pytest.mark.parametrize("format", ["lp", "mps"])
def test_labels_stay_in_comments(project, format):
    labels = [*AWKWARD, "é" * 2000 + " End"]
    project(awkward_project(labels))
    path = exported(format, "--head", "0")
    assert scip(path)[0] == highs(path) == len(labels)
    assert max(map(len, path.read_bytes().splitlines())) < 510
    meanings = legend(path).values()
    for at, label in enumerate(AWKWARD):
        assert f"Tag(/tokens/{at}) = {json.dumps(label)}" in meanings


def test_the_programs_own_printing_stays_out_of_the_file(project):
    project({"tag.lbj": PROGRAM.replace("subjectto {", 'subjectto { System.out.println("End");')})
    assert scip(exported("lp", "--head", "0"))[0] == 0.375 + 0.75


@pytest.mark.parametrize("format", ["lp", "mps"])
def test_a_solvers_file_needs_a_head(format):
    result = lbj("explain", "tag.lbj", "--format", format)
    assert result.exit_code == 2 and "needs `--head N`" in result.stderr


def test_latex_sets_sums_and_subscripts():
    symbolic, concrete = (exported("latex", *each).read_text() for each in ([], ["--head", "0"]))
    assert r"\sum_{t\in \text{sentence}.\text{tokens}}" in symbolic
    assert r"$x_{2}+x_{4}\le 1$" in concrete


def typeset(path):
    """The text of the finished pages."""
    command = ["pdflatex", "-halt-on-error", "-no-shell-escape", path.name]
    done = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL)
    assert done.returncode == 0 and b"Missing character" not in Path("out.log").read_bytes()
    return subprocess.check_output(["pdftotext", "-raw", "out.pdf", "-"], encoding="utf-8")


@needs_tex
@pytest.mark.parametrize("options", [[], ["--head", "0"]])
def test_labels_stay_text_in_latex(project, options):
    project(awkward_project([*AWKWARD, "Σ[名 é", "]"]))
    text = typeset(exported("latex", *options))
    assert [each for each in AWKWARD if json.dumps(each) not in text] == []
    assert r"\u03a3[\u540d" in text


@needs_tex
@pytest.mark.parametrize("translation", ["tight", "paper"])
def test_the_latex_of_random_programs_compiles(project, translation):
    rng, bodies = random.Random(translation), []
    for _ in range(12):
        project({"tag.lbj": RandomProgram(rng).text})
        path = exported("latex", "--translation", translation)
        preamble, body = path.read_text().removesuffix("\\end{document}\n").split("{document}")
        bodies.append(body)
    path.write_text(f"{preamble}{{document}}{''.join(bodies)}\\end{{document}}")
    text = typeset(path)
    assert text.count("Objective") == 12 and "\\u" not in text and "\\x" not in text
