import pytest

from tests.cli.command import CHANGED, PROGRAM, UNCHANGED, lbj, lines

FAULTS = {
    "syntax error": ({"tag.lbj": PROGRAM.replace("t.scores;", "t.scores")}, "tag.lbj:1:", "`;`"),
    "unknown name": ({"tag.lbj": PROGRAM.replace("Tag(t)", "Tga(t)", 1)}, "tag.lbj:6:47:", "^^^"),
    "missing data": ({"tag.lbj": PROGRAM.replace("heads.", "no.")}, "no.jsonl:", "No such file"),
    "cut line": ({"heads.jsonl": CHANGED + CHANGED[:30]}, "heads.jsonl:2:", "ends too soon"),
    "missing key": (
        {"heads.jsonl": CHANGED.replace("scores", "score")},
        "heads.jsonl:1:",
        'no key "scores"',
    ),
    "NaN score": ({"heads.jsonl": CHANGED.replace("0.625", "NaN")}, "heads.jsonl:1", "NaN"),
    "failing gold": (
        {"tag.lbj": PROGRAM.replace("t.gold", "t.gold.substring(9)")},
        "tag.lbj:2:",
        "OutOfBounds",
    ),
    "failing reader": (
        {
            "tag.lbj": PROGRAM.replace("JsonLines", "Mine"),
            "mine.py": "class Mine:\n  def __init__(self, path): pass\n"
            "  def __iter__(self): yield 1 / 0\n",
        },
        "mine.py:3",
        "by zero",
    ),
}


@pytest.mark.parametrize(("files", "place", "cause"), FAULTS.values(), ids=FAULTS)
def test_a_fault_is_short_and_placed(project, files, place, cause):
    project(files)
    result = lbj("run", "tag.lbj")
    assert result.exit_code == 1
    assert place in result.stderr and cause in result.stderr
    assert "Traceback" not in result.output and len(result.stderr.splitlines()) <= 10


@pytest.mark.parametrize("command", ["check", "run", "explain"])
def test_a_missing_program(command):
    result = lbj(command, "absent.lbj")
    assert result.exit_code == 1
    assert result.output.startswith("absent.lbj: error: cannot read this file: No such file")


def test_faulty_heads_keep_their_numbers_and_do_not_flood_the_terminal():
    data = '{"tokens": \n' * 50 + UNCHANGED
    result = lbj("run", "tag.lbj", "--format", "jsonl", "--data", "-", input=data)
    *failed, last = lines(result.stdout)
    assert (result.exit_code, last["head"], last["status"]) == (1, 50, "optimal")
    for number, each in enumerate(failed, 1):
        assert each["status"] == "error" and each["error"].startswith(f"<stdin>:{number}:")
    assert result.stderr.count("error:") == 10 and "40 more problems" in result.stderr
