"""Java's library on the values that Python code and JSON data hand to a body."""

import os
import subprocess
import sys
from collections import Counter, deque, namedtuple
from types import SimpleNamespace

import numpy as np
import pytest

import lbj_lang
from lbj_lang.base.errors import DataError, RunError
from lbj_lang.base.references import load_reference
from lbj_lang.library.java import CLASSES
from tests.java.corpus import body


def run(snippet: str, value: object = None, **options) -> str:
    """`x.v` is the value, with no static type."""
    source = f"import java.util.regex.*; discrete F(Record x) <- {{ {body(snippet)} }}"
    return lbj_lang.loads(source, **options).F.discreteValue(lbj_lang.Record({"v": value}))


def run_on_object(snippet: str, value: object) -> str:
    """`x.v.it` is the value itself, where a Record would give a view of it."""
    return run(snippet.replace("x.v", "x.v.it"), SimpleNamespace(it=value))


class Shelf(list):
    def size(self):
        return 99

    def toString(self):
        return "a shelf"


class ByLength:
    def compare(self, a, b):
        return len(a) - len(b)


class Failing:
    def __init__(self, error):
        self.error = error

    def fail(self):
        raise self.error


@pytest.mark.parametrize(
    ("snippet", "value", "expected"),
    [
        ("x.v.length() + x.v.substring(1) + x.v.indexOf('c') + x.v.indexOf(99)", "abc", "3bc22"),
        ('x.v.split("\\\\.").length + x.v.toUpperCase() + x.v.charAt(0)', "a.b.", "2A.B.a"),
        ('x.v.get(1) + " " + x.v.size() + x.v.length', [5, 6], "6 22"),
        ('x.v.contains(1) + " " + x.v.contains(1.0) + " " + x.v', (1.0,), "false true [1.0]"),
        (
            'x.v.remove(0); x.v.remove("c"); x.v.add(0, true); return x.v;',
            ["a", "b", "c"],
            "[true, b]",
        ),
        (
            'x.v.keySet() + "" + x.v.values() + x.v.get("z") + x.v',
            {"a": None},
            "[a][null]null{a=null}",
        ),
        ('x.v.putAll(Map.of("a", 5)); return x.v;', Counter("a"), "{a=5}"),
        ('x.v.add("a") + " " + x.v.add("c") + x.v', {"b", "a"}, "false true[a, b, c]"),
        ('x.v.intValue() + " " + x.v.isNaN() + x.v.compareTo(3.0)', 2.5, "2 false-1"),
        ('x.v.size() + " " + x.v + x.v.get(0)', Shelf([7]), "99 a shelf7"),
        ("x.v.upper() + x.v.zfill(3)", "a", "A00a"),
        ("x.v.pop()", [1, 2], "1"),
        ("x.v.push(3); return x.v.pop() + x.v.removeLast();", deque([1, 2]), "5"),
        ("x.v.values().remove(1); return x.v;", {"a": 1, "b": 0}, "{b=0}"),
        ("Arrays.sort(x.v); return x.v;", np.array([2, 1]), "[1, 2]"),
        (
            """List l = List.of(new Stack<>(), new LinkedList<>(), new StringBuilder("s"));
            for (int i = 0; i < 4; i++) l.get(i / 2).push(i);
            return l.get(2).append(l.get(0).pop()).append(l.get(1).pop()).append(0.5);""",
            None,
            "s130.5",
        ),
        ('x.v.size() + " " + x.v.b + x.v', namedtuple("Pair", "a b")(1, 2), "2 2[1, 2]"),
        (
            'x.v.length + " " + x.v.size() + x.v.get(1) + x.v',
            np.array([1.0, 1e7]),
            "2 21.0E7[1.0, 1.0E7]",
        ),
        ("x.v", np.float32(0.1), "0.1"),
        ("x.v", np.bool_(True), "true"),
        ('x.v.equals(3) + " " + x.v.doubleValue()', np.int64(3), "true 3.0"),
        ('x.v.length() + " " + x.v.equals("ab")', np.str_("ab"), "2 true"),
        ('String s = ""; for (double d : x.v) s += d; return s;', np.arange(2), "0.01.0"),
        ("Iterator i = x.v.iterator(); i.next(); return i.next();", iter(range(10**12)), "1"),
        ('Math.abs(x.v) + " " + Math.max(x.v, 0) + " " + Math.min(x.v, 0.5)', -3, "3 0 -3.0"),
        ('Integer.valueOf(x.v) + " " + Double.valueOf(x.v)', "3", "3 3.0"),
        ('Integer.valueOf(x.v) + " " + Double.valueOf(x.v)', 3, "3 3.0"),
        ("new StringBuilder().append(x.v) + String.valueOf(x.v)", ["a"], "[a][a]"),
        (
            'new TreeSet<>(x.v) + String.join("-", x.v) + Arrays.asList(x.v)',
            ["b", "a"],
            "[a, b]b-a[b, a]",
        ),
        ('String.join("-", x.v) + Arrays.asList(x.v)', "ab", "ab[ab]"),
        (
            'List<String> l = Arrays.asList("aa", "b"); l.sort(x.v); return l;',
            ByLength(),
            "[b, aa]",
        ),
    ],
)
def test_members_are_chosen_by_the_value(snippet, value, expected):
    assert run_on_object(snippet, value) == expected


def test_a_nested_record_has_a_records_methods_whatever_its_keys():
    snippet = 'x.v.size + " " + x.v.size() + x.v.keySet() + x.v.getOrDefault("no", 0)'
    assert run(snippet, {"size": 9, "get": 1}) == "9 2[size, get]0"


@pytest.mark.parametrize(
    ("snippet", "value", "message"),
    [
        ("x.v.get(-1)", [1], "Index -1 out of bounds for length 1"),
        ("x.v.length()", None, "NullPointerException: cannot call `length`"),
        ("x.v.add(1)", (1,), "cannot be changed"),
        ('List l = List.of(new StringBuilder()); return l.get(0).insert("a", 1);', 0, "no form of"),
        ("x.v.fail()", Failing(KeyError("\x1b[2J")), "KeyError: "),
        ("for (Object o : x.v) { } return 0;", None, "but this is null"),
        ("for (Object o : x.v) { } return 0;", "ab", "toCharArray"),
        ("for (Object o : x.v) { } return 0;", {"a": 1}, "keySet"),
        ("for (Object o : x.v) { } return 0;", 3, "of type int"),
        ("new HashSet<Object>().add(x.v)", [1], "List.copyOf"),
        ('"a".matches(x.v)', "(?x) a", "the flag `x` is not supported"),
        ('"a".matches(x.v)', "(?<=a{1,2})b", "look-behind whose length varies is not supported"),
        ('"a".matches(x.v)', r"\p{IsGreek}", "is not supported"),
        ("String.format(x.v, 1L)", "%tY", "is not supported"),
    ],
)
def test_faults_say_what_and_where(snippet, value, message):
    with pytest.raises(RunError) as raised:
        run_on_object(snippet, value)
    assert message in str(raised.value)
    assert raised.value.position.line == 1
    assert "\x1b" not in str(raised.value)


@pytest.mark.parametrize(
    ("error", "name"),
    [
        (IndexError(), "IndexOutOfBoundsException"),
        (OverflowError(), "ArithmeticException"),
        (ValueError(), "IllegalArgumentException"),
        (KeyError(), "NoSuchElementException"),
        (LookupError(), "RuntimeException"),
        (OSError(), "Exception"),
        (AssertionError(), "Error"),
    ],
)
def test_pythons_exceptions_are_caught_as_javas(error, name):
    snippet = (
        "try { x.v.fail(); } catch (NullPointerException e) { return 0; }"
        f"catch ({name} e) {{ return e instanceof {name}; }} return 1;"
    )
    assert run_on_object(snippet, Failing(error)) == "true"


def test_a_missing_key_is_caught_and_other_faults_of_lbj_are_not():
    attempt = 'try {{ {}; }} catch (Throwable e) {{ return "caught"; }} return "passed";'.format
    assert run(attempt("Object o = x.absent")) == "caught"
    with pytest.raises(RunError, match=r"System.exit\(3\)"):
        run(attempt("System.exit(3)"))
    with pytest.raises(DataError, match="cut short"):
        run_on_object(attempt("x.v.fail()"), Failing(DataError("cut short")))


def test_an_exception_is_caught_across_functions():
    program = lbj_lang.loads(
        """real Inner(String s) <- { return Integer.parseInt(s); }
        discrete Outer(String s) <- {
            try { return Inner(s); } catch (NumberFormatException e) { return e.getMessage(); }
        }"""
    )
    assert program.Outer.discreteValue("x") == 'For input string: "x"'


def test_system_writes_and_reads_properties(capsys):
    snippet = """
        System.out.print(0.1f); System.out.println('c'); System.out.printf("%03d", 7);
        System.out.println(); System.err.println(List.of(1.0));
        return System.getProperty("k");"""
    assert run(snippet, properties={"k": "v"}) == "v"
    assert capsys.readouterr() == ("0.1c\n007\n", "[1.0]\n")


def test_no_hash_seed_changes_the_order_of_a_set():
    script = (
        "import lbj_lang; print(lbj_lang.loads('''discrete F(Set s) <- {"
        ' Set<String> t = new HashSet<>(List.of("z", "y")); t.addAll(s); return t; }'
        "''').F.discreteValue(set('edcba')))"
    )
    for seed in "12":
        environment = os.environ | {"PYTHONHASHSEED": seed}
        printed = subprocess.check_output([sys.executable, "-c", script], env=environment)
        assert printed.strip() == b"[z, y, a, b, c, d, e]"


def test_every_described_member_has_its_implementation():
    for library in CLASSES:
        classes = [load_reference(each) for each in library.instances]
        for member in library.members:
            if member.implementation.startswith("."):
                name = member.implementation[1:]
                assert hasattr(classes[0], name), member
            elif member.heading.parameters is not None:
                assert callable(load_reference(member.implementation)), member
            else:
                assert load_reference(member.implementation) is not None, member
