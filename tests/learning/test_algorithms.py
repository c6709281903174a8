"""Each algorithm without a reference value, against a calculation of its own."""

import math
from collections import defaultdict

import numpy as np
import pytest
from scipy.optimize import brentq
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.multiclass import OneVsRestClassifier
from sklearn.svm import LinearSVC

import lbj_lang
from tests.learning.programs import FEATURES, dot, json_lines, rows, taught, vector

TRAIN, TEST = rows(40), rows(8, seed=1)


def sign(row):
    return 1 if row["binary"] == "yes" else -1


def test_confidence_weighted():
    weights, variances, c = defaultdict(float), defaultdict(lambda: 0.5), 1.5
    for row in TRAIN:
        x, y = vector(row), sign(row)
        m, v = y * dot(weights, x), sum(variances[k] * x[k] ** 2 for k in x)
        t = 1 + 2 * c * m
        a = max(0, (math.sqrt(t * t - 8 * c * (m - c * v)) - t) / (4 * c * v))
        for k in x:
            weights[k] += a * y * variances[k] * x[k]
            variances[k] = 1 / (1 / variances[k] + 2 * a * c * x[k] ** 2)
    learner = taught("new SparseConfidenceWeighted(1.5, 0.5)", TRAIN, gold="Binary")
    assert [learner.scores(x)["yes"] for x in TEST] == pytest.approx(
        [dot(weights, vector(x)) for x in TEST]
    )


def test_adagrad():
    weights, squares = defaultdict(float), defaultdict(float)
    for row in TRAIN:
        x, y = vector(row), sign(row)
        if y * dot(weights, x) <= 1:
            for k in x:
                squares[k] += x[k] ** 2
                weights[k] += 0.3 * y * x[k] / math.sqrt(squares[k])
    learner = taught("new AdaGrad(0.3)", TRAIN, "real", "Sign")
    assert list(map(learner, TEST)) == pytest.approx([dot(weights, vector(x)) for x in TEST])


def test_multiclass_mira():
    weights = {}
    for row in TRAIN:
        x = vector(row)
        weights.setdefault(row["kind"], defaultdict(float))
        caps = {label: float(label == row["kind"]) for label in weights}
        heights = {k: (dot(w, x) - caps[k]) / dot(x, x) for k, w in weights.items()}

        def steps(level, caps=caps, heights=heights):
            return {label: min(level - heights[label], caps[label]) for label in caps}

        for label, step in steps(brentq(lambda h: sum(steps(h).values()), -99, 99)).items():
            for k in x:
                weights[label][k] += step * x[k]
    learner = taught("new SparseMIRA()", TRAIN)
    for row in TEST:
        wanted = {label: dot(w, vector(row)) for label, w in weights.items()}
        assert learner.scores(row) == pytest.approx(wanted, abs=1e-8)
    assert learner.test(TEST).score == 1


def perceptron(examples):
    weights = defaultdict(float)
    for x, y in examples:
        if (dot(weights, x) >= 0) != (y > 0):
            for k in x:
                weights[k] += y * x[k]
    return weights


def test_multi_label_learns_every_label():
    source = f"""{FEATURES}
    discrete% Tags(Record r) <- {{ sense r.kind; if (r.size > 0.5) sense "large"; }}
    discrete% L(Record r) <- learn Tags using Words, Size
      with new MultiLabelLearner(new SparsePerceptron(1)) end"""
    learner = lbj_lang.loads(source).L
    learner.learn(TRAIN)
    first = next(at for at, row in enumerate(TRAIN) if row["size"] > 0.5)
    large = perceptron((vector(row), 1 if row["size"] > 0.5 else -1) for row in TRAIN[first:])
    for row in TEST:
        scores = learner.scores(row)
        assert scores["large"] == pytest.approx(dot(large, vector(row)))
        assert {each.name for each in learner(row)} == {k for k, s in scores.items() if s >= 0}


def test_boosting_weighs_examples_and_voters():
    noisy = [{**row, "binary": "yes" if row["size"] > 0.6 else row["binary"]} for row in TRAIN]
    shares, voters, rng = np.full(len(noisy), 1 / len(noisy)), [], np.random.RandomState(0)
    for _ in range(4):
        sample = rng.choice(len(noisy), len(noisy), p=shares)
        weights = perceptron((vector(noisy[at]), sign(noisy[at])) for at in sample)
        right = np.array([(dot(weights, vector(row)) >= 0) == (sign(row) > 0) for row in noisy])
        say = math.log(shares[right].sum() / shares[~right].sum()) / 2
        voters.append((say, weights))
        shares = np.where(right, shares / math.exp(say), shares * math.exp(say))
        shares /= shares.sum()
    learner = taught("new AdaBoost(new SparsePerceptron(1), 4)", noisy, gold="Binary")
    for row in TEST:
        wanted = sum(say for say, weights in voters if dot(weights, vector(row)) >= 0)
        assert learner.scores(row)["yes"] == pytest.approx(wanted)


def test_a_perfect_round_of_boosting_has_a_finite_say():
    learner = taught("new AdaBoost(new NaiveBayes(), 2)", rows(200), gold="Binary", using="Kind")
    assert learner.test(TEST).score == 1
    assert all(map(math.isfinite, learner.scores(TEST[0]).values()))


def test_mux_keeps_a_learner_for_each_selector():
    mux = taught('new MuxLearner(new NaiveBayes(), "other")', TRAIN, using="Binary, Words")
    for row in TEST:
        alone = taught(
            "new NaiveBayes()", [x for x in TRAIN if x["binary"] == row["binary"]], using="Words"
        )
        assert mux.scores(row) == pytest.approx(alone.scores(row))
    by_kind = taught('new MuxLearner(new NaiveBayes(), "other")', TRAIN, using="Kind, Words")
    unseen = {**TEST[0], "kind": "moss"}
    assert (by_kind(unseen), by_kind.scores(unseen)) == ("other", {"other": 1})


def fitted(estimator, key):
    vectorizer = DictVectorizer(sparse=False)
    plain = [
        [{k: v for k, v in vector(row).items() if k != "bias"} for row in some]
        for some in (TRAIN, TEST)
    ]
    estimator.fit(vectorizer.fit_transform(plain[0]), [row[key] for row in TRAIN])
    return estimator, vectorizer.transform(plain[1])


@pytest.mark.parametrize("key", ["kind", "binary"])
@pytest.mark.parametrize(
    ("solver", "estimator"),
    [
        ("L2LOSS_SVM", LinearSVC(C=0.5, tol=1e-8, dual=False)),
        ("L2LOSS_SVM_DUAL", LinearSVC(C=0.5, tol=1e-8, dual=False)),
        ("L1LOSS_SVM_DUAL", LinearSVC(C=0.5, tol=1e-6, loss="hinge", max_iter=10**6)),
        ("MCSVM_CS", LinearSVC(C=0.5, tol=1e-6, multi_class="crammer_singer")),
        ("L2_LR", OneVsRestClassifier(LogisticRegression(C=0.5, tol=1e-8, solver="liblinear"))),
    ],
)
def test_support_vector_machine(solver, estimator, key):
    learner = taught(f'new SupportVectorMachine(0.5, 1e-8, 1, "{solver}")', TRAIN, gold=key.title())
    estimator, x = fitted(estimator, key)
    for row, margins in zip(TEST, estimator.decision_function(x), strict=True):
        wanted = dict(
            zip(estimator.classes_, margins if margins.ndim else (-margins, margins), strict=True)
        )
        assert learner.scores(row) == pytest.approx(wanted, abs=1e-2)


def test_a_batch_learner_refuses_to_forget_its_examples_silently():
    learner = taught("new SupportVectorMachine()", TRAIN)
    with pytest.raises(lbj_lang.RunError, match="cannot add to them"):
        learner.learn(TEST[0])


OWN_LEARNER = """
from collections import defaultdict
import lbj_lang

class Counting(lbj_lang.Learner):
    def __init__(self):
        self.step = 1.0
        self.counts = defaultdict(lambda: defaultdict(float))

    def learn(self, features, label):
        for feature, strength in features.items():
            self.counts[label][feature] += self.step * strength

    def scores(self, features):
        counts = self.counts.items()
        return {label: sum(seen.get(each, 0) for each in features) for label, seen in counts}
"""


def reloaded(project, clause, imports=""):
    source = f"""{imports} {FEATURES}
    discrete L(Record r) <- learn Kind using Words{", Size" * bool(imports)}
      from new JsonLines("rows.jsonl") with {clause} end
    inference NoBird head Record r {{ subjectto {{ L(r) !: "bird"; }} }}"""
    folder = project({"p.lbj": source, "rows.jsonl": json_lines(TRAIN), "counting.py": OWN_LEARNER})
    lbj_lang.load(folder / "p.lbj", train=True)
    return lbj_lang.load(folder / "p.lbj")


def test_a_scikit_learn_estimator_feeds_inference_after_reloading(project):
    program = reloaded(
        project,
        "LogisticRegression { C = 3.0; tol = 1e-9; }",
        "import sklearn.linear_model.LogisticRegression;",
    )
    estimator, x = fitted(LogisticRegression(C=3, tol=1e-9), "kind")
    for row, shares in zip(TEST, estimator.predict_proba(x), strict=True):
        wanted = dict(zip(estimator.classes_, shares, strict=True))
        assert program.L.scores(row) == pytest.approx(wanted, abs=1e-5)
        assert program.NoBird.solve(row).labels[0].value == max(["fish", "tree"], key=wanted.get)


def test_an_estimator_may_be_dense_and_random(project):
    program = reloaded(project, "new GaussianNB()", "import sklearn.naive_bayes.GaussianNB;")
    assert program.L.test(TEST).score == 1
    forests = [
        reloaded(
            project,
            f"RandomForestClassifier {{ n_estimators = 3; verbose = {quiet}; }}",
            "import sklearn.ensemble.RandomForestClassifier;",
        ).L.scores(TEST[0])
        for quiet in ("0", "false")
    ]
    assert forests[0] == forests[1]


def test_a_users_own_learner_is_saved_and_reloaded(project):
    learner, row = reloaded(project, "Counting { step = 0.5; }").L, TEST[0]
    shared = sum(len({*row["words"]} & {*x["words"]}) for x in TRAIN if x["kind"] == "fish")
    assert learner.scores(row)["fish"] == shared / 2
    learner.learn({**row, "kind": "moss"})
    assert learner.scores(row)["moss"] == 1.5


def test_class_weights_are_given_by_label(project):
    clause = 'LogisticRegression { class_weight = Map.of("tree", 9.0); tol = 1e-9; }'
    learner = reloaded(project, clause, "import sklearn.linear_model.LogisticRegression;").L
    estimator, x = fitted(LogisticRegression(class_weight={"tree": 9}, tol=1e-9), "kind")
    assert learner.scores(TEST[0])["tree"] == pytest.approx(
        estimator.predict_proba(x)[0, 2], abs=1e-5
    )
