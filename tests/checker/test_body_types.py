"""The static types, and the members, that the compiler and the editor read."""

import pytest

from tests.checker.body_marks import check, checked, in_body, type_of

HOSTS = """
from enum import Enum
from typing import NamedTuple

class Kind(Enum):
    NOUN = 1
    VERB = 2

class Token:
    form: str
    index: int
    ids: list[int]
    kind: Kind

    def suffix(self, size: int = 1) -> str: ...

class Pair(NamedTuple):
    left: Token
    right: Token

class Open:
    def __getattr__(self, name): ...
"""


@pytest.mark.parametrize(
    ("expression", "type"),
    [
        ("'a' + 1", "int"),
        ("1L << 2", "long"),
        ("1 << 2L", "int"),
        ("1f * 2L", "float"),
        ('1 + 2 + "a"', "String"),
        ("t.a ? 'a' : 0", "char"),
        ("t.a ? 1 : 2.0", "double"),
        ("t.a ? 1 : null", "Integer"),
        ('t.a ? new ArrayList<String>() : List.of("a")', "List<String>"),
        ("Math.max(1, 2L)", "long"),
        ("Math.abs(Integer.valueOf(1))", "int"),
        ("Math.round(1.5f)", "int"),
        ("new ArrayList<>(List.of(1.5))", "ArrayList<Double>"),
        ('Arrays.asList("a b".split(" "))', "List<String>"),
        ('Map.of("a", 1).keySet().iterator()', "Iterator<String>"),
        ('List.of("a").toArray(new String[0])', "String[]"),
        ("new ArrayList().get(0)", "unknown"),
        ("new int[2][]", "int[][]"),
        ("t.a.b[0].c()", "field"),
        ('t.get("a")', "field"),
        ("t.parent()", "Record"),
        ("t.a + 1", "field"),
        ("t.a * 1f", "double"),
        ('t.a + ""', "String"),
        ("t.a.charAt(0)", "char"),
        ("List.of(t.a).get(0)", "field"),
    ],
)
def test_type(expression, type):
    assert type_of(expression) == type


@pytest.mark.parametrize(
    ("call", "declaration"),
    [
        ("xs.remove(0)", "E remove(int index)"),
        ("xs.remove(Integer.valueOf(0))", "boolean remove(Object item)"),
        ("Math.abs('a')", "static int abs(int a)"),
        ("xs.remove(t.a)", None),
    ],
)
def test_overload(call, declaration):
    facts = checked(in_body(f"List<Integer> xs = null; {call};")).declarations[0].facts
    outermost = min(facts.members, key=lambda node: node.start, default=None)
    assert (outermost and facts.members[outermost].declaration) == declaration


@pytest.mark.parametrize(
    "statements",
    [
        "sense t.«unknown-member|from_»;",
        "sense t.«unknown-member|suffix»;",
        "sense t.«unknown-member|form»();",
        "sense t.«wrong-arguments|suffix(1, 2)»;",
        "int a = «type-mismatch|t.form»;",
        "long a = 1; int b = «lossy-conversion|t.index + a»;",
        "switch (t.kind) { case NOUN: case «unknown-member|VRB»: }",
        "sense t.suffix() + t.suffix(2).length() + t.hashCode() + (t.kind == Kind.NOUN);",
        "int a = t.index + 1; sense t.form.substring(t.index, Math.max(t.index, 1));",
        "int[] a = t.ids; for (int each : t.ids) sense t.ids[each] + t.ids.length;",
        "sense new Open().anything;",
    ],
)
def test_python_classes(project, statements):
    check(in_body(statements, "Token"), project({"hosts.py": HOSTS}))


def test_python_integers_are_long(project):
    assert type_of("t.index * 2", input="Token", folder=project({"hosts.py": HOSTS})) == "long"


def test_a_new_object_is_a_variable_only_by_value(project):
    program = """
        discrete S(Object x) <- scores { return Map.of("a", 1.0); }
        constraint C(Token t) {
          S(new Pair(t, t)) :: "a" /\\ S(List.of(t, t)) :: "a";
          S(«fresh-variable|new Token()») :: "a";
        }"""
    check(program, project({"hosts.py": HOSTS}))


def test_java_classes_cause_no_false_errors(project):
    program = """
        package tagging;
        import java.util.*;
        discrete% Around(Word w) <- {
          int i, n = 0;
          Word at = w;
          for (i = 0; i > -2 && at.previous != null; --i) at = (Word) at.previous;
          List Xs = w.all();
          for (; at != null; at = (Word) at.next) {
            if (Tag.isTraining) sense n++ : at.gold; else sense n++ : Tag(at);
            if (at.form != "" && at.form.charAt(0) <= 'Z') sense i / Xs.size() + Word.LIMIT;
          }
          sense new Tag().seen(w) + ":" + Tag.allowableTags(w).size() / w.count;
        }
        discrete Size(Word w) <- { return w.size(); }
        discrete Tag(Word w) <- learn Size using Around
          with SparseNetworkLearner {
            SparseAveragedPerceptron.Parameters p = new SparseAveragedPerceptron.Parameters();
            p.learningRate = .1; p.thickness = 2;
            baseLTU = new SparseAveragedPerceptron(p);
          }
          evaluate valueOf(w, Tag.allowableTags(w))
        end"""
    files = {"pom.xml": "<project/>", "Word.java": "package tagging; public class Word {}"}
    check(program, project(files))


def test_two_neighbours_clash_only_where_the_name_is_used(project):
    form = "discrete Form(Record t) <- { return t.form; }"
    folder = project({"a.lbj": form, "b.lbj": form})
    check(in_body("sense t.form;"), folder)
    check(in_body("sense «ambiguous-name|Form»(t);"), folder)
