"""The quick ways to a prediction give what the plain ways do."""

import random

import numpy as np
import pytest

import lbj_lang
from lbj_lang.learning.algorithms.screen import Screen
from lbj_lang.learning.examples import BIAS
from tests.learning.programs import FEATURES, json_lines, rows, taught

PARTS = """
discrete A(Record r) <- { return r.words.get(0); }
discrete B(Record r) cached <- { return r.words.get(1); }
discrete{false, true} Big(Record r) <- { return r.size > 0.5; }
discrete Same(Record r) <- A
discrete Both(Record r) cached <- A && B
discrete[] Pair(Record r) <- { sense A(r); sense B(r); }
discrete Odd(Record r) <- { return r.size < 0.3 ? "a&the" : r.size < 0.6 ? "a" : "the&a"; }
"""
NETWORK = "new SparseNetworkLearner(new SparseAveragedPerceptron(0.1, 0, 1))"


@pytest.mark.parametrize(
    "using",
    [
        "A",
        "A, B, A && B, B && A, A, Same",
        "A && B && Odd, A && (B && Odd), Odd && Same, Both && Odd, Both",
        "Pair, Pair && Pair, B",
        "Size, A, Big, Words, B && Big, Size && A, Big",
    ],
)
def test_fused_features_are_those_of_a_generator(using):
    """`cached` keeps a composite whole, so its features come as a plain list."""
    program = lbj_lang.loads(
        f"""{FEATURES} {PARTS} mixed% Whole(Record r) cached <- {using}
        discrete Fused(Record r) <- learn Kind using {using} with {NETWORK} end
        discrete Plain(Record r) <- learn Kind using Whole with {NETWORK} end"""
    )
    later = [{**each, "words": ["new", *each["words"]]} for each in rows(9, seed=1)]
    for lesson in (rows(40), later):  # what was unseen at first must count once it is learned
        program.Fused.learn(lesson)
        program.Plain.learn(lesson)
        for row in rows(20, seed=2) + later:
            assert program.Fused.scores(row) == program.Plain.scores(row)


def test_a_fault_in_a_feature_names_its_own_line():
    program = lbj_lang.loads(
        """discrete Kind(Record r) <- { return r.kind; }
        discrete First(Record r) <- {
          String word = r.word;
          return word.charAt(0);
        }
        discrete L(Record r) <- learn Kind using Kind, Kind && First with new NaiveBayes() end"""
    )
    program.L.learn([{"kind": "a", "word": "b"}])
    with pytest.raises(lbj_lang.RunError, match="String index out of range: 0") as caught:
        program.L({"kind": "a", "word": ""})
    assert (caught.value.position.line, caught.value.position.column) == (4, 18)
    assert caught.value.context == []


@pytest.mark.parametrize("threshold", [0.0, 3.0, -2.5])
@pytest.mark.parametrize("count", [1, 2, 9, 255])
def test_a_screen_never_names_a_label_that_is_not_alone_on_top(threshold, count):
    """Two labels are closer than its rounding, and their scores straddle the threshold."""
    rng = np.random.default_rng(0)
    weights = rng.normal(threshold / count, 1e-3, (300, 4))
    weights[:, 1] = weights[:, 0] + rng.normal(0, 2e-4, 300)
    weights[:, 2:] = -5
    weights[2:7] = [[5, -5, -5, -5], [-5, 5, -5, -5], [-5, -5, -5, 5], [5] * 4, [-5] * 4]
    weights[BIAS] = 0
    screen = Screen.of(weights, threshold, "abcd")
    extremes = [[row] * count for row in range(2, 7)]
    named = 0
    for columns in rng.integers(7, 300, (3000, count)).tolist() + extremes:
        if label := screen.winner(([*columns, BIAS], None)):
            scores = weights[columns].sum(0)
            assert np.flatnonzero(scores == scores.max()).tolist() == ["abcd".index(label)]
            named += 1
    assert named >= 3


@pytest.mark.parametrize("using", ["Words", "A, B, A && B", "A, Big", "B, Size"])
@pytest.mark.parametrize("unit", ["SparseAveragedPerceptron(0.1, 1, 1)", "SparseWinnow()"])
def test_a_network_gives_the_first_top_label_as_it_learns_on(unit, using):
    learner = lbj_lang.loads(
        f"""{FEATURES} {PARTS} discrete L(Record r) <-
        learn Kind using {using} with new SparseNetworkLearner(new {unit}) end"""
    ).L
    rng = random.Random(0)
    noisy = [{**each, "kind": rng.choice(["", each["kind"]])} for each in rows(60)]
    strange = [{"words": words, "size": 0, "kind": "y"} for words in (["?", "!"], ["fin"] * 300)]
    changed = [{**each, "kind": "y"} for each in rows(200)]
    for lesson in (rows(60), noisy, strange[0], strange[:1] * 50, changed, rows(1)[0], rows(60)):
        learner.learn(lesson)
        for row in rows(50, seed=1) + strange:
            scores = learner.scores(row)
            assert learner(row) == max(scores, key=scores.get)


def test_a_learner_may_have_very_many_features():
    names = [f"F{at}" for at in range(1200)]
    declared = "".join(f"discrete {each}(Record r) <- {{ return r.kind; }}" for each in names)
    learner = lbj_lang.loads(
        f"{declared} discrete L(Record r) <- learn F0 using {', '.join(names)} with {NETWORK} end"
    ).L
    learner.learn(rows(9))
    assert list(map(learner, rows(9))) == [each["kind"] for each in rows(9)]


@pytest.mark.parametrize("cache", ["cached", "cachedinmap", "cachedin r.kept"])
def test_a_cached_boolean_is_scored_once(cache):
    program = lbj_lang.loads(
        f"discrete F(Record r) {cache} <- scores {{ r.runs = r.runs + 1; return r.scores; }}"
    )
    row = lbj_lang.Record({"runs": 0, "scores": {"true": 2, "false": 1}})
    assert (program.F(row) is True, program.F(row) is True, row.runs) == (True, True, 1)
    other = lbj_lang.Record({"runs": 0, "scores": {"true": 2, "maybe": 1}})
    assert (program.F(other), program.F(row) is True) == ("true", True)


@pytest.mark.parametrize("cache", ["", "cachedin r.kept"])
@pytest.mark.parametrize(("other", "expected"), [("false", True), ("maybe", "true")])
def test_a_learner_is_boolean_by_its_labels(project, cache, other, expected):
    examples = [{"words": [label], "kind": label} for label in ("true", other)]
    source = f"""{FEATURES} discrete L(Record r) {cache} <-
    learn Kind using Words from new JsonLines("a.jsonl") with new NaiveBayes() end"""
    path = project({"p.lbj": source, "a.jsonl": json_lines(examples)}) / "p.lbj"
    assert lbj_lang.load(path, train=True).L(examples[0]) == expected
    assert lbj_lang.load(path).L({**examples[0], "kept": "true"}) == expected


@pytest.mark.parametrize("gold", ["discrete Gold", "discrete% Gold"])
def test_a_test_with_a_metric_labels_and_predicts_each_object_once(gold):
    verb = "sense" if "%" in gold else "return"
    learner = lbj_lang.loads(
        f"""{gold}(Record r) <- {{ r.labelled = r.labelled + 1; {verb} r.kind; }}
        discrete% Words(Record r) <- {{ r.read = r.read + 1; senseall r.words; }}
        discrete L(Record r) <-
          learn Gold using Words with new NaiveBayes()
          testFrom List.of() testingMetric new Accuracy() end"""
    ).L
    examples = [{**each, "labelled": 0, "read": 0} for each in rows(20)]
    learner.learn(examples)
    tests = [lbj_lang.Record(each) for each in [*examples[:3], {**examples[3], "kind": "moss"}]]
    evaluation = learner.test(tests)
    assert (evaluation.metric, evaluation.score) == ("Accuracy", 0.75)
    assert [(each.labelled, each.read) for each in tests] == [(1, 1)] * 4


@pytest.mark.parametrize("input", ["List<Record>", "ArrayList<Record>", "Record[]"])
def test_a_list_or_a_frame_is_one_example_to_a_learner_of_lists(input):
    pandas = pytest.importorskip("pandas")
    learner = lbj_lang.loads(
        f"""discrete Last({input} all) <- {{
          String kind = "";
          for (Record r : all) kind = r.kind;
          return kind;
        }}
        discrete L({input} all) <- learn Last using Last with new NaiveBayes() end"""
    ).L
    first, second = ([{"kind": kind} for kind in each] for each in ("ab", "cd"))
    learner.learn(list(map(lbj_lang.Record, first)))
    learner.learn(pandas.DataFrame(second))
    assert list(learner.scores(pandas.DataFrame(first))) == ["b", "d"]


def test_a_lesson_that_fails_leaves_the_model_as_it_was():
    learner = taught(NETWORK, rows(20), using="Words")
    new = {"words": ["fin", "scale"], "kind": "fish"}
    before = learner.scores(new)
    with pytest.raises(lbj_lang.LbjError, match="no key"):
        learner.learn([new, {"kind": "fish"}])
    assert (learner.scores(new), learner(new)) == (before, "fish")


def test_value_of_breaks_a_tie_as_the_learner_does():
    learner = lbj_lang.loads(
        f"{FEATURES} discrete L(Record r) <- learn Kind using Words with new NaiveBayes() end"
    ).L
    learner.learn([{"kind": "z", "words": ["one"]}, {"kind": "a", "words": ["two"]}])
    x = {"words": ["new"]}
    assert learner(x) == learner.valueOf(x, None) == learner.valueOf(x, ["a", "z"]) == "z"


def test_a_generator_of_examples_may_ask_the_learner():
    source = f"{FEATURES} discrete L(Record r) <- learn Kind using Words with {NETWORK} end"
    streamed, stepped = (lbj_lang.loads(source).L for _ in range(2))
    first, *examples = rows(60)
    for learner in streamed, stepped:
        learner.learn(first)
    streamed.learn(each for each in examples if streamed(each) != each["kind"])
    for each in examples:
        if stepped(each) != each["kind"]:
            stepped.learn(each)
    stepped.doneLearning()
    assert len(stepped.scores(first)) > 1
    assert list(map(streamed.scores, examples)) == list(map(stepped.scores, examples))
