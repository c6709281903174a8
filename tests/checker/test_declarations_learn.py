"""The clauses of `learn`."""

import pytest

from tests.checker.body_marks import check

BASE = """
discrete Gold(Record r) <- { return r.gold; }
discrete{"no", "yes"} Two(Record r) <- { return r.gold; }
discrete{-1, 1} Sign(Record r) <- { return r.gold; }
real Size(Record r) <- { return r.size; }
discrete% Words(Record r) <- { senseall r.words; }
"""
DATA = 'new JsonLines("a.jsonl")'


@pytest.mark.parametrize(
    "clauses",
    [
        "",
        f'from {DATA} 5 rounds encoding "UTF-8" testFrom {DATA} cval 5 "kth" alpha .1 '
        'testingMetric new Accuracy() preExtract "memory" prune "global" "count" 2 '
        'prune "perClass" "percent" .5 progressOutput 10 progressOutput 20',
        'evaluate valueOf(r, List.of("a"))',
        "«repeated-clause|using» Words",
        "with new NaiveBayes() «repeated-clause|with» NaiveBayes { }",
        "cval 2 «repeated-clause|cval» 3",
        "«missing-clause|alpha» .1",
        "«missing-clause|testingMetric» new Accuracy()",
        "with new NaiveBayes(«missing-clause|{{-1, -2}}»)",
        f"from {DATA} «missing-clause|{{{{1, 2}}}}» rounds",
        f"from {DATA} {{{{1 -> 9 : 2}}}} rounds cval 2",
        "cval 2 with NaiveBayes { smoothing = {{1, 2}}; }",
        f"from {DATA} «invalid-setting|2.5» rounds",
        f"from {DATA} {{{{1, «invalid-setting|-2»}}}} rounds cval 2",
        f"from {DATA} {{{{1 -> 3 : «invalid-setting|.5»}}}} rounds cval 2",
        'from new JsonLines(«misplaced-parameter-set|{{"a", "b"}}») cval 2',
        "cval «invalid-setting|1»",
        'cval 0 "manual"',
        'cval 5 «invalid-setting|"sequentail"»',
        'cval 5 alpha «invalid-setting|"x"»',
        "cval 5 alpha «invalid-setting|2»",
        "progressOutput «invalid-setting|1.5»",
        'encoding «invalid-setting|"klingon"»',
        f'from {DATA} preExtract «invalid-setting|"tape"»',
        "«idle-clause|preExtract» true",
        f'from {DATA} preExtract false «invalid-setting|prune» "global" "count" 2',
        'prune «invalid-setting|"local"» «invalid-setting|"share"» 2',
        'prune "global" "count" «invalid-setting|.5»',
        'prune "global" "percent" «invalid-setting|50»',
        'from «not-iterable|"train.jsonl"»',
        "testFrom «not-iterable|new Softmax()»",
        'from «input-mismatch|List.of("a")»',
        "from new JsonLines(«unknown-name|r».path)",
        "with new «wrong-role|Softmax»()",
        "with «wrong-role|Softmax» { alpha = 1; }",
        "with new «unknown-type|SparsePerceptorn»()",
        "with NaiveBayes { «unknown-name|smoothng» = 1; }",
        "cval 2 testingMetric «wrong-role|new NaiveBayes()»",
        "with new «learner-mismatch|StochasticGradientDescent»()",
        "with new «learner-mismatch|MultiLabelLearner»()",
    ],
)
def test_clauses(clauses):
    check(f"{BASE} discrete L(Record r) <- learn Gold using Words {clauses} end")


@pytest.mark.parametrize(
    ("result", "rest"),
    [
        ("discrete", "«missing-clause|learn» Gold"),
        ("real", "learn Size using Words with new «learner-mismatch|NaiveBayes»()"),
        ("real", "learn Size using Words"),
        ("real", "learn Sign using Words with new AdaGrad()"),
        ("real", "learn «unsuitable-labels|Gold» using Words"),
        ("discrete", "learn «unsuitable-labels|Size» using Words"),
        ("discrete", "learn «unsuitable-labels|Words» using Gold"),
        ("discrete%", "learn Words using Gold with new MultiLabelLearner()"),
        ("discrete", "learn «unsuitable-labels|Gold» using Words with new SparseWinnow()"),
        ("discrete", "learn Two using Words with new SparseWinnow()"),
        ("discrete", "learn Gold using Words with new SparseNetworkLearner(new SparseWinnow())"),
        ('discrete{"no"}', "learn «unlisted-labels|Two» using Words"),
        ('discrete{"no", "yes"}', "learn «unlisted-labels|Gold» using Words"),
        ('discrete{"no", "yes"}', "learn Two using Words, Size"),
        ("discrete", "learn { return r.gold; } using { return r.a; }, (real%) { sense r.b; }"),
        ("discrete", "learn Gold using { «misplaced-sense|sense r.a;» }"),
    ],
)
def test_labels_and_learners(result, rest):
    check(f"{BASE} {result} L(Record r) <- {rest} end")


@pytest.mark.parametrize(
    "features",
    [
        "«label-as-feature|Gold»",
        "Words, («label-as-feature|Gold», Size)",
        "Two && (discrete%) «label-as-feature|Gold»",
        "Size, «label-as-feature|All»",
    ],
)
def test_the_labeler_among_the_features(features):
    named = "discrete Same(Record r) <- Gold\nmixed% All(Record r) <- Words, Same"
    check(f"{BASE} discrete L(Record r) <- learn Gold using {features} end\n{named}")


def test_the_label_of_another_object_is_a_fair_feature():
    check(f"{BASE} discrete L(Record r) <- learn Gold using {{ return Gold(r.previous()); }} end")


def test_python_learners(project):
    folder = project(
        {
            "own.py": "import lbj_lang\n"
            "class Mine(lbj_lang.Learner): ...\n"
            "class Estimator:\n def fit(self, x, y): ...\n"
            "class Plain:\n size = 1\n"
        }
    )
    for clause in "new Mine()", "Estimator { C = 2; }", "new «wrong-role|Plain»()":
        check(f"{BASE} real L(Record r) <- learn Size using Words with {clause} end", folder)
