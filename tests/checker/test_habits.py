"""What a newcomer writes out of habit gets one error, which says what to write."""

import pytest

from tests.checker.body_marks import check

BASE = """
discrete{"Peop", "Date", "B-PER", "Word"} Tag(Record w) <- scores { return w.scores; }
discrete Word(Record w) <- scores { return w.scores; }
discrete Lists(Record w) <- { return w.form; }
constraint Known(Record w) { Tag(w) !: null; }
"""
A, B = 'Tag(w) :: "Peop"', 'Word(w) :: "x"'
CONNECTIVES = {
    "and": "/\\",
    "OR": "\\/",
    "implies": "=>",
    "->": "=>",
    "==>": "=>",
    "iff": "<=>",
    "<->": "<=>",
    "<-->": "<=>",
    "<==>": "<=>",
}


def hints(statements):
    return [each.hint for each in check(f"{BASE} constraint C(Record w) {{ {statements} }}")]


def foreign(text):
    return f"«foreign-operator|{text}»"


@pytest.mark.parametrize("written", CONNECTIVES)
@pytest.mark.parametrize(
    "shape",
    [
        f"{A} @ {B};",
        f"({A}) @ ({B});",
        f"w.flag\n @ {B};",
        f"String s = w.s; Tag(w) :: s @ !{B};",
        f"if (w.flag) soft 1 : forall (Record v in w.all) !(Word(v) :: 1 @ {B});",
        f"switch (w.n) {{ case 1: {A} @ exists (Record v in w.all) Word(v) :: 1; }}",
    ],
)
def test_a_connective(shape, written):
    assert hints(shape.replace("@", foreign(written))) == [
        f"did you mean `{CONNECTIVES[written]}`?"
    ]


@pytest.mark.parametrize(("written", "meant"), [("&&", "/\\"), ("||", "\\/"), ("-->", "=>")])
def test_one_that_java_can_read(written, meant):
    assert hints(f"{A} {foreign(written)} {B};") == [f"did you mean `{meant}`?"]


@pytest.mark.parametrize(
    "statement",
    [
        f"{foreign('not')} {A};",
        f"{foreign('not')} ({A});",
        f"{foreign('not')} @Known(w);",
        f"{B} => {foreign('not')} {A};",
        f"{foreign('not')} exists (Record v in w.all) @Known(v);",
        f"«unknown-name|not» (w.flag) => {A};",
    ],
)
def test_a_negation(statement):
    assert hints(statement) == ["did you mean `!`?"]


@pytest.mark.parametrize(
    "shape",
    [
        "if (w.a @ w.b) {}",
        "if ((w.a > 1) @ (w.b > 1)) {}",
        "boolean b = w.a @ w.b;",
        "assert w.a @ w.b;",
        "System.out.println(w.a @ w.b);",
    ],
)
def test_between_java_values(shape):
    assert hints(f"{shape.replace('@', foreign('or'))} {A};") == ["did you mean `||`?"]


def test_several_in_one_formula():
    found = hints(
        f"{foreign('not')} w.a {foreign('and')} {foreign('not')} {A} {foreign('->')} {B};"
    )
    assert found == [f"did you mean `{each}`?" for each in ("!", "/\\", "!", "=>")]


def test_the_words_are_still_names():
    assert not hints(f"int and = 2, or = 0; boolean not = and-->or; not => {A};")


@pytest.mark.parametrize(
    ("formula", "meant"),
    [
        ("Tag(w) :: «unknown-name|Peop»", '"Peop"'),
        ("(«unknown-name|Peop») !: Tag(w)", '"Peop"'),
        ("Tag(w) :: «unknown-name|peop»", '"Peop"'),
        ("Tag(w) :: «unknown-name|B-PER»", '"B-PER"'),
        ("Tag(w) :: «unknown-name|Word»", '"Word"'),
        ("Tag(w) :: «unknown-name|Date»", '"Date"'),
        ("Word(w) :: «unknown-name|Number»", '"Number"'),
        ("Word(w) :: «unknown-name|dates»", "`date`"),
        ("Word(w) :: «unknown-name|None»", "`null`"),
    ],
)
def test_a_label_without_quotes(formula, meant):
    assert hints(f"String date = w.date; {formula};") == [f"did you mean {meant}?"]


def test_a_bare_word_that_is_no_label_gets_the_list():
    assert hints("Tag(w) :: «unknown-name|bb»;") == [
        'its labels are "Peop", "Date", "B-PER", "Word"'
    ]


def test_a_function_that_is_not_applied_is_no_label():
    assert hints("Word(w) :: «not-a-value|Tag»;") == ["write `Tag(...)`"]


@pytest.mark.parametrize(
    ("statement", "meant"),
    [
        ("«unknown-type|Lists2» x;", "List"),
        ("«unknown-type|Wordd» x;", None),
        ("Object x = new «unknown-type|Knowns»();", None),
        ("«unknown-type|boolen» x;", "boolean"),
        ("List<«unknown-type|boolen»> x;", "Boolean"),
        ("Object x = new «unknown-type|boolen»[1];", "boolean"),
        ("Object x = new «unknown-type|flot»();", "Float"),
    ],
)
def test_an_unknown_type_gets_only_a_type(statement, meant):
    other = "import it, or define it in a .py file beside the program"
    assert hints(f"{statement} {A};") == [f"did you mean `{meant}`?" if meant else other]
