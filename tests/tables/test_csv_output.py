import csv
import io

import pytest

from tests.cli.command import CHANGED, PROGRAM, lbj

PICK = """
discrete{false, true} Pick(Record r) <- scores { return List.of(0, r.p); }
discrete Echo(Record r) <- { return r.g; }
inference One head Record group {
  subjectto {
    atmost 1 of (Record r in group.rows) Pick(r) :: true;
    group.key != "never";
  }
  predict Pick on group.rows;
  testFrom new Csv("t.csv").groupBy("g")
}
"""


def run(write, table, *options, program=PICK):
    write("t.csv", table)
    return lbj("run", write("p.lbj", program), "--format", "csv", *options)


def test_rows_come_back_as_written_and_in_order(write):
    result = run(write, ',g,p,\n0,b,1.50,\n1,a,-2,"x\ny"\n2,b,3,\n3,a,007,é\n')
    assert result.exit_code == 0
    assert result.stdout == (
        ',g,p,,Pick\n0,b,1.50,,false\n1,a,-2,"x\ny",false\n2,b,3,,true\n3,a,007,é,true\n'
    )
    assert "2 optimal" in result.stderr


def test_a_failed_head_keeps_its_rows(write):
    result = run(write, "g,p\nnever,1\na,1\nb,oops\n")
    assert (result.exit_code, result.stdout) == (1, "g,p,Pick\nnever,1,\na,1,true\nb,oops,\n")
    assert 't.csv:4: error: head 2: the column "p" must be a number' in result.stderr


@pytest.mark.parametrize("text", ["=1+1", "+A1", "-2+3", "@SUM(A1)", " =A1", "-inf"])
def test_formulas_stay_text(write, text):
    program = PICK.replace('.groupBy("g")', ".all()")
    options = "--function", "Echo", "--data", "t.csv"
    result = run(write, f"g,=p,x\n{text},-1.5e3,-\n", *options, program=program)
    assert list(csv.reader(io.StringIO(result.stdout))) == [
        ["g", "'=p", "x", "Echo"],
        [f"'{text}", "-1.5e3", "-", f"'{text}"],
    ]


def test_a_column_named_like_the_function_is_kept(write):
    assert run(write, "g,p,Pick\na,1,old\n").stdout == "g,p,Pick,Pick_predicted\na,1,old,true\n"


def test_json_gives_its_scalar_fields(write):
    later = '{"tokens": [{"n": 1e-05, "gold": null, "tags": [], "scores": {"N": 1, "V": 0}}]}'
    write("heads.jsonl", CHANGED + later)
    result = lbj("run", write("p.lbj", PROGRAM), "--format", "csv")
    assert result.stdout == "form,gold,n,Tag\ntime,N,,N\nflies,V,,V\n,,1e-05,N\n"


def test_grouped_json_keeps_its_order(write):
    write("t.jsonl", '{"g": 1, "p": 1}\n{"g": 2, "p": 2}\n{"g": 1, "p": 3}\n')
    result = run(write, "", program=PICK.replace('Csv("t.csv")', 'JsonLines("t.jsonl")'))
    assert result.stdout == "g,p,Pick\n1,1,false\n2,2,true\n1,3,true\n"


def test_it_is_one_table_of_one_answer(write):
    assert run(write, "g,p\n", "--top", "2").exit_code == 2
    second = PICK[PICK.index("inference") :].replace("One", "Two")
    assert run(write, "g,p\n", program=PICK + second).exit_code == 2


def test_the_table_is_not_overwritten(write, tmp_path):
    assert run(write, "g,p\na,1\n", "--output", "t.csv").exit_code == 1
    assert (tmp_path / "t.csv").read_text() == "g,p\na,1\n"
