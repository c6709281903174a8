import re
import tracemalloc

import pytest

from tests.cli.command import CHANGED, INFEASIBLE, PROGRAM, UNCHANGED, lbj, lines, sentence

TABLE = """\
Joint: 2 heads in 0 s: 2 optimal
The constraints changed 1 of 4 labels, in 1 head.

  head  function  object            local  constrained
     0  Tag       /tokens/0 "time"  V      N

Statements that the local or gold labels break
  instances  local  gold  statement
          2      1     0  tag.lbj:6  atmost 1 of (Record t in sentence.tokens) Tag(t) :: "V"
          2      1     0  tag.lbj:7  exists (Record t in sentence.tokens) Tag(t) :: "N"

Tag: of 4 labels, the constraints fixed 1 and spoiled 0
  label  gold         precision            recall                F1
  N         2   100.00 → 100.00    50.00 → 100.00    66.67 → 100.00
  V         2    66.67 → 100.00   100.00 → 100.00    80.00 → 100.00
  accuracy 75.00 → 100.00   (each pair is local → constrained, in %)
"""


def test_the_table_shows_changes_and_both_qualities():
    result = lbj("run", "tag.lbj")
    assert (result.exit_code, result.stderr) == (0, "")
    assert re.sub(r"in [\d.]+ s", "in 0 s", result.stdout) == TABLE


@pytest.mark.parametrize("translation", ["tight", "paper"])
def test_a_line_of_json(translation):
    result = lbj("run", "tag.lbj", "--format", "jsonl", "--translation", translation)
    assert result.exit_code == 0 and "accuracy 75.00 → 100.00" in result.stderr
    assert lines(result.stdout)[0] == {
        "head": 0,
        "inference": "Joint",
        "status": "optimal",
        "objective": 0.375 + 0.75,
        "labels": [
            {"function": "Tag", "object": "/tokens/0", "value": "N", "local": "V"},
            {"function": "Tag", "object": "/tokens/1", "value": "V", "local": "V"},
        ],
    }


def test_an_infeasible_head_names_its_conflict_and_the_batch_goes_on():
    result = lbj("run", "tag.lbj", "--format", "jsonl", "--data", "-", input=INFEASIBLE + CHANGED)
    first, second = lines(result.stdout)
    assert (result.exit_code, first["status"], second["status"]) == (3, "infeasible", "optimal")
    assert first["conflict"] == [
        {"constraint": "Joint", "file": "tag.lbj", "line": 7, "bindings": {}}
    ]
    assert "tag.lbj:7: exists (Record t" in result.stderr and "<stdin>:1" in result.stderr


def test_objects_without_gold_are_counted_and_left_out():
    result = lbj("run", "tag.lbj", "--data", "-", input=CHANGED.replace('"gold": "N", ', ""))
    assert result.exit_code == 0
    assert "of 1 label," in result.stdout and "1 object without gold" in result.stdout


def test_null_is_left_out_of_the_overall_row(project):
    project({"tag.lbj": PROGRAM.replace('"N"', "null")})
    result = lbj("run", "tag.lbj", "--data", "-", input=CHANGED.replace('"N"', '"null"'))
    assert re.search(r"\(all but null\) +1 +50.00 → 100.00 +100.00 → 100.00", result.stdout)


def test_paths_start_at_the_program_or_at_the_working_directory(project):
    project({"sub/tag.lbj": PROGRAM, "sub/heads.jsonl": CHANGED})
    assert "1 head in" in lbj("run", "sub/tag.lbj").stdout
    assert "2 heads in" in lbj("run", "sub/tag.lbj", "--data", "heads.jsonl").stdout


def test_without_test_from_the_suffix_chooses_the_reader(project):
    bare = re.sub(r"testFrom.*", "", PROGRAM)
    project({"tag.lbj": bare, "heads.json": f"[{CHANGED}, {CHANGED}, {UNCHANGED}]"})
    assert "3 heads in" in lbj("run", "tag.lbj", "--data", "heads.json").stdout
    result = lbj("run", "tag.lbj")
    assert result.exit_code == 2 and "--data" in result.stderr


def test_choosing_among_inferences(project):
    other = PROGRAM[PROGRAM.index("inference") :].replace("Joint", "Other")
    project({"tag.lbj": PROGRAM + other})
    run = ("run", "tag.lbj", "--format", "jsonl")
    assert [each["inference"] for each in lines(lbj(*run).stdout)] == ["Joint"] * 2 + ["Other"] * 2
    assert [each["head"] for each in lines(lbj(*run, "--inference", "Other").stdout)] == [0, 1]
    misspelt = lbj(*run, "--inference", "Othre")
    assert misspelt.exit_code == 2 and "did you mean `Other`" in misspelt.stderr
    assert lbj(*run, "--data", "-", input=CHANGED).exit_code == 2


def test_a_property_reaches_the_program_and_its_printing_stays_out_of_the_json(project):
    printing = 'subjectto { System.out.println(System.getProperty("k", "unset"));'
    project({"tag.lbj": PROGRAM.replace("subjectto {", printing)})
    result = lbj("run", "tag.lbj", "--format", "jsonl", "-D", "k=a=b")
    assert len(lines(result.stdout)) == 2 and result.stderr.startswith("a=b\na=b\n")


@pytest.mark.parametrize(
    "option", [("-D", "k"), ("--time-limit", "0"), ("--time-limit", "nan"), ("--solver", "none")]
)
def test_a_bad_option_is_a_usage_error(option):
    result = lbj("run", "tag.lbj", *option)
    assert result.exit_code == 2 and option[0].lstrip("-") in result.stderr


def test_data_in_place_of_the_program():
    result = lbj("run", "heads.jsonl")
    assert result.exit_code == 2 and "--data" in result.stderr


def test_a_time_limit_is_an_honest_status():
    result = lbj("run", "tag.lbj", "--format", "jsonl", "--time-limit", "1e-9")
    assert result.exit_code == 3
    assert [each["status"] for each in lines(result.stdout)] == ["unknown", "optimal"]


def test_a_label_that_no_score_has_gets_a_warning(project):
    project({"tag.lbj": PROGRAM.replace('"V"', '"v"')})
    result = lbj("run", "tag.lbj")
    assert result.exit_code == 0
    assert "tag.lbj:6:" in result.stderr and 'did you mean "V"?' in result.stderr


@pytest.mark.parametrize("format", ["table", "jsonl"])
def test_control_characters_in_data_never_reach_the_terminal(format):
    hostile = "\x1b[2J\x9b\u202e\ud800"
    data = sentence((hostile, hostile, 0.6), ("b", "V", 0.7)) + '{"\\u001b": 1}\n{"\x1b'
    result = lbj("run", "tag.lbj", "--data", "-", "--format", format, input=data)
    assert "\\x1b" in result.output and result.output.replace("\n", "").isprintable()


def test_memory_does_not_grow_with_the_heads(project):
    peaks = []
    for count in (1, 100, 800):
        project({"heads.jsonl": UNCHANGED * count})
        tracemalloc.start()
        assert lbj("run", "tag.lbj", "--format", "jsonl", "--output", "out.jsonl").exit_code == 0
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert peaks[2] < peaks[1] + 500_000
