import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

from lbj_lang import DataError, LbjError, load, loads

PICK = """
discrete{"no", "yes"} Pick(Record r) <- scores { return List.of(0, r.p); }
inference One head %s x {
  subjectto { atmost 1 of (Record r in %s) Pick(r) :: "yes"; }
  predict Pick on %s;
}
"""


def picker(head, rows):
    return loads(PICK % (head, rows, rows))


@pytest.fixture
def frame():
    return pd.DataFrame({"g": ["b", "a", "b"], "p": [1.0, 2.0, 3.0]}, index=[10, 20, 30])


@pytest.mark.parametrize(
    ("head", "rows", "wrap"),
    [
        ("Record", "x.rows", lambda frame: frame),
        ("List<Record>", "x", lambda frame: frame),
        ("Record", "x.table", lambda frame: {"table": frame}),
        ("Record", "x.holder.table", lambda frame: {"holder": SimpleNamespace(table=frame)}),
    ],
)
def test_a_frame_is_a_list_of_records(frame, head, rows, wrap):
    program = picker(head, rows)
    assert program.One.solve(wrap(frame)).values(program.Pick) == ["no", "no", "yes"]
    frame.loc[10, "p"] = 9
    assert program.One.solve(wrap(frame)).values(program.Pick) == ["yes", "no", "no"]


def test_a_frame_gives_heads(frame):
    program = picker("Record", "List.of(x)")
    assert [each.objective for each in program.One.solve_all(frame)] == [1, 2, 3]
    assert frame.apply(program.Pick, axis=1).tolist() == ["yes"] * 3
    groups = picker("Record", "x.rows").One.solve_all(frame.groupby("g"))
    assert [(each.head.key, each.objective) for each in groups] == [("a", 2), ("b", 3)]


def test_a_frame_trains_a_learner(project):
    source = """
        discrete Word(Record r) <- { return r.word; }
        discrete Gold(Record r) <- { return r.gold; }
        discrete Guess(Record r) <- learn Gold using Word from Tables.words()
          with new NaiveBayes() end
    """
    tables = (
        "import pandas\nclass Tables:\n  @staticmethod\n  def words():\n"
        "    return pandas.DataFrame({'word': list('ab' * 5), 'gold': list('AB' * 5)})"
    )
    program = load(project({"p.lbj": source, "word_tables.py": tables}) / "p.lbj", train=True)
    assert [program.Guess({"word": each}) for each in "ab"] == ["A", "B"]
    program.Guess.forget()
    program.Guess.learn(pd.DataFrame({"word": list("ab" * 5), "gold": list("BA" * 5)}))
    assert [program.Guess({"word": each}) for each in "ab"] == ["B", "A"]


@pytest.mark.parametrize(
    ("expression", "label"),
    [
        ("x.t.get(0).id + x.t.get(1).n", "u0"),
        ("x.t.get(0).next().id", "v"),
        ("x.t.get(0).n == null && x.t.get(0).text == null", "true"),
        ("x.t.get(x.t.get(1).link).id", "u"),
        ('x.t.groupBy("id").size()', "2"),
        ("x.v.size() + x.v.length + x.v.get(1) + x.v[0] + x.v.indexOf(4)", "12"),
        ("x.m.get(1).get(0) + x.m[0][1] + x.s.get(0)", "8.0"),
    ],
)
def test_values_count_as_plain_ones(expression, label):
    columns = {"n": pd.array([None, 0], "Int64"), "text": [None, "a"], "link": [None, 0]}
    head = {
        "t": pd.DataFrame(columns, index=pd.Index(["u", "v"], name="id")),
        "v": np.array([3, 4]),
        "m": np.array([[0, 1], [2, 3]], np.float32),
        "s": pd.Series([5, 6], index=[1, 0]),
    }
    assert loads(f"discrete F(Record x) <- {{ return {expression}; }}").F(head) == label


def test_faults_name_the_row(frame):
    program = picker("Record", "x.rows")
    with pytest.raises(LbjError, match=r'(?s)is "high".*DataFrame row 20'):
        program.One.solve(frame.assign(p=[1, "high", 2]))
    with pytest.raises(DataError, match=r'DataFrame row 10: .* no key "p"'):
        program.One.solve(frame[["g"]])
    with pytest.raises(DataError, match=r"two columns .* 'p'"):
        program.One.solve(frame[["p", "p"]])
    vectors = loads((PICK % ("Record", "x.rows", "x.rows")).replace("List.of(0, r.p)", "r.v"))
    with pytest.raises(LbjError, match=r"(?s)2 labels, but 3 scores.*DataFrame row 1"):
        vectors.One.solve(pd.DataFrame({"v": [np.ones(2), np.ones(3)]}))


def test_a_fault_in_the_heads_is_an_lbj_error():
    def heads():
        yield {"rows": []}
        raise KeyError("gone")

    solutions = picker("Record", "x.rows").One.solve_all(heads())
    assert next(solutions).status == "optimal"
    with pytest.raises(LbjError, match="gone") as raised:
        next(solutions)
    assert isinstance(raised.value.__cause__, KeyError)


def test_pandas_is_not_imported():
    code = (
        f"import lbj_lang, sys; p = lbj_lang.loads({PICK % ('Record', 'x.rows', 'x.rows')!r});"
        "list(p.One.solve_all([{'rows': [{'p': 1}]}])); sys.exit('pandas' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_notebook_shows_users_text_as_text():
    program = picker("Record", "x.rows")
    rows = [{"name": "<script>", "p": n + 1} for n in range(30)]
    page = program.One.solve({"rows": rows})._repr_html_()
    assert "changed 29 of 30" in page and "and 5 more" in page
    assert "&lt;script&gt;" in page and "<script>" not in page
    [failed] = program.One.solve_all([{"<i>": 1}])
    assert "no key" in failed._repr_html_() and "<i>" not in failed._repr_html_()
    assert 'Σ[r ∈ x.rows] x[Pick(r) = "yes"] ≤ 1' in program.One._repr_markdown_()
