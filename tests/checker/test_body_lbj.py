"""What LBJ adds to Java: results, applications, formulas and parameter sets."""

import pytest

from tests.checker.body_marks import check

OTHERS = """
discrete{"Peop", "Loc"} Entity(Record e) <- scores { return e.scores; }
discrete Form(Record e) <- { return e.form; }
discrete Upper(String s) <- { return s.toUpperCase(); }
discrete[] Forms(Record e) <- { sense e.form; }
real Size(Record e) <- { return e.size; }
real% Counts(Record e) <- { sense e.form : 1; }
constraint Known(Record e) { Entity(e) !: null; }
inference Joint head Record d { Record e { return e.root(); } subjectto { @Known(d); } }
"""
INVOKING = OTHERS.replace("@Known(d);", "@Known(d); @C(d);")


@pytest.mark.parametrize(
    "declaration",
    [
        'discrete[] F(Record t) <- { «misplaced-return|return "a";» }',
        "discrete F(Record t) <- { «misplaced-sense|sense 1;» }",
        'discrete[] F(Record t) <- { sense «named-sense-in-array|"a"» : 1; }',
        'real[] F(Record t) <- { senseall «named-sense-in-array|Map.of("a", 1)»; }',
        'real[] F(Record t) <- { senseall «type-mismatch|List.of("a")»; }',
        "real% F(Record t) <- { senseall «not-iterable|1»; }",
        "real[] F(Record t) <- { sense «sense-mismatch|Forms(t)»; }",
        'discrete% F(Record t) <- { sense "a" : «sense-mismatch|Counts(t)»; }',
        "real% F(Record t) <- { sense «generator-call|Counts(t)»; }",
        'real F(Record t) <- { return «type-mismatch|"1"»; }',
        'discrete F(Record t) <- scores { return «type-mismatch|"a"»; }',
        "discrete F(Record t) <- { return «not-a-function|Joint»(t); }",
        "discrete F(Record t) <- { return «not-a-function|String»(t); }",
        "discrete F(Record t) <- { return «not-a-value|Form»; }",
        "discrete F(Record t) <- { return «argument-count|Form(t, t)»; }",
        "discrete F(Record t) <- { return Upper(«argument-type|t»); }",
        "discrete F(Record t) <- { return Form.«unknown-member|lern»(t); }",
        'discrete{"a", "b"} F(Record t) <- { return t.c ? "a" : «undeclared-label|"c"»; }',
        'discrete{"a", "b"}% F(Record t) <- { sense "k" : «undeclared-label|"c"»; }',
        'discrete{"a", "b"}% F(Record t) <- { sense «undeclared-label|"a"»; }',
        'discrete F(Record t) <- { «misplaced-formula|Form(t) :: "a"»; return 1; }',
        "real F(Record t) <- { return Math.abs(«misplaced-parameter-set|{{1, 2}}»); }",
        'real% F(Record t) <- { sense "a" : Counts(t); sense Form(t); senseall t.all; }',
        "discrete[] F(Record t) <- { sense Forms(t); sense Size(t); sense Forms(t)[0].trim(); }",
        "discrete{1, -2, 1.5} F(Record t) <- { if (t.a) return -2; return 1.50; }",
        "discrete{false, true}% F(Record t) <- { sense t.a; sense t.b : Known(t); }",
        "discrete F(Object t) <- { return new Form().discreteValue(t) + Upper(t); }",
        'real F(Record t) <- { return Entity.scores(t).get("Loc") + Size(t); }',
    ],
)
def test_functions(declaration):
    check(OTHERS + declaration)


@pytest.mark.parametrize(
    "statements",
    [
        "«discarded-constraint|Known(t)»;",
        "@«not-a-constraint|Form»(t);",
        "@«unknown-name|Knwn»(t);",
        '@Known(«argument-type|"a"»);',
        "«type-mismatch|Known(t)» \\/ @Known(t);",
        "«type-mismatch|1» => @Known(t);",
        '«type-mismatch|Forms(t)» :: "a";',
        '«local-comparison|Entity(t) == "Loc"» => @Known(t);',
        'Entity(t) :: «undeclared-label|"Lok"»;',
        '«undeclared-label|"Org"» !: Entity(t);',
        'boolean b = («misplaced-formula|Form(t) :: "a"»); @Known(t);',
        '(«misplaced-formula|Form(t) :: "a"») && t.b;',
        "@Known(t); «misplaced-return|return true;»",
        'soft «negative-cost|-1» : Entity(t) :: "Loc";',
        "forall (Record «shadowed-variable|t» in t.all) @Known(t);",
        "forall (Record «unused-quantifier-variable|e» in t.all) @Known(t);",
        "forall (Record e in «not-iterable|t») @Known(e);",
        'forall («type-mismatch|Record» e in List.of("a")) @Known(e);',
        'atmost «lossy-conversion|1.5» of (Record e in t.all) Entity(e) :: "Loc";',
        'atmost 1.5 of (Record e in t.all) weight e.size : Entity(t) :: "Loc";',
        'soft t.cost : forall (var e in t.all) Form(e) == "a" => !Entity(e) :: Entity(t);',
        'for (Record e : t.all) if (e.index() > 0) e.a /\\ Entity(e) :: "Loc" <=> @Known(e);',
    ],
)
def test_constraints(statements):
    check(f"{INVOKING} constraint C(Record t) {{ {statements} }}")


def test_a_constraint_that_states_nothing():
    check("constraint C(Record t) «empty-constraint|{ int a = 1; }»")


def test_a_misspelt_label_gets_the_nearest():
    program = INVOKING + 'constraint C(Record t) { Entity(t) :: «undeclared-label|"peop"»; }'
    assert [each.hint for each in check(program)] == ['did you mean "Peop"?']


def test_a_head_finder_returns_the_head():
    finder = "String d { return «type-mismatch|d»; }"
    check(f"{OTHERS} inference I head Record d {{ {finder} subjectto {{ @Known(d.a); }} }}")


@pytest.mark.parametrize(
    "learner",
    [
        "SparsePerceptron { «unknown-name|thikness» = 2; }",
        'SparsePerceptron { thickness = «type-mismatch|"2"»; }',
        "SparsePerceptron { «misplaced-return|return 1;» }",
        "SparsePerceptron { thickness = {{1, «invalid-parameter-set|1 + 1»}}; }",
        'SparsePerceptron { thickness = {{1, «invalid-parameter-set|"a"»}}; }',
        "SparsePerceptron { thickness = {{1 -> 2 : «invalid-parameter-set|0»}}; }",
        "SparsePerceptron { thickness = {{1 -> 2 : «invalid-parameter-set|-1»}}; }",
        "new SparsePerceptron(«unknown-name|t».rate)",
        "SparsePerceptron { double r = {{1, 2}}; learningRate = r; thickness = {{0 -> 1 : .5}}; }",
        "new SparsePerceptron({{1, 0.5}}, 0)",
    ],
)
def test_learners(learner):
    check(f"""{OTHERS}
        discrete{{false, true}} Gold(Record t) <- {{ return t.gold; }}
        discrete{{false, true}} L(Record t) <- learn Gold using Form with {learner}
          from new JsonLines("a.jsonl") cval 2 end""")
