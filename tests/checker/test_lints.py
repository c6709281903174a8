"""The warnings about constraints that are legal, but likely mistakes."""

import itertools
import random
from functools import partial
from pathlib import Path

import pytest

import lbj_lang
from lbj_lang.analysis.workspace import Workspace
from tests.checker import body_marks
from tests.checker.body_marks import checked

check = partial(body_marks.check, ignored=())

FUNCTIONS = """
discrete Tag(Record t) <- scores { return t.scores; }
discrete{"a", "b"} Pair(Record t) <- scores { return t.scores; }
discrete{"x", "y"} Other(Record t) <- scores { return t.scores; }
discrete Gold(Record t) <- { if (t.first) return "noun"; return t.last ? "verb" : "x"; }
discrete Learned(Record t) <- learn Gold using Tag end
"""


def rule(body, more=""):
    return check(f"{FUNCTIONS}{more}\nconstraint C(Record s) {{\n{body}\n}}")


def joint(body):
    return f"inference Joint head Record s {{ subjectto {{ {body} }} }}"


def test_a_label_that_the_labeler_never_gives():
    (warning,) = rule('Learned(s) :: «impossible-label|"nuon"»;')
    assert warning.message == '`Learned` never gives "nuon", since its labels come from `Gold`'
    assert warning.hint == 'did you mean "noun"?'
    assert not warning.is_error


@pytest.mark.parametrize(
    "definition",
    [
        "<- Learned",
        "<- Gold",
        "<- (discrete) (Gold)",
        "<- learn Other using Tag end",
        "cachedin t.tag <- learn Gold using Tag end",
        '<- learn Gold using Tag evaluate "z" end',
        '<- learn { return t.first ? "x" : "y"; } using Tag end',
        '<- scores { return Map.of("x", t.score, "y", 0); }',
        '<- { if (t.size > 1) return "x"; return t.size < 0; }',
    ],
)
def test_labels_follow_from_a_definition(definition):
    body = 'F(s) :: "x"; «impossible-label|"z"» !: F(s); F(s) :: null;'
    rule(body, f"discrete F(Record t) {definition}")


@pytest.mark.parametrize(
    "definition",
    [
        "<- Tag",
        '<- { if (t.first) return "x"; if (t.last) return "y"; return t.gold; }',
        "<- { return t.first ? 1 : 2.5; }",
        "cachedin t.tag <- Gold",
        '<- learn { return ""; } using Tag end',
        '<- learn Gold using Tag with new MuxLearner(new NaiveBayes(), "1.0") end',
        '<- scores { return t.first ? Map.of("x", 1, "y", 0) : t.scores; }',
    ],
)
def test_labels_that_the_text_does_not_settle(definition):
    rule('F(s) :: "1.0";', f"discrete F(Record t) {definition}")


def test_a_declared_list_gives_one_error_and_no_warning():
    rule('Pair(s) :: «undeclared-label|"z"»;')


def test_a_warning_follows_edits_to_the_labeler_in_another_file(project):
    folder = project({"main.lbj": 'constraint C(Record s) { Learned(s) :: "adverb"; }'})
    workspace, found = Workspace(), []
    for label in "verb", "adverb", "verb":
        workspace.set_text(folder / "other.lbj", FUNCTIONS.replace('"verb"', f'"{label}"'))
        found.append([each.code.name for each in workspace.check(folder / "main.lbj").diagnostics])
    assert found == [["impossible-label"], [], ["impossible-label"]]


def test_functions_that_share_no_label():
    same, different = rule(
        "«disjoint-labels|Pair(s) :: Other(s)»; «disjoint-labels|Learned(s) !: Pair(s)»;"
    )
    assert same.message == "`Pair` and `Other` share no label, so this is always false"
    assert 'Pair(...) :: "a" <=> Other(...) :: "x"' in same.hint
    assert different.message.endswith("always true")


def test_functions_that_may_share_a_label():
    rule("Learned(s) :: Other(s); Pair(s) :: Tag(s); Pair(s) !: Pair(s.next());")


@pytest.mark.parametrize(
    ("formula", "truth"),
    [
        (r'«Tag(s) :: "a" /\ Tag(s) :: "b"»', "false"),
        (r'Pair(s) :: "a" => «Tag(s) !: "a" \/ Tag(s) !: "b"»', "true"),
        (r'«Pair(s) :: "a" \/ Pair(s) :: "b"»', "true"),
        ('«Tag(s) :: "a" => Tag(s) !: "b"»', "true"),
        (r'«s.first /\ Tag(s) :: "a" /\ !s.first»', "false"),
        ("«Tag(s) :: Pair(s) <=> Pair(s) !: Tag(s)»", "false"),
        ("forall (Record t in s.tokens) «Tag(t.next()) :: Tag(t.next())»", "true"),
        ('«atleast 0 of (Record t in s.tokens) Tag(t) :: "a"»', "true"),
        ('«atmost -1 of (Record t in s.tokens) Tag(t) :: "a"»', "false"),
    ],
)
def test_constant_formulas(formula, truth):
    (warning,) = rule(formula.replace("«", "«constant-formula|") + ";")
    assert warning.message == f"this formula is always {truth}"


def test_formulas_that_only_look_constant():
    rule(
        r"""
        Tag(s) :: "a" \/ Tag(s) :: "b";
        Pair(s.next()) :: "a" \/ Pair(s.next()) :: "b";
        Tag(s) :: "a" /\ Tag(s.next()) :: "b";
        Tag(s) :: s.left /\ Tag(s) :: s.right;
        Tag(s) :: "a" => false;
        if (s.broken) false;
        atmost 0 of (Record t in s.tokens) Tag(t) :: "a";
        atleast 0 of (Record t in s.tokens) weight t.gain : Tag(t) :: "a";
        (exists (Record t in s.left) Tag(t) :: "a") /\ (exists (Record t in s.right) Tag(t) !: "a");
        Iterator<Record> all = s.tokens.iterator();
        Tag(all.next()) :: "a" /\ Tag(all.next()) :: "b";
        """
    )


def test_a_constant_part_of_a_long_formula():
    parts = [f'Tag(s.get("{n}")) :: "a"' for n in range(1500)]
    parts[700] = "(«constant-formula|Tag(s) :: 1 <=> Tag(s) :: 1»)"
    rule(" /\\ ".join(parts) + ";")


def random_formula(rng, depth):
    if depth == 0 or rng.random() < 0.2:
        return f'Tag(s.{rng.choice("uv")}) {rng.choice(["::", "!:"])} "{rng.choice("ab")}"'
    operator = rng.choice(["/\\", "\\/", "=>", "<=>"])
    left, right = (random_formula(rng, depth - 1) for _ in range(2))
    return f"{rng.choice(['', '', '!'])}({left} {operator} {right})"


def test_constant_formulas_agree_with_running_them():
    rng = random.Random(1)
    heads = [
        lbj_lang.Record({"u": {"scores": {u: 1}}, "v": {"scores": {v: 1}}})
        for u, v in itertools.product("abc", repeat=2)
    ]
    counts = {True: 0, False: 0}
    for _ in range(60):
        formula = random_formula(rng, 2)
        text = f"{FUNCTIONS}constraint C(Record s) {{ {formula}; }}"
        claims = [(text[slice(*each.span)], each.message) for each in checked(text).diagnostics]
        for part, message in claims or [(formula, None)]:
            program = lbj_lang.loads(f"{FUNCTIONS}constraint C(Record s) {{ {part}; }}")
            truths = {str(program.C(each)).lower() for each in heads}
            assert truths == ({message.split()[-1]} if message else {"false", "true"}), part
        counts[bool(claims)] += 1
    assert min(counts.values()) >= 10


@pytest.mark.parametrize("quantifier", ["exists", "atmost 1 of", "atleast 2 of"])
def test_an_implication_as_a_filter(quantifier):
    body = r't.size > 3 «implication-as-filter|=>» Tag(t) :: "a" \/ Tag(t) :: "b"'
    (warning,) = rule(f"{quantifier} (Record t in s.tokens) {body};")
    assert warning.hint.endswith(r'write `t.size > 3 /\ (Tag(t) :: "a" \/ Tag(t) :: "b")`')


def test_implications_that_filter_nothing():
    rule(
        r"""
        forall (Record t in s.tokens) t.size > 3 => Tag(t) :: "a";
        atmost 1 of (Record t in s.tokens) t.size > 3 /\ Tag(t) :: "a";
        atleast 2 of (Record t in s.tokens) Pair(t) :: "a" => Tag(t) :: "a";
        exists (Record t in s.tokens) s.is_strict => Tag(t) :: "a";
        """
    )


@pytest.mark.parametrize(
    "body",
    [
        r"""
        exists (Record t in s.tokens) Tag(t) :: "a"
        «=> Tag(s) :: "b"»;""",
        r"""
        Tag(s) :: "a"
          \/ exists (Record t in s.tokens)
            Pair(t) :: "a" => Tag(t) :: "a"
          «\/ Tag(s) :: "b"»;""",
        r"""
        exists (Record t in s.tokens)
          forall (Record u in t.near) Tag(u) :: "a" «/\
        Tag(s) :: "b"»;""",
    ],
)
@pytest.mark.parametrize(("margin", "line_end"), [(" " * 8, "\n"), ("\t", "\r\n")])
def test_an_overreaching_quantifier(body, margin, line_end):
    body = body.replace("«", "«overreaching-quantifier|").replace(" " * 8, margin)
    (warning,) = rule(body.replace("\n", line_end))
    assert "`exists`" in warning.message


def test_quantifiers_that_reach_as_far_as_they_seem_to():
    rule(
        r"""
        (exists (Record t in s.tokens) Tag(t) :: "a")
        => Tag(s) :: "b";
        exists (Record t in s.tokens) Tag(t) :: "a"
          /\ Tag(s) :: "b";
        forall (Record t in s.tokens) Tag(t) :: "a"
        \/ Pair(t) :: "b";
        forall (Record t in s.tokens) Tag(t) :: "a" => Tag(s) :: "b";
        """
    )


RULES = """
constraint Used(Record s) { Tag(s) :: "a"; }
constraint «unused-constraint|Idle»(Record s) { Tag(s) :: "b"; s.has("up") => @Idle(s.up); }
"""
UNMARKED = RULES.replace("«unused-constraint|Idle»", "Idle")


def test_a_constraint_that_nothing_invokes():
    (warning,) = check(FUNCTIONS + RULES + joint("@Used(s);"))
    assert warning.hint == "write `@Idle(...);` in a `subjectto` block"


@pytest.mark.parametrize(
    "rest", ["", joint("@Used(s); @Idle(s);"), joint("@Used(s);") + "discrete F(Record r) <- Idle"]
)
def test_constraints_that_are_used_or_may_be_meant_for_python(rest):
    check(FUNCTIONS + UNMARKED + rest)


def test_a_half_typed_invocation_counts():
    found = checked(FUNCTIONS + UNMARKED + joint("@Used(s); forall ( @Idle(s")).diagnostics
    assert found
    assert all(each.is_error for each in found)


def test_neighbours_invoke_constraints(project):
    folder = project({"other.lbj": joint("@Used(s);")})
    check(FUNCTIONS + RULES, folder)
    project({"third.lbj": "constraint More(Record s) { @Idle(s); }"})
    check(FUNCTIONS + UNMARKED, folder)


def test_a_neighbour_with_its_own_constraint_of_that_name_does_not(project):
    folder = project({"other.lbj": FUNCTIONS + UNMARKED + joint("@Used(s); @Idle(s);")})
    check(FUNCTIONS + UNMARKED, folder)
    check(FUNCTIONS + RULES + joint("@Used(s);"), folder)


def test_another_package_invokes_a_constraint(project):
    folder = project({"far/away.lbj": "package far; import rules.*;" + joint("@Idle(s);")})
    check("package rules;" + FUNCTIONS + UNMARKED + joint("@Used(s);"), folder)


def test_an_enforced_constraint_without_a_variable():
    coded = 'constraint «no-variable|Coded»(Record s) { Gold(s) :: "noun"; }'
    check(FUNCTIONS + coded + joint('Tag(s) :: "a"; forall (Record t in s.tokens) @Coded(t);'))
    check(FUNCTIONS + joint('Gold(s) :: "noun";').replace("Joint", "«no-variable|Joint»"))


def test_constraints_that_need_no_variable_of_their_own():
    rules = """
    constraint IsNoun(Record s) { Gold(s) :: "noun"; }
    constraint Inner(Record s) { Tag(s) :: "a"; }
    constraint Outer(Record s) { s.size > 0; @IsNoun(s) => @Inner(s); }
    """
    check(FUNCTIONS + rules + joint("@Outer(s);"))


def test_a_java_class_may_be_a_variable(project):
    folder = project({"Tagger.java": "class Tagger {}"})
    check(joint('exists (Record t in s.tokens) Tagger(t) :: "a" => t.first;'), folder)


def test_the_examples_have_no_warning():
    assert problems(Path(__file__).parents[2] / "examples") == []


def test_the_workloads_have_no_warning(shared):
    assert problems(shared / "workloads") == []


def problems(folder):
    workspace, files = Workspace(), list(folder.rglob("*.lbj"))
    assert files
    return [each.message for file in files for each in workspace.check(file).diagnostics]
