"""The clauses of `learn`."""

import os
import subprocess
import sys

import pytest
from scipy import stats

import lbj_lang
from lbj_lang.base.progress import Watcher
from lbj_lang.program.settings import Training
from tests.learning.programs import FEATURES, json_lines, rows, taught

NOISY = [{**row, "kind": "fish"} if at % 4 == 0 else row for at, row in enumerate(rows(23))]
TEST = rows(9, seed=1)
FROM = 'from new JsonLines("train.jsonl")'


@pytest.fixture
def train(project):
    def train(
        clauses,
        examples=NOISY,
        head="discrete L(Record r) <- learn Kind using Words, Size",
        files=(),
        **options,
    ):
        files = {
            "p.lbj": f"{FEATURES} {head} {clauses} end",
            "train.jsonl": json_lines(examples),
            "test.jsonl": json_lines(TEST),
            **dict(files),
        }
        return lbj_lang.load(project(files) / "p.lbj", **{"train": True, **options}).L

    return train


def held_out_accuracy(held_out):
    rest = [row for at, row in enumerate(NOISY) if at not in held_out]
    return taught("new SparseNetworkLearner()", rest).test([NOISY[at] for at in held_out]).score


@pytest.mark.parametrize(
    ("clause", "parts"),
    [
        ("cval 3", [range(8), range(8, 16), range(16, 23)]),
        ('cval 3 "kth" preExtract false', [range(first, 23, 3) for first in range(3)]),
    ],
)
def test_cross_validation_then_training_on_all(train, clause, parts):
    learner = train(f"{FROM} with new SparseNetworkLearner() {clause} alpha 0.1")
    [trial], scores = learner.training().trials, list(map(held_out_accuracy, parts))
    assert trial.scores == scores
    assert trial.margin == pytest.approx(stats.t.ppf(0.95, 2) * stats.sem(scores))
    assert learner.scores(TEST[0]) == pytest.approx(
        taught("new SparseNetworkLearner()", NOISY).scores(TEST[0])
    )


@pytest.mark.parametrize("count", [2, 5, 6])
def test_random_folds_have_students_interval(train, count):
    trial = train(f'{FROM} cval {count} "random"').training().best
    assert trial.margin == pytest.approx(stats.t.ppf(0.975, count - 1) * stats.sem(trial.scores))


SEPARATED = """
import json, lbj_lang

class Separated(lbj_lang.LineByLine):
    def next(self):
        line = self.readLine()
        row = line and json.loads(line)
        return lbj_lang.FoldSeparator.separator if row == "-" else row and lbj_lang.Record(row)

class Fewest:
    def test(self, classifier, oracle, data):
        return -sum(classifier(x) == oracle(x) for x in data)
"""


def test_manual_folds(train):
    clauses = 'from new Separated("train.jsonl") with new SparseNetworkLearner() cval 9 "manual"'
    summary = train(clauses, [*NOISY[:5], "-", *NOISY[5:]], files={"own.py": SEPARATED}).training()
    assert summary.examples == 23
    assert summary.best.scores == [held_out_accuracy(range(5)), held_out_accuracy(range(5, 23))]


def test_tuning_tries_every_combination_and_keeps_the_first_best(train):
    unit = "new SparseNetworkLearner(new SparsePerceptron(%s, 0.25, 1))"
    learner = train(
        f"{FROM} {{{{1, 3}}}} rounds with {unit % '{{0.1 -> 0.3 : 0.1}}'} "
        'testFrom new JsonLines("test.jsonl")'
    )
    models = {(n, rate): taught(unit % rate, NOISY * n) for n in (1, 3) for rate in (0.1, 0.2, 0.3)}
    scores = {key: each.test(TEST).score for key, each in models.items()}
    trials = learner.training().trials
    assert {
        (each.parameters["rounds"], each.parameters["learningRate"]): each.mean for each in trials
    } == scores
    assert learner.scores(TEST[0]) == pytest.approx(
        models[max(scores, key=scores.get)].scores(TEST[0])
    )


def test_a_set_in_a_block_with_a_metric_of_ones_own(train):
    clauses = f"""{FROM} with NaiveBayes {{ smoothing = {{{{-15, 15}}}}; }}
    testFrom new JsonLines("test.jsonl") testingMetric new Fewest()"""
    summary = train(clauses, files={"own.py": SEPARATED}).training()
    assert (summary.metric, summary.best.parameters) == ("Fewest", {"smoothing": 15})


COUNTED = [
    {"words": list(words), "size": 0, "kind": kind}
    for words, kind in [("ab", "x"), ("ac", "x"), ("ab", "x"), ("ad", "y"), ("c", "y")]
]


@pytest.mark.parametrize(
    ("clause", "kept"),
    [
        ('"global" "count" 2', ["ab", "ac", "ab", "a", "c"]),
        ('"global" "percent" 0.6', ["a", "a", "a", "a", ""]),
        ('"perClass" "count" 2', ["ab", "a", "ab", "", ""]),
        ('"perClass" "percent" 0.7', ["a", "a", "a", "ad", "c"]),
    ],
)
def test_pruning(train, clause, kept):
    learner = train(
        f"{FROM} with new NaiveBayes() prune {clause}",
        COUNTED,
        "discrete L(Record r) <- learn Kind using Words",
    )
    by_hand = [{**row, "words": list(words)} for row, words in zip(COUNTED, kept, strict=True)]
    assert learner.training().features == len(set("".join(kept)))
    for row in COUNTED:
        assert learner.scores(row) == pytest.approx(
            taught("new NaiveBayes()", by_hand, using="Words").scores(row)
        )


def test_evaluate_restricts_the_value_but_not_the_scores(train):
    learner = train(f"{FROM} with new NaiveBayes() evaluate valueOf(r, r.allowed)", rows(30))
    bird = {"words": ["wing"], "size": 0}
    assert [learner({**bird, "allowed": each}) for each in (["tree", "moss"], [])] == [
        "tree",
        "bird",
    ]
    assert set(learner.scores(bird)) == {"bird", "fish", "tree"}


def test_progress_output_goes_to_the_watcher(train, capsys):
    class Noting(Watcher):
        def say(self, message):
            lines.append(message)

    lines = []
    train(f"{FROM} progressOutput 10", train=Training(watcher=Noting()))
    assert [each for each in lines if "examples" in each] == [
        "L: 10 examples read",
        "L: 20 examples read",
    ]
    assert capsys.readouterr() == ("", "")


def test_learners_train_after_those_that_they_use(project):
    source = f"""{FEATURES}
    discrete Second(Record r) <- learn Binary using {{ return First(r); }}
      {FROM} with new NaiveBayes() end
    discrete First(Record r) <- learn Kind using Words {FROM} with new NaiveBayes() end"""
    program = lbj_lang.load(
        project({"p.lbj": source, "train.jsonl": json_lines(rows(30))}) / "p.lbj", train=True
    )
    assert program.trained == ["First", "Second"]
    assert program.Second.test(TEST).score == 1


WORDS = """
from dataclasses import dataclass

@dataclass(eq=False)
class Word:
    tag: str | None
    previous: "Word | None"

def sentence(tags):
    words = []
    for tag in tags:
        words.append(Word(tag, words[-1] if words else None))
    return words

class Sentences:
    def __init__(self, *texts):
        self.texts = texts

    def __iter__(self):
        return (word for text in self.texts for word in sentence(text))
"""
TAGGER = """
discrete Gold(Word w) <- { return w.tag; }
discrete Before(Word w) <- { %s }
discrete Twice(Word w) <- {
  if (!Tag.isTraining && w.previous != null) Tag(w.previous.previous);
  return "";
}
discrete Tag(Word w) %s <-
  learn Gold using Before, Twice from new Sentences("abcabc", "abca") with new NaiveBayes() end
"""
GUARDED = """if (w.previous == null) return "start";
  return Tag.isTraining ? w.previous.tag : Tag(w.previous);"""


def tagger(project, feature=GUARDED, cache=""):
    folder = project({"p.lbj": TAGGER % (feature, cache), "words.py": WORDS})
    return lbj_lang.load(folder / "p.lbj", train=True).Tag, sys.modules["words"].sentence


@pytest.mark.parametrize("cache", ["", "cached", "cachedin w.tag", "cachedinmap"])
def test_a_tagger_calls_itself_along_a_very_long_sentence(project, cache):
    tag, sentence = tagger(project, cache=cache)
    words = sentence([None] * 10_000)
    assert [tag(words[at]) for at in (9_999, 5_000, 1)] == ["a", "c", "b"]


def test_a_circle_of_words_is_an_error(project):
    tag, sentence = tagger(project)
    words = sentence([None] * 5)
    words[0].previous = words[-1]
    with pytest.raises(lbj_lang.RunError, match="needs its own answer"):
        tag(words[0])


@pytest.mark.parametrize(
    "feature", [GUARDED, 'return w.previous == null ? "start" : w.previous.tag;']
)
def test_evaluation_sees_no_preset_gold_label(project, feature):
    tag, sentence = tagger(project, feature, "cachedin w.tag")
    words = sentence("bcabca")
    assert tag.test(words).score == 0
    assert "".join(word.tag for word in words) == "bcabca"
    assert tag(words[0]) == "b"


def test_learning_drops_remembered_solutions():
    program = lbj_lang.loads(
        FEATURES
        + """discrete L(Record r) cached <- learn Kind using Words with new NaiveBayes() end
        inference Joint head Record r { Record r { return r; } subjectto { L(r) !: "moss"; } }
        discrete Best(Record r) <- Joint(L)"""
    )
    x = lbj_lang.Record({"words": ["a"], "kind": "y"})
    program.L.learn({"words": ["a"], "kind": "x"})
    assert (program.L(x), program.Best(x)) == ("x", "x")
    program.L.learn([x, x])
    assert (program.L(x), program.Best(x)) == ("y", "y")


@pytest.mark.parametrize(
    ("examples", "head", "message"),
    [
        ([], "discrete", "gives no examples"),
        (NOISY, 'discrete{"bird", "fish"}', 'the gold label "tree" is not one of the labels'),
        ([{**NOISY[0], "size": float("nan")}], "discrete", "the feature of `Size` is NaN"),
    ],
)
def test_bad_data_is_named(train, examples, head, message):
    with pytest.raises(lbj_lang.LbjError, match=message) as caught:
        train(FROM, examples, f"{head} L(Record r) <- learn Kind using Words, Size")
    assert caught.value.position.line


def test_training_is_the_same_under_every_hash_seed(project):
    source = f"""{FEATURES} discrete% Unique(Record r) <- {{ senseall new HashSet<>(r.words); }}
    discrete L(Record r) <- learn Kind using Unique, Unique && Unique {FROM} cval 2 "random" end"""
    folder = project({"p.lbj": source, "train.jsonl": json_lines(NOISY)})
    for seed in "12":
        script = f"import lbj_lang; lbj_lang.load('p.lbj', train=True, models='{seed}')"
        subprocess.run(
            [sys.executable, "-c", script],
            cwd=folder,
            env={**os.environ, "PYTHONHASHSEED": seed},
            check=True,
        )
    assert (folder / "1/L.lbjmodel").read_bytes() == (folder / "2/L.lbjmodel").read_bytes()


@pytest.mark.parametrize("header", ["discrete[]", "discrete%", "mixed%"])
def test_a_learner_fits_in_a_wider_type(header):
    learner = taught("new NaiveBayes()", rows(30), header)
    assert [each.value for each in learner.classify(TEST[0])] == [TEST[0]["kind"]]


LEAKY = """
discrete Gold(Record t) <- { return t.tag; }
discrete Before(Record t) %s <- { Record p = t.previous(); if (p == null) return "start"; %s }
discrete Tag(Record t) %s <- learn Gold using Before
  from new JsonLines("s.jsonl").each("tokens") with new NaiveBayes() cval 2 end
discrete Wrapper(Record t) cachedin t.tag <- { return Tag(t); }
inference Joint head Record s { subjectto { true; } predict Tag on s.tokens; }
"""


@pytest.mark.parametrize(
    "parts",
    [
        ("cachedin t.before", "return Tag.isTraining ? Gold(p) : Tag(p);", ""),
        ("", "return Tag.isTraining ? Gold(p) : Wrapper(p);", ""),
        ("", "return p.tag;", "cachedin t.tag"),
    ],
)
def test_no_report_sees_gold_labels_through_a_field(project, parts):
    """A sentence's tags are all one, so only a leak could tell which."""
    sentences = [{"tokens": [{"tag": tag}] * 5} for tag in "ab" * 10]
    files = {"p.lbj": LEAKY % parts, "s.jsonl": json_lines(sentences)}
    program = lbj_lang.load(project(files) / "p.lbj", train=True)
    grades = [
        each for one in program.Joint.evaluate_all(sentences) for each in program.Joint.grades(one)
    ]
    assert program.Tag.training().best.mean == 0.5
    assert sum(each.gold == each.final for each in grades) == len(grades) / 2
