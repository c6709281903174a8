import re
from itertools import product

import pytest

from tests.cli.command import CHANGED, INFEASIBLE, PROGRAM, lbj, lines, sentence

_COLUMN = re.compile(r"x\[[^]]*\]|\bt\d+")
_PYTHON = str.maketrans({"−": "-", "·": "*", "≤": "<=", "≥": ">=", "=": "=="})


def test_the_symbolic_rows_need_no_data(folder):
    (folder / "heads.jsonl").unlink()
    result = lbj("explain", "tag.lbj")
    assert result.exit_code == 0
    assert 'Σ[t ∈ sentence.tokens] x[Tag(t) = "V"] ≤ 1' in result.stdout


@pytest.mark.parametrize("translation", ["tight", "paper"])
def test_the_printed_rows_have_the_optimum_that_run_finds(project, translation):
    project({"heads.jsonl": CHANGED + sentence(("a", "N", 0.9), ("b", "V", 1.5), ("c", "N", 0.6))})
    text = lbj("explain", "tag.lbj", "--head", "1", "--translation", translation).stdout
    program = re.sub(r"\n {4}", " ", text[text.index("Maximise") : text.index("The answer")])
    columns = sorted(set(_COLUMN.findall(program)))
    objective, *rows = (
        _COLUMN.sub(lambda found: f"v[{columns.index(found[0])}]", line).translate(_PYTHON)
        for line in program.splitlines()
        if line.startswith("  ")
    )
    best = max(
        eval(objective, {"v": values})
        for values in product((0, 1), repeat=len(columns))
        if all(eval(each, {"v": values}) for each in rows)
    )
    solved = lines(lbj("run", "tag.lbj", "--format", "jsonl").stdout)[1]
    assert best == pytest.approx(solved["objective"]) == pytest.approx(0.1 + 1.5 + 0.4)


def test_rows_are_counted_by_source_line():
    text = lbj("explain", "tag.lbj", "--head", "0").stdout
    assert re.findall(r"(\d) +tag.lbj:(\d)  ", text) == [("1", "6"), ("1", "7")]


def test_a_change_comes_with_its_scores_and_the_broken_statements():
    answer = lbj("explain", "tag.lbj", "--head", "0").stdout.partition("The answer")[2]
    assert 'Tag(/tokens/0 "time"): "V" (0.625) → "N" (0.375)' in answer
    assert "tag.lbj:6: atmost 1" in answer and "tag.lbj:7: exists" in answer


def test_an_infeasible_head_still_shows_its_rows():
    result = lbj("explain", "tag.lbj", "--head", "0", "--data", "-", input=INFEASIBLE)
    assert result.exit_code == 3 and "0 ≥ 1" in result.stdout and "infeasible" in result.stderr


def test_a_head_past_the_end():
    result = lbj("explain", "tag.lbj", "--head", "2")
    assert result.exit_code == 2 and "has 2 heads, numbered from 0" in result.stderr


def test_a_broken_program_gives_its_errors_and_no_rows(project):
    project({"tag.lbj": PROGRAM.replace("Tag(t)", "Tga(t)")})
    result = lbj("explain", "tag.lbj")
    assert (result.exit_code, result.stdout, result.stderr.count("error:")) == (1, "", 2)
