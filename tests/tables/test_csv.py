import csv
import io
import pickle
import random
import tracemalloc

import pytest

from lbj_lang import Csv, DataError, JsonLines, LbjError, loads

READ = loads("""
discrete Name(Record r) <- { return r.name; }
real P(Record r) <- { return r.p; }
""")
EXPORTS = {
    "plain": 'name,p\n"Zoë, Jr",0.5\nBo,1200\n',
    "windows": '\ufeff"name","p"\r\n"Zoë, Jr","0.5"\r\n"Bo","1200"',
    "old mac": 'name,p\r"Zoë, Jr",0.5\rBo,1200\r',
    "semicolons": "name;p\nZoë, Jr;0,5\nBo;1.200,00\n",
    "declared": "sep=;\nname;p\nZoë, Jr;0.5\nBo;1200\n",
    "tabs": "name\tp\nZoë, Jr\t5E-1\nBo\t1,200.0\n",
    "spaced": 'name, p \n"Zoë, Jr", 0.5\nBo, 1200\n',
    "title": 'Scores\n\nname,p\n"Zoë, Jr",50%\nBo,1 200\n',
    "padded": 'Scores,,,\n,,,\nname,p,,\n"Zoë, Jr",.5,,\n,,,\nBo,+1200,,\n,,,\n',
    "capitals": 'NAME,P\n"Zoë, Jr",0.5\nBo,1200\n',
    "all at once": "Scores, by Ada;\n;\nName;P\nZoë, Jr;0,5\n\n;\nBo;1200\n",
    "comma in the title": "Scores, May\nname;p\nZoë, Jr;0,5\nBo;1200\n",
    "notes": 'By:,Ada\nname,p,note\n"Zoë, Jr",0.5,\nBo,1200,\n',
    "padded notes": 'By:,Ada,\nIn:,2024,\n,,\nname,p,note\n"Zoë, Jr",0.5,\nBo,1200,\n',
    "commas in the header": "name;p;a, b, c\nZoë, Jr;0,5;\nBo;1200;\n",
    "cell of two lines": 'Scores\nname,p,note\n"Zoë, Jr",0.5,"a\nb"\nBo,1200,\n',
    "pandas": ',name,p\n0,"Zoë, Jr",0.5\n1,Bo,1200\n',
}


@pytest.mark.parametrize("text", EXPORTS.values(), ids=EXPORTS)
def test_a_spreadsheets_exports_read_alike(write, text):
    rows = Csv(write("t.csv", text))
    assert [(READ.Name(each), READ.P(each)) for each in rows] == [("Zoë, Jr", 0.5), ("Bo", 1200)]


def test_columns_that_differ_only_in_case_need_their_exact_names(write):
    [row] = Csv(write("t.csv", "id,ID,Cafe\u0301\n1,2,3\n"))
    assert (row.id, row.ID, row.café, row.has("Id")) == ("1", "2", "3", False)


def test_options_settle_what_a_file_leaves_open(write):
    write("t.csv", "By Ada, Bo\nname:p\nZoë:1.200\n", "utf-16")
    [row] = Csv("t.csv").encoding("utf-16").skip(1).delimiter(":").decimal(",")
    assert (READ.Name(row), READ.P(row)) == ("Zoë", 1200)


def test_it_reads_what_pythons_writer_wrote(write):
    pick = random.Random(0)
    rows = [
        ["x" + "".join(pick.choices('a ,;"\n\té', k=pick.randrange(6))) for _ in "abc"]
        for _ in range(200)
    ]
    rows.append(["y" * 200_000, "b", "c"])
    text = io.StringIO()
    csv.writer(text).writerows(["abc", *rows])
    assert [[each.a, each.b, each.c] for each in Csv(write("t.csv", text.getvalue()))] == rows


def test_one_column_may_hold_other_delimiters(write):
    assert [each.a for each in Csv(write("t.csv", "a\nx;y\nz\n"))] == ["x;y", "z"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "t.csv: this file is empty"),
        ("p,name,p\n", 't.csv:1: 2 columns are named "p"'),
        ("name,q\nBo,1\n", 't.csv:2: this row has no column "p"\n.*\n  hint: .* are name, q'),
        ("name,P\nBo,x\n", 't.csv:2: the column "P" must be a number'),
        ('name,p\n"B\no",1\nAda\n', "t.csv:4: this row has 1 cell, but the header has 2"),
        ("Scores\nname,p\nAda\nBo,1\nCy,2\n", "t.csv:3: this row has 1 cell"),
        ("name,p\nBo,Jr,1\nAl,Jr,2\n", "t.csv:2: this row has 3 cells"),
        ('name,p\nAl,1\n"Bo,1\nCy,2\n', "t.csv:3: a quote in this row is never closed"),
        ('name,p\n"Bo"b,1\n', "t.csv:2: text follows a closing quote"),
        ("name,p\nBo,n/a\n", 't.csv:2: the column "p" must be a number, but holds "n/a"'),
        ("name,p\nBo,1_0\n", "t.csv:2: .* must be a number"),
        ('name,p\nBo,"1,234"\n', "(?s)t.csv:2: .* two ways"),
        ("name;p\nBo;1.234\n", "(?s)t.csv:2: .* two ways"),
    ],
)
def test_a_fault_names_its_row_and_cause(write, text, message):
    with pytest.raises(DataError, match=message):
        list(map(READ.P, Csv(write("t.csv", text))))


def test_a_bad_row_spoils_itself_but_ends_a_grouping(write):
    reader = Csv(write("t.csv", "a,b\n1,2\n\xe9,3\n4\n5,6\n", "latin-1"))
    assert [isinstance(each, DataError) for each in reader.results()] == [False, True, True, False]
    with pytest.raises(DataError, match=r"t\.csv:3: this line is not UTF-8"):
        next(reader.groupBy("a").results())


def evaluate(write, body):
    [row] = Csv(write("t.csv", "id,n,p,flag,word,gap\n007,2,0.25,TRUE,x,\n"))
    return loads(f"discrete F(Record r) <- {{ {body} }}").F(row)


@pytest.mark.parametrize(
    ("body", "label"),
    [
        ("return r.id;", "007"),
        ('return r.id + "" + r.n;', "0072"),
        ("return r.id - r.n;", "5"),
        ("return -r.p * 2;", "-0.5"),
        ("return r.n < r.id;", "true"),
        ("return (int) r.n + (double) r.p;", "2.25"),
        ("int n = r.id; n += r.n; double x = 1; x += r.p; return n + x;", "10.25"),
        ('return r.id == 7 && r.id == "007" && r.id != "7" && r.p != 0;', "true"),
        ("return r.flag && r.flag == true;", "true"),
        ("return r.gap == null;", "true"),
        ("return Math.max(r.p, 0.1) + Math.log(r.n) * 0;", "0.25"),
        ("return Math.abs(r.n);", "2"),
        ("return r.id.substring(r.n) + r.id.length();", "73"),
        ("int[] a = {4, 5, 6}; return a[r.n] + List.of(1, 2, 3).get(r.n);", "9"),
        ('switch (r.word) { case "x": return 1; } return 0;', "1"),
        ("switch (r.n) { case 2: return 1; } return 0;", "1"),
    ],
)
def test_a_cell_is_text_until_only_a_number_fits(write, body, label):
    assert evaluate(write, body) == label


@pytest.mark.parametrize(
    ("body", "message"),
    [
        *((f"return r.n + {each};", "needs a cast") for each in ("1", "0.5", "r.p")),
        ("return (int) r.word;", '"word" must be a number'),
        ("int n = r.p; return n;", '"p" must be an integer'),
        ("return !r.word;", '"word" must be true or false'),
    ],
)
def test_a_cell_that_does_not_fit(write, body, message):
    with pytest.raises(LbjError, match=rf"t\.csv:2: .*{message}"):
        evaluate(write, body)


def test_a_boolean_function_reads_a_spreadsheets_booleans(write):
    gold = loads("discrete{false, true} Gold(Record r) <- { return r.gold; }").Gold
    assert list(map(gold, Csv(write("t.csv", "gold\nTRUE\nFalse\n")))) == [True, False]


def test_a_conflict_names_a_group_by_its_key(write):
    program = loads("""discrete{false, true} F(Record r) <- scores { return List.of(0, 1); }
    inference Joint head Record t { subjectto {
      forall (Record g in t.rows.groupBy("k")) atleast 2 of (Record r in g.rows) F(r) :: true;
    } }""")
    [solution] = program.Joint.solve_all(Csv(write("t.csv", "k\na\nb\na\n")).all())
    assert [each.bindings for each in solution.conflict] == [{"g": 'the group "b"'}]


def test_groups_need_not_be_adjacent(write):
    reader = Csv(write("t.csv", "k,v\nb,1\na,2\n,3\nb,4\n"))
    groups = list(reader.groupBy("k"))
    found = [(each.key, [row.v for row in each.rows]) for each in groups]
    assert found == [("b", ["1", "4"]), ("a", ["2"]), (None, ["3"])]
    last = groups[0].rows[1]
    assert (last.root(), last.previous().v) == (groups[0], "1")
    assert [len(each.rows) for each in reader.all()] == [4]
    assert [each.rows for each in Csv(write("e.csv", "k,v\n")).all()] == [[]]
    assert pickle.loads(pickle.dumps(last.v)).as_number() == 4


def test_grouped_json_keeps_its_lines_and_its_types(write):
    reader = JsonLines(write("t.jsonl", '{"k": 1}\n{"k": true}\n{"k": 1.0}\n'))
    ones, _ = reader.groupBy("k")
    with pytest.raises(DataError, match=r"t\.jsonl:3: .* no key"):
        ones.rows[1].get("v")
    with pytest.raises(DataError, match=r"t\.jsonl:1: .* cannot be the key"):
        list(JsonLines(write("t.jsonl", '{"k": []}')).groupBy("k"))


def test_grouping_takes_memory_in_proportion_to_the_file(write):
    text = "k,name,p\n" + "".join(f"{n % 999},name{n},0.{n}\n" for n in range(10_000))
    reader = Csv(write("t.csv", text))
    tracemalloc.start()
    count = sum(len(each.rows) for each in reader.groupBy("k"))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert count == 10_000
    assert peak < 25 * len(text)
