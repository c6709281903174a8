"""Coded and scored functions, through the Python API."""

import math

import numpy as np
import pytest

import lbj_lang
from lbj_lang import Record

PARTS = """
discrete A(Record r) <- { return r.a; }
discrete B(Record r) <- { return r.b; }
real X(Record r) <- { return 2; }
real[] Pair(Record r) <- { sense 3; sense 0.5; }
discrete% Words(Record r) <- { senseall r.words; }
"""
ROW = {"a": "ab", "b": "c", "words": ["p", "q", "r"], "counts": {"p": 1, "q": 2.5}}


def function(result, definition):
    return lbj_lang.loads(f"{PARTS} {result} F(Record r) {definition}").F


@pytest.mark.parametrize(
    ("result", "definition", "expected"),
    [
        ("discrete", "{ return 'x'; }", "x"),
        ("discrete", "{ return 1.50; }", "1.5"),
        ("discrete", "{ return 1e7; }", "1.0E7"),
        ("discrete", "{ return null; }", "null"),
        ("discrete", "{ return r.words.size() > 2; }", "true"),
        ("discrete{false, true}", "{ return r.words.isEmpty(); }", False),
        ("discrete", '{ return "é\\u00e9\\0" /**/ + (1<-1); }', "éé\0false"),
        ("discrete", "{ if (true) { return A(r) + B(r); }else{ return X(r); }}", "abc"),
        ("discrete", "{ return r.a.toCharArray()[0] + 1; }", "98"),
        ("discrete", "{ return r.a.hashCode() * 1000000; }", "-1189967296"),
        ("discrete", "{ return r.words.size() / r.a.length(); }", "1"),
        (
            "discrete",
            '{ return (r.b == "c" ? r.counts.p : 2.0) + "" + r.counts; }',
            "1.0{p=1, q=2.5}",
        ),
        ("discrete", '{ Map<String, Double> m = r.counts; return m.get("q"); }', "2.5"),
        ("discrete[]", "{ for (var e : r.counts.entrySet()) sense e.getKey(); }", ["p", "q"]),
        ("discrete", "{ return new HashMap<String, Double>(r.counts).size(); }", "2"),
        ("real", "{ return 7 / 2; }", 3.0),
        ("real", "{ return X(r) / 4 + Pair(r)[1] + (double) r.counts.p / 2; }", 1.5),
        ("real[]", "{ sense 1; sense Pair(r); senseall new int[]{4}; }", [1, 3, 0.5, 4]),
        ("discrete[]", "{ senseall r.words; sense 1.50; }", ["p", "q", "r", "1.5"]),
        ("discrete", "A", "ab"),
        ("discrete[]", "A", ["ab"]),
        ("discrete", "A && B", "ab&c"),
        ("real[]", "X && Pair", [6, 1]),
    ],
)
def test_values(result, definition, expected):
    assert function(result, f"<- {definition}")(ROW) == expected


@pytest.mark.parametrize(
    ("result", "definition", "expected"),
    [
        (
            "discrete%",
            '{ int n = 0; sense n++ : r.a; sense n++ : r.b; sense "k"; }',
            [("F", "0", "ab"), ("F", "1", "c"), ("F", "k", "true")],
        ),
        (
            "real%",
            '{ sense "k"; senseall r.counts; }',
            [("F", "k", 1), ("F", "p", 1), ("F", "q", 2.5)],
        ),
        (
            "real%",
            '{ sense "n" : Pair(r); }',
            [("F", ("n", "Pair", 0), 3), ("F", ("n", "Pair", 1), 0.5)],
        ),
        (
            "mixed%",
            "A, X, (real) { return 1; }",
            [("A", None, "ab"), ("X", None, 2), ("F$0", None, 1)],
        ),
    ],
)
def test_features(result, definition, expected):
    assert function(result, f"<- {definition}")(ROW) == expected


def test_a_generator_conjoined_with_itself_gives_each_pair_once():
    pairs = [
        [part[1] for part in each.name] for each in function("discrete%", "<- Words && Words")(ROW)
    ]
    assert pairs == [["p", "q"], ["p", "r"], ["q", "r"]]


def test_a_conjunction_tells_its_parts_apart():
    conjunction = function("discrete", "<- A && B")
    rows = [{"a": a, "b": b} for a, b in [("ab", "c"), ("a", "bc"), ("a&b", "c"), ("a", "b&c")]]
    assert len({conjunction.classify(row)[0] for row in rows}) == 4


def test_functions_with_one_body_keep_their_own_names():
    assert function("discrete", "<- { return r.a; }").classify(ROW)[0].owner == "F"


def test_functions_may_call_each_other():
    program = lbj_lang.loads(
        """discrete Even(Integer n) <- { return n == 0 ? "yes" : Odd(n - 1); }
        discrete Odd(Integer n) <- { return n == 0 ? "no" : Even(n - 1); }"""
    )
    assert (program.Even(10), program["Odd"](10)) == ("yes", "no")


@pytest.mark.parametrize(
    ("cache", "runs"), [("", 4), ("cached", 3), ("cachedinmap", 2), ("cachedin r.kept", 2)]
)
def test_caches(cache, runs, capsys):
    cached = function("discrete", f'{cache} <- {{ System.out.print("."); return r.a; }}')
    x, y = Record({"a": "x"}), Record({"a": "y"})
    assert list(map(cached, (x, x, y, x))) == ["x", "x", "y", "x"]
    assert capsys.readouterr().out == "." * runs


def test_a_preset_field_is_the_value_but_not_a_score():
    cached, row = function("discrete", "cachedin r.a <- scores { return r.counts; }"), Record(ROW)
    assert (cached(row), cached.scores(row)) == ("ab", {"p": 1, "q": 2.5})


@pytest.mark.parametrize(
    ("result", "body", "given", "scores", "value"),
    [
        ("discrete", "r.s", {"b": 1, "a": 1}, {"b": 1, "a": 1}, "a"),
        ("discrete", "r.s", {True: 0.2, False: 0.1}, {"true": 0.2, "false": 0.1}, True),
        ("discrete", "r.s", {1: 2, None: -math.inf, 1.5: 0}, {"1": 2, "1.5": 0}, "1"),
        ("discrete", "r.s", None, {}, "null"),
        ('discrete{"x", "y"}', "r.s", [0.1, 0.9], {"x": 0.1, "y": 0.9}, "y"),
        ('discrete{"x", "y"}', "r.s", np.float32([2, 1]), {"x": 2, "y": 1}, "x"),
        ("discrete", 'Scores.of(List.of("x", "y"), r.s)', [1, 2], {"x": 1, "y": 2}, "y"),
    ],
)
def test_scores(result, body, given, scores, value):
    scored = function(result, f"<- scores {{ return {body}; }}")
    assert (scored.scores({"s": given}), scored({"s": given})) == (scores, value)


@pytest.mark.parametrize(
    ("result", "given", "message"),
    [
        ("discrete", {"a": math.nan}, 'the score of "a" is NaN'),
        ("discrete", {"a": math.inf}, 'the score of "a" is Infinity'),
        ("discrete", {"a": "0.5"}, 'the score of "a" is "0.5"'),
        ("discrete", [1, 2], "declares no labels"),
        ("discrete", {"1": 0, 1: 0}, "has two scores"),
        ('discrete{"a", "b"}', {"a": 1}, 'no score for the declared label "b"'),
        ('discrete{"a"}', {"a": 1, "b": 1}, '"b", which is not a declared label'),
        ('discrete{"a"}', [1, 2], "1 labels, but 2 scores"),
    ],
)
def test_bad_scores(result, given, message):
    with pytest.raises(lbj_lang.RunError, match=message):
        function(result, "<- scores { return r.s; }")({"s": given})


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("return r.words.get(7);", "IndexOutOfBoundsException"),
        ("return r.words[-1];", "Index -1"),
        ("int n = r.counts.q; return n;", "expected an integer"),
        ("String s = r.words; return s;", "expected a String"),
        ("return r.a * 2;", 'expected a number, but this is "ab"'),
        ("Record p = r.parent(); return p.a;", "NullPointerException"),
        ('throw new IllegalStateException("why");', "IllegalStateException: why"),
        ('return r.a + "!";', "not one of its declared labels"),
    ],
)
def test_a_fault_is_shown_at_its_line(statement, message):
    program = lbj_lang.loads(
        f'discrete{{"x"}} F(Record r) <- {{\n  int unused = 0;\n  {statement}\n}}'
    )
    with pytest.raises(lbj_lang.RunError, match=message) as caught:
        program.F(ROW)
    assert caught.value.position.line == 3


def test_properties():
    source = 'discrete F(Object x) <- { return System.getProperty("k", "default"); }'
    assert lbj_lang.loads(source).F(0) == "default"
    assert lbj_lang.loads(source, properties={"k": True}).F(0) == "true"


def test_a_programs_names_and_text_are_never_python_code():
    source = """discrete None(Object lambda) <- {
      String def = "'''\\"\\"\\"{x}\\n", type = "", len = ""; int _t = 1;
      return def + type + len + _t + lambda; }"""
    assert lbj_lang.loads(source)["None"](0) == "'''\"\"\"{x}\n10"


def test_long_flat_bodies():
    count = 3000
    chain = " else ".join(f"if (n == {each}) return {each};" for each in range(count))
    program = lbj_lang.loads(
        f"""real Sum(Integer n) <- {{ return {" + ".join(["n"] * count)}; }}
        real Chain(Integer n) <- {{ {chain} return -1; }}"""
    )
    assert (program.Sum(2), program.Chain(count - 1), program.Chain(count)) == (
        2 * count,
        count - 1,
        -1,
    )
