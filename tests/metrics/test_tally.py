import random
import statistics

import pytest

from lbj_lang.metrics.tally import Tally


def _by_sets(pairs, labels):
    gold, predicted = (
        {(at, pair[side]) for at, pair in enumerate(pairs) if pair[side] in labels}
        for side in (0, 1)
    )
    precision, recall = (len(gold & predicted) / max(len(each), 1) for each in (predicted, gold))
    return pytest.approx((precision, recall, statistics.harmonic_mean([precision, recall])))


def test_the_measures_agree_with_their_definitions():
    rng = random.Random(0)
    for size in range(60):
        pairs = [(rng.choice("OABC"), rng.choice("OABD")) for _ in range(size)]
        tally = Tally(nulls=["O"])
        for gold, predicted in pairs:
            tally.add(gold, predicted)
        qualities = {label: tally.quality(label) for label in "OABCD"} | {"ABCD": tally.overall()}
        for labels, quality in qualities.items():
            assert (quality.precision, quality.recall, quality.f1) == _by_sets(pairs, labels)
        assert tally.accuracy == sum(a == b for a, b in pairs) / max(size, 1)


def test_null_labels_come_last():
    tally = Tally(nulls=["O", "unseen"])
    tally.add("Z", "O")
    tally.add("A", "A")
    assert tally.labels() == ["A", "Z", "O"]
